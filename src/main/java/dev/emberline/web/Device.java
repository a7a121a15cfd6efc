package dev.emberline.web;

import java.nio.FloatBuffer;
import org.teavm.jso.JSObject;

/** A WebGL 2 context, as {@code device.ts} offers it. Textures, meshes and programs are its own objects. */
public interface Device extends JSObject {
    /** The texture units after those of a material's images. */
    int BEHIND_UNIT = 7, DEPTH_UNIT = 8, ITEM_UNIT = 9;

    /** The ways to blend, as {@code device.ts} lists them. */
    int OPAQUE = 0, OVER = 1, MULTIPLY = 2, SUBTRACT = 3, ADD = 4, MOST = 5;

    int largestSide();

    int vertexVectors();

    /** The left, bottom, width or height of the viewport, for an index of 0 to 3. */
    int viewport(int index);

    boolean hasDepth();

    /** The text of a file of GLSL. */
    String source(String name);

    /** Compiles a program, whose uniforms are then set by their indices in some names. */
    JSObject createProgram(String vertex, String fragment, String[] uniforms);

    void useProgram(JSObject program);

    /** Sets a uniform of the program in use, from the start of a buffer. */
    void setUniform(int index, FloatBuffer numbers, int count);

    JSObject createTexture(int width, int height);

    void bindTexture(int unit, JSObject texture);

    /** Fills a rectangle of the texture that was last bound. Each number is 0xAABBGGRR. */
    void setPixels(int left, int top, int width, int height, int[] pixels);

    /** Takes vertices of {@link MeshTemplate#FLOATS}, and unsigned indices. */
    JSObject createMesh(float[] vertices, short[] indices);

    /** Frees a texture or a mesh. */
    void free(JSObject resource);

    /** Sends some rows of floats to the texture at {@link #ITEM_UNIT}, and returns how many rows that has. */
    int setItems(FloatBuffer numbers, int width, int rows);

    void setBlend(int way);

    void setDepth(boolean tested, boolean written);

    void clearDepth();

    /** Copies a rectangle of the viewport to the texture at {@link #BEHIND_UNIT}, and tells whether it could. */
    boolean copyColor(int left, int bottom, int right, int top);

    /** Copies the viewport's depth to the texture at {@link #DEPTH_UNIT}, and tells whether it could. */
    boolean copyDepth();

    /** Draws triangles whose vertices have only their numbers. */
    void drawVertices(int first, int count);

    void drawMesh(JSObject mesh, int indices);

    /** Draws to one of two spare pictures from now on, or for −1 to the frame again. */
    void drawTo(int picture, int width, int height);

    /** Binds a spare picture to {@link #BEHIND_UNIT}. */
    void readFrom(int picture);
}

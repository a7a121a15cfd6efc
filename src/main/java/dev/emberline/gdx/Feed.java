package dev.emberline.gdx;

import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.emberline.draw.DrawList;

/**
 * A way to get a draw list's items to the vertex shader. Each item is two triangles with no indices, because the
 * 16-bit indices of OpenGL ES 2.0 would cut a run into draw calls of 16,384 items.
 */
interface Feed extends Disposable {
    int VERTICES = 6;

    /** Which corner an item's vertex is: 0 and 1 are the upper left and right, 2 and 3 the lower. */
    static int corner(int vertex) {
        return vertex < 3 ? vertex : vertex - 2;
    }

    ShaderProgram shader();

    /** Sends a list, while the shader is bound. Item i is then the vertices of the mesh from i × {@link #VERTICES} on. */
    Mesh send(DrawList list);
}

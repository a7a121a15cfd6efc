package dev.emberline.core.geometry;

import dev.emberline.core.module.ShadingStep;
import dev.emberline.draw.Camera;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.SceneLight;
import dev.emberline.modules.ParticleMesh;

/**
 * The three uniform arrays of the surface shaders, filled in for any back end; {@code surface.glsl} names their parts. Items go as
 * uniforms, which every card has: one draw call draws as many copies of a template as there is room for.
 */
public final class SurfaceUniforms {
    /** The floats of an item's record before its steps' numbers: its centre, two half-axes, frame and colour. */
    static final int HEAD = 17;

    /** The vertex shader's uniforms but for the items: the frame's, a material's at its largest, and some for the driver. */
    public static final int OTHER_VECTORS = 64;

    /** More would make each call's upload longer than its saving. */
    private static final int MOST_VECTORS = 1024;

    public final float[] frame = new float[4 * 12], material = new float[4 * 48], items;

    private final float[] light = new float[9];

    public SurfaceUniforms(int itemVectors) {
        items = new float[4 * itemVectors];
    }

    /** The vectors to give to items, on a card whose vertex shaders have room for some. */
    public static int itemVectors(int room) {
        return Math.min(MOST_VECTORS, room) - OTHER_VECTORS;
    }

    static int recordVectors(Material used) {
        int floats = HEAD;
        for (int rest = used.steps; rest != 0; rest &= rest - 1) {
            floats += ShadingStep.first(rest).numbers;
        }
        return (floats + 3) / 4;
    }

    static int firstConstant(Material used) {
        return 2 + 4 * used.images.length;
    }

    public static int materialVectors(Material used) {
        return firstConstant(used) + used.constantCount / 4;
    }

    /** The vectors that one copy takes. A segment is two records. */
    public static int vectorsPerCopy(Material used) {
        return recordVectors(used) * (used.strips ? 2 : 1);
    }

    /** Takes up a camera, and a viewport of left, bottom, width and height. */
    public void setView(ClipMatrix clip, Camera camera, SceneLight sceneLight, int[] viewport) {
        System.arraycopy(clip.values, 0, frame, 0, 16);
        set(frame, 4, viewport[2] / 2.0, viewport[3] / 2.0, camera.isMirrored() ? -1 : 1, clip.holdsDepth ? 1 : 0);
        sceneLight.write(camera, light);
        for (int c = 0; c < 3; c++) {
            frame[20 + c] = (float) (camera.isPerspective() ? camera.eye(c) : camera.back(c));
            for (int row = 0; row < 3; row++) {
                frame[24 + 4 * row + c] = light[3 * row + c];
            }
        }
        frame[23] = camera.isPerspective() ? 1 : 0;
        set(frame, 9, viewport[0], viewport[1], 1.0 / viewport[2], 1.0 / viewport[3]);
        set(frame, 10, 0, 0, 0, 0);
    }

    /**
     * Says that the scene's depth is bound. In perspective, row 2 of the matrix is A × row 3 + B, so a depth z from −1 to 1 lies
     * B ÷ (z − A) from the eye. Without, it is z over the row's length.
     */
    public void useSceneDepth(Camera camera) {
        double along = 0, squared = 0, length = 0;
        for (int c = 0; c < 3; c++) {
            along += camera.matrix(2, c) * camera.matrix(3, c);
            squared += camera.matrix(3, c) * camera.matrix(3, c);
            length += camera.matrix(2, c) * camera.matrix(2, c);
        }
        if (camera.isPerspective()) {
            set(
                    frame,
                    10,
                    along / squared,
                    (camera.matrix(2, 3) - along / squared * camera.matrix(3, 3)) / Math.sqrt(squared),
                    1,
                    0);
        } else {
            set(frame, 10, 0, 1 / Math.sqrt(length), 0, 1);
        }
    }

    /** Says that a 2D view reaches the screen mirrored, or not, whatever its camera says. */
    public void setMirrored(boolean mirrored) {
        frame[18] = mirrored ? -1 : 1;
    }

    /** Says which pixels of the viewport have been copied for refraction: left, bottom, right and top. */
    public void setCopied(int[] rectangle) {
        set(frame, 11, rectangle[0] + 0.5, rectangle[1] + 0.5, rectangle[2] - 0.5, rectangle[3] - 0.5);
    }

    /** Takes up a batch. Each of its images must then be {@linkplain #setImage set}. */
    public void setBatch(SurfaceBatch batch, boolean hasDepth) {
        Material used = batch.material();
        System.arraycopy(used.coordinateLimits, 0, material, 0, 4);
        int kept = used.cull == ParticleMesh.Cull.FRONT
                ? -1
                : used.cull == ParticleMesh.Cull.BACK || (used.solid && !hasDepth) ? 1 : 0;
        set(material, 1, used.roundU, used.roundV, kept, used.drawsSidesInTurn() ? 1 : 0);
        System.arraycopy(batch.constants, 0, material, 4 * firstConstant(used), used.constantCount);
    }

    @SuppressWarnings("EnumOrdinal") // surface.glsl numbers the wraps in their order
    public void setImage(int slot, MaterialImage image, MipmapSheet sheet) {
        Mipmaps levels = image.mipmaps();
        int at = 2 + 4 * slot, last = levels.levels() - 1;
        set(
                material,
                at,
                sheet.width,
                sheet.height,
                sheet.mipmapped ? sheet.levels.length / 4.0 - 1 : -1,
                sheet.padding);
        set(material, at + 1, levels.width(0), levels.height(0), levels.width(last), levels.height(last));
        set(material, at + 2, image.edge(0), image.edge(1), image.edge(2), image.edge(3));
        set(
                material,
                at + 3,
                image.nearest() ? 1 : 0,
                levels.bitmap().isPremultiplied() ? 0 : 1,
                image.wrap().ordinal(),
                image.framed() ? 1 : 0);
    }

    /** Writes the records of some of a batch's copies, and returns how many floats they take. */
    public int setItems(ItemArrays source, SurfaceBatch batch, int from, int copies) {
        Material used = batch.material();
        int record = 4 * recordVectors(used), each = used.strips ? 2 : 1, records = copies * each;
        int[] indices = batch.items;
        float[] out = items, centers = source.centers, axes = source.axes, uvs = source.uvs, colors = source.colors;
        for (int i = 0, at = 0; i < records; i++, at += record) {
            int item = itemOf(indices, from, i, each);
            for (int c = 0; c < 3; c++) {
                out[at + c] = centers[3 * item + c];
                out[at + 4 + c] = axes[6 * item + c];
            }
            out[at + 3] = axes[6 * item + 3];
            out[at + 7] = axes[6 * item + 4];
            out[at + 16] = axes[6 * item + 5];
            for (int c = 0; c < 4; c++) {
                out[at + 8 + c] = uvs[4 * item + c];
                out[at + 12 + c] = colors[4 * item + c];
            }
        }
        for (int rest = used.steps, first = HEAD; rest != 0; rest &= rest - 1) {
            ShadingStep step = ShadingStep.first(rest);
            float[] numbers = source.numbers(step);
            for (int i = 0; i < records && step.numbers > 0; i++) {
                // These are too few to be worth a call.
                for (int c = 0, at = step.numbers * itemOf(indices, from, i, each), to = record * i + first;
                        c < step.numbers;
                        c++) {
                    out[to + c] = numbers[at + c];
                }
            }
            first += step.numbers;
        }
        return records * record;
    }

    private static int itemOf(int[] indices, int from, int record, int each) {
        return each == 1 ? indices[from + record] : indices[from + (record >> 1)] - 1 + (record & 1);
    }

    private static void set(float[] out, int vector, double x, double y, double z, double w) {
        out[4 * vector] = (float) x;
        out[4 * vector + 1] = (float) y;
        out[4 * vector + 2] = (float) z;
        out[4 * vector + 3] = (float) w;
    }
}

package dev.emberline.web;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ClipMatrix;
import dev.emberline.core.geometry.ItemExtent;
import dev.emberline.core.geometry.LargePool;
import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.core.geometry.Shaders;
import dev.emberline.core.geometry.SurfaceBatch;
import dev.emberline.core.geometry.SurfaceUniforms;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Refraction;
import dev.emberline.web.Programs.Uniform;

/** Turns a draw list into calls on a {@link Device}, with the shaders that libGDX uses. */
final class ListRenderer {
    final Programs programs;
    final Resources resources;
    final int[] viewport = new int[4];
    boolean refracts;

    private final Device device;
    private final ItemRows rows;
    private final SurfaceUniforms uniforms;
    private final ClipMatrix clip = new ClipMatrix();
    private final ItemExtent extent = new ItemExtent();
    private final int[] rectangle = new int[4];

    ListRenderer(Device device) {
        this.device = device;
        programs = new Programs(device);
        resources = new Resources(device);
        rows = new ItemRows(device);
        uniforms = new SurfaceUniforms(programs.itemVectors);
    }

    void readViewport() {
        for (int i = 0; i < viewport.length; i++) {
            viewport[i] = device.viewport(i);
        }
    }

    /**
     * Draws a list that is not empty.
     *
     * @param camera what it was filled for
     * @param screen what maps it to the screen. It differs where a 2D parent turns or flips the picture as a whole.
     */
    void draw(DrawList items, Camera camera, Camera screen, boolean sceneHasDepth) {
        BatchList list = BatchList.of(items);
        readViewport();
        clip.set(screen, list, sceneHasDepth);
        uniforms.setView(clip, camera, items.light(), viewport);
        uniforms.setMirrored(screen.isMirrored());
        if (sceneHasDepth && list.fades() && device.copyDepth()) {
            uniforms.useSceneDepth(screen);
        }
        if (!list.solids.isEmpty()) {
            drawSolids(list, screen, sceneHasDepth);
        }
        device.setDepth(sceneHasDepth || !list.solids.isEmpty(), false);
        rows.send(list);
        for (int run = 0; run < list.runs(); run++) {
            Material material = list.material(list.firstBatch(run));
            SurfaceBatch surface = list.surface(run);
            device.setBlend(
                    material.subtracted ? Device.SUBTRACT : material.multiplied ? Device.MULTIPLY : Device.OVER);
            if (surface == null) {
                drawPlain(list, run, material);
            } else {
                drawSurface(list, surface, screen, true);
            }
        }
    }

    private void drawSolids(BatchList list, Camera screen, boolean sceneHasDepth) {
        boolean hasDepth = device.hasDepth();
        device.setBlend(Device.OPAQUE);
        device.setDepth(true, true);
        if (!hasDepth) {
            list.sortSolids(screen);
        } else if (!sceneHasDepth) {
            device.clearDepth();
        }
        for (int i = 0; i < list.solids.size(); i++) {
            drawSurface(list, list.solids.get(i), screen, hasDepth);
        }
    }

    private void drawPlain(BatchList list, int run, Material material) {
        LargePool pool = list.pool(run);
        programs.usePlain(pool != null, list.steps(run));
        programs.set(Uniform.COMBINED, clip.values, clip.values.length);
        programs.set(Uniform.VIEW, viewport[2] / 2.0, viewport[3] / 2.0, clip.holdsDepth ? 1 : 0, 0);
        programs.set(Uniform.TEXEL, 1.0 / Shaders.ROW, 1.0 / rows.height, 0, 0);
        setTexture(material, resources.bind(0, material.sharedMipmaps));
        for (int batch = list.firstBatch(run); batch < list.firstBatch(run + 1); batch++) {
            resources.send(material.sharedMipmaps, list.material(batch).mipmaps);
        }
        if (pool == null) {
            int start = list.start(list.firstBatch(run));
            programs.set(Uniform.ROWS, rows.itemRows, rows.itemRows.length);
            device.drawVertices(6 * start, 6 * (list.start(list.firstBatch(run + 1)) - start));
        } else {
            rows.findColumns(run, pool);
            programs.set(Uniform.COLUMNS, rows.columnRows, rows.columnRows.length);
            programs.set(Uniform.POOL, pool.settings, pool.settings.length);
            device.drawVertices(0, 6 * pool.count);
        }
    }

    private void setTexture(Material material, MipmapSheet sheet) {
        Mipmaps mipmaps = material.sharedMipmaps;
        Texture whole = material.texture;
        programs.set(Uniform.LEVELS, sheet.levels, sheet.levels.length);
        programs.set(Uniform.SHEET, sheet.width, sheet.height, sheet.levels.length / 4.0 - 1, sheet.mipmapped ? 1 : 0);
        programs.set(Uniform.IMAGE, mipmaps.bitmap().width(0), mipmaps.bitmap().height(0), 0, 0);
        programs.set(
                Uniform.REGION, mipmaps.x(0), mipmaps.y(0), mipmaps.x(1) - mipmaps.x(0), mipmaps.y(1) - mipmaps.y(0));
        programs.set(Uniform.SAMPLING, material.nearest ? 1 : 0, 0, 0, 0);
        programs.set(Uniform.STRIP, material.strips ? 1 : 0, 0, 0, 0);
        programs.set(Uniform.EDGES, whole.edge(0), whole.edge(1), whole.edge(2), whole.edge(3));
    }

    private void drawSurface(BatchList list, SurfaceBatch batch, Camera screen, boolean hasDepth) {
        Material material = batch.material();
        if (batch.count == 0 || (material.has(Refraction.STEP) && !copyBehind(list, batch, screen))) {
            return;
        }
        uniforms.setBatch(batch, hasDepth);
        boolean unmipped = false;
        for (int slot = 0; slot < material.images.length; slot++) {
            Mipmaps mipmaps = material.images[slot].mipmaps();
            MipmapSheet sheet = resources.bind(slot, mipmaps);
            resources.send(mipmaps, mipmaps);
            uniforms.setImage(slot, material.images[slot], sheet);
            unmipped |= !sheet.mipmapped;
        }
        programs.useSurface(material, unmipped);
        programs.set(Uniform.FRAME, uniforms.frame, uniforms.frame.length);
        programs.set(Uniform.MATERIAL, uniforms.material, 4 * SurfaceUniforms.materialVectors(material));
        Resources.Mesh mesh = resources.meshOf(material, programs.itemVectors);
        for (int from = 0; from < batch.count; from += mesh.template().copies) {
            int copies = Math.min(mesh.template().copies, batch.count - from);
            programs.set(Uniform.ITEMS, uniforms.items, uniforms.setItems(list.shaded, batch, from, copies));
            device.drawMesh(mesh.buffers(), copies * mesh.template().indexCount);
        }
    }

    private boolean copyBehind(BatchList list, SurfaceBatch batch, Camera screen) {
        extent.findRefracted(list, batch, screen, viewport[2], viewport[3], rectangle);
        uniforms.setCopied(rectangle);
        return refracts
                && rectangle[0] < rectangle[2]
                && rectangle[1] < rectangle[3]
                && device.copyColor(rectangle[0], rectangle[1], rectangle[2], rectangle[3]);
    }
}

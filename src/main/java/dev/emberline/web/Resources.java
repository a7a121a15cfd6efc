package dev.emberline.web;

import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.MipmapSheet;
import dev.emberline.core.geometry.TemplateCopies;
import dev.emberline.draw.Mipmaps;
import java.util.Map;
import java.util.WeakHashMap;
import org.teavm.jso.JSObject;

/** The textures and meshes that have been sent to a device. The browser frees each some time after its effect has been dropped. */
final class Resources {
    /** @param sent its own mipmaps, or those of the cells of the built-in atlas that have been painted */
    private record Image(MipmapSheet sheet, JSObject texture, Map<Mipmaps, Boolean> sent) {}

    record Mesh(TemplateCopies template, JSObject buffers) {}

    private final Device device;
    private final Map<Mipmaps, Image> images = new WeakHashMap<>();
    private final Map<Material, Mesh> meshes = new WeakHashMap<>();

    Resources(Device device) {
        this.device = device;
    }

    /** Binds some mipmaps to a unit, and tells where their levels are. Their pixels must still be {@linkplain #send sent}. */
    MipmapSheet bind(int unit, Mipmaps mipmaps) {
        Image image = imageOf(mipmaps);
        device.bindTexture(unit, image.texture());
        return image.sheet();
    }

    /** Sends the whole of what was last bound, or one of its cells, unless that has been sent already. */
    void send(Mipmaps bound, Mipmaps part) {
        Image image = imageOf(bound);
        if (image.sent().put(part, true) == null) {
            MipmapSheet sheet = image.sheet();
            for (int level = 0; level < Math.min(part.levels(), sheet.levels.length / 4); level++) {
                device.setPixels(
                        sheet.left(bound, part, level),
                        sheet.top(bound, part, level),
                        part.width(level),
                        part.height(level),
                        swapRedAndBlue(part.pixels(level)));
            }
        }
    }

    /** Turns Java's ARGB into the order of a browser's bytes, or back. */
    static int[] swapRedAndBlue(int[] pixels) {
        int[] swapped = new int[pixels.length];
        for (int i = 0; i < pixels.length; i++) {
            swapped[i] = Integer.rotateRight(Integer.reverseBytes(pixels[i]), Byte.SIZE);
        }
        return swapped;
    }

    private Image imageOf(Mipmaps mipmaps) {
        Image image = images.get(mipmaps);
        if (image == null) {
            MipmapSheet sheet = new MipmapSheet(mipmaps, device.largestSide());
            image = new Image(sheet, device.createTexture(sheet.width, sheet.height), new WeakHashMap<>());
            images.put(mipmaps, image);
        }
        return image;
    }

    Mesh meshOf(Material material, int itemVectors) {
        Mesh mesh = meshes.get(material);
        if (mesh == null) {
            TemplateCopies template = new TemplateCopies(material, itemVectors);
            mesh = new Mesh(template, device.createMesh(template.vertices(), template.indices()));
            meshes.put(material, mesh);
        }
        return mesh;
    }

    void freeAll() {
        images.values().forEach(image -> device.free(image.texture()));
        meshes.values().forEach(mesh -> device.free(mesh.buffers()));
        images.clear();
        meshes.clear();
    }
}

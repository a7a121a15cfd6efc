package dev.emberline.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An effect's images: regions of the game's atlas, if it has them, and otherwise files. */
final class GameImages implements TextureSource {
    private final FileHandle folder;
    private final @Nullable TextureAtlas atlas;

    /** An image that a game sets on instances is asked for by each of them, and must reach the card only once. */
    private final Map<String, Texture> loaded = new HashMap<>();

    GameImages(FileHandle folder, @Nullable TextureAtlas atlas) {
        this.folder = folder;
        this.atlas = atlas;
    }

    @Override
    public synchronized Texture load(String path) throws IOException {
        Texture texture = loaded.get(path);
        if (texture == null) {
            texture = fetch(path);
            loaded.put(path, texture);
        }
        return texture;
    }

    private Texture fetch(String path) throws IOException {
        String full = path.replaceFirst("\\.[^./]*$", "").replaceFirst("^(\\.\\.?/)+", "");
        String brief = full.substring(full.lastIndexOf('/') + 1);
        AtlasRegion region = find(full);
        region = region == null ? find(brief) : region;
        if (region != null) {
            return share(region);
        }
        FileHandle file = resolve(path);
        if (!file.exists()) {
            throw new IOException((atlas == null ? "" : "the atlas has no region \"" + brief + "\", and ")
                    + "there is no such file: " + file.path());
        }
        return decode(file);
    }

    /** TexturePacker stores {@code spark_2.png} as the region {@code spark} with the index 2. */
    private @Nullable AtlasRegion find(String name) {
        if (atlas == null) {
            return null;
        }
        AtlasRegion region = atlas.findRegion(name);
        int mark = name.lastIndexOf('_');
        return region == null && name.matches(".+_\\d{1,9}")
                ? atlas.findRegion(name.substring(0, mark), Integer.parseInt(name.substring(mark + 1)))
                : region;
    }

    private static Texture share(AtlasRegion region) throws IOException {
        if (region.degrees != 0
                || region.rotate
                || region.packedWidth != region.originalWidth
                || region.packedHeight != region.originalHeight) {
            throw new IOException("the atlas region \"" + region.name
                    + "\" is rotated or trimmed; pack it without rotation and stripWhitespace");
        }
        int width = region.getTexture().getWidth(), height = region.getTexture().getHeight();
        // A region's own coordinates may be flipped for a Y-down camera, or drawn in towards a lone texel's centre.
        float left = Math.round(Math.min(region.getU(), region.getU2()) * width);
        float top = Math.round(Math.min(region.getV(), region.getV2()) * height);
        return Texture.external(width, height, region.getTexture())
                .region(
                        left / width,
                        top / height,
                        (left + region.getRegionWidth()) / width,
                        (top + region.getRegionHeight()) / height);
    }

    /** Follows ".." here, because a jar and Android's assets do not. */
    private FileHandle resolve(String path) {
        FileHandle at = folder;
        for (String step : path.split("/", -1)) {
            if (step.equals("..") && !at.name().matches("\\.{0,2}")) {
                at = at.parent();
            } else if (!step.equals(".")) {
                at = at.child(step);
            }
        }
        return at;
    }

    private static Texture decode(FileHandle file) throws IOException {
        Pixmap pixmap;
        try {
            pixmap = new Pixmap(file);
        } catch (GdxRuntimeException failure) {
            throw new IOException(file.path() + " cannot be read as a PNG or JPEG image", failure);
        }
        try {
            int width = pixmap.getWidth();
            int[] argb = new int[width * pixmap.getHeight()];
            // libGDX takes a grey image for an alpha mask. The editor takes it for what it is, and so must the game.
            boolean grey = pixmap.getFormat() == Pixmap.Format.Alpha;
            Arrays.setAll(argb, i -> {
                int rgba = pixmap.getPixel(i % width, i / width);
                return grey ? 0xFF000000 | 0x010101 * (rgba & 0xFF) : Integer.rotateRight(rgba, Byte.SIZE);
            });
            return Texture.of(width, pixmap.getHeight(), argb);
        } finally {
            pixmap.dispose();
        }
    }
}

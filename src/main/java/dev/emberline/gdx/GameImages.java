package dev.emberline.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.jvm.ImageHeader;
import dev.emberline.jvm.MatrixProfile;
import dev.emberline.jvm.Orientation;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** An effect's images: regions of the game's atlas, if it has them, and otherwise files. */
final class GameImages implements TextureSource {
    private static final String EXPORT_ADVICE = "; use Export for game in the editor, which writes a plain PNG";

    private final FileHandle folder;
    private final @Nullable TextureAtlas atlas;

    /** An image that a game sets on instances is asked for by each of them, and must reach the card only once. */
    private final Map<String, Loaded> loaded = new HashMap<>();

    private record Loaded(long version, Texture texture) {}

    GameImages(FileHandle folder, @Nullable TextureAtlas atlas) {
        this.folder = folder;
        this.atlas = atlas;
    }

    @Override
    public synchronized Texture load(String path) throws IOException {
        Loaded known = loaded.get(path);
        long version = version(path);
        if (known == null || known.version() != version) {
            known = new Loaded(version, fetch(path));
            loaded.put(path, known);
        }
        return known.texture();
    }

    @Override
    public long version(String path) {
        return regionFor(path) != null ? 0 : FileHandleOrigin.version(resolve(folder, path));
    }

    private @Nullable AtlasRegion regionFor(String path) {
        String full = path.replaceFirst("\\.[^./]*$", "").replaceFirst("^(\\.\\.?/)+", "");
        AtlasRegion region = find(full);
        return region != null ? region : find(full.substring(full.lastIndexOf('/') + 1));
    }

    private Texture fetch(String path) throws IOException {
        AtlasRegion region = regionFor(path);
        if (region != null) {
            return AtlasRegions.texture(region);
        }
        FileHandle file = resolve(folder, path);
        if (!file.exists()) {
            throw new IOException(
                    (atlas == null ? "" : "the atlas has no region \"" + file.nameWithoutExtension() + "\", and ")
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

    /** Follows ".." here, because a jar and Android's assets do not. */
    static FileHandle resolve(FileHandle folder, String path) {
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

    /** libGDX decodes the stored pixels alone, so the orientation and the colour profile are applied here. */
    private static Texture decode(FileHandle file) throws IOException {
        byte[] bytes;
        try {
            bytes = file.readBytes();
        } catch (GdxRuntimeException failure) {
            throw new IOException(file.path() + " cannot be read", failure);
        }
        ImageHeader header = ImageHeader.of(bytes);
        if (header.format() != ImageHeader.Format.PNG && header.format() != ImageHeader.Format.JPEG) {
            throw needsExport("it is not a PNG or JPEG image");
        }
        if (header.isCmykJpeg()) {
            throw needsExport("it is a CMYK image");
        }
        IntUnaryOperator toSrgb = conversion(header);
        Pixmap pixmap;
        try {
            pixmap = new Pixmap(bytes, 0, bytes.length);
        } catch (GdxRuntimeException failure) {
            throw new IOException("it is damaged, or libGDX cannot decode it" + EXPORT_ADVICE, failure);
        }
        try {
            int width = pixmap.getWidth(), height = pixmap.getHeight();
            int[] argb = new int[width * height];
            Orientation orientation = header.orientation();
            // libGDX takes a grey image for an alpha mask. The editor takes it for what it is, and so must the game.
            boolean grey = pixmap.getFormat() == Pixmap.Format.Alpha;
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    int rgba = pixmap.getPixel(x, y);
                    argb[orientation.index(x, y, width, height)] = toSrgb.applyAsInt(
                            grey ? 0xFF000000 | 0x010101 * (rgba & 0xFF) : Integer.rotateRight(rgba, Byte.SIZE));
                }
            }
            return orientation.swapsSides() ? Texture.of(height, width, argb) : Texture.of(width, height, argb);
        } finally {
            pixmap.dispose();
        }
    }

    private static IntUnaryOperator conversion(ImageHeader header) throws IOException {
        if (header.profile().length == 0) {
            return IntUnaryOperator.identity();
        }
        MatrixProfile profile = MatrixProfile.of(header.profile())
                .orElseThrow(() -> needsExport("its colour profile is of a kind that only the editor applies"));
        if (profile.isSrgb()) {
            return IntUnaryOperator.identity();
        }
        if (header.bitDepth() > Byte.SIZE) {
            // libGDX keeps 8 bits, which under a linear profile would leave bands in the shadows.
            throw needsExport("it has 16 bits a channel and a colour profile other than sRGB");
        }
        return profile::toSrgb;
    }

    private static IOException needsExport(String cause) {
        return new IOException(cause + EXPORT_ADVICE);
    }
}

package dev.emberline.tools.importer.unity;

import dev.emberline.core.read.EffectFileException;
import dev.emberline.modules.TextureMotion;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.SourceImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads a project's textures and sprites, as their {@code .meta} files say. A failure's message is in plain words. */
final class TextureAssets {
    /** A sprite's id in old projects is this plus twice its index. */
    private static final long FIRST_SPRITE = 21_300_000;

    private static final int NORMAL_MAP = 1;

    /** A texture, and its import settings. */
    record Asset(String name, SourceImage image, YamlNode settings) {
        boolean isPixelArt() {
            return settings.get("textureSettings").get("filterMode").text().equals("0");
        }

        /** How it goes on beyond its edges. Only one way serves both axes, so repeating wins. */
        TextureMotion.Wrap wrap() {
            YamlNode sampling = settings.get("textureSettings");
            int across = (int) sampling.get("wrapU", "wrapMode").number(0),
                    mode = Math.min(across, sampling.whole("wrapV", across));
            return mode == 1
                    ? TextureMotion.Wrap.CLAMP
                    : mode >= 2 ? TextureMotion.Wrap.MIRROR : TextureMotion.Wrap.REPEAT;
        }

        /** Whether its levels are colours, which a project in linear light decodes before a shader sees them. */
        boolean isColor() {
            return settings.get("mipmaps").flag("sRGBTexture", true) && settings.whole("textureType", 0) != NORMAL_MAP;
        }
    }

    private final UnityProject project;
    private final EffectDraft effect;
    private final Map<String, Asset> loaded = new HashMap<>();

    TextureAssets(UnityProject project, EffectDraft effect) {
        this.effect = effect;
        this.project = project;
    }

    Asset texture(YamlNode reference) throws IOException {
        Asset known = loaded.get(reference.guid());
        if (known != null) {
            return known;
        }
        if (reference.guid().equals(Material.BUILT_IN)) {
            throw new IOException("it is built into Unity");
        }
        Path file = project.require(reference.guid());
        String name = String.valueOf(file.getFileName());
        Path png = file.resolveSibling(name.replaceFirst("(?i)\\.(exr|hdr|dds)$", ".png"));
        if (!Files.isRegularFile(png)) {
            throw new IOException(
                    "save " + Notes.quoted(name) + " as a PNG of the same name beside it, and import again");
        }
        project.requireFetched(png);
        try {
            YamlNode settings = UnityProject.settings(file).get("TextureImporter");
            SourceImage image = effect.load(reference.guid(), () -> read(png));
            Asset asset = new Asset(name, withAlphaSource(image, settings), settings);
            loaded.put(reference.guid(), asset);
            return asset;
        } catch (EffectFileException | ImportException damaged) {
            throw new IOException("the .meta file of " + Notes.quoted(name) + " is damaged", damaged);
        } catch (IOException unusable) {
            throw new IOException(Notes.quoted(name) + ": " + unusable.getMessage(), unusable);
        }
    }

    /** A PNG of the same name stands in for a PSD that cannot be read, such as one of 32 bits a channel. */
    private static SourceImage read(Path file) throws IOException {
        try {
            return SourceImage.read(file);
        } catch (IOException unusable) {
            Path png = file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("(?i)\\.psd$", ".png"));
            if (png.equals(file) || !Files.isRegularFile(png)) {
                throw unusable;
            }
            return SourceImage.read(png);
        }
    }

    /** Alpha Source is 0 for none, 1 for the image's own and 2 for its grey scale. */
    private static SourceImage withAlphaSource(SourceImage image, YamlNode settings) throws IOException {
        int source = settings.whole("alphaUsage", 1);
        if (source == 2 || settings.flag("grayScaleToAlpha")) {
            return ImageEdits.alphaFromGrey(image);
        }
        return source == 0 ? ImageEdits.opaque(image) : image;
    }

    /** The part of its texture that a sprite is. */
    ImageEdits.Frame sprite(YamlNode reference) throws IOException {
        Asset asset = texture(reference);
        try {
            if (asset.settings.whole("spriteMode", 1) != 2) {
                return ImageEdits.Frame.whole(asset.image, 1);
            }
            YamlNode rect = spriteEntry(asset.settings, reference.id())
                    .orElseThrow(() -> new IOException("a sprite is no longer in " + Notes.quoted(asset.name)))
                    .get("rect");
            double height = rect.number("height", 1), top = asset.image.height() - rect.number("y", 0) - height;
            return new ImageEdits.Frame(asset.image, rect.number("x", 0), top, rect.number("width", 1), height, 1);
        } catch (ImportException damaged) {
            throw new IOException("the .meta file of " + Notes.quoted(asset.name) + " is damaged", damaged);
        }
    }

    private static Optional<YamlNode> spriteEntry(YamlNode settings, long id) {
        List<YamlNode> sprites = settings.get("spriteSheet").get("sprites").children();
        String name = settings.get("fileIDToRecycleName").get(Long.toString(id)).text();
        long index = (id - FIRST_SPRITE) / 2;
        return sprites.stream()
                .filter(sprite -> sprite.get("internalID").bits() == id
                        || sprite.get("name").text().equals(name))
                .findFirst()
                .or(() -> index >= 0 && index < sprites.size()
                        ? Optional.of(sprites.get((int) index))
                        : Optional.empty());
    }
}

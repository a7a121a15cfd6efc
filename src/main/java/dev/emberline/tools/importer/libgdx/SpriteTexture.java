package dev.emberline.tools.importer.libgdx;

import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureSheet;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.ImageFiles;
import dev.emberline.tools.importer.draft.SourceImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * An emitter's images as one texture.
 *
 * @param widthFactor how much wider a frame of the texture is than the image whose width the file gives
 * @param heightPerWidth of a frame
 * @param premultiplied whether the texture's colours are
 */
record SpriteTexture(double widthFactor, double heightFactor, double heightPerWidth, boolean premultiplied) {
    private static final SpriteTexture SOFT_DOT = new SpriteTexture(1, 1, 1, false);

    /** Sets the emitter's texture. Several images become a sheet. */
    static SpriteTexture apply(Path file, EmitterText text, EmitterDraft emitter, EffectDraft effect) {
        FieldGroup options = text.block("Options");
        String mode = options.choice("spriteMode", "single", "random", "animated");
        int wanted = mode.equals("single") ? 1 : ImageEdits.MOST_FRAMES;
        if (text.images().isEmpty()) {
            emitter.missingTexture("the file names none");
        } else if (wanted > 1 && text.images().size() > wanted) {
            emitter.dropped("Image Paths", "those after the first " + wanted);
        }
        List<SourceImage> images = new ArrayList<>();
        for (String path : text.images().stream().limit(wanted).toList()) {
            try {
                images.add(effect.load(ImageFiles.lastPart(path), () -> ImageFiles.beside(file, path)));
            } catch (IOException missing) {
                ImageFiles.noteMissing(emitter, path, missing);
            }
        }
        try {
            return images.isEmpty() ? SOFT_DOT : use(images, mode.equals("animated"), text, emitter, effect);
        } catch (IOException unusable) {
            ImageFiles.noteMissing(emitter, text.images().get(0), unusable);
            return SOFT_DOT;
        }
    }

    private static SpriteTexture use(
            List<SourceImage> images, boolean animated, EmitterText text, EmitterDraft emitter, EffectDraft effect)
            throws IOException {
        SourceImage first = images.get(0);
        int widest = images.stream().mapToInt(SourceImage::width).max().orElse(1);
        // Frames of an animation keep the first one's scale. A random image is scaled to the particle's width.
        ImageEdits.Sheet sheet = images.size() == 1
                ? new ImageEdits.Sheet(first, 1, 1, first.width(), first.height())
                : ImageEdits.sheet(images.stream()
                        .map(image -> ImageEdits.Frame.whole(image, animated ? 1 : (double) widest / image.width()))
                        .toList());
        boolean premultiplied = text.block("Options").flag("premultipliedAlpha"),
                additive = text.block("Options").flag("additive");
        SourceImage texture = premultiplied && additive ? ImageEdits.unpremultiplied(sheet.image()) : sheet.image();
        emitter.set(Renderer.TEXTURE, effect.addImage(text.images().get(0), texture));
        if (images.size() > 1) {
            emitter.set(TextureSheet.TILES_X, sheet.columns());
            emitter.set(TextureSheet.TILES_Y, sheet.rows());
            emitter.set(
                    TextureSheet.ANIMATION,
                    animated ? TextureSheet.Animation.WHOLE_SHEET : TextureSheet.Animation.RANDOM_FRAME);
        }
        return new SpriteTexture(
                animated ? sheet.cellWidth() / first.width() : 1,
                animated ? sheet.cellHeight() / first.height() : 1,
                sheet.cellHeight() / sheet.cellWidth(),
                premultiplied);
    }
}

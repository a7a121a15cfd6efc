package dev.emberline.tools.editor;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureSheet;

/** What choosing a texture means. A built-in sheet brings its Texture sheet along. */
public final class TextureEdits {
    /** Sheets of this many tiles a side hold variants of one sprite. Larger ones are flipbooks. */
    private static final int VARIANTS = 2;

    private TextureEdits() {}

    /** The tiles along each side of a built-in sheet, or 1 for any other texture. */
    public static int tilesOf(String texture) {
        return texture.startsWith(Texture.BUILTIN)
                ? Texture.builtinTiles(texture.substring(Texture.BUILTIN.length()))
                : 1;
    }

    /** Sets an emitter's texture, and in the same step the tiles that go with it. */
    public static void choose(Document document, int emitter, String texture) {
        document.editModules("Change texture", emitter, modules -> withTexture(modules, texture));
    }

    private static ModuleSet withTexture(ModuleSet modules, String texture) {
        int before = tilesOf(modules.get(Renderer.TEXTURE)), tiles = tilesOf(texture);
        ModuleSet changed = modules.with(Renderer.TEXTURE, texture);
        if (tiles == 1) {
            return before == 1 ? changed : changed.without(Modules.owner(TextureSheet.TILES_X));
        }
        if (tiles != before) {
            changed = changed.with(
                            TextureSheet.ANIMATION,
                            tiles == VARIANTS
                                    ? TextureSheet.Animation.RANDOM_FRAME
                                    : TextureSheet.Animation.WHOLE_SHEET)
                    .with(TextureSheet.BLEND_FRAMES, tiles != VARIANTS);
        }
        return changed.with(TextureSheet.TILES_X, tiles)
                .with(TextureSheet.TILES_Y, tiles)
                .switched(Modules.owner(TextureSheet.TILES_X), true);
    }
}

package dev.emberline.tools.editor;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureSheet;
import java.util.regex.Pattern;

/** What choosing a texture means. A built-in sheet, or a file with a name such as {@code smoke-4x1.png}, brings its Texture sheet along. */
public final class TextureEdits {
    private static final EmitterBuilder.Tiles ONE = new EmitterBuilder.Tiles(1, 1);

    /** Such sheets hold variants of one sprite. Others are flipbooks. */
    private static final EmitterBuilder.Tiles VARIANTS = new EmitterBuilder.Tiles(2, 2);

    private static final Pattern GRID = Pattern.compile("(?i)[-_ ]([1-9]\\d?)x([1-9]\\d?)\\.\\w+$");

    /** A name such as {@code spark-16x16.png} gives pixels, and not frames. */
    private static final int MOST_FRAMES = 144;

    private TextureEdits() {}

    /** The columns and rows of a sheet, or one of each for any other texture. */
    public static EmitterBuilder.Tiles tilesOf(String texture) {
        if (texture.startsWith(Texture.BUILTIN)) {
            int side = Texture.builtinTiles(texture.substring(Texture.BUILTIN.length()));
            return new EmitterBuilder.Tiles(side, side);
        }
        return GRID.matcher(texture)
                .results()
                .map(grid -> new EmitterBuilder.Tiles(Integer.parseInt(grid.group(1)), Integer.parseInt(grid.group(2))))
                .filter(tiles -> tiles.columns() * tiles.rows() <= MOST_FRAMES)
                .findFirst()
                .orElse(ONE);
    }

    /** Sets an emitter's texture, and in the same step the tiles that go with it. */
    public static void choose(Document document, int emitter, String texture) {
        document.editModules("Change texture", emitter, modules -> withTexture(modules, texture));
    }

    private static ModuleSet withTexture(ModuleSet modules, String texture) {
        EmitterBuilder.Tiles before = tilesOf(modules.get(Renderer.TEXTURE)), tiles = tilesOf(texture);
        ModuleSet changed = modules.with(Renderer.TEXTURE, texture);
        if (tiles.equals(ONE)) {
            return before.equals(ONE) ? changed : changed.without(Modules.owner(TextureSheet.TILES_X));
        }
        if (!tiles.equals(before)) {
            changed = changed.with(
                            TextureSheet.ANIMATION,
                            tiles.equals(VARIANTS)
                                    ? TextureSheet.Animation.RANDOM_FRAME
                                    : TextureSheet.Animation.WHOLE_SHEET)
                    .with(
                            TextureSheet.BLEND_FRAMES,
                            !tiles.equals(VARIANTS) && modules.get(Renderer.FILTER) == Renderer.Filter.LINEAR);
        }
        return changed.with(TextureSheet.TILES_X, tiles.columns())
                .with(TextureSheet.TILES_Y, tiles.rows())
                .switched(Modules.owner(TextureSheet.TILES_X), true);
    }
}

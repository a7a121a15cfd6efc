package dev.emberline.core.geometry;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.StepImage;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import dev.emberline.modules.TextureMotion;
import java.util.function.Function;

/**
 * One of the images of a shaded {@link Material}.
 *
 * @param framed whether only an item's own frame of it is sampled
 */
public record MaterialImage(
        Texture texture, Mipmaps mipmaps, boolean nearest, TextureMotion.Wrap wrap, boolean framed) {
    static MaterialImage of(
            StepImage image, Material material, EmitterBuilder.Tiles tiles, Function<String, Texture> textures) {
        if (image instanceof StepImage.Named named) {
            Texture texture = textures.apply(named.texture());
            return new MaterialImage(
                    texture,
                    texture.mipmaps(named.framed() ? tiles.columns() : 1, named.framed() ? tiles.rows() : 1, true),
                    material.nearest,
                    named.wrap(),
                    named.framed());
        }
        StepImage.Table table = (StepImage.Table) image;
        Texture row = Texture.of(StepImage.Table.SIZE, 1, table.texels());
        return new MaterialImage(
                row, row.mipmaps(1, 1, true), table.gradient().step(), TextureMotion.Wrap.CLAMP, false);
    }

    /** The texture's left, top, right or bottom, as a share of each of its levels. */
    public double edge(int side) {
        return side % 2 == 0 ? mipmaps.x(texture.edge(side)) : mipmaps.y(texture.edge(side));
    }
}

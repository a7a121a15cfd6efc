package dev.emberline.gdx;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.TextureData;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.glutils.FileTextureData;
import dev.emberline.draw.Texture;
import java.io.IOException;

/** Makes textures of the regions of a game's atlas. */
final class AtlasRegions {
    private AtlasRegions() {}

    static Texture texture(AtlasRegion region) throws IOException {
        int width = region.getTexture().getWidth(), height = region.getTexture().getHeight();
        // A region's own coordinates may be flipped for a Y-down camera, or drawn in towards a lone texel's centre.
        int left = Math.round(Math.min(region.getU(), region.getU2()) * width);
        int top = Math.round(Math.min(region.getV(), region.getV2()) * height);
        if (region.degrees != 0
                || region.rotate
                || region.packedWidth != region.originalWidth
                || region.packedHeight != region.originalHeight) {
            return unpacked(region, left, top);
        }
        return Texture.external(width, height, region.getTexture())
                .region(
                        (float) left / width,
                        (float) top / height,
                        (float) (left + region.getRegionWidth()) / width,
                        (float) (top + region.getRegionHeight()) / height);
    }

    /**
     * Flipbook frames, scrolling and meshes all need the whole image upright, so a trimmed or turned region is copied out of the
     * page's file, with its margins put back.
     */
    private static Texture unpacked(AtlasRegion region, int left, int top) throws IOException {
        TextureData data = region.getTexture().getTextureData();
        if (data.getType() != TextureData.TextureDataType.Pixmap) {
            throw new IOException(
                    "the atlas region \"" + region.name
                            + "\" is rotated or trimmed, and its page is compressed; pack it without rotation and stripWhitespace");
        }
        FileHandle file = data instanceof FileTextureData own ? own.getFileHandle() : null;
        if (file == null && data.disposePixmap()) {
            throw new IOException("the atlas region \"" + region.name
                    + "\" is rotated or trimmed, and its page has not kept its pixels");
        }
        Pixmap page = file != null ? new Pixmap(file) : data.consumePixmap();
        try {
            int degrees = region.rotate ? 90 : region.degrees,
                    wide = region.getRegionWidth(),
                    tall = region.getRegionHeight();
            int width = degrees % 180 == 0 ? wide : tall, height = degrees % 180 == 0 ? tall : wide;
            // The offsets are measured from the bottom left, unless the region has been flipped.
            int marginLeft = (int) (region.isFlipX() ? region.originalWidth - region.offsetX - width : region.offsetX);
            int marginTop = (int) (region.isFlipY() ? region.offsetY : region.originalHeight - region.offsetY - height);
            if (marginLeft < 0
                    || marginTop < 0
                    || marginLeft + width > region.originalWidth
                    || marginTop + height > region.originalHeight) {
                throw new IOException("the atlas region \"" + region.name + "\" does not fit into its original size");
            }
            int[] argb = new int[region.originalWidth * region.originalHeight];
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x++) {
                    // The packer has turned it counter-clockwise.
                    int rgba = switch (degrees) {
                        case 90 -> page.getPixel(left + y, top + width - 1 - x);
                        case 180 -> page.getPixel(left + width - 1 - x, top + height - 1 - y);
                        case 270 -> page.getPixel(left + height - 1 - y, top + x);
                        default -> page.getPixel(left + x, top + y);
                    };
                    argb[(marginTop + y) * region.originalWidth + marginLeft + x] =
                            Integer.rotateRight(rgba, Byte.SIZE);
                }
            }
            return Texture.of(region.originalWidth, region.originalHeight, argb);
        } finally {
            if (file != null) {
                page.dispose();
            }
        }
    }
}

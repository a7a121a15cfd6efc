package dev.emberline.tools.importer.unity;

import dev.emberline.core.module.TextureMapping;
import dev.emberline.math.Vec3;
import dev.emberline.modules.TextureMotion;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.tools.importer.draft.SourceImage;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A texture of a material, and where it lies: Unity's coordinate is the turned one × tiling + offset, with V running up.
 *
 * @param name what its file is to be called after
 * @param turns how far the coordinate is turned counter-clockwise
 */
record Layer(
        String name,
        SourceImage image,
        TextureMotion.Wrap wrap,
        Vec3 tiling,
        Scalar offsetU,
        Scalar offsetV,
        Scalar turns) {
    /** One that covers its particle once. */
    static Layer of(String name, SourceImage image) {
        return new Layer(name, image, TextureMotion.Wrap.CLAMP, Vec3.ONE, Scalar.of(0), Scalar.of(0), Scalar.of(0));
    }

    static Layer of(TextureAssets.Asset asset, YamlNode slot) {
        Vec3 offset = slot.vector("m_Offset", Vec3.ZERO);
        return new Layer(
                asset.name(),
                asset.image(),
                asset.wrap(),
                slot.vector("m_Scale", Vec3.ONE),
                Scalar.of(offset.x()),
                Scalar.of(offset.y()),
                Scalar.of(0));
    }

    Layer with(SourceImage changed) {
        return new Layer(name, changed, wrap, tiling, offsetU, offsetV, turns);
    }

    Layer recolored(IntUnaryOperator change) throws IOException {
        return with(ImageEdits.recolor(image, change));
    }

    /** Its fixed offset, with more that changes. */
    Layer moved(Scalar moreU, Scalar moreV, Scalar newTurns) {
        return new Layer(
                name,
                image,
                wrap,
                tiling,
                Scalars.affine(moreU, 1, Scalars.mean(offsetU)),
                Scalars.affine(moreV, 1, Scalars.mean(offsetV)),
                newTurns);
    }

    Layer wrapped(TextureMotion.Wrap way) {
        return new Layer(name, image, way, tiling, offsetU, offsetV, turns);
    }

    boolean coversOnce() {
        return liesAs(of(name, image));
    }

    boolean liesAs(Layer other) {
        return tiling.minus(other.tiling).length() == 0
                && List.of(offsetU, offsetV, turns).equals(List.of(other.offsetU, other.offsetV, other.turns));
    }

    /** Sets a module's mapping. On a stretched quad or a trail Unity's U runs along the motion, as our V does, so the picture is turned. */
    <M> void place(TextureMapping<M> mapping, boolean sideways, EmitterDraft emitter) {
        emitter.set(mapping.tilingU, Scalar.of(tiling.x()));
        emitter.set(mapping.tilingV, Scalar.of(tiling.y()));
        emitter.set(mapping.offsetU, offsetU);
        emitter.set(mapping.offsetV, Scalars.affine(offsetV, -1, 1 - tiling.y()));
        emitter.set(mapping.turn, Scalars.affine(turns, -360, sideways ? -90 : 0));
        emitter.set(mapping.wrap, wrap);
    }
}

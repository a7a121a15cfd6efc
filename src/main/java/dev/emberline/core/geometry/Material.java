package dev.emberline.core.geometry;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.mesh.MeshShapes;
import dev.emberline.core.mesh.MeshTemplate;
import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ShadingStep;
import dev.emberline.core.pool.Columns;
import dev.emberline.draw.Mipmaps;
import dev.emberline.draw.Texture;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.Lighting;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Trails;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How a batch's pixels are worked out and blended: a texture, a filter, a blend and some {@link ShadingStep}s. It is immutable.
 *
 * <p>A <b>plain</b> one does no more than {@link DrawList} describes, and takes the back ends' quickest paths. Any other is
 * <b>shaded</b>: its items are copies of a {@link MeshTemplate}, and their coordinates are shares of the texture.
 */
public final class Material {
    private static final int PLAIN_STEPS = Dissolve.STEP.bit() | TextureSheet.NEXT_FRAME.bit();

    public final Texture texture;
    public final boolean strips, nearest, additive, multiplied, subtracted, shaded, solid, isMesh;

    /** The levels of its own texture. */
    public final Mipmaps mipmaps;

    /** The levels that it shares draw calls by: for a built-in texture those of the whole atlas, and otherwise its own. */
    public final Mipmaps sharedMipmaps;

    /** The set of its steps. */
    public final int steps;

    /** In their order. Those that only carry a flipbook's frames are not among them. */
    public final ShadingStep.Use[] uses;

    public final MeshTemplate template;
    public final ParticleMesh.Cull cull;

    /** For a shaded one: the main texture, and then those of its steps. */
    public final MaterialImage[] images;

    /** The least u and v and then the most, which an edge's pixels are held to since their centres may lie outside it. */
    public final float[] coordinateLimits;

    public final boolean readsPosition, readsNormal;

    /** How much a flat item is shaded as if it were round, along u and along v. */
    public final float roundU, roundV;

    /** The floats that its steps' constants take. */
    public final int constantCount;

    /** Equal for the materials that one program can draw. */
    public final String programKey;

    /** The left, top, right and bottom of its texture, in its items' coordinates. */
    final float[] edges = {0, 0, 1, 1};

    /** What a material is on. */
    enum Geometry {
        PARTICLES,
        TRAILS,
        BEAMS
    }

    /** The share of the view's width that a quad may cover. It is infinite if there is no limit. */
    public final double maxViewShare;

    Material(CompiledEmitter emitter, Function<String, Texture> textures, Geometry geometry) {
        strips = geometry != Geometry.PARTICLES;
        boolean trails = geometry == Geometry.TRAILS;
        texture = textures.apply(
                trails ? emitter.source.modules().get(Trails.TEXTURE) : emitter.style.get(Renderer.TEXTURE));
        uses = emitter.shading.stream().filter(use -> !trails || use.onTrails()).toArray(ShadingStep.Use[]::new);
        EmitterBuilder.Tiles tiles = trails ? new EmitterBuilder.Tiles(1, 1) : emitter.tiles;
        boolean framesStrips = strips && tiles.columns() * tiles.rows() > 1;
        boolean blendsFrames = !trails && emitter.shown.has(Columns.NEXT_FRAME.get(0));
        steps = Stream.of(uses).mapToInt(use -> use.step().bit()).sum()
                | (framesStrips ? TextureSheet.STRIP_FRAME.bit() : 0)
                | (blendsFrames ? TextureSheet.NEXT_FRAME.bit() : 0);

        Optional<ParticleMesh.Style> mesh = emitter.mesh.filter(any -> !strips);
        isMesh = mesh.isPresent();
        template = mesh.map(ParticleMesh.Style::template).orElse(MeshShapes.QUAD);
        cull = mesh.map(ParticleMesh.Style::cull).orElse(ParticleMesh.Cull.NONE);
        solid = mesh.filter(ParticleMesh.Style::solid).isPresent() && !has(Refraction.STEP);

        Renderer.Blend blend = emitter.style.get(Renderer.BLEND);
        maxViewShare = emitter.style.get(Renderer.MAX_VIEW_SHARE).orElse(Double.POSITIVE_INFINITY);
        nearest = emitter.style.get(Renderer.FILTER) == Renderer.Filter.NEAREST;
        additive = blend == Renderer.Blend.ADDITIVE && !alwaysCovers();
        multiplied = blend == Renderer.Blend.MULTIPLY && !alwaysCovers();
        subtracted = blend == Renderer.Blend.SUBTRACT && !alwaysCovers();
        mipmaps = texture.mipmaps(tiles.columns(), tiles.rows(), blend == Renderer.Blend.PREMULTIPLIED);
        sharedMipmaps = mipmaps.isCell() ? mipmaps.bitmap().mipmaps() : mipmaps;

        boolean repeats = strips
                ? (trails ? emitter.trails.get().strip() : emitter.beam.get().strip()).repeatLength() > 0
                : template.repeats;
        shaded = (steps & ~PLAIN_STEPS) != 0 || repeats || subtracted;
        for (int side = 0; side < 4 && !shaded; side++) {
            edges[side] = texture.edge(side);
        }
        MaterialImage main = new MaterialImage(
                texture,
                mipmaps,
                nearest,
                emitter.wrap.orElse(repeats ? TextureMotion.Wrap.REPEAT : TextureMotion.Wrap.CLAMP),
                true);
        images = Stream.concat(
                        Stream.of(main),
                        Stream.of(uses)
                                .filter(use -> use.image().isPresent())
                                .map(use -> MaterialImage.of(use.image().get(), this, tiles, textures)))
                .toArray(MaterialImage[]::new);
        float beyond = repeats ? 1e9f : 0;
        coordinateLimits =
                new float[] {-beyond, -beyond, template.bend == MeshTemplate.Bend.HELIX ? 1e9f : 1 + beyond, 1 + beyond
                };
        readsNormal = Stream.of(uses).anyMatch(use -> use.step().reads == ShadingStep.Reads.NORMAL);
        readsPosition = Stream.of(uses).anyMatch(use -> use.step().reads != ShadingStep.Reads.NOTHING_MORE);
        roundU = isMesh || has(Lighting.BUMPS) ? 0 : 1;
        roundV = strips ? 0 : roundU;
        constantCount = Stream.of(uses).mapToInt(ShadingStep.Use::constantCount).sum();
        programKey = steps + " " + template.bend + " " + strips + " " + solid;
    }

    public boolean has(ShadingStep step) {
        return (steps & step.bit()) != 0;
    }

    /** Whether its alpha always hides what is behind, whatever the blend and the glow say. */
    boolean alwaysCovers() {
        return solid || has(Refraction.STEP);
    }

    /** Whether each item is drawn twice: its back faces, and then its front faces. */
    public boolean drawsSidesInTurn() {
        return isMesh && !solid && cull == ParticleMesh.Cull.NONE;
    }

    /** Whether one draw call can draw both, if they are plain. All regions of an engine's image count as one texture. */
    boolean sharesCallWith(Material other) {
        return strips == other.strips
                && nearest == other.nearest
                && multiplied == other.multiplied
                && (!strips || texture.equals(other.texture))
                && (sharedMipmaps.equals(other.sharedMipmaps)
                        || (mipmaps.bitmap().external() != null
                                && mipmaps.bitmap().equals(other.mipmaps.bitmap())));
    }
}

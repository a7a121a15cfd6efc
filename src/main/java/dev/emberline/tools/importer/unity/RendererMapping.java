package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Glow;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Variety;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.SourceImage;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Maps the Renderer module, with its materials and their textures. */
final class RendererMapping {
    private static final int MESH = 4;
    private static final long QUAD_MESH = 10210;

    /** By Unity's number. */
    private static final List<Renderer.Mode> MODES = List.of(
            Renderer.Mode.BILLBOARD,
            Renderer.Mode.STRETCHED,
            Renderer.Mode.HORIZONTAL,
            Renderer.Mode.VERTICAL,
            Renderer.Mode.BILLBOARD,
            Renderer.Mode.NONE);

    /** By Unity's number. */
    private static final List<String> ALIGNMENTS = List.of("view", "world", "local", "facing", "velocity");

    private static final int WORLD = 1;
    private static final int LOCAL = 2;

    private final UnityFile file;
    private final UnityProject project;
    private final EffectDraft effect;
    private final TextureAssets textures;

    RendererMapping(UnityFile file, UnityProject project, EffectDraft effect) {
        this.file = file;
        this.project = project;
        this.effect = effect;
        textures = new TextureAssets(project, effect);
    }

    /** Whether a renderer's quads lie in the XY plane of their system or of the world, instead of facing the camera. */
    static boolean liesInPlane(YamlNode renderer) {
        int mode = renderer.whole("m_RenderMode", 0);
        return (mode == 0 || mode == MESH) && Set.of(WORLD, LOCAL).contains(renderer.whole("m_RenderAlignment", 0));
    }

    /** Returns the tint of the material, which the start colour must take on. */
    List<Double> apply(UnitySystem source) {
        YamlNode renderer = source.renderer(), sheet = source.system().get("UVModule");
        EmitterDraft emitter = source.emitter();
        boolean off = !renderer.flag("m_Enabled", true);
        if (off) {
            emitter.approximated(
                    "Renderer",
                    source.placement().inCanvas()
                            ? "it is off, but a UI script is taken to draw the particles"
                            : "it is off, so the mode is None");
        }
        Renderer.Mode mode = renderer.exists() && (!off || source.placement().inCanvas())
                ? source.choice(renderer.get("m_RenderMode"), "Render Mode", MODES)
                : Renderer.Mode.NONE;
        emitter.set(Renderer.MODE, mode);
        if (sheet.isOn() && !sheet.flag("mode")) {
            emitter.set(TextureSheet.TILES_X, sheet.whole("tilesX", 1));
            emitter.set(TextureSheet.TILES_Y, sheet.whole("tilesY", 1));
        }
        Optional<Material> shown = Optional.empty();
        if (mode != Renderer.Mode.NONE) {
            quads(source, renderer);
            shown = Optional.of(material(source, 0));
            particleTexture(source, shown.get(), sheet);
        }
        if (source.system().get("TrailModule").isOn()) {
            Material trail = material(source, 1);
            if (trail.texture().exists()) {
                attempt(emitter, () -> {
                    TextureAssets.Asset asset = textures.texture(trail.texture());
                    emitter.set(
                            Trails.TEXTURE, effect.addImage(asset.name(), ImageEdits.leftToTop(asset.image(), 1, 1)));
                });
            }
            if (shown.filter(own -> own.blend() != trail.blend() || !own.tint().equals(trail.tint()))
                    .isPresent()) {
                emitter.approximated("Trail Material", "trails take the blending and tint of the particles' material");
            }
            shown = shown.or(() -> Optional.of(trail));
        }
        emitter.set(Renderer.BLEND, shown.orElse(Material.PLAIN).blend());
        return withoutBrightness(shown.orElse(Material.PLAIN).tint(), emitter);
    }

    /** A colour cannot exceed 1, so a brighter tint becomes a glow intensity. */
    private static List<Double> withoutBrightness(List<Double> tint, EmitterDraft emitter) {
        double brightness = Collections.max(tint.subList(0, 3));
        if (brightness <= 1.02) {
            return tint;
        }
        emitter.set(Glow.INTENSITY, Scalar.of(brightness));
        emitter.approximated("Material tint", "its brightness of " + Notes.text(brightness) + " becomes a glow");
        return List.of(tint.get(0) / brightness, tint.get(1) / brightness, tint.get(2) / brightness, tint.get(3));
    }

    private Material material(UnitySystem source, int slot) {
        List<YamlNode> materials = source.renderer().get("m_Materials").children();
        return Material.of(
                slot < materials.size() ? materials.get(slot) : YamlNode.ABSENT, file, project, source.emitter());
    }

    private static void quads(UnitySystem source, YamlNode renderer) {
        EmitterDraft emitter = source.emitter();
        boolean stretched = emitter.get(Renderer.MODE) == Renderer.Mode.STRETCHED;
        if (renderer.whole("m_RenderMode", 0) == MESH && renderer.get("m_Mesh").id() != QUAD_MESH) {
            emitter.dropped("Mesh", "particles are drawn as quads");
        } else if (emitter.get(Renderer.MODE) == Renderer.Mode.BILLBOARD && RotationMapping.liesFlat(source)) {
            emitter.set(Renderer.MODE, Renderer.Mode.HORIZONTAL);
            if (renderer.whole("m_RenderAlignment", 0) == LOCAL) {
                emitter.set(Renderer.ALIGNMENT, Renderer.Alignment.EMITTER);
            }
        } else if (emitter.get(Renderer.MODE) == Renderer.Mode.BILLBOARD) {
            align(source, source.choice(renderer.get("m_RenderAlignment"), "Render Alignment", ALIGNMENTS));
        }
        if (stretched) {
            emitter.set(Renderer.LENGTH_SCALE, renderer.number("m_LengthScale", 2));
            emitter.set(Renderer.SPEED_SCALE, renderer.number("m_VelocityScale", 0));
            source.dropUnless(
                    0,
                    renderer.get("m_CameraVelocityScale"),
                    "Camera Scale",
                    "the camera's movement stretches nothing");
            source.dropUnless(
                    0,
                    renderer.get("m_FreeformStretching"),
                    "Freeform Stretching",
                    "quads stretch along their velocity");
        }
        int sort = renderer.whole("m_SortMode", 0);
        emitter.set(
                Renderer.SORT,
                sort == 0 || sort == 3
                        ? Renderer.Sort.YOUNGEST_IN_FRONT
                        : sort == 2 ? Renderer.Sort.OLDEST_IN_FRONT : Renderer.Sort.DEPTH);
        if (sort > 4) {
            emitter.approximated("Sort Mode", "nearer particles are in front, not behind");
        }
        Vec3 pivot = renderer.vector("m_Pivot", Vec3.ZERO), flip = renderer.vector("m_Flip", Vec3.ZERO);
        emitter.set(Renderer.PIVOT, new Vec2(pivot.x(), pivot.y()));
        emitter.setIfUsed(stretched ? Variety.MIRROR_Y : Variety.MIRROR_X, flip.x());
        emitter.setIfUsed(stretched ? Variety.MIRROR_X : Variety.MIRROR_Y, flip.y());
        source.dropUnless(0, renderer.get("m_Pivot").get("z"), "Pivot Z", "a quad is not moved out of its plane");
        source.dropUnless(
                0, renderer.get("m_MinParticleSize"), "Min Particle Size", "sizes do not depend on the viewport");
        if (renderer.number("m_MaxParticleSize", 0.5) < 0.5) {
            emitter.dropped("Max Particle Size", "sizes do not depend on the viewport");
        }
        source.dropUnless(
                0, renderer.get("m_UseCustomVertexStreams"), "Custom Vertex Streams", "no shader reads them here");
        source.dropUnless(0, renderer.get("m_MaskInteraction"), "Masking", "there are no sprite masks");
    }

    private static void align(UnitySystem source, String facing) {
        if (facing.equals("local")
                || (facing.equals("world") && source.placement().faceOn())) {
            source.emitter().set(Renderer.ALIGNMENT, Renderer.Alignment.EMITTER);
        } else if (!facing.equals("view")) {
            source.emitter().approximated("Render Alignment", "quads face the view, in place of \"" + facing + "\"");
        }
    }

    private void particleTexture(UnitySystem source, Material material, YamlNode sheet) {
        EmitterDraft emitter = source.emitter();
        List<YamlNode> sprites = sheet.get("sprites").children().stream()
                .map(entry -> entry.get("sprite"))
                .filter(sprite -> sheet.isOn() && sheet.flag("mode") && sprite.id() != 0)
                .toList();
        if (!sprites.isEmpty()) {
            attempt(emitter, () -> sprites(emitter, sprites));
        } else if (material.texture().exists()) {
            attempt(emitter, () -> {
                TextureAssets.Asset asset = textures.texture(material.texture());
                use(emitter, asset, asset.image());
            });
        }
        int columns = emitter.get(TextureSheet.TILES_X), rows = emitter.get(TextureSheet.TILES_Y);
        if (columns * rows > 1 && emitter.get(Renderer.TEXTURE).equals(Renderer.TEXTURE.defaultValue())) {
            attempt(
                    emitter,
                    () -> emitter.set(Renderer.TEXTURE, effect.addImage("stand-in", ImageEdits.dots(columns, rows))));
        }
    }

    private void sprites(EmitterDraft emitter, List<YamlNode> sprites) throws IOException {
        if (sprites.size() > ImageEdits.MOST_FRAMES) {
            throw new IOException("there are more than the limit of " + ImageEdits.MOST_FRAMES + " sprites");
        }
        List<ImageEdits.Frame> frames = new ArrayList<>();
        for (YamlNode sprite : sprites) {
            frames.add(textures.sprite(sprite));
        }
        ImageEdits.Sheet sheet = ImageEdits.sheet(frames);
        emitter.set(TextureSheet.TILES_X, sheet.columns());
        emitter.set(TextureSheet.TILES_Y, sheet.rows());
        emitter.setIfUsed(Variety.ASPECT, Scalar.of(sheet.cellWidth() / sheet.cellHeight()));
        emitter.approximated(
                "Sprites", "they are centred in the cells of one sheet, whose height is the particle's size");
        use(emitter, textures.texture(sprites.get(0)), sheet.image());
    }

    /** Unity lays a stretched texture sideways along the velocity, and we lay it upright. */
    private void use(EmitterDraft emitter, TextureAssets.Asset asset, SourceImage image) throws IOException {
        SourceImage turned = emitter.get(Renderer.MODE) == Renderer.Mode.STRETCHED
                ? ImageEdits.leftToTop(image, emitter.get(TextureSheet.TILES_X), emitter.get(TextureSheet.TILES_Y))
                : image;
        emitter.set(Renderer.TEXTURE, effect.addImage(asset.name(), turned));
        emitter.set(Renderer.FILTER, asset.isPixelArt() ? Renderer.Filter.NEAREST : Renderer.Filter.LINEAR);
    }

    private interface Loading {
        void run() throws IOException;
    }

    private static void attempt(EmitterDraft emitter, Loading loading) {
        try {
            loading.run();
        } catch (IOException missing) {
            emitter.missingTexture(String.valueOf(missing.getMessage()));
        }
    }
}

package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Param;
import dev.emberline.modules.Glow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Ramp;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureMask;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Variety;
import dev.emberline.modules.Warp;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Maps a system's materials, once all else has been mapped: they change its colours, and read its custom data. */
final class MaterialMapping {
    /** The material that the Universal Render Pipeline gives a new system. Its package is seldom checked in. */
    private static final String PIPELINE_DEFAULT = "e823cd5b5d27c0f4b8256e7c12ee3e6d";

    private final UnityObjects objects;
    private final UnityProject project;
    private final EffectDraft effect;
    private final TextureAssets textures;
    private final boolean isLinear;

    MaterialMapping(UnityObjects objects, UnityProject project, EffectDraft effect) {
        this.objects = objects;
        this.project = project;
        this.effect = effect;
        textures = new TextureAssets(project, effect);
        isLinear = project.isLinear();
        if (isLinear) {
            effect.nearlyKept(
                    "Linear colour space", "effects blend in sRGB here, so alphas are raised to look about as bright");
        }
    }

    void apply(UnitySystem source) {
        EmitterDraft emitter = source.emitter();
        boolean drawn = emitter.get(Renderer.MODE) != Renderer.Mode.NONE;
        source.renderer().ignore("m_Materials");
        if (drawn) {
            apply(source, emitter, false);
        }
        if (emitter.isOn(Trails.MODE) && !drawn) {
            apply(source, emitter, true);
        } else if (emitter.isOn(Trails.MODE)) {
            EmitterDraft spare = new EffectDraft("").addEmitter("");
            apply(source, spare, true);
            emitter.set(Trails.TEXTURE, spare.get(Trails.TEXTURE));
            List<Param<?, ?>> shared =
                    List.of(TextureMotion.MAPPING.wrap, TextureMask.TEXTURE, Warp.TEXTURE, Ramp.COLOR, Glow.INTENSITY);
            if (spare.get(Renderer.BLEND) != emitter.get(Renderer.BLEND)
                    || !spare.get(Main.START_COLOR).equals(Tint.WHITE)
                    || !spare.notes().isEmpty()
                    || shared.stream().anyMatch(param -> spare.isOn(param) || emitter.isOn(param))) {
                emitter.approximated(
                        "Trail Material", "trails have its texture, and the rest of the particles' material");
            }
        }
        // A known shader has been given the custom data that it reads, and the note on any other covers the rest.
        YamlNode data = source.system().get("CustomDataModule");
        data.children().forEach(YamlNode::markRead);
    }

    private void apply(UnitySystem source, EmitterDraft emitter, boolean isTrail) {
        List<YamlNode> materials = source.renderer().get("m_Materials").children();
        int slot = isTrail ? 1 : 0;
        Surface surface = new Surface(source, emitter, isTrail, textures, effect, isLinear);
        attempt(source, () -> shade(slot < materials.size() ? materials.get(slot) : YamlNode.ABSENT, surface));
        if (!isTrail) {
            attempt(source, () -> sprites(surface, source.system().get("UVModule")));
        }
        attempt(source, surface::finish);
    }

    private void shade(YamlNode reference, Surface surface) throws IOException {
        Notes notes = surface.source.emitter();
        if (reference.id() == 0) {
            notes.approximated("Material", "there is none, so it becomes a soft dot");
        } else if (Set.of(Material.BUILT_IN, PIPELINE_DEFAULT).contains(reference.guid())) {
            surface.useBuiltin(reference.id());
        } else {
            Material material;
            try {
                material = Material.of(reference, objects, project, notes);
            } catch (IOException lost) {
                notes.dropped("Material", lost.getMessage() + "; an alpha-blended soft dot stands in");
                return;
            }
            if (!StockShaders.apply(material, surface) && !NovaShaders.apply(material, surface)) {
                CustomShaders.apply(material, surface);
            }
        }
    }

    /** A list of sprites replaces the material's texture, as one sheet. */
    private void sprites(Surface surface, YamlNode module) throws IOException {
        List<YamlNode> sprites = module.get("sprites").children().stream()
                .map(entry -> entry.get("sprite"))
                .filter(sprite -> module.isOn() && module.flag("mode") && sprite.id() != 0)
                .toList();
        if (sprites.isEmpty()) {
            return;
        }
        surface.main = Optional.empty();
        if (sprites.size() > ImageEdits.MOST_FRAMES) {
            throw new IOException("there are more than the limit of " + ImageEdits.MOST_FRAMES + " sprites");
        }
        List<ImageEdits.Frame> frames = new ArrayList<>();
        for (YamlNode sprite : sprites) {
            frames.add(textures.sprite(sprite));
        }
        ImageEdits.Sheet sheet = ImageEdits.sheet(frames);
        EmitterDraft emitter = surface.emitter;
        TextureAssets.Asset first = textures.texture(sprites.get(0));
        surface.main = Optional.of(Layer.of(first.name(), sheet.image()));
        emitter.set(Renderer.FILTER, first.isPixelArt() ? Renderer.Filter.NEAREST : Renderer.Filter.LINEAR);
        emitter.set(TextureSheet.TILES_X, sheet.columns());
        emitter.set(TextureSheet.TILES_Y, sheet.rows());
        // The start frame was read as a share of one frame.
        emitter.set(TextureSheet.START_FRAME, Scalars.times(emitter.get(TextureSheet.START_FRAME), sprites.size()));
        emitter.setIfUsed(Variety.ASPECT, Scalar.of(sheet.cellWidth() / sheet.cellHeight()));
        emitter.nearlyKept(
                "Sprites", "they are centred in the cells of one sheet, whose height is the particle's size");
    }

    private interface Loading {
        void run() throws IOException;
    }

    private static void attempt(UnitySystem source, Loading loading) {
        try {
            loading.run();
        } catch (IOException missing) {
            source.emitter().missingTexture(String.valueOf(missing.getMessage()));
        } catch (ImportException damaged) {
            source.emitter()
                    .dropped(
                            "Material",
                            "it is damaged: " + damaged.problem() + "; an alpha-blended soft dot stands in");
        }
    }
}

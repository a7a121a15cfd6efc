package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Names;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.Lighting;
import dev.emberline.modules.Main;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureSheet;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Maps Unity's own shaders: the legacy particle ones, and the standard ones of the built-in and the universal pipeline. */
record StockShaders(Material material, Surface surface, EmitterDraft emitter) {
    /** The ids of the legacy shaders, by the blending that each fixes. */
    private static final Map<Renderer.Blend, Set<Long>> LEGACY = Map.of(
            Renderer.Blend.ADDITIVE, Set.of(200L, 201L, 202L, 10720L),
            Renderer.Blend.ALPHA, Set.of(203L, 208L, 209L, 10721L, 10722L, 10750L, 10753L, 10770L),
            Renderer.Blend.MULTIPLY, Set.of(205L, 206L, 10723L),
            Renderer.Blend.PREMULTIPLIED, Set.of(207L));

    /** Those that multiply by twice {@code _TintColor}, and those that multiply by {@code _Color}. */
    private static final Set<Long> TINTED = Set.of(200L, 201L, 203L, 209L), COLORED = Set.of(10753L, 10770L);

    private static final long STANDARD = 46, PARTICLES_LIT = 210, PARTICLES_UNLIT = 211;

    /** The universal pipeline's Unlit, Lit and Simple Lit shaders, for particles and for other things. */
    private static final List<String>
            UNIVERSAL_PARTICLES =
                    List.of(
                            "0406db5a14f94604a8c57ccfbc9f3b46",
                            "b7839dad95683814aa64166edc107ae2",
                            "8516d7a69675844a7a0b7095af7c46af"),
            UNIVERSAL_OTHERS =
                    List.of(
                            "650dd9526735d5b46b79224bc6e94025",
                            "933532a4fcc9baf4fa0491de14d08ed7",
                            "8d2bb70cbf9db8d4da26e15b26e74248");

    /** Tells whether the shader is one of these. */
    static boolean apply(Material material, Surface surface) throws IOException {
        StockShaders mapping = new StockShaders(material, surface, surface.emitter);
        long id = material.hasBuiltInShader() ? material.shader().id() : 0;
        int particles = UNIVERSAL_PARTICLES.indexOf(material.shader().guid()),
                others = UNIVERSAL_OTHERS.indexOf(material.shader().guid());
        Optional<Renderer.Blend> fixed = LEGACY.keySet().stream()
                .filter(blend -> LEGACY.getOrDefault(blend, Set.of()).contains(id))
                .findAny();
        if (fixed.isPresent()) {
            mapping.legacy(id, fixed.get());
        } else if (id == STANDARD || id == PARTICLES_LIT || id == PARTICLES_UNLIT) {
            mapping.standard(false, id != STANDARD, id != PARTICLES_UNLIT);
        } else if (particles >= 0 || others >= 0) {
            mapping.standard(true, particles >= 0, Math.max(particles, others) > 0);
        } else {
            return false;
        }
        return true;
    }

    private void legacy(long id, Renderer.Blend blend) throws IOException {
        surface.setMain(material, "_MainTex");
        surface.blend = blend;
        if (TINTED.contains(id) && material.colors().containsKey("_TintColor")) {
            surface.tint =
                    material.color("_TintColor").stream().map(part -> 2 * part).toList();
        } else if (COLORED.contains(id)) {
            surface.tint = material.color("_Color");
        }
        if (id == 201 || id == 202 || id == 206) {
            emitter.approximated(material.setting(), "its shader's blending becomes " + Names.key(blend));
        }
    }

    private void standard(boolean universal, boolean forParticles, boolean lit) throws IOException {
        Blending blending = new Blending(material);
        surface.setMain(material, universal ? "_BaseMap" : "_MainTex");
        surface.tint = surface.shown(material.color(universal ? "_BaseColor" : "_Color"));
        surface.blend = blending.blend(emitter);
        surface.cull((int) material.number("_Cull", 2));
        if (lit) {
            light();
        }
        if (forParticles) {
            particleFeatures(universal);
        } else {
            dropParticleColors();
        }
        if (material.hasKeyword("_EMISSION")
                || (forParticles && !universal && material.mode("_EmissionEnabled") != 0)) {
            emission();
        }
        boolean clips = universal ? material.mode("_AlphaClip") != 0 : material.mode("_Mode") == 1;
        if (blending.isOpaque()) {
            surface.cutOut(clips ? material.number("_Cutoff", 0.5) : 0);
        } else if (clips) {
            emitter.set(Dissolve.THRESHOLD, Scalar.of(material.number("_Cutoff", 0.5)));
            emitter.set(Dissolve.SOFTNESS, Scalar.of(0));
        }
    }

    /** A shader that is not for particles does not read their colours. */
    private void dropParticleColors() {
        emitter.set(Main.START_COLOR, Tint.WHITE);
        if (emitter.isOn(ColorOverLifetime.COLOR)) {
            emitter.switchModule(ColorOverLifetime.COLOR, false);
        }
    }

    private void light() throws IOException {
        emitter.set(Lighting.AMOUNT, 1.0);
        Optional<Layer> bumps = surface.layer(material, "_BumpMap");
        if (bumps.isPresent()) {
            emitter.set(Lighting.NORMAL_MAP, surface.add(bumps.get()));
        }
        emitter.approximated("Lighting", "one light shades it, with no highlights or reflections");
    }

    private void particleFeatures(boolean universal) throws IOException {
        if (material.mode("_ColorMode") != 0) {
            emitter.approximated("Color Mode", "the particle's colour multiplies the texture");
        }
        if (material.mode(universal ? "_FlipbookBlending" : "_FlipbookMode") != 0
                && emitter.isOn(TextureSheet.BLEND_FRAMES)) {
            emitter.set(TextureSheet.BLEND_FRAMES, true);
        }
        if (material.mode("_SoftParticlesEnabled") != 0) {
            surface.soften(material.number("_SoftParticlesFarFadeDistance", 1));
        }
        if (material.mode("_CameraFadingEnabled") != 0) {
            emitter.dropped("Camera Fading", "particles near the camera do not fade");
        }
        if (material.mode("_DistortionEnabled") != 0) {
            distortion();
        }
    }

    /** Unity mixes the shifted picture with the particle's own colour. An emitter is the one or the other. */
    private void distortion() throws IOException {
        Optional<Layer> bumps = surface.layer(material, "_BumpMap");
        if (bumps.isEmpty() || material.number("_DistortionBlend", 0.5) > 0.75) {
            emitter.dropped("Distortion", "the particle's own colour is drawn instead");
            return;
        }
        if (surface.canMerge(bumps.get())) {
            surface.merge(bumps.get(), (own, bump) -> (own & 0xFF000000) | (bump & 0xFFFFFF));
        } else {
            surface.main = bumps;
        }
        surface.blend = Renderer.Blend.ALPHA;
        emitter.set(Refraction.STRENGTH, Scalar.of(0.1 * material.number("_DistortionStrength", 1)));
        emitter.approximated(
                "Distortion", "it shifts by a share of the particle, not of the screen, and adds no colour");
    }

    private void emission() throws IOException {
        List<Double> color = material.colors().containsKey("_EmissionColor")
                ? surface.shown(material.color("_EmissionColor")).subList(0, 3)
                : List.of(0.0, 0.0, 0.0);
        surface.emit(color, surface.layer(material, "_EmissionMap"), ImageEdits::channel);
    }
}

package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Param;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.Glow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Ramp;
import dev.emberline.modules.Refraction;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Rim;
import dev.emberline.modules.SoftFade;
import dev.emberline.modules.TextureMask;
import dev.emberline.modules.TextureMotion;
import dev.emberline.modules.TextureSheet;
import dev.emberline.modules.Warp;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The stock shaders' and NOVA's features. */
class UnityMaterialTest {
    private static final String UNIVERSAL = "guid: 0406db5a14f94604a8c57ccfbc9f3b46",
            STANDARD = "fileID: 211, guid: 0000000000000000f000000000000000";
    static final String NOVA = "guid: 1bc5c6a70411243779ce486a98012125";
    static final String IMAGE = "{m_Texture: {fileID: 1, guid: " + UnityFolder.guid('b') + "}}";

    @TempDir
    Path folder;

    static String material(String shader, String textures, String floats, String colors) {
        return Prefabs.object(
                21,
                "21",
                "Material",
                "m_Name: M",
                "m_Shader: {" + shader + "}",
                "m_ShaderKeywords: _EMISSION",
                "m_SavedProperties: {m_TexEnvs: [" + textures + "], m_Floats: [" + floats + "], m_Colors: [" + colors
                        + "]}");
    }

    /** The image is one red pixel that is half clear, and one green. */
    private Imported of(String material, String... system) throws IOException {
        UnityFolder project = new UnityFolder(folder);
        project.add("Art.png", 'b', Imports.png(2, 1, 0x80FF0000, 0xFF00FF00), "");
        project.add("M.mat", 'a', material);
        return Imports.of(project.add(
                "A.prefab",
                'f',
                Prefabs.node(1, "A")
                        + Prefabs.system(1, system)
                        + Prefabs.renderer(1, "m_Materials: [{fileID: 21, guid: " + UnityFolder.guid('a') + "}]")));
    }

    private static int[] pixels(Imported imported, Param<?, String> texture) throws IOException {
        return Imports.texture(imported, Imports.modules(imported).get(texture)).argb;
    }

    @Test
    void tilingAndOffsetAreKeptWithVRunningDown() throws IOException {
        ModuleSet modules = Imports.modules(of(material(
                UNIVERSAL,
                "_BaseMap: " + IMAGE.replace("}}", "}, m_Scale: {x: 2, y: 0.5}, m_Offset: {x: 0.1, y: 0.2}}"),
                "",
                "")));
        // The top edge, at Unity's v = 1, reads 0.7 from the bottom.
        assertThat(Stream.of(
                                TextureMotion.MAPPING.tilingU,
                                TextureMotion.MAPPING.tilingV,
                                TextureMotion.MAPPING.offsetU,
                                TextureMotion.MAPPING.offsetV)
                        .map(modules::get)
                        .map(Scalars::mean))
                .containsExactly(2.0, 0.5, 0.1, 0.3);
    }

    @Test
    void theStockShadersKeepSoftParticlesFrameBlendingAndDistortion() throws IOException {
        String floats =
                "_SrcBlend: 5, _DstBlend: 10, _SoftParticlesEnabled: 1, _SoftParticlesFarFadeDistance: 2, _FlipbookBlending: 1, _FlipbookMode: 1, _DistortionEnabled: 1, _DistortionStrength: 0.5";
        for (String shader : List.of(UNIVERSAL, STANDARD)) {
            ModuleSet modules = Imports.modules(
                    of(material(shader, "_BumpMap: " + IMAGE, floats, ""), "UVModule: {enabled: 1, tilesX: 2}"));
            assertThat(List.of(
                            modules.get(SoftFade.DISTANCE),
                            modules.get(TextureSheet.BLEND_FRAMES),
                            modules.get(Refraction.STRENGTH)))
                    .isEqualTo(List.of(2.0, true, Scalar.of(0.05)));
        }
    }

    @Test
    void emissionAddsToTheTexture() throws IOException {
        Imported imported = of(material(
                UNIVERSAL, "_BaseMap: " + IMAGE, "_SrcBlend: 5, _DstBlend: 10", "_EmissionColor: {r: 3, g: 3, b: 3}"));
        // (1, 0, 0) + 3 is 4 × (1, 0.75, 0.75).
        assertThat(Imports.modules(imported).get(Glow.INTENSITY)).isEqualTo(Scalar.of(4));
        assertThat(Arrays.stream(pixels(imported, Renderer.TEXTURE)).distinct())
                .containsExactly(0x80FFBFBF, 0xFFBFFFBF);
    }

    @Test
    void aTintWithNoAlphaDoesNotHideAnUnknownShader() throws IOException {
        assertThat(Imports.modules(of(material("guid: c", "", "", "_Color: {r: 4, g: 4, b: 4, a: 0}")))
                        .get(Main.START_COLOR))
                .isEqualTo(Tint.WHITE);
    }

    @Test
    void aProjectInLinearLightHasItsAlphasRaisedAndSaysSo() throws IOException {
        Files.writeString(
                Files.createDirectories(folder.resolve("ProjectSettings")).resolve("ProjectSettings.asset"),
                "  m_ActiveColorSpace: 1");
        Imported imported = of(material(UNIVERSAL, "_BaseMap: " + IMAGE, "_SrcBlend: 5, _DstBlend: 1", ""));
        // Alone on black, Unity shows 0.5^(1 / 2.2) = 186 of 255.
        assertThat(pixels(imported, Renderer.TEXTURE)[0] >>> 24).isBetween(160, 186);
        assertThat(Imports.report(imported)).contains("Linear colour space");
    }

    @Test
    void customDataDrivesNovasDissolveAndFlow() throws IOException {
        String data =
                "CustomDataModule: {enabled: 1, mode0: 1, mode1: 1, vector0_1: {minMaxState: 1, scalar: 0.5, maxCurve: "
                        + Prefabs.curve("0 0 1", "1 1 1") + "}, vector1_0: 0.25}";
        Imported imported = of(
                material(
                        NOVA,
                        "_AlphaTransitionMap: " + IMAGE + ", _FlowMap: " + IMAGE,
                        "_AlphaTransitionMode: 2, _AlphaTransitionMapChannelsX: 1, _AlphaTransitionProgress: 0.1, _AlphaTransitionProgressCoord: 11, _DissolveSharpness: 0.75, _FlowIntensity: 0.05, _FlowMapOffsetXCoord: 2",
                        ""),
                data);
        ModuleSet modules = Imports.modules(imported);
        assertThat(CubicSpline.of(modules.get(Dissolve.THRESHOLD).low()).value(0.5))
                .isCloseTo(0.35, within(1e-6));
        assertThat(Stream.of(
                                modules.get(Dissolve.SOFTNESS),
                                modules.get(Warp.STRENGTH),
                                modules.get(Warp.MAPPING.offsetU))
                        .map(Scalars::mean))
                .containsExactly(0.25, 0.05, 0.25);
        assertThat(pixels(imported, TextureMask.TEXTURE)).containsExactly(0xFF000000, 0xFFFFFFFF);
        assertThat(pixels(imported, Warp.TEXTURE)).containsExactly(0xFFFFFFFF, 0xFF0000FF);
        assertThat(imported.report().notes()).isEmpty();
    }

    @Test
    void novasGradientMapAndRimAreKeptAndWhatIsNotIsNamed() throws IOException {
        Imported imported = of(material(
                NOVA,
                "_GradientMap: " + IMAGE,
                "_ColorCorrectionMode: 2, _RimTransparencyEnabled: 1, _DepthFadeEnabled: 1",
                ""));
        ModuleSet modules = Imports.modules(imported);
        assertThat(modules.get(Ramp.COLOR).low().colors().stream()
                        .map(stop -> stop.color().packed())
                        .distinct())
                .containsExactly(0xFF0000FF, 0x00FF00FF);
        // The step runs from 0.25 to 0.75, so it is halfway where the cosine is a half.
        assertThat(List.of(
                        modules.get(Rim.FACING_COLOR).get(3),
                        modules.get(Rim.EDGE_COLOR).get(3),
                        modules.get(Rim.POWER)))
                .containsExactly(0.0, 1.0, 1.0);
        assertThat(Imports.report(imported)).contains("\"_DepthFadeEnabled\"");
    }
}

package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.module.ModuleSet;
import dev.emberline.images.TestImages;
import dev.emberline.images.codec.Images;
import dev.emberline.modules.Glow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.TextureSheet;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Following a prefab's references through the .meta files of its project. */
class UnityProjectTest {
    private static final String BUILT_IN = "guid: 0000000000000000f000000000000000, type: 0}";
    private static final String MATERIAL = "1".repeat(32);
    private static final String TEXTURE = "00000000000000002e00000000000000";
    private static final String SHADER = "c".repeat(32);
    private static final String MAIN_TEXTURE = "{m_Texture: {fileID: 2800000, guid: " + TEXTURE + ", type: 3}}";
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path project;

    private Path asset(String path, String guid, byte[] bytes, String meta) throws IOException {
        Path file = project.resolve(path);
        Files.createDirectories(file.resolveSibling(""));
        Files.writeString(project.resolve(path + ".meta"), "fileFormatVersion: 2\nguid: " + guid + "\n" + meta);
        return Files.write(file, bytes);
    }

    private Path asset(String path, String guid, String text) throws IOException {
        return asset(path, guid, text.getBytes(StandardCharsets.UTF_8), "");
    }

    private void texture(String meta) throws IOException {
        asset("Packages/art/Spark.png", TEXTURE, Imports.png(2, 1, RED, BLUE), "TextureImporter:\n  " + meta + "\n");
    }

    private Imported with(String shader, String properties, String system, String renderer) throws IOException {
        asset(
                "Assets/Materials/Glow.mat",
                MATERIAL,
                Prefabs.HEADER
                        + Prefabs.object(
                                21,
                                "2100000",
                                "Material",
                                "m_Name: Glow",
                                "m_Shader: {fileID: " + shader,
                                "m_SavedProperties:\n" + properties.indent(4)));
        return Imports.of(asset(
                "Assets/Effects/Fire/hit.prefab",
                "f".repeat(32),
                Prefabs.HEADER
                        + Prefabs.node(1, "A")
                        + Prefabs.system(1, system)
                        + Prefabs.renderer(
                                1, "m_Materials: [{fileID: 2100000, guid: " + MATERIAL + ", type: 2}]", renderer)));
    }

    private Imported with(String shader, String properties) throws IOException {
        return with(shader, properties, "looping: 1", "m_RenderMode: 0");
    }

    @Test
    void aLegacyShaderFixesTheBlendingAndDoublesItsTint() throws IOException {
        texture("textureSettings: {filterMode: 0}");
        Imported imported = with("200, " + BUILT_IN, """
                m_TexEnvs:
                  data:
                    first: {name: _BumpMap}
                    second: {m_Texture: {fileID: 0}}
                  data:
                    first: {name: _MainTex}
                    second: %s
                m_Floats: [_SrcBlend: 5, _DstBlend: 10]
                m_Colors: [_Color: {r: 0}, _TintColor: {r: 0.5, g: 0.1, b: 0, a: 0.5}]
                """.formatted(MAIN_TEXTURE));
        ModuleSet modules = Imports.modules(imported);
        assertThat(List.of(modules.get(Renderer.BLEND), modules.get(Renderer.FILTER), modules.get(Main.START_COLOR)))
                .containsExactly(Renderer.Blend.ADDITIVE, Renderer.Filter.NEAREST, Tint.of(Rgba.parse("#ff3300")));
        assertThat(Imports.texture(imported, modules.get(Renderer.TEXTURE)).argb)
                .containsExactly(RED, BLUE);
        assertThat(imported.report().emitters().get(0).notes()).isEmpty();
    }

    @Test
    void otherShadersBlendByTheirOwnLineOrElseByTheMaterial() throws IOException {
        texture("alphaUsage: 2");
        String properties = "m_TexEnvs: [_BaseMap: " + MAIN_TEXTURE + "]\nm_Floats: [_SrcBlend: 2, _DstBlend: 0]",
                custom = "4800000, guid: " + SHADER + ", type: 3}";
        Imported fromFloats = with(custom, properties);
        assertThat(Imports.modules(fromFloats).get(Renderer.BLEND)).isEqualTo(Renderer.Blend.MULTIPLY);
        assertThat(Imports.texture(fromFloats, "hit-spark.png").argb).containsExactly(0x55FF0000, 0x550000FF);
        asset("Assets/Add.shader", SHADER, "Shader \"Add\" { _BaseMap\n // Blend DstColor Zero\n Blend SrcAlpha One }");
        assertThat(Imports.modules(with(custom, properties)).get(Renderer.BLEND))
                .isEqualTo(Renderer.Blend.ADDITIVE);
    }

    private Renderer.Blend blendOf(String shaderFile, String code, String properties) throws IOException {
        asset("Assets/" + shaderFile, SHADER, code);
        return Imports.modules(with("1, guid: " + SHADER + "}", properties)).get(Renderer.BLEND);
    }

    @Test
    void aShaderGraphFixesTheBlendingUnlessItsMaterialsMayOverrideIt() throws IOException {
        String graph = "{\"m_AllowMaterialOverride\": false, \"m_SurfaceType\": 1, \"m_AlphaMode\": 2}";
        String stale = "m_Floats: [_SrcBlend: 2, _DstBlend: 0]";
        assertThat(blendOf("A.shadergraph", graph, stale)).isEqualTo(Renderer.Blend.ADDITIVE);
        assertThat(blendOf("A.shadergraph", graph.replace("\"", "\\\""), stale)).isEqualTo(Renderer.Blend.ADDITIVE);
        assertThat(blendOf("A.shadergraph", graph.replace("false", "true"), stale))
                .isEqualTo(Renderer.Blend.MULTIPLY);
    }

    @Test
    void aBlendLineMayNameAnyProperty() throws IOException {
        assertThat(blendOf("A.shader", "Blend [_From][_To]", "m_Floats: [_From: 5, _DstBlend: 10]\nm_Ints: [_To: 1]"))
                .isEqualTo(Renderer.Blend.ADDITIVE);
    }

    @Test
    void aPropertyThatTheMaterialLacksHasTheShadersDefault() throws IOException {
        assertThat(blendOf("A.shader", "_To(\"To\", Float) = 1\nBlend One [_To]", "m_Floats: []"))
                .isEqualTo(Renderer.Blend.ADDITIVE);
    }

    private Imported withTexture(String name, String hex) throws IOException {
        asset("Assets/" + name, TEXTURE, HexFormat.of().parseHex(hex.replace(" ", "")), "");
        return with("200, " + BUILT_IN, "m_TexEnvs: [_MainTex: " + MAIN_TEXTURE + "]");
    }

    @Test
    void aTgaIsReadPlainOrInRunsFromEitherEnd() throws IOException {
        String size = " 000000000000000000 0100 0300 ";
        assertThat(Imports.texture(withTexture("a.tga", "000002" + size + "1800 ff0000 0000ff 0000ff"), "hit-a.png")
                        .argb)
                .containsExactly(RED, RED, BLUE);
        assertThat(Imports.texture(withTexture("a.tga", "00000a" + size + "2028 81 ff0000ff 00 0000ff80"), "hit-a.png")
                        .argb)
                .containsExactly(BLUE, BLUE, 0x80FF0000);
        assertThat(Imports.texture(withTexture("a.tga", "00000b" + size + "0800 82 40"), "hit-a.png").argb)
                .containsOnly(0xFF404040);
        assertThat(Imports.report(withTexture("a.tga", "000002" + size + "1800 ff")))
                .contains("is damaged");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain.psd", "plain.webp", "runs.tga", "icc-p3.png", "icc-table.tif"})
    void aTextureOfAnyKindBecomesAPlainPngOfItsStoredLevels(String name) throws IOException {
        Imported imported = withTexture(name, HexFormat.of().formatHex(TestImages.file(name)));
        Images.Pixels texture =
                Imports.texture(imported, Imports.modules(imported).get(Renderer.TEXTURE));
        TestImages.assertAlike(name, texture, TestImages.shown(name.startsWith("icc") ? "plain.png" : name), 0);
    }

    @Test
    void aLargeTextureThatIsConvertedKeepsItsSize() throws IOException {
        Imported imported = withTexture("a.tga", "000003 000000000000000000 0010 0100 0800" + "10f0".repeat(2048));
        assertThat(Imports.texture(imported, "hit-a.png").argb).hasSize(4096).endsWith(0xFF101010, 0xFFF0F0F0);
    }

    @Test
    void anExrAsksForAPng() throws IOException {
        assertThat(Imports.report(withTexture("a.exr", "762f3101"))).contains("save \"a.exr\" as a PNG");
    }

    @Test
    void aTextureThatIsNoImageIsNotSaidToBeMissing() throws IOException {
        assertThat(Imports.report(withTexture("Sky.renderTexture", "2559414d4c")))
                .contains("\"Sky.renderTexture\": it is not a PNG");
    }

    @Test
    void aMaterialThatSubtractsDoesNotAdd() throws IOException {
        Imported imported = with("211, " + BUILT_IN, "m_Floats: [_BlendOp: 2, _SrcBlend: 5, _DstBlend: 1]");
        assertThat(Imports.modules(imported).get(Renderer.BLEND)).isEqualTo(Renderer.Blend.SUBTRACT);
    }

    @Test
    void aGuessedTextureIsNamedAndIsNeverANormalMap() throws IOException {
        texture("alphaUsage: 1");
        String shader = "1, guid: " + SHADER + "}";
        assertThat(with(shader, "m_TexEnvs: [_BumpMap: " + MAIN_TEXTURE + "]").images())
                .isEmpty();
        assertThat(Imports.report(with(shader, "m_TexEnvs: [_Art: " + MAIN_TEXTURE + "]")))
                .contains("\"_Art\" is taken to be its main texture");
    }

    @Test
    void aVariantInheritsWhatItDoesNotOverride() throws IOException {
        asset("Assets/Spark.png", TEXTURE, Imports.png(1, 1, 0x80FF0000), "TextureImporter: {alphaUsage: 0}\n");
        String parent = "d".repeat(32), shader = "211, " + BUILT_IN + "\n  m_Parent: {fileID: 1, guid: " + parent + "}";
        assertThat(Imports.report(with(shader, "m_Floats: []"))).contains("parent: it is not in the project");
        String saved = "m_SavedProperties: {m_TexEnvs: [_MainTex: " + MAIN_TEXTURE
                + "], m_Floats: [_SrcBlend: 5, _DstBlend: 10]}";
        asset("Assets/Base.mat", parent, Prefabs.HEADER + Prefabs.object(21, "1", "Material", saved));
        Imported imported = with(shader, "m_Floats: [_DstBlend: 1]");
        assertThat(Imports.modules(imported).get(Renderer.BLEND)).isEqualTo(Renderer.Blend.ADDITIVE);
        assertThat(Imports.texture(imported, "hit-spark.png").argb)
                .as("its Alpha Source is None")
                .containsExactly(RED);
    }

    @Test
    void aPackagesSampleFindsThePackagesAssets() throws IOException {
        asset("kit/package.json", SHADER, "{}");
        asset("kit/Glow.mat", MATERIAL, "version https://git-lfs.github.com/spec/v1");
        String renderer = Prefabs.renderer(1, "m_Materials: [{fileID: 2100000, guid: " + MATERIAL + "}]");
        Path sample = asset(
                "kit/Samples~/hit.prefab",
                TEXTURE,
                Prefabs.HEADER + Prefabs.node(1, "A") + Prefabs.system(1) + renderer);
        assertThat(Imports.report(Imports.of(sample))).contains("\"Glow.mat\" is a Git LFS pointer");
    }

    @Test
    void aTintBeyondWhiteBecomesAGlow() throws IOException {
        ModuleSet modules =
                Imports.modules(with("203, " + BUILT_IN, "m_Colors: [_TintColor: {r: 1, g: 0.2, b: 0, a: 0.5}]"));
        assertThat(modules.get(Glow.INTENSITY)).isEqualTo(Scalar.of(2));
        assertThat(modules.get(Main.START_COLOR)).isEqualTo(Tint.of(Rgba.parse("#ff3300")));
    }

    @Test
    void aStretchedTextureIsTurnedUpright() throws IOException {
        texture("mipmaps: {}");
        Images.Pixels turned = Imports.texture(
                with(
                        "203, " + BUILT_IN,
                        "m_TexEnvs: [_MainTex: " + MAIN_TEXTURE + "]",
                        "looping: 1",
                        "m_RenderMode: 1"),
                "hit-spark.png");
        assertThat(turned.width).isEqualTo(1);
        assertThat(turned.argb).containsExactly(RED, BLUE);
    }

    @Test
    void aListOfSpritesBecomesASheet() throws IOException {
        texture(
                "spriteMode: 2\n  spriteSheet: {sprites: [{name: a, internalID: -5, rect: {x: 0, width: 1}}, {name: b, internalID: 7, rect: {x: 1, width: 1}}]}");
        String sprites =
                "UVModule: {enabled: 1, mode: 1, sprites: [sprite: {fileID: 7, guid: %1$s}, sprite: {fileID: -5, guid: %1$s}]}"
                        .formatted(TEXTURE);
        Imported imported = with("203, " + BUILT_IN, "m_TexEnvs: []", sprites, "m_RenderMode: 0");
        assertThat(Imports.modules(imported).get(TextureSheet.TILES_X)).isEqualTo(2);
        assertThat(Imports.texture(imported, "hit-spark.png").argb).containsExactly(BLUE, RED);
    }

    @Test
    void aTextureThatCannotBeFollowedIsNamedWithTheWayOut() throws IOException {
        String properties = "m_TexEnvs: [_MainTex: " + MAIN_TEXTURE + "]";
        assertThat(Imports.report(with("200, " + BUILT_IN, properties)))
                .contains("dropped: Texture: it is not in the project");
        asset("Assets/Smoke.psd", TEXTURE, "8BPS");
        assertThat(Imports.report(with("200, " + BUILT_IN, properties))).contains("\"Smoke.psd\": it is not a PNG");
        Files.write(project.resolve("Assets/Smoke.png"), Imports.png(1, 1, RED));
        assertThat(with("200, " + BUILT_IN, properties).images()).containsOnlyKeys("hit-smoke.png");
    }
}

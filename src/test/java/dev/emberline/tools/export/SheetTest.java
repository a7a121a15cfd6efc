package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.TextureAtlasData;
import com.fasterxml.jackson.databind.JsonNode;
import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class SheetTest extends Exports {
    private final Effect riser = Effects.of(RISER);

    @Test
    void framesLieInRowsFromTheTopLeftWithNothingBetween() throws IOException {
        String settings = "width: 20, height: 30, fps: 5";
        Decoded sheet = Decoded.png(export(riser, settings + ", columns: 3", "s.png"));
        List<Decoded> frames = frames(riser, settings);
        assertThat(List.of(sheet.width, sheet.height)).containsExactly(60, 60);
        assertThat(frames.stream().map(Decoded::hash)).hasSize(5).doesNotHaveDuplicates();
        for (int frame = 0; frame < 5; frame++) {
            assertThat(sheet.part(frame % 3 * 20, frame / 3 * 30, 20, 30).hash())
                    .isEqualTo(frames.get(frame).hash());
        }
        assertThat(sheet.part(40, 30, 20, 30).argb).containsOnly(0);
    }

    @Test
    void extrusionRepeatsTheEdgeAndPaddingAndPowersOfTwoAreClear() throws IOException {
        // The camera is so close that the fire runs off every edge.
        String settings = "width: 20, height: 20, frames: 4, worldHeight: 0.6, background: 'stage'";
        Decoded sheet = Decoded.png(export(
                gallery("campfire"), settings + ", extrude: 2, padding: 3, powerOfTwo: true, columns: 2", "s.png"));
        Decoded last = frames(gallery("campfire"), settings).get(3);
        assertThat(List.of(sheet.width, sheet.height)).containsExactly(64, 64);
        assertThat(json("s.json").at("/frames/s_0003.png/frame")).hasToString("{\"x\":29,\"y\":29,\"w\":20,\"h\":20}");
        for (int y = -5; y < 35; y++) {
            for (int x = -5; x < 35; x++) {
                boolean inside = Math.min(x, y) >= -2 && Math.max(x, y) < 22;
                assertThat(sheet.at(29 + x, 29 + y))
                        .isEqualTo(inside ? last.at(Math.max(0, Math.min(19, x)), Math.max(0, Math.min(19, y))) : 0);
            }
        }
    }

    @Test
    void aSheetOfManyCompressedBlocksDecodesWhole() throws IOException {
        String settings = "width: 400, height: 400, frames: 4, supersample: 1";
        Decoded sheet = Decoded.png(export(gallery("portal"), settings, "s.png"));
        assertThat(sheet.part(400, 400, 400, 400).hash())
                .isEqualTo(frames(gallery("portal"), settings).get(3).hash());
    }

    @Test
    void theJsonListsEveryFrameInOrderWithTheSheetsFacts() throws IOException {
        export(riser, "fps: 3, alpha: 'premultiplied'", "rise.png");
        JsonNode json = json("rise.json");
        assertThat(json.get("animations"))
                .hasToString("{\"rise\":[\"rise_0000.png\",\"rise_0001.png\",\"rise_0002.png\"]}");
        assertThat(json.get("frames").fieldNames())
                .toIterable()
                .containsExactly("rise_0000.png", "rise_0001.png", "rise_0002.png");
        assertThat(json.at("/frames/rise_0002.png/anchor")).isEqualTo(json.at("/frames/rise_0002.png/pivot"));
        assertThat(json.get("meta").toString())
                .contains(
                        "\"image\":\"rise.png\"",
                        "\"size\":{\"w\":64,\"h\":64}",
                        "\"fps\":3,",
                        "\"loop\":false",
                        "\"premultipliedAlpha\":true");
    }

    @Test
    void libGdxReadsTheAtlas() throws IOException {
        export(
                riser,
                "fps: 5, columns: 2, padding: 1, atlas: true, alpha: 'premultiplied', worldHeight: 8, center: [1, 2]",
                "my rise.png");
        FileHandle file = new FileHandle(folder.resolve("my rise.atlas").toFile());
        TextureAtlasData atlas = new TextureAtlasData(file, file.parent(), false);
        TextureAtlasData.Page page = atlas.getPages().first();
        assertThat(page.textureFile.exists()).isTrue();
        assertThat(List.of(page.width, page.height, page.pma)).containsExactly(65f, 98f, true);
        assertThat(atlas.getRegions().size).isEqualTo(5);
        TextureAtlasData.Region fourth = atlas.getRegions().get(3);
        assertThat(List.of(fourth.name, fourth.index, fourth.left, fourth.top, fourth.width, fourth.height))
                .containsExactly("my rise", 3, 33, 33, 32, 32);
        assertThat(fourth.findValue("origin")).containsExactly(12, 8);
    }

    @Test
    void theGodotResourceHasARegionForEachFrame() throws IOException {
        export(riser, "fps: 2, godot: true, worldHeight: 8, center: [1, 2]", "s.png");
        assertThat(Files.readString(folder.resolve("s.tres")).replaceFirst("; emberline-export .*\n$", ""))
                .isEqualTo("""
                [gd_resource type="SpriteFrames" load_steps=4 format=3]

                [ext_resource type="Texture2D" path="s.png" id="1"]

                [sub_resource type="AtlasTexture" id="frame_0"]
                atlas = ExtResource("1")
                region = Rect2(0, 0, 32, 32)

                [sub_resource type="AtlasTexture" id="frame_1"]
                atlas = ExtResource("1")
                region = Rect2(32, 0, 32, 32)

                [resource]
                animations = [{
                "frames": [{
                "duration": 1.0,
                "texture": SubResource("frame_0")
                }, {
                "duration": 1.0,
                "texture": SubResource("frame_1")
                }],
                "loop": false,
                "name": &"default",
                "speed": 2
                }]
                metadata/offset = Vector2(4, -8)
                """);
    }

    @Test
    void namesInTheEffectReachNoFileAndNoPath() throws IOException {
        Effect odd = riser.with(Effect.NAME, "../odd\"<&\n")
                .withEmitters(List.of(riser.emitters().get(0).with(Emitter.NAME, "../odd\"<&\n")));
        export(odd, "fps: 2, atlas: true, godot: true", "s.png");
        assertThat(contents()).containsExactly("s.atlas", "s.json", "s.png", "s.png.import", "s.tres");
        for (String name : List.of("s.atlas", "s.json", "s.tres")) {
            assertThat(folder.resolve(name)).content().doesNotContain("odd");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOddFileNameIsEscapedOrRefused() throws IOException {
        export(riser, "fps: 2, godot: true", "a\"b: c.png");
        assertThat(json("a\"b: c.json").at("/meta/image").asText()).isEqualTo("a\"b: c.png");
        assertThat(folder.resolve("a\"b: c.tres")).content().contains("path=\"a\\\"b: c.png\"");
        assertThatThrownBy(() -> export(riser, "atlas: true", "b: c.png"))
                .hasMessageContaining("use a name with no colon");
    }

    @Test
    void aSheetPastTheLimitIsRefusedWithWhatFits() {
        assertThatThrownBy(() -> plan(riser, "width: 2048, height: 1024, frames: 200"))
                .hasMessage(
                        "a sheet of 200 frames of 2048x1024 would be 20480x20480 pixels, and the limit is 16384 on a side;"
                                + " use at most 128 frames, a size of at most 1638x819, or numbered frames");
        assertThatThrownBy(() -> plan(riser, "width: 512, height: 512, frames: 64, columns: 1"))
                .hasMessageEndingWith("use 8 columns");
    }

    @Test
    void aMarkerIsListedAtTheFirstFrameThatHasPassedIt() throws IOException {
        export(
                Effects.with("markers: [{name: 'early', time: 0.1}, {name: 'hit', time: 0.75}]", RISER),
                "width: 8, height: 8, fps: 10, from: 0.2",
                "s.png");
        assertThat(json("s.json").at("/meta/markers")).hasToString("[{\"name\":\"hit\",\"time\":0.55,\"frame\":6}]");
    }
}

package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.images.codec.Images;
import dev.emberline.tools.editor.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which files the commands replace or delete. */
class OwnershipTest {
    @TempDir
    Path folder;

    private Path effect(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), Samples.json("", Samples.RISER));
    }

    private Invocation export(Path effect, String out, String flags) {
        return Invocation.of(Stream.concat(
                        Stream.of("export", effect, "--out", folder + "/" + out, "--size", "16x16"),
                        Stream.of(flags.split(" ")))
                .toArray());
    }

    private Path out(String name) throws IOException {
        return Files.createDirectories(folder.resolve("out")).resolve(name);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            smoke.png,        sheet
            smoke.json,       sheet
            smoke.atlas,      sheet --atlas
            smoke.tres,       sheet --godot
            smoke.png.import, sheet --godot --alpha premultiplied
            smoke.gif,        gif
            smoke.apng,       apng
            smoke_0001.png,   frames
            smoke_0002.png,   frames
            smoke_0100.png,   frames
            smoke_00000.png,  frames
            """)
    void anotherProgramsFileGoesOnlyByForceAndTheNextExportNeedsNone(String name, String format) throws IOException {
        Path smoke = effect("smoke.json"), other = Files.writeString(out(name), "another's");
        String flags = "--frames 2 --format " + format;
        Invocation refused = export(smoke, "out/", flags);
        assertThat(refused.status()).isOne();
        assertThat(refused.err()).contains(name, "--force");
        assertThat(other).hasContent("another's");
        assertThat(other.getParent().toFile().list()).containsExactly(name);
        assertThat(export(smoke, "out/", flags + " --force").status()).isZero();
        assertThat(Files.exists(other) ? Files.size(other) : 0).isNotEqualTo("another's".length());
        assertThat(export(smoke, "out/", flags + " --from 0.5").status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet", "frames", "gif", "apng"})
    void oneEffectsExportDoesNotReplaceAnothers(String format) throws IOException {
        assertThat(export(effect("a/smoke.json"), "out/", "--frames 2 --format " + format)
                        .status())
                .isZero();
        Invocation second = export(effect("b/smoke.json"), "out/", "--frames 1 --format " + format);
        assertThat(second.status()).isOne();
        assertThat(second.err()).contains("was exported from another file");
    }

    @Test
    void aFileThatIsNamedOutrightIsReplacedButNotItsCompanions() throws IOException {
        Path smoke = effect("smoke.json"), named = Files.writeString(out("x.png"), "another's");
        Path atlas = Files.writeString(out("x.atlas"), "another's");
        assertThat(export(smoke, "out/x.png", "--frames 1 --atlas").err())
                .contains("x.atlas")
                .doesNotContain("x.png");
        assertThat(export(smoke, "out/x.png", "--frames 1").status()).isZero();
        assertThat(Images.read(named).width).isEqualTo(16);
        assertThat(atlas).hasContent("another's");
    }

    @Test
    void anExportThatWasEditedIsSparedButOneWithWindowsLineEndsInAMovedProjectIsNot() throws IOException {
        export(effect("project/smoke.json"), "project/out/", "--frames 1 --atlas");
        Path moved = Files.move(folder.resolve("project"), folder.resolve("moved"));
        for (Path text : List.of(moved.resolve("out/smoke.json"), moved.resolve("out/smoke.atlas"))) {
            Files.writeString(text, Files.readString(text).replace("\n", "\r\n"));
        }
        assertThat(export(moved.resolve("smoke.json"), "moved/out/", "--frames 2 --atlas")
                        .err())
                .isEmpty();
        Path atlas = moved.resolve("out/smoke.atlas");
        Files.writeString(atlas, Files.readString(atlas).replace("Linear, Linear", "MipMap, Linear"));
        assertThat(export(moved.resolve("smoke.json"), "moved/out/", "--frames 1 --atlas")
                        .err())
                .contains("smoke.atlas: has been changed since it was exported");
    }

    @Test
    void godotIsToldToLeaveFaintPixelsAloneAndKeepsItsId() throws IOException {
        Path smoke = effect("smoke.json"), settings = out("smoke.png.import");
        String flags = "--frames 1 --godot --alpha premultiplied";
        assertThat(export(smoke, "out/", flags).err()).contains("Premultiplied Alpha");
        assertThat(settings).content().contains("importer=\"texture\"", "\nprocess/fix_alpha_border=false\n");
        String godots =
                "[remap]\n\nuid=\"uid://b1\"\n\n[params]\n\nprocess/fix_alpha_border=true\nprocess/premult_alpha=false\n";
        Files.writeString(settings, godots);
        assertThat(export(smoke, "out/", flags + " --force").status()).isZero();
        assertThat(export(smoke, "out/", flags).status()).isZero();
        assertThat(settings).hasContent(godots.replace("true", "false"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "renderer: {texture: 'gone.png'}",
                "renderer: {texture: 'damaged.png'}",
                "renderer: {texture: 'builtin:gone'}",
                "trails: {texture: 'gone.png'}"
            })
    void aTextureThatCannotBeDrawnRefusesEveryPicture(String emitter) throws IOException {
        Files.writeString(folder.resolve("damaged.png"), "no image");
        Path file = Files.writeString(folder.resolve("a.json"), Effects.json("seed: 1", emitter));
        Path good = Files.writeString(out("a.png"), "good");
        for (Invocation run : List.of(
                export(file, "out/a.png", "--force"), Invocation.of("render", file, "--time", 1, "--out", good))) {
            assertThat(run.status()).isOne();
            assertThat(run.err()).contains("a.json: texture \"" + emitter.split("'", -1)[1]);
        }
        assertThat(good).hasContent("good");
        Files.writeString(file, Effects.json("seed: 1", "enabled: false, " + emitter, "name: 'on'"));
        assertThat(export(file, "out/a.png", "--frames 9").status()).isZero();
    }
}

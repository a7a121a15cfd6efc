package dev.emberline.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Param;
import dev.emberline.tools.editor.Samples;
import dev.emberline.tools.export.Decoded;
import dev.emberline.tools.export.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class ExportCommandTest {
    private static final String SPARKS = "effects/sword-sparks.json";

    @TempDir
    Path folder;

    private List<String> names(Path in) throws IOException {
        try (Stream<Path> files = Files.list(in)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    private Invocation export(Object file, String out, String flags) {
        return Invocation.of(
                Stream.concat(Stream.of("export", file, "--out", folder + "/" + out), Stream.of(flags.split(" ")))
                        .toArray());
    }

    @Test
    void sixteenFramesMakeAFourByFourSheet() throws IOException {
        Invocation run = export(SPARKS, "s.png", "--frames 16 --size 64x64");
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out().strip()).endsWith("s.png, s.json: 16 frames of 64x64, 0.53 s, on a sheet of 256x256");
        assertThat(Decoded.png(folder.resolve("s.png")).argb).hasSize(256 * 256);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.avi | --fps 30          | 2 | end it in .png (a sheet), .gif or .apng
            a.png | --format avi      | 2 | --format must be sheet, frames, gif or apng, but is 'avi'
            a.png | --alpha none      | 2 | --alpha must be straight or premultiplied
            a.png | --size 64         | 2 | --size must be WxH
            a.png | --size 5000x1     | 2 | from 1 to 4096
            a.png | --fps 0           | 2 | --fps must be at least 0.1, but is 0
            a.png | --fps NaN         | 2 | --fps must be a finite number
            a.png | --frames 0        | 2 | --frames must be at least 1
            a.png | --from -1         | 2 | --from must be at least 0
            a.png | --threads 0       | 2 | --threads must be 1 to 1024
            a.png | --frames 5000     | 1 | use at most 4096 frames
            a.gif | --fps 60          | 1 | use 50 or fewer
            a.png | --loop            | 1 | sword-sparks.json: it cannot loop: /emitters/0/main/looping
            """)
    void anImpossibleRequestSaysWhatWouldWorkAndWritesNothing(String out, String flags, int status, String message)
            throws IOException {
        Invocation run = export(SPARKS, out, flags);
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(message);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void withoutSupersamplingAFrameIsWhatRenderDraws() throws IOException {
        String view = "--size 64x48 --height 4 --center 0,1 --view 3d --background #102030";
        export("effects/fountain.json", "f.png", view + " --frames 1 --from 1.25 --supersample 1");
        Invocation.of(Stream.concat(
                        Stream.of(
                                "render", "effects/fountain.json", "--time", "1.25", "--out", folder.resolve("r.png")),
                        Stream.of(view.split(" ")))
                .toArray());
        int[] exported = Decoded.png(folder.resolve("f.png")).argb,
                rendered = Decoded.png(folder.resolve("r.png")).argb;
        assertThat(IntStream.of(rendered).distinct().count()).isGreaterThan(100);
        assertThat(exported).isEqualTo(rendered);
    }

    @Test
    void theFormatFollowsTheExtensionUnlessItIsGiven() throws IOException {
        String small = "--size 8x8 --frames 2";
        export(SPARKS, "a.GIF", small);
        export(SPARKS, "b.apng", small);
        export(SPARKS, "c.png", small + " --format apng");
        export(SPARKS, "d.png", small + " --format frames");
        export(SPARKS, "e", small + " --format frames");
        export(SPARKS, "f/", small);
        assertThat(names(folder)).containsExactly("a.GIF", "b.apng", "c.png", "d_0000.png", "d_0001.png", "e", "f");
        assertThat(names(folder.resolve("e"))).containsExactly("sword-sparks_0000.png", "sword-sparks_0001.png");
        assertThat(names(folder.resolve("f"))).containsExactly("sword-sparks.json", "sword-sparks.png");
        assertThat(folder.resolve("a.GIF")).content(StandardCharsets.ISO_8859_1).startsWith("GIF89a");
        assertThat(folder.resolve("c.png")).content(StandardCharsets.ISO_8859_1).contains("acTL");
    }

    @Test
    void severalEffectsGoIntoAFolderAndABadOneStopsNoOther() throws IOException {
        Invocation run =
                export("nowhere.json", "out", SPARKS + " effects/torch.json --size 8x8 --frames 1 --format gif");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).startsWith("nowhere.json: ").hasLineCount(1);
        assertThat(names(folder.resolve("out"))).containsExactly("sword-sparks.gif", "torch.gif");
        assertThat(export(SPARKS, "out", "other/sword-sparks.json").err()).contains("would be exported under one name");
    }

    @Test
    void theEffectsOwnSettingsAreTheDefaultsAndFlagsReplaceThem() throws IOException {
        Path file = Files.writeString(
                folder.resolve("kept.json"),
                Effects.json(
                        "stage: {export: {format: 'gif', width: 10, height: 12, frames: 3, loop: true}}",
                        "main: {looping: false}"));
        Invocation run = export(file, "out/", "--frames 5 --no-loop --columns 2");
        assertThat(run.out()).contains("kept.gif: 5 frames of 10x12");
        assertThat(run.err().strip()).endsWith("warning: --columns has no effect on this export");
    }

    @Test
    void everySettingHasAFlag() {
        CommandLine line = new CommandLine(new Emberline());
        line.parseArgs(
                ("export a.json --out a --size 1x1 --fps 1 --frames 1 --from 1 --loop --seed 1 --orbit 1,1 --center 1,1"
                                + " --height 1 --background #000 --alpha straight --dither --supersample 1 --bloom 1 --bloom-radius 1 --bloom-threshold 0"
                                + " --columns 1 --padding 1 --extrude 1 --power-of-two --atlas --godot")
                        .split(" "));

        ExportCommand command = line.getSubcommands().get("export").getCommand();
        Set<Param<ExportSettings, ?>> set = new HashSet<>(Set.of(ExportSettings.FORMAT));
        command.flags.given(command).forEach(flag -> set.add(flag.param()));
        assertThat(set).containsExactlyInAnyOrderElementsOf(ExportSettings.SECTION.params());
    }

    @Test
    void theProgressBarRedrawsOneLineAndErasesIt() {
        StringWriter screen = new StringWriter();
        try (ProgressBar bar = new ProgressBar(new PrintWriter(screen), "a.gif", true)) {
            bar.reached(Progress.Phase.DRAWING, 0.25);
            bar.reached(Progress.Phase.DRAWING, 0.251);
        }
        String line = "a.gif [######------------------]  25% Drawing";
        assertThat(screen).hasToString("\r" + line + "\r" + " ".repeat(line.length()) + "\r");
    }

    @Test
    void schemaPrintsTheSchema() throws IOException {
        assertThat(Invocation.of("schema").lines())
                .singleElement()
                .satisfies(schema -> assertThat(
                                schema.at("/properties/format/const").asText())
                        .isEqualTo("emberline-effect"));
    }

    @Test
    void noPictureReplacesAnImageOfAnyEffectThatIsNamed() throws IOException {
        Path texture = Samples.png(folder.resolve("a.png"), 0xFFFF0000);
        byte[] before = Files.readAllBytes(texture);
        Path a = Files.writeString(folder.resolve("a.json"), Samples.json("", Samples.SQUARE));
        Path b = Files.writeString(folder.resolve("b.json"), Samples.json("", "{'renderer':{'texture':'a.png'}}"));
        for (Invocation run : List.of(
                Invocation.of("export", a, b, "--out", folder, "--frames", 1),
                Invocation.of("render", b, "--time", 1, "--out", texture))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("a.png is an effect or one of its images, and would be lost");
        }
        assertThat(texture).hasBinaryContent(before);
        assertThat(folder.resolve("b.png")).exists();
    }
}

package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Comments and unknown keys, through edits, drafts and saving. */
class CommentsTest {
    private static final String FILE = """
            // Licence
            { "format": "emberline-effect", "version": 1, "stage": {"view": "4d"},
              // Agreed with the art director
              "emitters": [
                // The first
                { "name": "a", "emission": { "rateOverTime": 12 /* budget */, "bursts": [
                    {"count": 1}, // one
                    {"count": 2, "tag": "two"} // two
                ]}},
                { "name": "b", "main": { // tuned
                  "startSpeed": {"min": 1, "max": 2, "note": "range"},
                  "startSize": {"curve": [
                    {"time": 0, "value": 1},
                    {"time": 0.5, "value": 3, "id": 7}, // peak
                    {"time": 1, "value": 0}]},
                  "startColor": {"gradient": {"name": "fire", "colors": [
                    {"time": 0, "color": "#F00", "id": "red"}, {"time": 0.5, "color": "#00f"}]}}
                  // "duration": 3
                }}]}
            // End
            """;

    @TempDir
    Path folder;

    private Document open() throws IOException {
        return Document.open(Files.writeString(folder.resolve("a.json"), FILE)).document();
    }

    private static Effect read(String text) throws IOException {
        return EffectReader.read(text.getBytes(StandardCharsets.UTF_8), "a.json")
                .effect();
    }

    /** The saved file, without its indents. */
    private String saved(Document document) throws IOException {
        document.saveAs(folder.resolve("a.json"));
        return Files.readString(folder.resolve("a.json")).replaceAll("\n +", "\n");
    }

    private static <M, T> void set(Document document, int emitter, Param<M, T> param, T value) {
        document.edit("Edit", effect -> effect.withModules(emitter, modules -> modules.with(param, value)));
    }

    @Test
    void eachStaysWithItsKeyThroughADraftAndSaving() throws IOException {
        Document document = open();
        EmitterEdits.reroll(document);
        Path draft =
                Files.write(folder.resolve("draft.json"), Draft.of(document).bytes());
        assertThat(saved(Draft.read(draft).document()))
                .isEqualTo(EffectWriter.text(document.effect()).replaceAll("\n +", "\n"))
                .startsWith("// Licence\n{")
                .endsWith("// End\n")
                .contains(
                        "// was \"4d\"\n\"view\": \"2d\"",
                        "// Agreed with the art director\n\"emitters\"",
                        "\"rateOverTime\": 12, /* budget */\n",
                        "\"main\": { // tuned\n",
                        "{\"min\": 1, \"max\": 2, \"note\": \"range\"}",
                        "{\"time\": 0.5, \"value\": 3, \"id\": 7}, // peak\n",
                        "\"name\": \"fire\"",
                        "// \"duration\": 3\n}");
    }

    @Test
    void theySurviveResettingAModuleAndPastingOverIt() throws IOException {
        Document document = open();
        ModuleEdits.reset(document, 1, Modules.MAIN);
        EditorClipboard clipboard = new EditorClipboard();
        clipboard.copyModule(
                Samples.document("{'name':'c','emission':{'rateOverTime':7,'bursts':[{'count':5},{'count':6}]}}"),
                0,
                Modules.EMISSION);
        clipboard.pasteModule(document, 0);
        assertThat(document.effect().emitters().get(1).modules().get(Main.START_SPEED))
                .isEqualTo(Main.START_SPEED.defaultValue());
        assertThat(saved(document))
                .contains(
                        "// tuned",
                        "// peak",
                        "\"note\": \"range\"",
                        "// \"duration\": 3",
                        "\"rateOverTime\": 7, /* budget */",
                        "\"count\": 6",
                        "// one",
                        "\"tag\": \"two\"\n} // two");
    }

    @Test
    void theyFollowEmittersAndListItems() throws IOException {
        Document document = open();
        List<Settings<Burst>> bursts =
                document.effect().emitters().get(0).modules().get(Emission.BURSTS);
        set(document, 0, Emission.BURSTS, Lists.removed(bursts, 0));
        TreeEdits.rename(document, Item.emitter(0), "c");
        TreeEdits.shift(document, List.of(Item.emitter(0)), 1);
        TreeEdits.duplicate(document, List.of(Item.emitter(1)));
        assertThat(saved(document))
                .contains(
                        "// The first\n{\n\"name\": \"c\"",
                        "// The first\n{\n\"name\": \"c 2\"",
                        "\"tag\": \"two\"\n} // two")
                .doesNotContain("// one", "// The first\n{\n\"name\": \"b\"");
    }

    @Test
    void theyFollowAKeyThatIsMovedAmongNewOnesAndAStopThatPassesAnother() throws IOException {
        Document document = open();
        set(
                document,
                1,
                Main.START_SIZE,
                Scalar.of(Curve.of(
                        Curve.Key.linear(0, 1),
                        Curve.Key.linear(0.1, 2),
                        Curve.Key.linear(0.6, 4),
                        Curve.Key.linear(1, 0))));
        List<Gradient.ColorStop> stops = List.of(
                new Gradient.ColorStop(0.5, Rgba.parse("#00f")), new Gradient.ColorStop(0.9, Rgba.parse("#f00")));
        set(document, 1, Main.START_COLOR, Tint.of(new Gradient(stops, List.of(), false)));
        assertThat(saved(document))
                .contains("{\"time\": 0.6, \"value\": 4, \"id\": 7}, // peak", "\"#ff0000\", \"id\": \"red\"}");
        set(document, 1, Main.START_SIZE, Scalar.of(Curve.line(1, 0)));
        assertThat(saved(document)).doesNotContain("peak", "\"id\": 7");
    }

    @Test
    void whatHasNoPlaceInAValuesNewFormIsKeptAsAComment() throws IOException {
        Document document = open();
        set(document, 1, Main.START_SPEED, Scalar.of(1));
        set(document, 1, Main.START_SIZE, Scalar.of(1));
        assertThat(saved(document))
                .contains("// \"note\": \"range\"\n\"startSpeed\": 1,", "// peak\n// \"id\": 7\n\"startSize\": 1,");
    }

    @Test
    void commentsBetweenAnyTokensSurviveOnceAndThenStayPut() throws IOException {
        String plain = FILE.replaceAll("//.*|/\\*.*\\*/", "")
                .replace("4d", "3d")
                .replace(
                        "\"name\": \"a\",",
                        "\"name\": \"a//b\", \"x/~\\\"\": [[], {\"y\": null}], \"transform\": {\"position\": [1, 2, 3,]},");
        Effect expected = read(plain);
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 300; round++) {
            List<String> comments = new ArrayList<>();
            String text = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*\"|[\\w.]+|\\S")
                    .matcher(plain)
                    .replaceAll(token -> {
                        String more = "";
                        while (random.nextInt(6) == 0) {
                            String id = "<" + comments.size() + ">";
                            comments.add(List.of("// \"" + id + " */", "/* " + id + " */", "/*" + id + "\n * $1 // */")
                                    .get(random.nextInt(3)));
                            more += (random.nextBoolean() ? "\r\n" : " ") + comments.get(comments.size() - 1);
                            more += more.contains("// \"" + id) ? "\n" : "";
                        }
                        return Matcher.quoteReplacement(token.group() + more);
                    });
            String saved = EffectWriter.text(read(text));
            assertThat(comments)
                    .as(text)
                    .allSatisfy(comment -> assertThat(saved).containsOnlyOnce(comment));
            assertThat(read(saved.replaceAll("// \"<.*|/\\*(?s:.*?)\\*/", "")))
                    .as(text)
                    .isEqualTo(expected);
            assertThat(EffectWriter.text(read(saved))).as(text).isEqualTo(saved);
        }
    }
}

package dev.emberline.tools.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Problem;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.Noise;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectFileTest {
    private static final String HEAD = "{\"format\": \"emberline-effect\", \"version\": 1, ";

    private static EffectReader.Result read(byte[] bytes) throws IOException {
        return EffectReader.read(new ByteArrayInputStream(bytes), "rain.json");
    }

    private static EffectReader.Result read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            main: {duration: -1} | /emitters/0/main/duration: must be above 0, but is -1
            main: {maxParticles: 1.5} | /emitters/0/main/maxParticles: must be a whole number, but is 1.5
            main: {looping: 3} | /emitters/0/main/looping: must be true or false, but is 3
            main: {startSize: {min: 1}} | /emitters/0/main/startSize/max: must be a number, but is missing
            main: {startSize: {curv: []}} | /emitters/0/main/startSize/curv: is not known here; did you mean "curve"?
            main: {startSize: {curve: []}} | /emitters/0/main/startSize/curve: a curve needs at least one key
            main: {startSize: {curve: [{time: 0.5, value: 1}, {time: 0.5, value: 2}]}} | /emitters/0/main/startSize/curve/1/time: must be later than the key before it, but is 0.5
            main: {startColor: 'red'} | /emitters/0/main/startColor: must be a colour such as "#ff8000" or "#ff800080", but is "red"
            main: {simulationSpace: 'moon'} | /emitters/0/main/simulationSpace: must be one of local, world, effect, but is "moon"
            transform: {position: [1, 2]} | /emitters/0/transform/position: must be a list of 3 numbers, but is [1,2]
            collision: {colliders: [{normal: [0, 0, 0]}]} | /emitters/0/collision/colliders/0/normal: must have a direction, but is all zeros
            drag: {coefficient: {curve: [{time: 0, value: 1}]}} | /emitters/0/drag/coefficient: must be a number or a range, not a curve
            noise: 5 | /emitters/0/noise: must be an object, but is 5
            name: 'rocket', subEmitters: {list: [{emitter: 'rockt'}]} | /emitters/0/subEmitters/list/0/emitter: there is no emitter called "rockt"; did you mean "rocket"?
            """)
    void aBadValueIsNamedWithItsFilePlaceAndCause(String emitter, String message) {
        assertThatThrownBy(() -> read(Effects.json("name: 'x'", emitter)))
                .isInstanceOf(EffectFileException.class)
                .hasMessage("rain.json: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ` ` | rain.json: is empty
            [1] | rain.json: is not an Emberline effect
            {"format": | rain.json: line 1, column 11: is not valid JSON: the file ends too early
            {"a": 1, "a": 2} | rain.json: line 1, column 13: is not valid JSON: Duplicate field 'a'
            {} {} | rain.json: line 1, column 4: is not valid JSON: there is more after the end
            {"format": "emberline-effect", "version": 999} | rain.json: /version: the file has format version 999, but this Emberline reads up to version 2
            """)
    void aFileThatIsNoEffectSaysSo(String text, String message) {
        assertThatThrownBy(() -> read(text)).hasMessageStartingWith(message);
    }

    @Test
    void allOfAFilesProblemsAreReportedAtOnce() {
        assertThatThrownBy(() -> read(Effects.json("seed: 'x'", "name: 'a', main: {duration: 0}", "name: 'a'")))
                .satisfies(failure -> assertThat(((EffectFileException) failure).problems())
                        .map(Problem::place)
                        .containsExactly("/seed", "/emitters/0/main/duration", "/emitters/1/name"));
    }

    @Test
    void aMissingKeyTakesItsDefaultAndAMissingSeedIsTheIndex() {
        Emitter second = Effects.of("name: 'a'", "name: 'b', main: {duration: 2}")
                .emitters()
                .get(1);
        assertThat(List.of(
                        second.settings().get(Emitter.SEED),
                        second.modules().get(Main.START_LIFETIME),
                        second.modules().has(Modules.SHAPE)))
                .containsExactly(1, Scalar.of(5), false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileAsPeopleSaveItReadsLikeACleanOne(String charset) throws IOException {
        String messy = "\uFEFF// a note\r\n" + HEAD
                + "\"name\": \"Дождь\", \"emitters\": [{\"name\": \"é\", \"renderer\": {\"blend\": \" Additive \", \"texture\": \"a\\\\b.png\"},\r\n"
                + "\"main\": {\"maxParticles\": 1e2, \"duration\": \"2.5\", \"startColor\": \"#F80\",},},],}";
        assertThat(EffectWriter.text(
                        read(messy.getBytes(Charset.forName(charset))).effect()))
                .isEqualTo(
                        "// a note\n"
                                + EffectWriter.text(
                                        Effects.with(
                                                "name: 'Дождь'",
                                                "name: 'é', renderer: {blend: 'additive', texture: 'a/b.png'}, main: {maxParticles: 100, duration: 2.5, startColor: '#ff8800ff'}")));
    }

    @Test
    void anUnknownKeyIsWarnedOfAndSurvivesSaving() throws IOException {
        EffectReader.Result result =
                read(Effects.json("mine: [1, {a: 'b'}]", "main: {startSped: 3}, lights: {range: 2}"));
        assertThat(result.warnings())
                .map(Problem::toString)
                .contains("/emitters/0/main/startSped: is not known, and has no effect; did you mean \"startSpeed\"?")
                .hasSize(3);
        assertThat(EffectWriter.text(result.effect()))
                .contains("\"mine\": [1,{\"a\":\"b\"}]", "\"startSped\": 3", "\"lights\": {\"range\":2}");
    }

    @Test
    void theBytesAreTheSameInAnyLocale() {
        Effect effect = Effects.of(
                "name: 'I \"x\"\\n', main: {startSize: 0.2, cullingMode: 'automatic'}, emission: {rateOverTime: 1234.5}, triggers: {inside: 'kill'}");
        String expected = EffectWriter.text(effect);
        Locale usual = Locale.getDefault();
        try {
            for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(EffectWriter.text(effect))
                        .isEqualTo(expected)
                        .contains("\"startSize\": 0.2,", "\"rateOverTime\": 1234.5,");
                assertThat(Effects.read(expected)).isEqualTo(effect);
            }
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void oneEditChangesOneLine() {
        Effect effect =
                Effects.of("noise: {}, sizeOverLifetime: {size: {curve: [{time: 0, value: 1}, {time: 1, value: 0}]}}");
        List<UnaryOperator<ModuleSet>> edits = List.of(
                modules -> modules.with(Main.START_SPEED, Scalar.between(1, 2)),
                modules -> modules.switched(Modules.owner(Noise.OCTAVES), false),
                modules -> modules.with(SizeOverLifetime.SIZE, Scalar.of(Curve.line(1, 0.5))));
        List<String> before = EffectWriter.text(effect).lines().toList();
        for (UnaryOperator<ModuleSet> edit : edits) {
            List<String> after =
                    EffectWriter.text(effect.withModules(0, edit)).lines().toList();
            assertThat(after).hasSameSizeAs(before);
            assertThat(IntStream.range(0, before.size())
                            .filter(i -> !before.get(i).equals(after.get(i))))
                    .hasSize(1);
        }
    }

    @Test
    void everyBadPartOfAValueIsReportedWithRepeatedKeysCyclesAndWarnings() {
        String file = Effects.json(
                        "seed: 1",
                        "name: 'a', main: {loping: true, startSize: {minCurve: [{time: 2, value: 'x'}], maxCurve: [{time: 0}]}}, subEmitters: {list: [{emitter: 'a'}, {emitter: 'z'}]}")
                .replace("\"seed\":1", "\"seed\":1,\n\"seed\":2");
        assertThatThrownBy(() -> read(file)).isInstanceOfSatisfying(EffectFileException.class, failure -> {
            assertThat(failure.problems())
                    .map(problem -> problem.place().replace("/emitters/0", ""))
                    .containsExactly(
                            "line 2, column 7",
                            "/main/startSize/minCurve/0/time",
                            "/main/startSize/minCurve/0/value",
                            "/main/startSize/maxCurve/0/value",
                            "/subEmitters/list/1/emitter",
                            "/subEmitters");
            assertThat(failure.warnings()).map(Problem::place).containsExactly("/emitters/0/main/loping");
        });
    }

    @Test
    void anUnknownKeyInsideAValueIsAWarningButTwoFormsAreAmbiguous() throws IOException {
        assertThat(read(Effects.json("seed: 1", "main: {startSize: {curve: [{time: 0, value: 1, stp: true}]}}"))
                        .warnings())
                .map(Problem::cause)
                .containsExactly("is not known, and has no effect; did you mean \"step\"?");
        assertThatThrownBy(() ->
                        read(Effects.json("seed: 1", "main: {startSize: {max: 1, curve: [{time: 0, value: 1}]}}")))
                .hasMessageEndingWith("/startSize: has both \"max\" and \"curve\"; keep one");
    }

    @Test
    void whatNeitherADoubleNorUtf8CanHoldSurvivesSaving() throws IOException {
        Effect effect = read(HEAD + "\"name\": \"\\ud800🔥\", \"mine\": [1e999, 12345678901234567890123]}")
                .effect();
        assertThat(EffectWriter.text(effect)).contains("\"\\ud800🔥\"", "[1E+999,12345678901234567890123]");
        assertThat(EffectReader.read(EffectWriter.bytes(effect), "a.json").effect())
                .isEqualTo(effect);
    }
}

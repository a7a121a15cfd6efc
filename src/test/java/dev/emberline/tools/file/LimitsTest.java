package dev.emberline.tools.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Jvm;
import dev.emberline.core.model.Effect;
import dev.emberline.images.codec.Images;
import dev.emberline.tools.cli.Emberline;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.TreeEdits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LimitsTest {
    @Test
    void aPoolCountsOnlyForWhatItsEmitterCanFill() throws IOException {
        assertThat(read(emitters(20, i -> "'main':{'maxParticles':10000000}")).emitters())
                .hasSize(20);
    }

    private static final String HEAD = "{\"format\":\"emberline-effect\",\"version\":1,";

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(",", "[", "]"));
    }

    private static String emitters(int count, IntFunction<String> members) {
        return HEAD + "\"emitters\":" + list(count, i -> "{" + members.apply(i).replace('\'', '"') + "}") + "}";
    }

    /** A file with some number of a thing, the limit on that number, and the words of its refusal. */
    record Limit(IntFunction<String> file, int most, String refusal) {
        @Override
        public String toString() {
            return refusal;
        }
    }

    static List<Limit> limits() {
        return List.of(
                new Limit(
                        n -> HEAD + " ".repeat(n - HEAD.length() - 1) + "}",
                        32 << 20,
                        "is larger than the limit of 32 MB"),
                new Limit(
                        n -> HEAD + "\"x\":" + "[".repeat(n - 1) + "]".repeat(n - 1) + "}",
                        1000,
                        "is nested deeper than the limit of 1000"),
                new Limit(
                        n -> HEAD + "\"x\":" + list(n - 4, i -> "{}") + "}",
                        1_500_000,
                        "has more values than the limit of 1500000"),
                new Limit(n -> emitters(n, i -> ""), 256, "/emitters: has 257 emitters; the limit is 256"),
                new Limit(
                        n -> emitters(
                                1,
                                i -> "'main':{'startSize':{'curve':"
                                        + list(n, k -> "{'time':" + k / 8192.0 + ",'value':1}") + "}}"),
                        4096,
                        "/startSize/curve: has 4097 items; the limit is 4096"),
                new Limit(
                        n -> emitters(
                                1,
                                i -> "'main':{'startColor':{'gradient':{'alphas':"
                                        + list(n, k -> "{'time':" + k / 8192.0 + ",'alpha':1}") + "}}}"),
                        4096,
                        "/gradient/alphas: has 4097 items; the limit is 4096"),
                new Limit(
                        n -> emitters(1, i -> "'emission':{'bursts':" + list(n, k -> "{}") + "}"),
                        4096,
                        "/emission/bursts: has 4097 items; the limit is 4096"),
                new Limit(
                        n -> emitters(
                                11,
                                i -> "'emission':{'rateOverTime':1e7},'main':{'maxParticles':"
                                        + Math.min(10_000_000, n - i * 10_000_000) + "}"),
                        100_000_000,
                        "has 100000001 particles in all its pools; the limit is 100000000"),
                new Limit(
                        n -> emitters(
                                n + 1,
                                i -> "'name':'e" + i + "'"
                                        + (i < n ? ",'subEmitters':{'list':[{'emitter':'e" + (i + 1) + "'}]}" : "")),
                        32,
                        "/emitters/0/subEmitters: has 33 generations of sub-emitters; the limit is 32"),
                new Limit(
                        n -> emitters(1, i -> "'name':'" + "n".repeat(n) + "'"),
                        4096,
                        "/emitters/0/name: has 4097 letters; the limit is 4096"));
    }

    private static Effect read(String text) throws IOException {
        return EffectReader.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "a.json")
                .effect();
    }

    @ParameterizedTest
    @MethodSource("limits")
    void aFileAtALimitOpensAndOnePastItIsRefused(Limit limit) throws IOException {
        assertThat(read(limit.file().apply(limit.most())).problems()).isEmpty();
        assertThatThrownBy(() -> read(limit.file().apply(limit.most() + 1))).hasMessageEndingWith(limit.refusal());
    }

    @Test
    void theWorstFilesAreRefusedInASmallHeap(@TempDir Path folder) throws IOException {
        int nearly = 30 << 20;
        Map<String, String> files = Map.of(
                "limit of 32 MB", " ".repeat(33 << 20),
                "limit of 1500000", "[\"火\"," + "{},".repeat(nearly / 3),
                "limit of 1000", "[".repeat(nearly),
                "there is no emitter called",
                        emitters(
                                256,
                                i -> "'subEmitters':{'list':"
                                        + list(900, k -> "{'emitter':'" + "x".repeat(90) + k + "'}") + "}"),
                "has 110000000 particles in its first 11 pools",
                        emitters(
                                120,
                                i -> "'main':{'maxParticles':1e7},'emission':{'rateOverTime':1e7,'bursts':"
                                        + list(4000, k -> "{}") + "}"),
                "must be a number", HEAD + "\"seed\":\"" + "1".repeat(nearly / 2) + "x\"}",
                "more problems than are listed",
                        emitters(
                                100,
                                i -> "'emission':{'bursts':" + list(2000, k -> "{'tim':0}") + "},'triggers':{'volumes':"
                                        + list(20, k -> "0") + "}"));
        List<Object> command = new ArrayList<>(List.of("-Xmx256m", Emberline.class, "check"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            command.add(Files.writeString(folder.resolve(command.size() + ".json"), file.getValue()));
        }
        try (Jvm check = Jvm.start(Map.of(), command.toArray())) {
            assertThat(String.join("\n", check.rest())).contains(files.keySet()).doesNotContain("memory");
        }
    }

    @Test
    void theEditorRefusesAnEditThatCouldNotBeOpenedAgain() throws IOException {
        Document document = new Document(read(emitters(256, i -> "")), Optional.empty());
        List<String> complaints = new ArrayList<>();
        document.onNotice(complaints::add);
        TreeEdits.duplicate(document, List.of(Item.emitter(0)));
        assertThat(document.effect().emitters()).hasSize(256);
        assertThat(complaints).containsExactly("That would make 257 emitters; the limit is 256.");
    }

    @Test
    void anImageIsRefusedByItsHeaderAlone() throws IOException {
        byte[] header = Arrays.copyOf(Images.png(new Images.Pixels(1, 1, new int[1])), 33);
        ByteBuffer.wrap(header).putInt(16, 50_000).putInt(20, 40_000);
        assertThatThrownBy(() -> Images.read(header))
                .hasMessage("it is 50000 × 40000 pixels; the limit is 8192 on a side");
    }
}

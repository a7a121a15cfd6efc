package dev.emberline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes the small effects that tests play. */
public final class Effects {
    /** Emission of one particle at time 0, and no more. */
    public static final String ONE = "emission: {rateOverTime: 0, bursts: [{count: 1}]}";

    private static final ObjectMapper TERSE = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    private Effects() {}

    /** An effect of emitters, each given as the members of its JSON object, with keys unquoted and text in single quotes. */
    public static Effect of(String... emitters) {
        return with("name: 'test'", emitters);
    }

    /** As {@link #of}, with members of the effect itself. */
    public static Effect with(String members, String... emitters) {
        return read(json(members, emitters));
    }

    public static String json(String members, String... emitters) {
        String list = Stream.of(emitters).map(emitter -> "{" + emitter + "}").collect(Collectors.joining(","));
        try {
            return TERSE.readTree("{format: 'emberline-effect', version: 1, " + members + ", emitters: [" + list + "]}")
                    .toString();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** Reads a file's text. A warning fails, so that a mistyped key cannot make a test vacuous. */
    public static Effect read(String json) {
        try {
            EffectReader.Result result =
                    EffectReader.read(new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8)), "test.json");
            assertThat(result.warnings()).isEmpty();
            return result.effect();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The files of the shipped effects, by name. */
    public static List<Path> galleryFiles() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("effects"))) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }

    public static String burst(int count) {
        return "emission: {rateOverTime: 0, bursts: [{count: " + count + "}]}";
    }

    public static EffectAsset asset(String... emitters) {
        return asset(of(emitters));
    }

    public static EffectAsset asset(Effect effect) {
        return TestPlayer.asset(effect, path -> Texture.builtin("missing"));
    }

    /** An instance whose particles can be read, with the effect's own seed, not yet playing. */
    public static EffectInstance instance(String... emitters) {
        return rig(of(emitters)).instance();
    }

    public static TestPlayer rig(Effect effect) {
        return new TestPlayer(asset(effect), true);
    }

    /** Plays a standalone instance on for some seconds, in frames of which the last may be shorter. */
    public static EffectInstance play(EffectInstance instance, double seconds, double framesPerSecond) {
        long end = Nanos.of(instance.time()) + Nanos.of(seconds);
        for (long now = Nanos.of(instance.time()); now < end; now = Nanos.of(instance.time())) {
            instance.simulate(Math.min(1 / framesPerSecond, Nanos.seconds(end - now)));
        }
        return instance;
    }

    /** A list's item with its defaults. */
    public static <I> Settings<I> item(Param<?, List<Settings<I>>> list) {
        return ((Kind.Items<I>) list.kind()).item().defaults();
    }

    /** Whether a list has meshes or materials whose edges the rasteriser smooths, so that OpenGL needs several samples to match. */
    public static boolean hasSmoothSurfaces(DrawList list) {
        return BatchList.of(list).allSurfaces().stream()
                .anyMatch(batch -> batch.count > 0 && !batch.material().nearest);
    }
}

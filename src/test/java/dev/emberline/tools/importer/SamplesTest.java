package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Fuzzer;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Names;
import dev.emberline.images.ImageFolder;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.importer.draft.Note;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real files from other authors, against values that were measured without Emberline. */
class SamplesTest {
    private static final Map<String, String> REFUSED = Map.of(
            "spiritsling-heal-variant.prefab", "is not in the project",
            "surfaces-nested-only.prefab", "is not in the project");

    /** The columns in which a row differs from libGDX, and the setting whose note in the report says why. */
    private record Miss(List<String> columns, String note) {}

    private static final Map<String, Miss> KNOWN_MISSES = Map.of(
            // Of 14 particles, even births leave one more, nearly clear, than births in whole frames do at this time.
            "park-ghost.p 1 at 1.2000", new Miss(List.of("alpha"), "Timing"),
            // libGDX draws one lifetime a cycle, and a long one fills the pool. No module draws once a cycle.
            "quilly-portal.p 0 at 2.1000", new Miss(List.of("count", "mean_y"), "Life"));

    private static final Map<String, String> REASONS = Map.of(
            "world-space", "/main/simulationSpace",
            "gravity-curve", "/main/gravityModifier",
            "rate-over-distance", "/emission/rateOverDistance",
            "external-forces", "/externalForces",
            "limit-velocity", "/limitVelocity",
            "rotation-by-speed", "/rotationBySpeed",
            "collision", "/collision",
            "sub-emitters", "/subEmitters",
            "noise", "/noise",
            "trails", "/trails");

    private static final Map<String, String> MODULES = Map.of(
            "Size", "sizeOverLifetime",
            "Rotation", "rotationOverLifetime",
            "Color", "colorOverLifetime",
            "Velocity", "velocityOverLifetime",
            "Force", "forceOverLifetime",
            "ClampVelocity", "limitVelocity",
            "Sub", "subEmitters",
            "UV", "textureSheet",
            "Trail", "trails");

    private static String cell(Map<String, String> row, String column) {
        return Objects.requireNonNull(row.get(column));
    }

    @Test
    void everySampleImportsSavesReopensAndPlaysOrIsRefusedWithItsReason(@TempDir Path out) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(Imports.sample(""))) {
            files = all.filter(SourceTool::isForeign).toList();
        }
        assertThat(files).hasSizeGreaterThan(50);
        for (Path file : files) {
            String reason = REFUSED.get(String.valueOf(file.getFileName()));
            if (reason != null) {
                assertThatThrownBy(() -> Imports.of(file)).hasMessageContaining(reason);
                continue;
            }
            Imported imported = Imports.of(file);
            Path saved = imported.write(out, false);
            assertThat(EffectReader.read(saved).effect()).isEqualTo(imported.effect());
            assertThat(TestPlayer.asset(imported.effect(), ImageFolder.beside(saved))
                            .warnings())
                    .isEmpty();
            Fuzzer.play(imported.effect());
        }
    }

    @Test
    void unitySystemsHaveTheExpectedSettingsAndReasons() throws IOException {
        Map<String, List<Map<String, String>>> byFile = Imports.table(Imports.sample("unity/expected.tsv")).stream()
                .collect(Collectors.groupingBy(row -> cell(row, "file")));
        for (Map.Entry<String, List<Map<String, String>>> file : byFile.entrySet()) {
            Effect effect = Imports.of(Imports.sample("unity/" + file.getKey())).effect();
            assertThat(effect.emitters()).hasSameSizeAs(file.getValue());
            for (int i = 0; i < effect.emitters().size(); i++) {
                checkSettings(effect.emitters().get(i), file.getValue().get(i));
                checkReasons(effect, i, file.getValue().get(i));
            }
        }
    }

    private static void checkSettings(Emitter emitter, Map<String, String> row) {
        ModuleSet modules = emitter.modules();
        Scalar life = modules.get(Main.START_LIFETIME), rate = modules.get(Emission.RATE_OVER_TIME);
        ToDoubleFunction<ToDoubleFunction<Scalar>> bursts = size -> modules.get(Emission.BURSTS).stream()
                .mapToDouble(burst -> size.applyAsDouble(burst.get(Burst.COUNT))
                        * IntStream.range(0, burst.get(Burst.CYCLES) == 0 ? 10_000 : burst.get(Burst.CYCLES))
                                .filter(i -> burst.get(Burst.TIME) + i * burst.get(Burst.INTERVAL)
                                        < modules.get(Main.DURATION))
                                .count())
                .sum();
        assertThat(emitter.name()).startsWith(cell(row, "gameObject"));
        assertThat(row)
                .containsEntry("duration", Numbers.text(modules.get(Main.DURATION)))
                .containsEntry("looping", modules.get(Main.LOOPING).toString())
                .containsEntry("maxParticles", modules.get(Main.MAX_PARTICLES).toString())
                .containsEntry("simulationSpace", Names.key(modules.get(Main.SIMULATION_SPACE)))
                .containsEntry("lifetimeMode", life.isRandom() ? "twoConstants" : "constant")
                .containsEntry("lifetimeMin", Numbers.text(Scalars.min(life)))
                .containsEntry("lifetimeMax", Numbers.text(Scalars.max(life)))
                .containsEntry("rateOverTime", rate.isCurved() ? "curve" : Numbers.text(Scalars.max(rate)))
                .containsEntry("burstMin", Numbers.text(bursts.applyAsDouble(Scalars::min)))
                .containsEntry("burstMax", Numbers.text(bursts.applyAsDouble(Scalars::max)));
        Set<String> expected = Stream.of(cell(row, "modules").split(",", -1))
                .map(name -> MODULES.getOrDefault(name, name).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        // Unity has these in its renderer and its transform, so they may be here without a module there.
        assertThat(modules.types().stream()
                        .filter(modules::isOn)
                        .map(type -> type.key().toLowerCase(Locale.ROOT))
                        .filter(key -> expected.contains(key)
                                || !key.matches("transform|main|renderer|variety|shape|mesh|sizeoverlifetime")))
                .as(emitter.name())
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    private static void checkReasons(Effect effect, int emitter, Map<String, String> row) {
        assertThat(new CompiledEffect(effect)
                        .verdict(emitter).findings().stream()
                                .filter(finding -> finding.emitter() == emitter)
                                .map(finding -> finding.reason().path())
                                .filter(path -> !path.matches("/velocityOverLifetime/(orbital|radial|speedModifier)")))
                .as(row.toString())
                .containsExactlyInAnyOrderElementsOf(
                        Stream.of(cell(row, "reasons").split(",", -1))
                                .filter(reason -> !reason.equals("-"))
                                .map(REASONS::get)
                                .toList());
    }

    @Test
    void libGdxEmittersAgreeWithTheRealOneExceptInTheNamedRows() throws IOException {
        List<Map<String, String>> rows = Imports.table(Imports.sample("libgdx/expected.tsv"));
        List<Map<String, String>> finer = Imports.table(Imports.sample("libgdx/expected-480hz.tsv"));
        Map<String, List<String>> missed = new TreeMap<>();
        for (int i = 0; i < rows.size(); i++) {
            Map<String, String> row = rows.get(i);
            Imported imported = Imports.of(Imports.sample("libgdx/" + cell(row, "file")));
            int emitter = Integer.parseInt(cell(row, "emitter_index"));
            List<String> misses = Statistics.of(
                            imported.effect(),
                            emitter,
                            Double.parseDouble(cell(row, "time_s")),
                            Integer.getInteger("runs", 40))
                    .misses(
                            Statistics.ofRow(row),
                            Statistics.ofRow(cell(row, "step_sensitive").equals("1") ? finer.get(i) : row));
            String name = cell(row, "file") + " " + emitter + " at " + cell(row, "time_s");
            if (!misses.isEmpty()) {
                missed.put(name, misses);
            }
            Miss known = KNOWN_MISSES.get(name);
            if (known != null) {
                assertThat(misses.stream().map(miss -> miss.substring(0, miss.indexOf(' '))))
                        .as(name)
                        .containsExactlyElementsOf(known.columns());
                assertThat(imported.report().emitters().get(emitter).notes())
                        .extracting(Note::setting)
                        .contains(known.note());
            }
        }
        assertThat(missed).containsOnlyKeys(KNOWN_MISSES.keySet());
    }
}

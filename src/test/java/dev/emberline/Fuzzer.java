package dev.emberline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.editor.preview.PreviewRenderer;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.play.StagePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Feeds a reader damaged copies of valid files. Each must either load and play, or be refused with an {@link
 * IOException} in plain words. It runs a fixed number of inputs, or for {@code -Dfuzz.seconds}; {@code -Dfuzz.seed}
 * picks other inputs. An input that fails, or is slow in a timed run, is kept in {@code target/fuzz}.
 */
public final class Fuzzer {
    private static final Path KEPT = Path.of("target", "fuzz");
    private static final long SLOW = 2 * Nanos.SECOND;
    private static final Pattern JARGON =
            Pattern.compile("\\w(Exception|Error)\\b|\\b(java|com|org)\\.[a-z]+\\.|^null$");

    /** What is under test. */
    @FunctionalInterface
    public interface Reader {
        void read(byte[] input) throws IOException;
    }

    private final Reader reader;

    /** The first input that failed at each place in the code. */
    private final Map<String, String> faults = new TreeMap<>();

    private int loaded;
    private int refused;

    private Fuzzer(Reader reader) {
        this.reader = reader;
    }

    /**
     * Fuzzes a reader, and fails with every distinct fault.
     *
     * @param format names the inputs that are kept, such as "json"
     * @param inputs how many to try when no duration is given
     */
    public static void run(String format, List<byte[]> valid, int inputs, Reader reader) throws IOException {
        long seed = Long.getLong("fuzz.seed", 1), seconds = Long.getLong("fuzz.seconds", 0);
        long end = System.nanoTime() + seconds * Nanos.SECOND;
        Mutations mutations = new Mutations(seed);
        Fuzzer fuzzer = new Fuzzer(reader);
        for (int i = 0; seconds > 0 ? System.nanoTime() < end : i < inputs; i++) {
            fuzzer.feed(mutations.next(valid), seed + "-" + i + "." + format, seconds > 0);
        }
        if (seconds > 0) {
            System.out.println(format + ": " + fuzzer.loaded + " inputs loaded, " + fuzzer.refused + " refused");
        }
        assertThat(fuzzer.faults.values()).isEmpty();
        assertThat(List.of(fuzzer.loaded, fuzzer.refused))
                .as("inputs loaded and refused")
                .doesNotContain(0);
    }

    /** Checks that an effect survives saving, and that it plays and draws with nothing but finite numbers. */
    public static void play(Effect effect) {
        Effect saved = assertDoesNotThrow(
                () -> EffectReader.read(EffectWriter.bytes(effect), "saved").effect());
        assertThat(saved).as("the effect after saving").isEqualTo(effect);
        TestPlayer rig = Effects.rig(effect).follow(StagePath.of(effect.stage()));
        PreviewRenderer renderer = new PreviewRenderer(false);
        PreviewRenderer.View view =
                new PreviewRenderer.View(Viewpoint.standard(effect.stage().get(StageSettings.VIEW)), 32, 32);
        for (double seconds : new double[] {0.11, 0.6}) {
            rig.seek(Nanos.of(seconds), SeekMonitor.PATIENT);
            renderer.paint(view, effect.stage(), (list, camera) -> {
                rig.instance().draw(list, camera);
                assertFinite("centres", list.centers(), 3 * list.size());
                assertFinite("axes", list.axes(), 6 * list.size());
                assertFinite("texture coordinates", list.uvs(), 4 * list.size());
                assertFinite("colours", list.colors(), 4 * list.size());
            });
            for (int emitter = 0; emitter < effect.emitters().size(); emitter++) {
                ParticleArrays pool = rig.simulation().emitter(emitter).shown();
                Stream.of(
                                Columns.POSITION,
                                Columns.VELOCITY,
                                Columns.COLOR,
                                List.of(Columns.WIDTH, Columns.HEIGHT, Columns.ROTATION))
                        .flatMap(List::stream)
                        .filter(pool::has)
                        .forEach(attribute -> assertFinite("the pool", pool.column(attribute), pool.count()));
            }
        }
    }

    private static void assertFinite(String what, float[] numbers, int count) {
        for (int i = 0; i < count; i++) {
            if (!Float.isFinite(numbers[i])) {
                throw new AssertionError(numbers[i] + " in " + what);
            }
        }
    }

    private void feed(byte[] input, String name, boolean timed) throws IOException {
        // Kept beforehand, so that an input that never ends can be found.
        Path running = timed ? keep("running-" + name, input) : KEPT;
        long start = System.nanoTime();
        try {
            attempt(input);
        } catch (RuntimeException | AssertionError | VirtualMachineError fault) {
            String place = Stream.of(fault.getStackTrace())
                    .map(StackTraceElement::toString)
                    .filter(frame -> frame.contains("dev.emberline"))
                    .limit(2)
                    .collect(Collectors.joining(" < "));
            if (!faults.containsKey(place)) {
                faults.put(place, keep(name, input) + ": " + fault + " at " + place);
            }
        }
        if (timed) {
            Files.delete(running);
            long taken = System.nanoTime() - start;
            if (taken > SLOW) {
                System.out.println(keep("slow-" + name, input) + " took " + taken / Nanos.SECOND + " s");
            }
        }
    }

    private void attempt(byte[] input) {
        try {
            reader.read(input);
            loaded++;
        } catch (IOException refusal) {
            refused++;
            assertThat(refusal.getMessage())
                    .as("a refusal in plain words")
                    .isNotBlank()
                    .doesNotContainPattern(JARGON);
        }
    }

    private static Path keep(String name, byte[] input) throws IOException {
        return Files.write(Files.createDirectories(KEPT).resolve(name), input);
    }
}

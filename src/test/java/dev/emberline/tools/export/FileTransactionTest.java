package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.draw.Texture;
import dev.emberline.images.codec.Images;
import dev.emberline.tools.file.EffectWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileTransactionTest extends Exports {
    private final Effect riser = Effects.of(RISER);

    /** Does something once half of the frames are drawn. */
    private static Progress halfWay(Runnable action, BooleanSupplier cancelled) {
        return new Progress(
                (phase, share) -> {
                    if (phase == Progress.Phase.DRAWING && share == 0.5) {
                        action.run();
                    }
                },
                cancelled);
    }

    private Map<String, String> snapshot() throws IOException {
        Map<String, String> all = new TreeMap<>();
        for (String name : contents()) {
            all.put(
                    name,
                    Files.isDirectory(folder.resolve(name))
                            ? ""
                            : Arrays.toString(Files.readAllBytes(folder.resolve(name))));
        }
        return all;
    }

    @ParameterizedTest
    @ValueSource(strings = {"sheet", "frames", "gif", "apng"})
    void aCancelledExportLeavesNothingAndHarmsNothing(String format) throws IOException {
        export(square("#ff0000", "alpha"), "fps: 2, format: '" + format + "'", "old.png");
        Map<String, String> before = snapshot();
        for (String name : List.of("old.png", "new/folder/new.png")) {
            AtomicBoolean cancelled = new AtomicBoolean();
            Export export =
                    plan(riser, "fps: 8, format: '" + format + "'", halfWay(() -> cancelled.set(true), cancelled::get));
            assertThatThrownBy(() -> export.write(to(name))).isInstanceOf(CancellationException.class);
            assertThat(snapshot()).isEqualTo(before);
        }
    }

    @Test
    void aFailureWhileMovingIntoPlacePutsTheOlderFilesBack() throws IOException {
        Path first = Files.writeString(folder.resolve("first"), "old");
        try (FileTransaction transaction = new FileTransaction()) {
            for (String name : List.of("first", "second", "third")) {
                transaction.write(folder.resolve(name), out -> out.write('x'));
            }
            Files.createDirectory(folder.resolve("third"));
            assertThatThrownBy(transaction::commit)
                    .hasMessageEndingWith("third: cannot be written: it is not an ordinary file");
        }
        assertThat(first).hasContent("old");
        assertThat(contents()).containsExactly("first", "third");
    }

    @Test
    void aFailureWhileWritingNamesTheFileAndLeavesNothing() throws IOException {
        try (FileTransaction transaction = new FileTransaction()) {
            assertThatThrownBy(() -> transaction.write(folder.resolve("a/b.png"), out -> {
                        throw new IOException("No space left on device");
                    }))
                    .hasMessageEndingWith("b.png: cannot be written: no space left on device");
        }
        assertThat(contents()).isEmpty();
    }

    @Test
    void aSheetNamedAfterItsEffectLeavesTheEffectAlone() throws IOException {
        Path effect = Files.write(folder.resolve("effect.json"), EffectWriter.bytes(riser));
        export(riser, "fps: 2", "effect.png");
        export(riser, "fps: 3", "effect.png");
        assertThat(effect).hasBinaryContent(EffectWriter.bytes(riser));
        assertThat(contents()).containsExactly("effect.json", "effect.png", "effect.sheet.json");
        assertThatThrownBy(() -> export(riser, "format: 'gif'", "effect.json")).hasMessageContaining("would be lost");
        assertThatThrownBy(() -> export(riser, "", "other.json")).hasMessageEndingWith("use other.png");
    }

    @Test
    void aSheetLeavesOtherJsonOfItsNameAlone() throws IOException {
        Path level = Files.writeString(folder.resolve("level.json"), "{\"doors\" : 3}");
        export(riser, "fps: 2", "level.png");
        assertThat(level).hasContent("{\"doors\" : 3}");
        assertThat(contents()).containsExactly("level.json", "level.png", "level.sheet.json");
    }

    @Test
    void anOlderAtlasIsKeptInStepWithItsSheetAndGoesWithIt() throws IOException {
        export(riser, "fps: 4, atlas: true, godot: true", "s.png");
        export(riser, "fps: 2", "s.png");
        assertThat(json("s.json").get("frames")).hasSize(2);
        assertThat(folder.resolve("s.atlas")).content().contains("index: 1").doesNotContain("index: 2");
        assertThat(folder.resolve("s.tres")).content().contains("frame_1").doesNotContain("frame_2");
        export(riser, "fps: 2, format: 'apng'", "s.png");
        assertThat(contents()).containsExactly("s.png", "s.png.import");
    }

    @Test
    void aFileThatAppearsWhileDrawingIsNotReplaced() throws IOException {
        Path late = folder.resolve("late.png"), made = Files.writeString(folder.resolve("made"), "another's");
        Export export = plan(riser, "fps: 8", halfWay(() -> made.toFile().renameTo(late.toFile()), () -> false));
        assertThatThrownBy(() -> export.write(to("late.png"))).isInstanceOf(ForeignFiles.class);
        assertThat(late).hasContent("another's");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            stage: {}                      | renderer: {texture: 'smoke.png'}
            stage: {}                      | trails: {enabled: false, texture: 'smoke.png'}
            stage: {backdrop: 'smoke.png'} | main: {}
            """)
    void anImageOfTheEffectIsNeverReplaced(String stage, String emitter) throws IOException {
        byte[] dot = Images.png(new Images.Pixels(1, 1, new int[] {-1}));
        Path texture = Files.write(folder.resolve("smoke.png"), dot);
        assertThatThrownBy(() -> export(Effects.with(stage, emitter), "", "smoke.png"))
                .hasMessageContaining("would be lost");
        assertThat(texture).hasBinaryContent(dot);
    }

    @Test
    void aShorterSequenceReplacesTheWholeOfALongerOne() throws IOException {
        export(riser, "format: 'frames', fps: 4", "f.png");
        Files.delete(folder.resolve("f_0002.png"));
        export(riser, "format: 'frames', fps: 2", "f.png");
        assertThat(contents()).containsExactly("f_0000.png", "f_0001.png");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkIsFollowedAndPermissionsAreKept() throws IOException {
        Path real = Files.writeString(folder.resolve("real.gif"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.gif"), real);
        plan(riser, "format: 'gif', fps: 2").replacing(link::equals).write(to("link.gif"));
        assertThat(link).isSymbolicLink();
        assertThat(real).content(StandardCharsets.ISO_8859_1).startsWith("GIF89a");
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString("rw-r-----"));
    }

    @Test
    void severalThreadsDrawAndOnlyAFewFramesWaitAtOnce() throws IOException {
        FrameSequence sequence = FrameSequence.of(
                new LoadedEffect(riser, path -> Texture.builtin("missing")),
                settings("frames: 200"),
                Progress.UNWATCHED);
        AtomicInteger drawn = new AtomicInteger();
        Set<Thread> workers = ConcurrentHashMap.newKeySet();
        new FramePipeline(sequence, 3, Progress.UNWATCHED)
                .run(
                        Progress.Phase.DRAWING,
                        ExportCamera.everything(),
                        () -> list -> {
                            workers.add(Thread.currentThread());
                            return drawn.incrementAndGet();
                        },
                        (frame, count) -> assertThat(drawn.get() - frame).isLessThanOrEqualTo(6));
        assertThat(drawn).hasValue(200);
        assertThat(workers).hasSize(3);
    }
}

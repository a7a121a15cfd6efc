package dev.emberline.tools.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Allocations;
import dev.emberline.Effects;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GalleryEffectsTest {
    private static final int SIDE = 48;

    static List<Path> files() throws IOException {
        return Effects.galleryFiles();
    }

    @ParameterizedTest
    @MethodSource("files")
    void savingChangesNoByte(Path file) throws IOException {
        assertThat(file)
                .hasBinaryContent(EffectWriter.bytes(EffectReader.read(file).effect()));
    }

    @ParameterizedTest
    @MethodSource("files")
    void playsInViewWithNoWarningsAndNoIdleEmitter(Path file) throws IOException {
        EffectAsset asset = EffectAsset.load(file);
        assertThat(asset.warnings()).isEmpty();
        Effect effect = EffectReader.readWhole(file).effect();
        TestPlayer player = new TestPlayer(asset, false).follow(StagePath.of(effect.stage()));
        Camera camera = Viewpoint.standard(effect.stage().get(StageSettings.VIEW))
                .framing(Framing.ofEffect(player), 1)
                .camera(1);
        EffectInstance instance = player.instance().seek(0).play();

        Set<String> idle = new HashSet<>(asset.emitters());
        DrawList list = new DrawList();
        int[] argb = new int[SIDE * SIDE];
        long mostLit = 0, frames = 30 * player.simulation().compiled().firstRound() / Nanos.SECOND + 2;
        for (int frame = 0; frame < frames; frame++) {
            list.clear();
            instance.update(1 / 30.0).draw(list, camera);
            for (int emitter = 0; emitter < asset.emitters().size(); emitter++) {
                if (player.simulation().emitter(emitter).shown().count() > 0) {
                    idle.remove(asset.emitters().get(emitter));
                }
            }
            if (frame % 8 == 1) {
                new Rasterizer(false).render(list, camera, SIDE, SIDE, new Rgba(0), Rasterizer.Alpha.STRAIGHT, argb);
                mostLit = Math.max(
                        mostLit,
                        IntStream.of(argb).filter(pixel -> pixel >>> 24 > 16).count());
            }
        }
        assertThat(idle).isEmpty();
        assertThat(mostLit).as("pixels lit").isGreaterThan(SIDE * SIDE / 40);
        assertThat(instance.isFinished()).isEqualTo(!asset.isLooping());
    }

    @Test
    void everyEffectHasACategoryAndAPoster() throws IOException {
        assertThat(BundledEffects.all())
                .allMatch(effect -> BundledEffects.poster(effect).isPresent())
                .noneMatch(effect -> effect.stage().get(StageSettings.CATEGORY).isEmpty());
    }

    @Test
    void theCampfireIsProceduralAndBurningFromTheStart() throws IOException {
        EffectInstance campfire = campfire();
        assertThat(campfire.isProcedural()).isTrue();
        assertThat(campfire.particleCount()).isGreaterThan(50);
    }

    @Test
    void playingAndDrawingAllocateNothing() throws IOException {

        EffectInstance campfire = campfire();
        DrawList list = new DrawList();
        Camera camera = new Camera();
        Allocations.assertNone(60, frame -> {
            list.clear();
            campfire.update(1 / 60.0).draw(list, camera);
        });
        assertThat(list.size()).isPositive();
    }

    private static EffectInstance campfire() throws IOException {
        return new EffectInstance(EffectAsset.load(Path.of("effects", "campfire.json")))
                .setSeed(0)
                .play();
    }
}

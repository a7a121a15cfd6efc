package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.modules.Beam;
import dev.emberline.modules.Modules;
import dev.emberline.modules.TextureSheet;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.play.ScriptedPlayer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmitterEditsTest {
    private final Document document = Samples.document(Samples.SQUARE, Samples.RISER);

    @Test
    void aRenamedEmitterStaysHiddenAndSolo() {
        document.visibility.toggleHidden(List.of(Item.emitter(0)));
        document.visibility.toggleSolo(List.of(Item.emitter(1)));
        TreeEdits.rename(document, Item.emitter(0), "a");
        TreeEdits.rename(document, Item.emitter(1), "b");
        assertThat(List.of(document.visibility.isHidden(Item.emitter(0)), document.visibility.isSolo(Item.emitter(1))))
                .containsOnly(true);
    }

    @Test
    void aDisabledEmitterStaysInTheFileAndOutOfTheGame(@TempDir Path folder) throws IOException {
        Document bursts = Samples.document(
                Samples.SQUARE.replace("'count':1", "'count':10"), Samples.RISER.replace("'count':1", "'count':20"));
        TreeEdits.toggleEnabled(bursts, List.of(Item.emitter(1)));
        Path file = folder.resolve("a.json");
        bursts.saveAs(file);
        EffectWorld world = new EffectWorld();
        assertThat(world.spawn(EffectAsset.load(file)).seek(0.5).particleCount())
                .isEqualTo(10);
        assertThat(file).content().contains("\"count\": 20");
    }

    @Test
    void everyStarterIsProceduralAndShowsAndItsQuadsAreFlat() {
        for (Emitter starter : Starters.emitters()) {
            ScriptedPlayer player = PreviewInput.plain(Effect.of("", starter)).player();
            player.seek(Nanos.of(0.15), SeekMonitor.PATIENT);
            DrawList list = new DrawList();
            player.draw(list, new Camera().setOrthographic(0, 0, 100, 100));
            assertThat(new CompiledEffect(Effect.of("", starter)).verdict(0).findings())
                    .as(starter.name())
                    .isEmpty();
            assertThat(BatchList.of(list).isEmpty()).as(starter.name()).isFalse();
            // A beam's bends and branches leave the plane, though its ends do not.
            double depth = starter.modules().isOn(Modules.owner(Beam.TARGET)) ? 1 : 0.01;
            assertThat(IntStream.range(0, list.size()).mapToObj(i -> Math.abs(list.centers()[3 * i + 2])))
                    .as(starter.name())
                    .allMatch(z -> z < depth);
        }
    }

    @Test
    void aSheetOfVariantsShowsRandomFramesUntilAPlainTextureReplacesIt() {
        Effect before = document.effect();
        TextureEdits.choose(document, 0, "builtin:stones-2x2");
        assertThat(Samples.setting(document, 0, TextureSheet.TILES_Y).get()).isEqualTo(2);
        assertThat(Samples.setting(document, 0, TextureSheet.ANIMATION).get())
                .isEqualTo(TextureSheet.Animation.RANDOM_FRAME);
        TextureEdits.choose(document, 0, "builtin:square");
        assertThat(document.effect()).isEqualTo(before);
    }
}

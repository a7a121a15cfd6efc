package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Param;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Transform;
import dev.emberline.tools.editor.preview.PreviewInput;
import dev.emberline.tools.play.ScriptedPlayer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubEmitterEditsTest {
    private static final ModuleType<SubEmitters> MODULE = Modules.owner(SubEmitters.LIST);

    private static Document family() {
        return Samples.document(Samples.linked(Samples.RISER, "birth", "stream"), Samples.STREAM);
    }

    private static int count(Document document, String emitter, double seconds) {
        ScriptedPlayer player = PreviewInput.plain(document.effect()).player();
        player.seek(Nanos.of(seconds), SeekMonitor.PATIENT);
        return player.simulation()
                .emitter(document.effect().indexOf(emitter))
                .shown()
                .count();
    }

    private static SettingsLocation<SubEmitter> link(Document document) {
        return SettingsLocation.ofItem(Samples.setting(document, 0, SubEmitters.LIST), 0);
    }

    static Stream<Named<Consumer<Document>>> orphaningEdits() {
        return Stream.of(
                Named.of("the fix", document -> {
                    Verdict.Finding finding = document.verdict(1).findings().get(0);
                    EmitterEdits.applyFix(
                            document,
                            EmitterEdits.fixes(document.effect(), finding).get(1));
                }),
                Named.of(
                        "untick",
                        document ->
                                Samples.setting(document, 0, MODULE.enabled()).set(false)),
                Named.of(
                        "remove the module",
                        document ->
                                document.edit("Remove", effect -> effect.withModules(0, all -> all.without(MODULE)))),
                Named.of(
                        "remove the link",
                        document ->
                                Samples.setting(document, 0, SubEmitters.LIST).reset()),
                Named.of(
                        "empty the link",
                        document -> link(document).at(SubEmitter.EMITTER).reset()),
                Named.of("disable the parent", document -> TreeEdits.toggleEnabled(document, List.of(Item.emitter(0)))),
                Named.of("delete the parent", document -> TreeEdits.remove(document, List.of(Item.emitter(0)))));
    }

    @ParameterizedTest
    @MethodSource("orphaningEdits")
    void anOrphanDoesNotPlayByItselfAndOneUndoBringsItBack(Consumer<Document> edit) {
        Document document = family();
        edit.accept(document);
        assertThat(count(document, "stream", 3.05)).isZero();
        document.undo();
        assertThat(count(document, "stream", 3.05))
                .as("10 a second, each living 2 s")
                .isEqualTo(20);
    }

    @Test
    void tickingTheModuleAgainSwitchesTheChildrenOn() {
        Document document = family();
        Samples.setting(document, 0, MODULE.enabled()).set(false);
        Samples.setting(document, 0, MODULE.enabled()).set(true);

        assertThat(document.effect()).isEqualTo(family().effect());
    }

    @Test
    void aChildWithAnotherParentStaysOnAsDoesARenamedOne() {
        Document document = family();
        TreeEdits.duplicate(document, List.of(Item.emitter(0)));
        TreeEdits.remove(document, List.of(Item.emitter(0)));
        TreeEdits.rename(document, Item.emitter(1), "wake");

        assertThat(count(document, "wake", 3.05)).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"death", "collision", "trigger"})
    void theFlameStartersRateBecomesABurstInTheSameStep(String event) {
        // Each kind of event comes at 1 s, when the riser is 1 m up.
        String parent = Samples.with(
                Samples.RISER.replace("'startLifetime':4", "'startLifetime':" + (event.equals("death") ? 1 : 4)),
                event.equals("collision")
                        ? "'collision':{'colliders':[{'type':'plane','point':[0,1,0],'normal':[0,-1,0]}],'radiusScale':0}"
                        : "'triggers':{'volumes':[{'type':'sphere','center':[0,2,0],'radius':1}],'enter':'kill'}");
        Document document = Samples.document(Samples.linked(parent, event, ""));
        EmitterEdits.add(
                document,
                Starters.emitters().stream()
                        .filter(starter -> starter.name().equals("flame"))
                        .findFirst()
                        .orElseThrow());
        Effect before = document.effect();
        link(document).at(SubEmitter.EMITTER).set("flame");

        assertThat(List.of(count(document, "flame", 0.9), count(document, "flame", 1.53)))
                .as("one at the event, and then 28 a second")
                .containsExactly(0, 15);
        document.undo();
        assertThat(document.effect()).isEqualTo(before);
    }

    @Test
    void changingTheEventConvertsTheRateAndHidesWhatHasNoEffect() {
        Document document = family();
        List<Param<?, ?>> params = List.of(
                Emission.RATE_OVER_TIME, Main.LOOPING, Main.PREWARM, Transform.POSITION, Burst.ONCE, Main.START_DELAY);
        assertThat(params)
                .filteredOn(param -> document.uses(1, param))
                .containsExactly(Emission.RATE_OVER_TIME, Main.LOOPING, Burst.ONCE, Main.START_DELAY);
        link(document).at(SubEmitter.EVENT).set(SubEmitter.Event.DEATH);

        assertThat(Stream.of(3.9, 8.95, 11.0).map(time -> count(document, "stream", time)))
                .as("from the death at 4 s, 10 a second for 5 s, each living 2 s")
                .containsExactly(0, 20, 0);
        assertThat(params).filteredOn(param -> document.uses(1, param)).containsExactly(Main.START_DELAY);
    }

    @Test
    void aFileKeepsItsLookThroughAReloadAndOtherEdits(@TempDir Path folder) throws IOException {
        Document document = family();
        Path file = folder.resolve("a.json");
        document.saveAs(file);
        Files.writeString(file, Samples.json("", Samples.linked(Samples.RISER, "death", "stream"), Samples.STREAM));
        new OutsideChanges(document).check();
        assertThat(document.isDirty()).isFalse();

        EmitterEdits.reroll(document);
        assertThat(document.effect().emitters().get(1).modules().get(Emission.BURSTS))
                .isEmpty();
    }
}

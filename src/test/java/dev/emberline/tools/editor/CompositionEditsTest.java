package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.Transform;
import dev.emberline.value.Curve;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompositionEditsTest {
    private static final List<Item> FIRST_TWO = List.of(Item.emitter(0), Item.emitter(1));

    @TempDir
    Path folder;

    private final Document document = new Document(
            Effects.of("name: 'a', shape: {}", "name: 'b', transform: {position: [1, 2, 3]}, drag: {}", "name: 'c'"),
            Optional.empty());

    private List<String> rows() {
        return document.rows().stream()
                .map(row -> " ".repeat(row.depth()) + row.item().name(document.effect()))
                .toList();
    }

    private static List<Float> drawn(Document document) {
        return Particle.drawn(Effects.rig(document.played()).instance().seek(1.3));
    }

    @Test
    void rowsAreGroupedDuplicatedAndDeletedTogether() {
        TreeEdits.group(document, FIRST_TWO);
        TreeEdits.duplicate(document, document.selected());
        assertThat(rows()).containsExactly("group", " a", " b", "group 2", " a 2", " b 2", "c");
        TreeEdits.moveInto(document, document.selected(), "group");
        TreeEdits.shift(document, List.of(Item.emitter(4)), -1);
        assertThat(rows()).containsExactly("c", "group", " a", " b", " group 2", "  a 2", "  b 2");
        document.visibility.toggleHidden(List.of(Item.group(1)));
        assertThat(document.visibility.undrawn()).containsExactlyInAnyOrder(3, 4);
        TreeEdits.remove(document, List.of(Item.group(0)));
        assertThat(rows()).containsExactly("c");
    }

    @Test
    void aGroupCannotBeMovedIntoItself() {
        TreeEdits.group(document, FIRST_TWO);
        Effect before = document.effect();
        TreeEdits.moveInto(document, document.selected(), "group");
        assertThat(document.effect()).isEqualTo(before);
    }

    @Test
    void theInspectorEditsWhatTheSelectedEmittersShare() {
        document.select(FIRST_TWO);
        assertThat(document.selectedModules()).containsExactlyInAnyOrderElementsOf(Modules.REQUIRED);
        assertThat(SettingsLocation.ofModule(document, 0, Modules.TRANSFORM).isMixed(Transform.POSITION))
                .isTrue();
        Samples.setting(document, 0, Transform.POSITION).set(new Vec3(0, 5, 0));
        assertThat(document.effect().emitters().stream()
                        .map(emitter -> emitter.modules().get(Transform.POSITION)))
                .containsExactly(new Vec3(0, 5, 0), new Vec3(1, 5, 3), Vec3.ZERO);
    }

    @Test
    void onceAGroupHasAKeyMovingItSetsOneAtThePlayhead() {
        TreeEdits.group(document, FIRST_TWO);
        Runnable drag = () -> new ViewportHandles(document, Vec3.ZERO, at -> 1, true)
                .all()
                .get(0)
                .drag()
                .accept(new Vec3(Nanos.seconds(document.playback.time()) + 1, 0, 0));
        drag.run();
        assertThat(document.effect().groups().get(0).get(Group.KEYS)).isEmpty();
        GroupEdits.addKey(document, 0);
        document.playback.seek(Nanos.of(2));
        drag.run();
        assertThat(GroupEdits.keyPlaces(document, 0)).containsExactly(new Vec3(1, 0, 0), new Vec3(3, 0, 0));
        SharedMoves.ofSelection(document).delay(0.5);
        assertThat(GroupTrack.of(document, 0).keys()).containsExactly(0.5, 2.5);
    }

    @Test
    void theFixForABirthSubEmitterIsAFollower() {
        ChildEdits.link(document, List.of(2), 0, SubEmitter.Event.BIRTH);
        EmitterEdits.Fix fix = EmitterEdits.fixes(
                        document.effect(), document.verdict(0).findings().get(0))
                .get(0);
        assertThat(fix.label()).isEqualTo("Make \"c\" a follower");
        EmitterEdits.applyFix(document, fix);
        assertThat(document.compiled().verdicts()).allMatch(Verdict::isProcedural);
        assertThat(document.emitter(2).enabled()).isTrue();
        assertThat(rows()).containsExactly("a", " c", "b");
    }

    @Test
    void aSavedGroupIsLinkedUpdatesWithItsFileAndUnpacksAsItPlays() throws IOException {
        TreeEdits.group(document, FIRST_TWO);
        Path part = folder.resolve("part.json");
        NestingEdits.saveGroup(document, 0, part);
        assertThat(document.played().emitters().stream().map(Emitter::name)).containsExactly("c", "group/a", "group/b");

        Document other = Document.open(part).document();
        TreeEdits.remove(other, List.of(Item.emitter(1)));
        other.saveAs(part);
        document.checkNestedFiles();
        List<Float> linked = drawn(document);
        NestingEdits.unpack(document, 0);
        assertThat(rows()).containsExactly("c", "group", " group/a");
        assertThat(drawn(document)).isEqualTo(linked);
    }

    @Test
    void saveAsKeepsALinkAMissingFileLosesNothingAndAnExportTakesItAlong() throws IOException {
        document.saveAs(folder.resolve("base.json"));
        NestingEdits.saveVariant(document, folder.resolve("ice.json"));
        Document variant = Document.open(folder.resolve("ice.json")).document();
        Path moved = Files.createDirectory(folder.resolve("sub")).resolve("ice.json"),
                shipped = Files.createDirectory(folder.resolve("game")).resolve("ice.json");
        variant.saveAs(moved);
        assertThat(variant.effect().groups().get(0).get(Group.EFFECT)).isEqualTo("../base.json");
        assertThatThrownBy(() -> GameExport.write(variant, folder.resolve("base.json")))
                .hasMessageStartingWith("Choose another place");
        assertThatThrownBy(() -> variant.saveAs(folder.resolve("base.json"))).hasMessageEndingWith("would be lost");
        GameExport.write(variant, shipped);
        List<Float> whole = drawn(variant);

        Path renamed = Files.move(folder.resolve("base.json"), folder.resolve("fire.json"));
        assertThat(drawn(Document.open(shipped).document())).isEqualTo(whole);
        Document broken = Document.open(moved).document();
        assertThat(NestingEdits.problem(broken, 0)).contains("ice.json → ../base.json: there is no such file");
        assertThat(broken.isDirty()).isFalse();
        assertThatThrownBy(() -> GameExport.write(broken, shipped)).hasMessageEndingWith("there is no such file");
        NestingEdits.relink(broken, 0, renamed);
        assertThat(drawn(broken)).isEqualTo(whole);
    }

    @Test
    void aFileCannotBeNestedInItself() throws IOException {
        List<String> notices = new ArrayList<>();
        document.onNotice(notices::add);
        document.saveAs(folder.resolve("a.json"));
        NestingEdits.nest(document, folder.resolve("a.json"));
        assertThat(document.isDirty()).isFalse();
        assertThat(notices).containsExactly("a.json → a.json: the files form a cycle");
    }

    private ViewportHandles.Grip grip(Predicate<ViewportHandles.Grip> wanted) {
        return new ViewportHandles(document, Vec3.ZERO, at -> 1, false)
                .all().stream().filter(wanted).findFirst().orElseThrow();
    }

    private Vec3 positionOf(int emitter) {
        return document.emitter(emitter).modules().get(Transform.POSITION);
    }

    @Test
    void selectedRowsMoveTogetherEachInItsOwnGroup() {
        TreeEdits.group(document, List.of(Item.emitter(1)));
        SettingsLocation.ofGroup(document, 0).at(Group.SCALE).set(2.0);
        TreeEdits.group(document, List.of(Item.emitter(2)));
        document.select(List.of(Item.emitter(0), Item.emitter(1), Item.group(1), Item.emitter(2)));
        ViewportHandles.Grip arrow = grip(each -> each.role() == Handles.Role.AXIS_X);
        arrow.drag().accept(arrow.at().plus(new Vec3(1, 9, 9)));
        arrow.drag().accept(arrow.at().plus(new Vec3(4, 9, 9)));
        assertThat(List.of(
                        positionOf(0),
                        positionOf(1),
                        positionOf(2),
                        document.effect().groups().get(1).get(Group.POSITION)))
                .containsExactly(new Vec3(4, 0, 0), new Vec3(3, 2, 3), Vec3.ZERO, new Vec3(4, 0, 0));
    }

    @Test
    void selectedRowsAreDelayedTogetherAndKeepTheirSpacing() {
        document.editModules("Delay", 0, modules -> modules.with(Main.START_DELAY, 1.0));
        TreeEdits.group(document, List.of(Item.emitter(1)));
        SettingsLocation.ofGroup(document, 0).at(Group.DELAY).set(3.0);
        document.select(List.of(Item.emitter(0), Item.group(0)));
        SharedMoves.ofSelection(document).delay(-2);
        assertThat(document.emitter(0).modules().get(Main.START_DELAY)).isZero();
        assertThat(document.effect().groups().get(0).get(Group.DELAY)).isEqualTo(2);
    }

    @Test
    void aKeyedGroupThatMovesWithOtherRowsTakesAllItsKeysAlong() {
        Document keyed = new Document(
                Effects.with(
                        "groups: [{name: 'g', keys: [{time: 0, position: [0, 0, 0]}, {time: 1, position: [8, 0, 0]}]}]",
                        "name: 'a'"),
                Optional.empty());
        keyed.playback.seek(Nanos.of(0.5));
        keyed.select(List.of(Item.group(0), Item.emitter(0)));
        SharedMoves.ofSelection(keyed).move(new Vec3(0, -1, 0));
        assertThat(GroupEdits.keyPlaces(keyed, 0)).containsExactly(new Vec3(0, -1, 0), new Vec3(8, -1, 0));
    }

    @Test
    void ungroupedRowsPlayAsTheyDidAndStaySelected() {
        Document parts = new Document(
                Effects.with(
                        "groups: [{name: 'g', position: [8, 1, 0], delay: 0.5}, {name: 'in', group: 'g', delay: 0.25, keys: [{time: 0, position: [0, 0, 0]}, {time: 2, position: [0, 0, 4]}]}]",
                        "name: 'a', group: 'g', main: {simulationSpeed: 2, startLifetime: 1}, subEmitters: {list: [{emitter: 'b', event: 'death'}]}",
                        "name: 'b', group: 'g', " + Effects.ONE,
                        "name: 'c', group: 'in'",
                        "name: 'd', group: 'g', follow: {emitter: 'c'}"),
                Optional.empty());
        List<Float> before = drawn(parts);
        Ungrouping.ungroup(parts, Item.group(0));
        assertThat(parts.selected()).containsExactly(Item.group(0), Item.emitter(0), Item.emitter(1), Item.emitter(3));
        assertThat(parts.effect().groups()).hasSize(1);
        assertThat(drawn(parts))
                .isNotEmpty()
                .zipSatisfy(before, (now, old) -> assertThat(now).isCloseTo(old, within(1e-4f)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "rotation: [0, 0, 90] | shape: {} | Rotation",
                "hue: 40 | shape: {} | Hue",
                "keys: [{time: 1, scale: 2}] | shape: {} | Keys",
                "position: [1, 0, 0] | beam: {} | Position",
                "delay: 1 | main: {prewarm: true} | Delay"
            })
    void aGroupThatDoesMoreThanItsRowsCanIsNotUngrouped(String settings, String module, String named) {
        Document parts = new Document(
                Effects.with("groups: [{name: 'g', " + settings + "}]", "group: 'g', " + module), Optional.empty());
        List<String> notices = new ArrayList<>();
        parts.onNotice(notices::add);
        Ungrouping.ungroup(parts, Item.group(0));
        assertThat(parts.effect().groups()).hasSize(1);
        assertThat(notices).singleElement().asString().contains("cannot take over its " + named);
    }

    @Test
    void theValueThatIsShownCanBeGivenToTheOtherSelectedRows() {
        document.editModules("Size", 1, modules -> modules.with(Main.START_SIZE, Scalar.between(2, 3)));
        document.select(FIRST_TWO);
        SettingsLocation.ofModule(document, 0, Modules.MAIN).at(Main.START_SIZE).set(Scalar.of(1));
        SettingsLocation.ofModule(document, 0, Modules.TRANSFORM).share(Transform.POSITION);
        assertThat(document.emitter(1).modules().get(Main.START_SIZE)).isEqualTo(Scalar.of(1));
        assertThat(positionOf(1)).isEqualTo(Vec3.ZERO);
    }

    @Test
    void aValueThatKeysReplaceHasNoRow() {
        TreeEdits.group(document, FIRST_TWO);
        GroupEdits.addKey(document, 0);
        SettingsLocation<Group> group = SettingsLocation.ofGroup(document, 0);
        assertThat(List.of(group.uses(Group.POSITION), group.uses(Group.ROTATION)))
                .containsExactly(false, true);
    }

    @Test
    void unpackedRowsLeaveOutTheirGroupsNameUntilTheyAreUngrouped() {
        NestingEdits.embed(document, Effects.of("name: 'core'").with(Effect.NAME, "Ice"));
        assertThat(Item.emitter(3).label(document.effect())).isEqualTo("core");
        Ungrouping.ungroup(document, Item.group(0));
        assertThat(rows()).containsExactly("a", "b", "c", "ice/core");
        assertThat(Item.emitter(3).label(document.effect())).isEqualTo("ice/core");
    }

    @Test
    void aRingsHandlesLieOnItsArcAsItIsAtThePlayhead() {
        document.editModules(
                "Ring",
                0,
                modules -> modules.with(Main.START_SIZE, Scalar.of(2))
                        .with(Main.START_LIFETIME, Scalar.of(2))
                        .with(ParticleMesh.ARC, Scalar.of(Curve.line(0, 180))));
        document.playback.seek(Nanos.SECOND);
        ViewportHandles.Grip end = grip(each -> each.step().equals("Change arc"));
        Particle.assertNear(end.at(), new Vec3(0, 1, 0), 1e-6);
        end.drag().accept(new Vec3(-1, 0, 0));
        assertThat(document.emitter(0).modules().get(ParticleMesh.ARC)).isEqualTo(Scalar.of(Curve.line(90, 270)));
    }
}

package dev.emberline.tools.editor;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.Input;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.InputValue;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Transform;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * All that can be dragged in the viewport at the playhead: the selected emitter or group, and the point inputs.
 *
 * @param effectAt where the effect's origin is in the world
 * @param reachAt the length of an arrow at a place, in world units, so that it keeps its size on screen
 */
public record ViewportHandles(Document document, Vec3 effectAt, ToDoubleFunction<Vec3> reachAt, boolean flat) {
    /**
     * One handle.
     *
     * @param label what to write beside it, or nothing
     * @param drag makes the edit, once the handle has been carried to a point in the world
     */
    public record Grip(String step, Handles.Role role, String label, Vec3 root, Vec3 at, Consumer<Vec3> drag) {}

    public List<Grip> all() {
        return Stream.of(
                        ofInputs(),
                        ofEmitter(),
                        document.selectedGroup().stream().flatMap(this::ofGroup))
                .flatMap(some -> some)
                .map(grip -> grip.role().movesEmitter() && document.selected().size() > 1 ? shared(grip) : grip)
                .toList();
    }

    /** With several rows selected, the first one's arrows move them all. */
    private Grip shared(Grip grip) {
        SharedMoves moves = SharedMoves.ofSelection(document);
        Vec3 axis = grip.at().minus(grip.root()).normalized();
        return new Grip(grip.step(), grip.role(), grip.label(), grip.root(), grip.at(), to -> {
            Vec3 way = to.minus(grip.at());
            moves.move(grip.role() == Handles.Role.MOVE ? way : axis.times(way.dot(axis)));
        });
    }

    /** Where a group is in the world at the playhead. */
    public Pose poseOf(String group) {
        Pose pose = document.played().groupTree().path(group).place(new Pose(), document.playback.time());
        pose.then(Transform.pose(effectAt, Vec3.ZERO));
        return pose;
    }

    private Stream<Grip> ofEmitter() {
        if (document.selection() == Document.EFFECT) {
            return Stream.empty();
        }
        CompiledEmitter emitter = document.compiled(document.selection());
        ModuleSet modules = emitter.source.modules();
        Pose group = poseOf(emitter.source.group());
        boolean aimedByInput =
                emitter.beam.filter(beam -> !beam.target().isFixed()).isPresent();
        double life = Track.of(document, document.selection(), Map.of())
                .map(track -> track.lifeAt(Nanos.seconds(document.playback.time())))
                .orElse(0.0);
        // A sub-emitter is placed by its events, so its position means nothing.
        return Handles.of(
                        modules, group, reachAt.applyAsDouble(group.point(modules.get(Transform.POSITION))), flat, life)
                .stream()
                .filter(handle -> !(emitter.isSubEmitter && handle.role().movesEmitter())
                        && !(aimedByInput && handle.role() == Handles.Role.TARGET))
                .map(handle -> new Grip(
                        handle.step(),
                        handle.role(),
                        "",
                        handle.root(),
                        handle.at(),
                        to -> EmitterEdits.change(
                                document,
                                emitter.source.name(),
                                handle.step(),
                                old -> handle.drag().apply(to))));
    }

    private Stream<Grip> ofGroup(int group) {
        Vec3 position = GroupEdits.own(document, group, 0);
        Pose parent = poseOf(Item.group(group).parent(document.effect()));
        return Handles.ofPlacement(
                        position,
                        GroupEdits.own(document, group, 3),
                        parent,
                        reachAt.applyAsDouble(parent.point(position)),
                        flat)
                .stream()
                .map(handle -> {
                    boolean turns = handle.role() == Handles.Role.TURN;
                    String step = turns ? "Turn group" : "Move group";
                    return new Grip(
                            step,
                            handle.role(),
                            "",
                            handle.root(),
                            handle.at(),
                            to -> document.edit(
                                    step,
                                    effect -> effect.withGroup(
                                            group,
                                            GroupEdits.placing(
                                                    document,
                                                    group,
                                                    turns ? Group.ROTATION : Group.POSITION,
                                                    turns ? Group.Key.ROTATION : Group.Key.POSITION,
                                                    handle.drag()
                                                            .apply(to)
                                                            .get(turns ? Transform.ROTATION : Transform.POSITION)))));
                });
    }

    private Stream<Grip> ofInputs() {
        Map<String, InputValue> values = document.inputs();
        return document.played().inputs().stream().flatMap(input -> {
            String name = input.get(Input.NAME);
            if (!(values.get(name) instanceof InputValue.Point point)) {
                return Stream.empty();
            }
            Pose frame = poseOf(input.get(Input.GROUP)), inverse = new Pose();
            inverse.setInverse(frame);
            Vec3 at = frame.point(point.value());
            return Stream.of(new Grip(
                    "Move " + name,
                    Handles.Role.TARGET,
                    name,
                    at,
                    at,
                    to -> document.setInput(name, new InputValue.Point(Handles.tidy(inverse.point(to))))));
        });
    }
}

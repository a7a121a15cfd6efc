package dev.emberline.tools.editor.preview;

import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.play.Player;
import dev.emberline.draw.Camera;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.CulledEffect;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.tools.editor.preview.SceneTest.Copy;
import dev.emberline.tools.editor.preview.SceneTest.Layout;
import dev.emberline.tools.editor.preview.SceneTest.Request;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The scene test's instances in their world. Those that do not fit a memory budget are left out, the outermost first. */
final class SceneInstances {
    private static final int EMITTED = 30;

    /** {@code rank} is how many places are nearer the middle than its own. */
    private record Member(EffectInstance instance, Vec3 at, int rank, Optional<CulledEffect> culled) {}

    final EffectWorld world = new EffectWorld();

    private final Layout layout;
    private final long budget;
    private final List<Member> members = new ArrayList<>();
    private final CullingGroup group;
    private Camera camera;

    SceneInstances(Request request, long budget) {
        this.budget = budget;
        layout = request.layout();
        camera = request.view().viewpoint().camera(request.view().aspect());
        group = new CullingGroup(camera);
        EffectAsset asset = PreviewInput.asGameAsset(request.input().effect())
                .withTextures(request.input().images());
        List<Vec3> places = layout.places(request.view().viewpoint().view() == StageSettings.View.FLAT);
        List<Integer> filled = IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> places.get(i).length()))
                .limit(room(new EffectInstance(asset)))
                .toList();

        for (int i = 0; i < places.size(); i++) {
            Vec3 at = places.get(i);
            int rank = filled.indexOf(i);
            if (rank < 0) {
                continue;
            }
            EffectInstance copy = spawn(asset, at, i, request);
            members.add(new Member(
                    copy,
                    at,
                    rank,
                    layout.sphere() > 0 ? Optional.of(group.cull(copy, layout.sphere())) : Optional.empty()));
            if (layout.together() > 1) {
                Vec3 beside = at.plus(new Vec3(layout.spacing() * 0.4, 0, 0));
                members.add(new Member(spawn(asset, beside, i, request), beside, rank, Optional.empty()));
            }
        }
    }

    /** How many places can be filled with instances of this one's size. */
    private long room(EffectInstance sample) {
        return Math.max(1, budget / Math.max(1, Player.of(sample).simulation.bytes() * layout.together()));
    }

    /** How many of the layout's copies there is no memory for. */
    int leftOut() {
        return layout.copies() - members.size() / layout.together();
    }

    void lookFrom(Camera next) {
        world.removeCamera(camera);
        camera = next;
        world.addCamera(camera);
        group.setCamera(camera);
    }

    void update(double seconds) {
        group.update();
        world.update(seconds);
        // Pools grow as they fill.
        keepNearest(room(members.get(0).instance()));
    }

    List<Copy> copies() {
        return members.stream()
                .map(member -> new Copy(
                        member.at(),
                        member.instance().bounds(new Bounds()),
                        member.instance().isAwake(),
                        member.instance().time(),
                        member.culled().map(CulledEffect::isVisible)))
                .toList();
    }

    /** The calls that have invalidated an emitter, which are the same for every copy. */
    List<String> invalidations(int emitter) {
        return List.copyOf(Player.of(members.get(0).instance()).changes.reasons(emitter));
    }

    private EffectInstance spawn(EffectAsset asset, Vec3 at, int seed, Request request) {
        EffectInstance instance = world.spawn(asset).setSeed(seed).setPosition(at.x(), at.y(), at.z());
        setInputs(instance, request);
        return request.playing() ? instance.play() : instance;
    }

    /** A change can make every copy far larger, so it is tried on one before the others get it. */
    void change(Request before, Request now) {
        EffectInstance first = members.get(0).instance();
        change(first, before, now);
        keepNearest(room(first));
        members.stream()
                .map(Member::instance)
                .filter(other -> !other.equals(first))
                .forEach(other -> change(other, before, now));
    }

    private void keepNearest(long places) {
        members.stream()
                .filter(member -> member.rank() >= places)
                .forEach(member -> member.instance().clear().release());
        if (members.removeIf(member -> member.instance().isReleased())) {
            world.update(0);
            world.trim();
        }
    }

    private static void change(EffectInstance instance, Request before, Request now) {
        List<Emitter> old = before.input().effect().emitters(),
                emitters = now.input().effect().emitters();
        if (now.stops() != before.stops()) {
            instance.clear();
        }
        for (int i = 0; i < emitters.size(); i++) {
            if (!emitters.get(i).equals(old.get(i))) {
                ModuleSet edited = emitters.get(i).modules();
                Player.of(instance).changes.set(i, modules -> edited, "set");
            }
        }
        setInputs(instance, now);
        if (now.playing() && (now.stops() != before.stops() || !before.playing() || instance.isFinished())) {
            instance.play();
        }
        instance.emit(EMITTED * (now.emits() - before.emits()));
    }

    private static void setInputs(EffectInstance instance, Request request) {
        request.input()
                .inputs()
                .forEach((name, value) -> Player.of(instance).changes.setInput(name, value));
    }
}

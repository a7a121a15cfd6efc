package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Transform;
import dev.emberline.pool.Space;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Making one emitter a follower or a sub-emitter of another. It joins its parent's group, and leaves any parent that it had. */
public final class ChildEdits {
    private static final ModuleType<SubEmitters> LINKS = Modules.owner(SubEmitters.LIST);
    private static final ModuleType<Follow> FOLLOW = Modules.owner(Follow.EMITTER);

    private ChildEdits() {}

    /**
     * Makes some emitters followers.
     *
     * @param space {@link Space#LOCAL} to ride with the particles, or {@link Space#EFFECT} to be left along their paths
     */
    public static void follow(Document document, List<Integer> emitters, int leader, Space space) {
        document.edit(
                "Follow " + document.nameOf(leader),
                effect -> emitters.stream()
                        .reduce(
                                effect,
                                (changed, emitter) -> following(changed, emitter, leader, space),
                                (one, other) -> other));
    }

    /** Makes some emitters sub-emitters. */
    public static void link(Document document, List<Integer> emitters, int parent, SubEmitter.Event event) {
        document.edit(
                "Link sub-emitter",
                effect -> emitters.stream()
                        .reduce(
                                effect,
                                (changed, emitter) -> linked(changed, emitter, parent, event),
                                (one, other) -> other));
    }

    /** Lets some emitters play by themselves again. */
    public static void detach(Document document, List<Integer> emitters) {
        document.editExactly(
                "Detach", effect -> emitters.stream().reduce(effect, ChildEdits::detached, (one, other) -> other));
    }

    private static Effect following(Effect effect, int emitter, int leader, Space space) {
        return adopted(effect, emitter, leader)
                .withModules(
                        emitter,
                        modules -> modules.with(
                                        Follow.EMITTER,
                                        effect.emitters().get(leader).name())
                                .with(Main.SIMULATION_SPACE, space));
    }

    static Effect linked(Effect effect, int child, int parent, SubEmitter.Event event) {
        Settings<SubEmitter> link = ((Kind.Items<SubEmitter>) SubEmitters.LIST.kind())
                .item()
                .defaults()
                .with(SubEmitter.EVENT, event)
                .with(SubEmitter.EMITTER, effect.emitters().get(child).name());
        return adopted(effect, child, parent)
                .withModules(
                        parent,
                        modules -> modules.with(SubEmitters.LIST, Lists.appended(modules.get(SubEmitters.LIST), link))
                                .switched(LINKS, true));
    }

    private static Effect adopted(Effect effect, int child, int parent) {
        return Item.emitter(child)
                .with(
                        detached(effect, child),
                        Emitter.GROUP,
                        Group.GROUP,
                        effect.emitters().get(parent).group());
    }

    private static Effect detached(Effect effect, int child) {
        String name = effect.emitters().get(child).name();
        return effect.withModules(child, modules -> modules.without(FOLLOW)).withEachEmitter(parent -> {
            List<Settings<SubEmitter>> links = parent.modules().get(SubEmitters.LIST),
                    kept =
                            links.stream()
                                    .filter(link ->
                                            !link.get(SubEmitter.EMITTER).equals(name))
                                    .toList();
            return kept.size() == links.size()
                    ? parent
                    : parent.with(
                            kept.isEmpty()
                                    ? parent.modules().without(LINKS)
                                    : parent.modules().with(SubEmitters.LIST, kept));
        });
    }

    /** For each birth sub-emitter that has no other link and no chance: making it a follower, which looks the same. */
    static Stream<EmitterEdits.Fix> followerFixes(Effect effect, int parent) {
        return EmitterRole.links(effect.emitters().get(parent))
                .filter(link -> link.get(SubEmitter.EVENT) == SubEmitter.Event.BIRTH
                        && link.get(SubEmitter.PROBABILITY) == 1
                        && effect.indexOf(link.get(SubEmitter.EMITTER)) >= 0)
                .filter(link -> effect.emitters().stream()
                                .flatMap(EmitterRole::links)
                                .filter(other -> other.get(SubEmitter.EMITTER).equals(link.get(SubEmitter.EMITTER)))
                                .count()
                        == 1)
                .map(link -> new EmitterEdits.Fix(
                        "Make \"" + link.get(SubEmitter.EMITTER) + "\" a follower",
                        old -> {
                            int child = old.indexOf(link.get(SubEmitter.EMITTER));
                            Set<Follow.Trait> traits = link.get(SubEmitter.INHERIT).stream()
                                    .filter(trait -> trait != SubEmitter.Trait.VELOCITY)
                                    .map(trait -> Follow.Trait.valueOf(trait.name()))
                                    .collect(Collectors.toUnmodifiableSet());
                            boolean inWorld =
                                    old.emitters().get(child).modules().get(Main.SIMULATION_SPACE) == Space.WORLD;
                            return following(old, child, parent, inWorld ? Space.WORLD : Space.EFFECT)
                                    .withModules(
                                            child,
                                            modules -> modules.with(Follow.INHERIT, traits)
                                                    .with(Transform.POSITION, Vec3.ZERO));
                        },
                        true));
    }
}

package dev.emberline.tools.editor;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Anchor;
import dev.emberline.modules.Collision;
import dev.emberline.modules.ForceField;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Volume;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adding emitters, modules and list items, and fixing what is not procedural. */
public final class EmitterEdits {

    private EmitterEdits() {}

    /** Adds an emitter at the end, under a free name and with a seed of its own, and selects it. */
    public static void add(Document document, Emitter emitter) {
        TreeEdits.add(
                document,
                "Add " + emitter.name(),
                Effect.of("", emitter.with(Starters.forView(emitter.modules(), document.effect()))));
    }

    static String freeName(String wanted, Predicate<String> taken) {
        String stem = wanted.replaceFirst(" \\d+$", "");
        return Stream.concat(Stream.of(wanted), IntStream.iterate(2, n -> n + 1).mapToObj(n -> stem + " " + n))
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    /** Changes the modules of the emitter that is being dragged, if it is still there. */
    public static void change(Document document, String emitter, String step, UnaryOperator<ModuleSet> change) {
        int index = document.effect().indexOf(emitter);
        if (index >= 0) {
            document.editModules(step, index, change);
        }
    }

    /** Adds a new child that fires a burst where the parent's particles die. */
    public static void addSubEmitter(Document document, int parent) {
        document.edit("Add sub-emitter", effect -> {
            int at = effect.emitters().size();
            return ChildEdits.linked(
                    Parts.insert(
                                    effect,
                                    Effect.of(
                                            "",
                                            Starters.child()
                                                    .with(Starters.forView(
                                                            Starters.child().modules(), effect))),
                                    at)
                            .effect(),
                    at,
                    parent,
                    SubEmitter.Event.DEATH);
        });
    }

    public static void addModule(Document document, int emitter, ModuleType<?> type) {
        if (type.equals(Modules.owner(SubEmitters.LIST))) {
            addSubEmitter(document, emitter);
        } else {
            document.editModules("Add " + type.label(), emitter, modules -> {
                ModuleSet added = Starters.withAdded(modules, type);
                return withModuleOf(Starters.forView(added, document.effect()), type, added);
            });
        }
    }

    private static <M> ModuleSet withModuleOf(ModuleSet source, ModuleType<M> type, ModuleSet modules) {
        return modules.with(type, source.get(type));
    }

    /** The emitters that could become sub-emitters of one: all that play by themselves and are not above it. */
    public static List<Integer> linkable(Document document, int parent) {
        Effect effect = document.effect();
        return IntStream.range(0, effect.emitters().size())
                .filter(other -> !document.compiled(other).isChild
                        && !Parts.withChildren(effect, List.of(Item.emitter(other)))
                                .contains(Item.emitter(parent)))
                .boxed()
                .toList();
    }

    /** Adds an item to a list, with values that have a visible effect. */
    public static <I> void addItem(Setting<List<Settings<I>>> list, Section<I> item) {
        Document document = list.document();
        if (list.param().equals(SubEmitters.LIST)) {
            addSubEmitter(document, list.emitter());
        } else if (list.param().equals(Effect.INPUTS)) {
            document.edit("Add input", InputEdits::withNewInput);
        } else if (list.param().equals(Group.KEYS)) {
            document.selectedGroup().ifPresent(group -> GroupEdits.addKey(document, group));
        } else if (list.param().equals(Effect.MARKERS)) {
            MarkerEdits.add(document, Nanos.seconds(document.playback.time()));
        } else {
            list.set(
                    "Add " + item.label().toLowerCase(Locale.ROOT),
                    Lists.appended(
                            list.get(), list.param().equals(Collision.COLLIDERS) ? item.defaults() : anchored(item)));
        }
    }

    /** A new field or volume moves with its emitter. A collider starts as the ground. */
    private static <I> Settings<I> anchored(Section<I> item) {
        Settings<I> settings = item.defaults();
        for (Param<I, ?> param : item.params()) {
            if (param.equals(Volume.SPACE) || param.equals(ForceField.SPACE)) {
                settings = withAnchor(settings, param);
            }
        }
        return settings;
    }

    @SuppressWarnings("unchecked") // the caller has checked that it is an anchor
    private static <I> Settings<I> withAnchor(Settings<I> settings, Param<I, ?> anchor) {
        return settings.with((Param<I, Anchor>) anchor, Anchor.EMITTER);
    }

    public static void reroll(Document document) {
        document.edit(
                "Reroll seed",
                effect -> effect.with(Effect.SEED, (int)
                        (Hash.combine(0, effect.settings().get(Effect.SEED)) >>> 44)));
    }

    /** A {@link Reason.Fix}, as a change to a whole effect. */
    public record Fix(String label, UnaryOperator<Effect> change, boolean replaces) {}

    /** The fixes for a reason, best first. There are none for an emitter of a nested file. */
    public static List<Fix> fixes(Effect effect, Verdict.Finding finding) {
        if (finding.emitter() >= effect.emitters().size()) {
            return List.of();
        }
        Stream<Fix> own = finding.reason().fixes().get().stream()
                .map(fix ->
                        new Fix(fix.label(), old -> old.withModules(finding.emitter(), fix.change()), fix.replaces()));
        boolean ofLinks = finding.reason().module().equals(Modules.owner(SubEmitters.LIST));
        return Stream.concat(ofLinks ? ChildEdits.followerFixes(effect, finding.emitter()) : Stream.empty(), own)
                .toList();
    }

    public static void applyFix(Document document, Fix fix) {
        document.edit(fix.label(), fix.change());
    }
}

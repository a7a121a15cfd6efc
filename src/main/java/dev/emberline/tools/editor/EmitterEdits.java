package dev.emberline.tools.editor;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Hash;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.model.Input;
import dev.emberline.core.model.SubEmitterGraph;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the emitter list's gestures mean. */
public final class EmitterEdits {
    /** An emitter's row in the list: sub-emitters follow their first parent, one level deeper. */
    public record Row(int emitter, int depth) {}

    private EmitterEdits() {}

    public static List<Row> rows(Effect effect) {
        List<Row> rows = new ArrayList<>();
        SubEmitterGraph graph = effect.graph();
        int[] firstParents = IntStream.range(0, effect.emitters().size())
                .map(i -> graph.parentsOf(i).stream().findFirst().orElse(-1))
                .toArray();
        addChildren(firstParents, -1, 0, rows);
        return rows;
    }

    /** The emitters' indices, in the order of their rows. */
    public static List<Integer> order(Effect effect) {
        return rows(effect).stream().map(Row::emitter).toList();
    }

    private static void addChildren(int[] firstParents, int parent, int depth, List<Row> rows) {
        for (int child = 0; child < firstParents.length; child++) {
            if (firstParents[child] == parent) {
                rows.add(new Row(child, depth));
                addChildren(firstParents, child, depth + 1, rows);
            }
        }
    }

    /** Adds an emitter at the end, under a free name and with a seed of its own, and selects it. */
    public static void add(Document document, Emitter emitter) {
        insert(
                document,
                "Add " + emitter.name(),
                Effect.of("", emitter),
                document.effect().emitters().size());
    }

    public static void duplicate(Document document, int index) {
        Emitter emitter = document.emitter(index);
        insert(document, "Duplicate " + emitter.name(), Effect.of("", emitter), index + 1);
    }

    /** Inserts an effect's emitters and models, keeping the links among them, and selects the first emitter. */
    static void insert(Document document, String step, Effect part, int at) {
        if (document.edit(step, effect -> {
            ModelEdits.Added added = ModelEdits.add(effect, part.models());
            return inserted(
                    added.effect(),
                    part.emitters().stream()
                            .map(emitter -> emitter.with(added.relink(emitter.modules())))
                            .toList(),
                    at);
        })) {
            document.select(at);
        }
    }

    private static Effect inserted(Effect effect, List<Emitter> emitters, int at) {
        Effect group = Effect.of("").withEmitters(emitters);
        for (int i = 0; i < emitters.size(); i++) {
            Effect others = group;
            String own = emitters.get(i).name();
            group = EmitterLinks.rename(
                    group,
                    i,
                    freeName(
                            own,
                            name -> effect.indexOf(name) >= 0 || (!name.equals(own) && others.indexOf(name) >= 0)));
        }
        List<Emitter> all = new ArrayList<>(effect.emitters());
        for (int i = 0; i < emitters.size(); i++) {
            Set<Integer> seeds = all.stream()
                    .map(emitter -> emitter.settings().get(Emitter.SEED))
                    .collect(Collectors.toSet());
            int seed = IntStream.iterate(0, next -> next + 1)
                    .filter(next -> !seeds.contains(next))
                    .findFirst()
                    .orElseThrow();
            all.add(at + i, group.emitters().get(i).with(Emitter.SEED, seed));
        }
        return effect.withEmitters(all);
    }

    static String freeName(String wanted, Predicate<String> taken) {
        String stem = wanted.replaceFirst(" \\d+$", "");
        return Stream.concat(Stream.of(wanted), IntStream.iterate(2, n -> n + 1).mapToObj(n -> stem + " " + n))
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    /** An emitter and all its descendants. */
    static List<Emitter> withDescendants(Effect effect, int index) {
        Emitter emitter = effect.emitters().get(index);
        Stream<Emitter> below = emitter.children().stream()
                .map(effect::indexOf)
                .filter(child -> child >= 0)
                .flatMap(child -> withDescendants(effect, child).stream());
        return Stream.concat(Stream.of(emitter), below).distinct().toList();
    }

    public static void remove(Document document, int index) {
        document.edit("Delete " + document.nameOf(index), effect -> EmitterLinks.remove(effect, index));
    }

    public static boolean rename(Document document, int index, String name) {
        String old = document.nameOf(index);
        boolean solo = document.isSolo(index);
        boolean renamed = document.edit("Rename emitter", effect -> EmitterLinks.rename(effect, index, name.strip()));
        if (renamed) {
            document.keepHiddenAndSolo(old, name.strip(), solo);
        }
        return renamed;
    }

    public static void toggleEnabled(Document document, int index) {
        Emitter emitter = document.emitter(index);
        document.edit(
                (emitter.enabled() ? "Disable " : "Enable ") + emitter.name(),
                effect -> effect.withEmitters(
                        Lists.replaced(effect.emitters(), index, emitter.with(Emitter.ENABLED, !emitter.enabled()))));
    }

    /** Changes the modules of the emitter that is being dragged, if it is still there. */
    public static void change(Document document, String emitter, String step, UnaryOperator<ModuleSet> change) {
        int index = document.effect().indexOf(emitter);
        if (index >= 0) {
            document.editModules(step, index, change);
        }
    }

    /** Moves an emitter to another's place in the list. */
    public static void move(Document document, int from, int to) {
        List<Emitter> emitters = document.effect().emitters();
        if (from >= 0 && from != to && to >= 0 && to < emitters.size()) {
            document.edit(
                    "Reorder emitters",
                    effect ->
                            effect.withEmitters(Lists.inserted(Lists.removed(emitters, from), to, emitters.get(from))));
            document.select(to);
        }
    }

    /** Adds a new child that fires a burst where the parent's particles die. */
    public static void addSubEmitter(Document document, int parent) {
        document.edit("Add sub-emitter", effect -> {
            int at = effect.emitters().size();
            Effect grown = inserted(effect, List.of(Starters.child()), at);
            Settings<SubEmitter> link = ((Kind.Items<SubEmitter>) SubEmitters.LIST.kind())
                    .item()
                    .defaults()
                    .with(SubEmitter.EVENT, SubEmitter.Event.DEATH)
                    .with(SubEmitter.EMITTER, grown.emitters().get(at).name());
            return grown.withModules(
                    parent,
                    modules -> modules.with(SubEmitters.LIST, Lists.appended(modules.get(SubEmitters.LIST), link))
                            .switched(Modules.owner(SubEmitters.LIST), true));
        });
    }

    public static void addModule(Document document, int emitter, ModuleType<?> type) {
        if (type.equals(Modules.owner(SubEmitters.LIST))) {
            addSubEmitter(document, emitter);
        } else {
            document.editModules("Add " + type.label(), emitter, modules -> Starters.withAdded(modules, type));
        }
    }

    /** Adds an item to a list, with values that have a visible effect. */
    public static <I> void addItem(Setting<List<Settings<I>>> list, Section<I> item) {
        Document document = list.document();
        if (list.param().equals(SubEmitters.LIST)) {
            addSubEmitter(document, list.emitter());
        } else if (list.param().equals(Effect.INPUTS)) {
            document.edit("Add input", EmitterEdits::withNewInput);
        } else {
            list.set("Add " + item.label().toLowerCase(Locale.ROOT), Lists.appended(list.get(), item.defaults()));
        }
    }

    private static Effect withNewInput(Effect effect) {
        String name = freeName(
                Input.NAME.defaultValue(),
                taken -> effect.inputs().stream()
                        .anyMatch(input -> input.get(Input.NAME).equals(taken)));
        List<Settings<Input.Target>> targets = effect.emitters().stream()
                .limit(1)
                .map(emitter -> Input.Target.SECTION.defaults().with(Input.Target.EMITTER, emitter.name()))
                .toList();
        return effect.with(
                Effect.INPUTS,
                Lists.appended(
                        effect.inputs(),
                        Input.SECTION.defaults().with(Input.NAME, name).with(Input.TARGETS, targets)));
    }

    public static void reroll(Document document) {
        document.edit(
                "Reroll seed",
                effect -> effect.with(Effect.SEED, (int)
                        (Hash.combine(0, effect.settings().get(Effect.SEED)) >>> 44)));
    }

    public static void applyFix(Document document, Verdict.Finding finding, Reason.Fix fix) {
        document.editModules(fix.label(), finding.emitter(), fix.change());
    }
}

package dev.emberline.core.model;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.Recolor;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A whole effect, as a file holds it. An edit makes a new one. */
public final class Effect {
    public static final Param<Effect, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "").help("The effect's title.");
    public static final Param<Effect, Integer> SEED = Param.integer("seed", 0)
            .range(Integer.MIN_VALUE, Integer.MAX_VALUE)
            .help("Picks the random numbers in the editor and the commands. A game gives each instance its own.");
    public static final Param<Effect, List<Settings<Input>>> INPUTS =
            Param.list("inputs", Input.SECTION).help("Named values that a game sets, such as the rain's intensity.");

    public static final Param<Effect, List<Settings<Model>>> MODELS =
            Param.list("models", Model.SECTION).help("The models that meshes and shapes can name.");
    public static final Param<Effect, List<Settings<Group>>> GROUPS =
            Param.list("groups", Group.SECTION).help("Sets of emitters that are placed, timed and recoloured as one.");
    public static final Param<Effect, List<Settings<Marker>>> MARKERS =
            Param.list("markers", Marker.SECTION).help("Named moments that a game hears.");
    public static final Recolor.Params<Effect> RECOLOR = new Recolor.Params<>();
    public static final Section<Effect> SECTION = new Section<>(
            "effect",
            "Effect",
            List.of(NAME, SEED, RECOLOR.hue, RECOLOR.saturation, RECOLOR.brightness, INPUTS, MARKERS, GROUPS, MODELS));

    private final Settings<Effect> settings;
    private final Settings<StageSettings> stage;
    private final List<Emitter> emitters;

    /** Made when it is first asked for. Threads that race make equal ones. */
    private @Nullable SubEmitterGraph graph;

    private @Nullable GroupTree groupTree;

    public Effect(Settings<Effect> settings, Settings<StageSettings> stage, List<Emitter> emitters) {
        this.settings = settings;
        this.stage = stage;
        this.emitters = List.copyOf(emitters);
    }

    public static Effect of(String name, Emitter... emitters) {
        return new Effect(SECTION.defaults().with(NAME, name), StageSettings.SECTION.defaults(), List.of(emitters));
    }

    public Settings<Effect> settings() {
        return settings;
    }

    public Settings<StageSettings> stage() {
        return stage;
    }

    public List<Emitter> emitters() {
        return emitters;
    }

    public String name() {
        return settings.get(NAME);
    }

    public List<Settings<Input>> inputs() {
        return settings.get(INPUTS);
    }

    public List<Settings<Model>> models() {
        return settings.get(MODELS);
    }

    public <T> Effect with(Param<Effect, T> param, T value) {
        return new Effect(settings.with(param, value), stage, emitters);
    }

    public List<Settings<Group>> groups() {
        return settings.get(GROUPS);
    }

    /** A copy with every item of one of its lists changed. */
    public <I> Effect withEach(Param<Effect, List<Settings<I>>> list, UnaryOperator<Settings<I>> change) {
        return with(list, settings.get(list).stream().map(change).collect(Lists.immutable()));
    }

    public Effect withEachEmitter(UnaryOperator<Emitter> change) {
        return withEmitters(emitters.stream().map(change).collect(Lists.immutable()));
    }

    public Effect withGroup(int index, UnaryOperator<Settings<Group>> change) {
        return with(GROUPS, Lists.replaced(groups(), index, change.apply(groups().get(index))));
    }

    public GroupTree groupTree() {
        GroupTree known = groupTree;
        if (known == null) {
            groupTree = known = new GroupTree(settings);
        }
        return known;
    }

    /** Whether a name can only be that of an emitter in another file, which is not known until that file is read. */
    public boolean isNested(String emitter) {
        return indexOf(emitter) < 0
                && groups().stream()
                        .anyMatch(group ->
                                !group.isDefault(Group.EFFECT) && emitter.startsWith(group.get(Group.NAME) + "/"));
    }

    public Effect withStage(Settings<StageSettings> changed) {
        return new Effect(settings, changed, emitters);
    }

    public Effect withEmitters(List<Emitter> changed) {
        return new Effect(settings, stage, changed);
    }

    public Effect withModules(int emitter, UnaryOperator<ModuleSet> change) {
        Emitter old = emitters.get(emitter);
        return withEmitters(Lists.replaced(emitters, emitter, old.with(change.apply(old.modules()))));
    }

    /** The limits on its settings that it is past, and its broken links. */
    public List<Problem> problems() {
        List<Problem> past = EffectLimits.check(this);
        return Stream.of(
                        past,
                        EmitterLinks.check(this),
                        groups().size() > EffectLimits.MOST_GROUPS ? List.<Problem>of() : GroupLinks.check(this),
                        ModelLinks.check(this))
                .flatMap(List::stream)
                .collect(Lists.immutable());
    }

    /** The index of the emitter with a name, or −1. */
    public int indexOf(String emitter) {
        return graph().indexOf(emitter);
    }

    /** Which emitters are sub-emitters of which. */
    public SubEmitterGraph graph() {
        SubEmitterGraph known = graph;
        if (known == null) {
            graph = known = new SubEmitterGraph(emitters);
        }
        return known;
    }

    /** For each parameter of an emitter that inputs target, by its path: where those inputs start among an instance's. */
    public Map<String, int[]> inputsOf(String emitter) {
        Map<String, int[]> found = new HashMap<>();
        for (int i = 0; i < inputs().size(); i++) {
            for (Settings<Input.Target> target : inputs().get(i).get(Input.TARGETS)) {
                if (target.get(Input.Target.EMITTER).equals(emitter)) {
                    found.merge(
                            target.get(Input.Target.PARAMETER),
                            new int[] {Input.NUMBERS * i},
                            (old, one) -> IntStream.concat(IntStream.of(old), IntStream.of(one))
                                    .toArray());
                }
            }
        }
        return found;
    }

    /** Whether an input targets anything of an emitter that is simulated. */
    public boolean simulatesInputs(String emitter) {
        return inputs().stream()
                .anyMatch(input -> input.get(Input.TARGETS).stream()
                        .anyMatch(target ->
                                target.get(Input.Target.EMITTER).equals(emitter) && Input.isSimulated(input, target)));
    }

    /** The inputs' values before the game sets them, with {@link Input#NUMBERS} numbers for each. */
    public double[] initialInputs() {
        return inputs().stream()
                .map(Input::initial)
                .flatMapToDouble(value -> IntStream.range(0, Input.NUMBERS).mapToDouble(value::get))
                .toArray();
    }

    /** As {@link #initialInputs}, with each number at its highest. */
    public double[] highestInputs() {
        double[] values = initialInputs();
        for (int i = 0; i < inputs().size(); i++) {
            if (inputs().get(i).get(Input.TYPE) == InputValue.Type.NUMBER) {
                values[Input.NUMBERS * i] = inputs().get(i).get(Input.MAX);
            }
        }
        return values;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Effect that
                && settings.equals(that.settings)
                && stage.equals(that.stage)
                && emitters.equals(that.emitters);
    }

    @Override
    public int hashCode() {
        return Objects.hash(settings, stage, emitters);
    }

    @Override
    public String toString() {
        return List.of(settings, stage, emitters).toString();
    }
}

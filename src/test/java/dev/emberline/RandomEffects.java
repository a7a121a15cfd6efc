package dev.emberline;

import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.math.Hash;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Follow;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Mask;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random effects, generated from the descriptors, so that a new module or parameter is covered without being named. */
public final class RandomEffects {
    private final Random random;

    public RandomEffects(long seed) {
        random = new Random(Hash.combine(0, seed));
    }

    /** One to three emitters with any modules, and perhaps sub-emitters. */
    public Effect any() {
        int count = 1 + random.nextInt(3);
        List<Emitter> emitters = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ModuleSet modules = modules(0.25);
            if (i + 1 < count && random.nextBoolean()) {
                Settings<SubEmitter> link =
                        settings(Effects.item(SubEmitters.LIST).section()).with(SubEmitter.EMITTER, "e" + (i + 1));
                modules = modules.with(SubEmitters.LIST, List.of(link));
            }
            emitters.add(Emitter.of("e" + i, random.nextInt(), modules));
        }
        Effect effect = Effect.of("random").withEmitters(emitters).with(Effect.SEED, random.nextInt());
        return random.nextBoolean() ? effect : composed(effect);
    }

    /** Up to three procedural emitters, in groups and following each other. */
    public Effect proceduralComposition() {
        List<Emitter> emitters = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(i -> procedural().emitters().get(0).with(Emitter.NAME, "e" + i))
                .toList();
        return composed(Effect.of("random").withEmitters(emitters));
    }

    /** Puts an effect's emitters into two groups, one within the other, and lets some follow the one before. */
    private Effect composed(Effect effect) {
        List<Settings<Group>> groups = List.of(group("outer", ""), group("inner", "outer"));
        List<Emitter> emitters = new ArrayList<>();
        for (Emitter emitter : effect.emitters()) {
            int index = emitters.size();
            boolean follows = index > 0 && effect.graph().parentsOf(index).isEmpty() && random.nextInt(4) > 0;
            ModuleSet modules = follows
                    ? emitter.modules()
                            .with(Follow.EMITTER, "e" + (index - 1))
                            .switched(Modules.owner(Follow.EMITTER), true)
                    : emitter.modules();
            emitters.add(emitter.with(modules)
                    .with(Emitter.GROUP, List.of("", "outer", "inner").get(random.nextInt(3))));
        }
        return effect.withEmitters(emitters).with(Effect.GROUPS, groups);
    }

    private Settings<Group> group(String name, String parent) {
        Settings<Group> drawn = settings(Group.SECTION);
        List<Settings<Group.Key>> keys = Stream.generate(() -> settings(Group.Key.SECTION))
                .limit(random.nextBoolean() ? 0 : 3)
                .toList();
        return drawn.with(Group.NAME, name)
                .with(Group.GROUP, parent)
                .with(Group.ENABLED, true)
                .with(Group.KEYS, keys)
                .with(Group.INPUTS, Map.of())
                .with(Group.DELAY, random.nextBoolean() ? 0 : number(0, 0.6))
                .with(Group.SPEED, random.nextBoolean() ? 1 : number(0.6, 1.5));
    }

    /** One emitter, with the first fix of each reason applied until it has none. */
    public Effect procedural() {
        ModuleSet modules = modules(0.5);
        for (List<Reason> reasons = new CompiledEmitter(modules).reasons;
                !reasons.isEmpty();
                reasons = new CompiledEmitter(modules).reasons) {
            modules = reasons.get(0).fixes().get().get(0).change().apply(modules);
        }
        return Effect.of("random", Emitter.of("e0", random.nextInt(), modules)).with(Effect.SEED, random.nextInt());
    }

    private ModuleSet modules(double chance) {
        ModuleSet modules = ModuleSet.MINIMAL;
        for (ModuleType<?> type : Modules.ALL) {
            if (!type.equals(Modules.owner(SubEmitters.LIST))
                    && (Modules.REQUIRED.contains(type)
                            || type.equals(Modules.SHAPE)
                            || random.nextDouble() < chance)) {
                modules = with(modules, type);
            }
        }
        // These keep a test quick, and make sure that there is something to see. A third of the pools can fill.
        return modules.with(Main.DURATION, number(0.3, 2))
                .with(Main.START_LIFETIME, scalar(new Limits(0.2, 1.2, false), true))
                .with(Main.START_DELAY, random.nextBoolean() ? 0 : number(0, 0.5))
                .with(Main.START_AGE, random.nextInt(4) > 0 ? Scalar.of(0) : Scalar.between(0, 0.3))
                .with(Main.SIMULATION_SPEED, random.nextBoolean() ? 1 : number(0.4, 2.2))
                .with(Main.MAX_PARTICLES, random.nextInt(3) == 0 ? 3 + random.nextInt(12) : 500)
                .with(Emission.RATE_OVER_TIME, scalar(new Limits(-5, 40, false), true));
    }

    private <M> ModuleSet with(ModuleSet modules, ModuleType<M> type) {
        return modules.with(
                type,
                settings(type.section())
                        .with(type.enabled(), Modules.REQUIRED.contains(type) || random.nextInt(8) > 0));
    }

    private <M> Settings<M> settings(Section<M> section) {
        Slot<Settings<M>> settings = Slot.holding(section.defaults());
        section.params().stream().filter(param -> random.nextInt(5) < 3).forEach(param -> draw(param, settings));
        return settings.get();
    }

    private <M, T> void draw(Param<M, T> param, Slot<Settings<M>> settings) {
        double reach = param.unit().startsWith("°") ? 200 : 3;
        double least = param.limits().aboveMin()
                ? 0.2
                : Math.max(-reach, param.limits().min());
        Limits limits = new Limits(least, Math.min(reach, param.limits().max()), false);
        param.kind().accept(new Drawer(limits), Slot.parameter(settings, param)).run();
    }

    private double number(double min, double max) {
        // Round numbers make ties, which is where the schedule is most easily wrong.
        return Numbers.clamp(
                Numbers.round(min + (max - min) * random.nextDouble(), random.nextBoolean() ? 1 : 12), min, max);
    }

    public Scalar scalar(Limits limits, boolean curves) {
        return switch (random.nextInt(curves ? 4 : 2)) {
            case 0 -> Scalar.of(number(limits.min(), limits.max()));
            case 1 -> Scalar.between(number(limits.min(), limits.max()), number(limits.min(), limits.max()));
            case 2 -> Scalar.of(curve(limits));
            default -> Scalar.between(curve(limits), curve(limits));
        };
    }

    public Curve curve(Limits limits) {
        Supplier<OptionalDouble> slope = () -> random.nextBoolean()
                ? OptionalDouble.empty()
                : OptionalDouble.of(number(-2, 2) * (limits.max() - limits.min()) + 0.0);
        return new Curve(times(random.nextInt(8) == 0 ? 14 : 5)
                .map(time -> new Curve.Key(
                        time, number(limits.min(), limits.max()), slope.get(), slope.get(), random.nextInt(5) == 0))
                .toList());
    }

    private Stream<Double> times(int most) {
        return Stream.generate(() -> Numbers.round(number(0, 1), 3)).limit(1 + random.nextInt(most)).toList().stream()
                .distinct()
                .sorted();
    }

    public Gradient gradient() {
        return new Gradient(
                times(4).map(time -> new Gradient.ColorStop(time, new Rgba(random.nextInt())))
                        .toList(),
                times(4).map(time -> new Gradient.AlphaStop(time, number(0, 1))).toList(),
                random.nextInt(4) == 0);
    }

    private final class Drawer implements Kind.Visitor<Runnable> {
        private final Limits limits;

        Drawer(Limits limits) {
            this.limits = limits;
        }

        private double any() {
            return number(limits.min(), limits.max());
        }

        @Override
        public Runnable decimal(Slot<Double> slot) {
            return () -> slot.set(any());
        }

        @Override
        public Runnable whole(Slot<Integer> slot) {
            return () -> slot.set((int) any());
        }

        @Override
        public Runnable flag(Slot<Boolean> slot) {
            return () -> slot.set(random.nextBoolean());
        }

        @Override
        public Runnable text(Kind.Text.Role role, Slot<String> slot) {
            return () -> slot.set(role == Kind.Text.Role.TEXTURE ? "builtin:spark" : slot.get());
        }

        @Override
        public Runnable pair(Slot<Vec2> slot) {
            return () -> slot.set(new Vec2(any(), any()));
        }

        @Override
        public Runnable vector(Slot<Vec3> slot) {
            return () -> slot.set(new Vec3(any(), number(0.1, limits.max()), random.nextInt(4) == 0 ? 0 : any()));
        }

        @Override
        public Runnable color(Slot<Rgba> slot) {
            return () -> slot.set(new Rgba(random.nextInt()));
        }

        @Override
        public Runnable scalar(Kind.Varying kind, Slot<Scalar> slot) {
            return () -> slot.set(
                    kind.random() ? RandomEffects.this.scalar(limits, kind.curves()) : Scalar.of(curve(limits)));
        }

        @Override
        public Runnable numbers(Slot<NumberList> slot) {
            return () -> slot.set(new NumberList(random.doubles(9).toArray()));
        }

        @Override
        public Runnable tint(Kind.Tinted kind, Slot<Tint> slot) {
            return () -> slot.set(
                    switch (kind.random() ? random.nextInt(5) : 2) {
                        case 0 -> Tint.of(new Rgba(random.nextInt()));
                        case 1 -> new Tint.Between(new Rgba(random.nextInt()), new Rgba(random.nextInt()));
                        case 2 -> Tint.of(gradient());
                        case 3 -> new Tint.BetweenGradients(gradient(), gradient());
                        default -> new Tint.RandomFrom(gradient());
                    });
        }

        @Override
        public Runnable input(Slot<InputValue> slot) {
            return () -> slot.set(new InputValue.Amount(any()));
        }

        @Override
        public Runnable inputs(Slot<Map<String, InputValue>> slot) {
            return () -> slot.set(Map.of("amount", new InputValue.Amount(any())));
        }

        @Override
        public Runnable mask(Slot<Mask> slot) {
            return () -> slot.set(new Mask(List.of("#..", ".#" + (random.nextBoolean() ? "#" : "."))));
        }

        @Override
        public <E extends Enum<E>> Runnable choice(List<E> options, Slot<E> slot) {
            return () -> slot.set(options.get(random.nextInt(options.size())));
        }

        @Override
        public <E extends Enum<E>> Runnable choices(List<E> options, Slot<Set<E>> slot) {
            return () -> slot.set(
                    options.stream().filter(option -> random.nextBoolean()).collect(Collectors.toUnmodifiableSet()));
        }

        @Override
        public <M> Runnable list(Section<M> item, Slot<List<Settings<M>>> slot) {
            return () -> slot.set(Stream.generate(() -> settings(item))
                    .limit(1 + random.nextInt(2))
                    .toList());
        }

        @Override
        public <V> Runnable optional(Kind.Maybe<V> kind, Slot<Optional<V>> slot) {
            return kind.inner().accept(this, kind.inside(slot));
        }
    }
}

package dev.emberline.tools.importer.draft;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.modules.Modules;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** An emitter under construction. It takes any number, and notes one that had to be brought within a limit. */
public final class EmitterDraft extends Notes {
    private final String name;
    private ModuleSet modules = ModuleSet.MINIMAL;
    private boolean enabled = true;
    private String group = "";

    EmitterDraft(String name) {
        this.name = name;
    }

    /** Unique within the effect. */
    public String name() {
        return name;
    }

    public <M, T> T get(Param<M, T> param) {
        return modules.get(param);
    }

    /** Sets a value, and adds its module if need be. */
    public <M, T> void set(Param<M, T> param, T value) {
        modules = modules.with(param, fitted(param, value));
    }

    /** Sets a value unless it is the default, so that no module is added that does nothing. */
    public <M, T> void setIfUsed(Param<M, T> param, T value) {
        if (!fitted(param, value).equals(param.defaultValue())) {
            set(param, value);
        }
    }

    /** Sets the size of the pool. Files often give a huge one to mean "no limit". */
    public void setPool(int particles, int most) {
        set(Main.MAX_PARTICLES, Math.min(particles, most));
        if (particles > most) {
            approximated(Main.MAX_PARTICLES.label(), particles + " becomes " + most);
        }
    }

    /** Adds an item to a list, such as a burst. */
    public <M, I> void add(Param<M, List<Settings<I>>> list, Consumer<Item<I>> fill) {
        if (get(list).size() == EffectLimits.MOST_ITEMS) {
            dropped(list.label(), "those after the first " + EffectLimits.MOST_ITEMS);
            return;
        }
        Item<I> item = new Item<>(((Kind.Items<I>) list.kind()).item().defaults());
        fill.accept(item);
        set(list, Lists.appended(get(list), item.settings));
    }

    /** Switches the module of a parameter on or off. */
    public void switchModule(Param<?, ?> param, boolean on) {
        modules = modules.switched(Modules.owner(param), on);
    }

    public boolean isOn(Param<?, ?> param) {
        return modules.isOn(Modules.owner(param));
    }

    public boolean isEnabled() {
        return enabled;
    }

    public String group() {
        return group;
    }

    public void moveTo(String newGroup) {
        group = newGroup;
    }

    public void switchOff() {
        enabled = false;
    }

    Emitter emitter(int seed) {
        return Emitter.of(name, seed, modules).with(Emitter.ENABLED, enabled).with(Emitter.GROUP, group);
    }

    /** A list's item under construction. */
    public final class Item<I> {
        private Settings<I> settings;

        private Item(Settings<I> settings) {
            this.settings = settings;
        }

        public <T> Item<I> set(Param<I, T> param, T value) {
            settings = settings.with(param, fitted(param, value));
            return this;
        }
    }

    @SuppressWarnings("unchecked") // each branch returns the type that it was given
    private <T> T fitted(Param<?, ?> param, T value) {
        Object fitted = value;
        if (value instanceof Double number) {
            fitted = held(param, Scalars.rounded(number));
        } else if (value instanceof Integer whole) {
            fitted = (int) held(param, whole);
        } else if (value instanceof Scalar scalar) {
            fitted = Scalars.map(scalar, key -> fitted(param, key), slope -> Limits.ANY.clamp(Scalars.rounded(slope)));
        } else if (value instanceof Vec2 pair) {
            fitted = new Vec2(fitted(param, pair.x()), fitted(param, pair.y()));
        } else if (value instanceof Vec3 vector) {
            // Rotating a vector leaves rounding errors where it had zeros.
            Function<Double, Double> tidy = part -> fitted(param, Numbers.round(part, 9));
            fitted = new Vec3(tidy.apply(vector.x()), tidy.apply(vector.y()), tidy.apply(vector.z()));
        } else if (value instanceof Optional<?> optional) {
            fitted = optional.map(present -> fitted(param, present));
        }
        return (T) fitted;
    }

    private double held(Param<?, ?> param, double value) {
        Limits limits = param.limits();
        if (limits.problem(value).isEmpty()) {
            return value;
        }
        approximated(param.label(), "a value out of range is held at " + text(limits.clamp(value)));
        return limits.clamp(value);
    }
}

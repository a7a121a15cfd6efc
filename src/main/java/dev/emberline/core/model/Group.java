package dev.emberline.core.model;

import dev.emberline.core.math.KeyedVector;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.module.Recolor;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Emitters and groups that are placed, timed and recoloured as one, and perhaps another effect file that plays among them. */
public final class Group {
    /** Where a group is at one time. */
    public static final class Key {
        public static final Param<Key, Double> TIME =
                Param.number("time", 0).unit("s").atLeast(0).help("On the group's clock.");
        public static final Param<Key, Optional<Vec3>> POSITION =
                Param.vector("position", Vec3.ZERO).optional().unit("m").help("Where the group is then.");
        public static final Param<Key, Optional<Vec3>> ROTATION = Param.vector("rotation", Vec3.ZERO)
                .optional()
                .unit("°")
                .help("Angles blend as numbers, so 0 to 360 is a full turn.");
        public static final Param<Key, Optional<Double>> SCALE =
                Param.number("scale", 1).optional().atLeast(0).help("Its scale then.");
        public static final Param<Key, KeyedVector.Ease> EASE =
                Param.choice("ease", KeyedVector.Ease.LINEAR).help("The way to the next key.");
        public static final Section<Key> SECTION =
                new Section<>("groups/keys", "Key", List.of(TIME, POSITION, ROTATION, SCALE, EASE));

        private Key() {}
    }

    public static final Param<Group, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "").help("Unique among groups.");
    public static final Param<Group, Boolean> ENABLED =
            Param.flag("enabled", true).help("Nothing in a group that is off plays.");
    public static final Param<Group, String> GROUP =
            Param.text("group", Kind.Text.Role.GROUP, "").help("The group that it lies in.");
    public static final Param<Group, String> EFFECT = Param.text("effect", Kind.Text.Role.EFFECT_FILE, "")
            .help("Another effect file, relative to this one, which plays here.");
    public static final Param<Group, Map<String, InputValue>> INPUTS = Param.inputs("inputs")
            .range(0, 1000)
            .when(EFFECT, file -> !file.isEmpty())
            .help("Values for that effect's inputs, by name.");
    public static final Param<Group, Vec3> POSITION = Param.vector("position", Vec3.ZERO)
            .unit("m")
            .help("Places all that is in it, colliders, volumes and fields included.");
    public static final Param<Group, Vec3> ROTATION =
            Param.vector("rotation", Vec3.ZERO).unit("°").help("About X, then Y, then Z.");
    public static final Param<Group, Double> SCALE =
            Param.number("scale", 1).atLeast(0).help("Multiplies every length in it.");
    public static final Param<Group, Double> DELAY =
            Param.number("delay", 0).unit("s").atLeast(0).help("The wait before its clock starts.");
    public static final Param<Group, Double> SPEED =
            Param.number("speed", 1).unit("×").range(0, Main.FASTEST).help("How fast its clock runs.");
    public static final Recolor.Params<Group> RECOLOR = new Recolor.Params<>();
    public static final Param<Group, List<Settings<Key>>> KEYS =
            Param.list("keys", Key.SECTION).help("They replace the fixed values, and hold beyond the ends.");
    public static final Param<Group, Boolean> LOOP = Param.flag("loop", false)
            .label("Loop keys")
            .help("Repeat the keys, with the last one's time as the period.");
    public static final Section<Group> SECTION = new Section<>(
            "groups",
            "Group",
            List.of(
                    NAME,
                    ENABLED,
                    GROUP,
                    EFFECT,
                    INPUTS,
                    POSITION,
                    ROTATION,
                    SCALE,
                    DELAY,
                    SPEED,
                    RECOLOR.hue,
                    RECOLOR.saturation,
                    RECOLOR.brightness,
                    LOOP,
                    KEYS));

    private Group() {}

    public static Settings<Group> named(String name) {
        return SECTION.defaults().with(NAME, name);
    }

    /** The time of a group's last key, or 0. */
    public static double lastKey(Settings<Group> group) {
        return group.get(KEYS).stream()
                .mapToDouble(key -> key.get(Key.TIME))
                .max()
                .orElse(0);
    }

    static PosePath path(Settings<Group> group, PosePath parent) {
        return new PosePath(
                parent,
                group.get(DELAY),
                group.get(SPEED),
                group.get(LOOP) ? lastKey(group) : -lastKey(group),
                keyed(group, POSITION, Key.POSITION, value -> value),
                keyed(group, ROTATION, Key.ROTATION, value -> value),
                keyed(group, SCALE, Key.SCALE, Vec3.ONE::times));
    }

    private static <T> KeyedVector keyed(
            Settings<Group> group, Param<Group, T> fixed, Param<Key, Optional<T>> part, Function<T, Vec3> vector) {
        List<KeyedVector.Key> keys = group.get(KEYS).stream()
                .filter(key -> key.get(part).isPresent())
                .map(key -> new KeyedVector.Key(
                        key.get(Key.TIME), vector.apply(key.get(part).get()), key.get(Key.EASE)))
                .collect(Lists.immutable());
        return keys.isEmpty() ? PosePath.fixed(vector.apply(group.get(fixed))) : new KeyedVector(keys);
    }
}

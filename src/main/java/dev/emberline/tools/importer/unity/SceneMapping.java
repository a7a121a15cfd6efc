package dev.emberline.tools.importer.unity;

import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.param.Param;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Collision;
import dev.emberline.modules.ExternalForces;
import dev.emberline.modules.ForceField;
import dev.emberline.modules.Main;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Transform;
import dev.emberline.modules.Triggers;
import dev.emberline.modules.Volume;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Maps the modules that refer to other objects of the file: colliders, force fields and sub-emitters. */
final class SceneMapping {
    /** In Unity's order. A fifth, manual, is fired by scripts. */
    private static final List<SubEmitter.Event> EVENTS = List.of(
            SubEmitter.Event.BIRTH, SubEmitter.Event.COLLISION, SubEmitter.Event.DEATH, SubEmitter.Event.TRIGGER);

    /** By their bits in a link's {@code properties}. The next two bits are lifetime and duration. */
    private static final List<SubEmitter.Trait> TRAITS =
            List.of(SubEmitter.Trait.COLOR, SubEmitter.Trait.SIZE, SubEmitter.Trait.ROTATION);

    private static final int MOST_FIELDS = 16;

    private final UnityObjects objects;
    private final Hierarchy hierarchy;
    private final Map<Long, EmitterDraft> emitters;
    private final Map<Long, YamlNode> fields = new LinkedHashMap<>();

    /** Takes the emitters by the ids of their systems. */
    SceneMapping(UnityObjects objects, Hierarchy hierarchy, Map<Long, EmitterDraft> emitters) {
        this.objects = objects;
        this.hierarchy = hierarchy;
        this.emitters = emitters;
    }

    void apply(UnitySystem source) {
        source.ifOn("CollisionModule", module -> collision(source, module));
        source.ifOn("TriggerModule", module -> triggers(source, module));
        source.ifOn("ExternalForcesModule", module -> forces(source, module));
        source.ifOn("SubModule", module -> subEmitters(source.emitter(), module));
    }

    /** The references of a list, or of the numbered slots that older files have in its place. */
    private static List<YamlNode> references(YamlNode module, String list, String slot) {
        return Stream.concat(
                        module.get(list).children().stream(),
                        IntStream.range(0, 6).mapToObj(i -> module.get(slot + i)))
                .filter(reference -> reference.id() != 0)
                .limit(EffectLimits.MOST_ITEMS + 1)
                .toList();
    }

    private void collision(UnitySystem source, YamlNode module) {
        EmitterDraft emitter = source.emitter();
        source.copy(Collision.BOUNCE, module.get("m_Bounce", "bounce"), "Bounce", 1);
        source.copy(Collision.DAMPEN, module.get("m_Dampen", "dampen"), "Dampen", 0);
        source.copy(
                Collision.LIFETIME_LOSS,
                module.get("m_EnergyLossOnCollision", "energyLossOnCollision"),
                "Lifetime Loss",
                0);
        emitter.set(Collision.MIN_KILL_SPEED, Scalar.of(module.number("minKillSpeed", 0)));
        double size = Math.max(1e-6, Scalars.mean(emitter.get(Main.START_SIZE)));
        emitter.set(
                Collision.RADIUS_SCALE,
                Scalar.of(module.number("radiusScale", 2 * module.number("particleRadius", size / 2) / size)));
        if (module.number("maxKillSpeed", 10_000) < 10_000) {
            emitter.dropped("Max Kill Speed", "fast particles survive a hit");
        }
        if (module.number("colliderForce", 0) != 0) {
            emitter.unused("Collider Force", "particles push nothing");
        }
        if (module.flag("type")) {
            emitter.unused("Scene colliders", "add colliders to the Collision module, or from the game");
            references(module, "m_Planes", "plane");
            return;
        }
        for (YamlNode plane : references(module, "m_Planes", "plane")) {
            Hierarchy.Node node = objects.find(plane)
                    .map(found -> hierarchy.of(found.owner()))
                    .orElse(null);
            if (node == null) {
                emitter.dropped("Collision plane", "it lies outside this file");
                continue;
            }
            Vec3 point = source.placement().point(node.position()),
                    normal = Matrix3.FLIP_Z.apply(node.turn().y());
            emitter.add(
                    Collision.COLLIDERS, item -> item.set(Volume.POINT, point).set(Volume.NORMAL, normal));
        }
    }

    private void triggers(UnitySystem source, YamlNode module) {
        EmitterDraft emitter = source.emitter();
        for (Param<Triggers, Triggers.Action> when :
                List.of(Triggers.INSIDE, Triggers.OUTSIDE, Triggers.ENTER, Triggers.EXIT)) {
            emitter.set(when, source.choice(module.get(when.key()), "Triggers", List.of(Triggers.Action.values())));
        }
        for (YamlNode reference : references(module, "primitives", "collisionShape")) {
            objects.find(reference)
                    .flatMap(entry -> entry.type() == UnityFile.BOX_COLLIDER
                                    || entry.type() == UnityFile.SPHERE_COLLIDER
                            ? Optional.of(entry)
                            : objects.component(entry.owner(), UnityFile.BOX_COLLIDER, UnityFile.SPHERE_COLLIDER))
                    .ifPresentOrElse(
                            collider -> emitter.add(Triggers.VOLUMES, volume -> volume(source, collider, volume)),
                            () -> emitter.dropped("Trigger collider", "only this file's boxes and spheres are kept"));
        }
        if (!emitter.get(Triggers.VOLUMES).isEmpty()) {
            source.dropUnless(0, module.get("radiusScale"), "Trigger Radius Scale", "a particle's centre is tested");
        } else if (emitter.get(Triggers.OUTSIDE) == Triggers.Action.KILL) {
            emitter.set(Triggers.OUTSIDE, Triggers.Action.IGNORE);
            emitter.dropped("Triggers Outside", "with no volume, it would kill every particle");
        }
    }

    private void volume(UnitySystem source, UnityObjects.Item entry, EmitterDraft.Item<Volume> volume) {
        YamlNode collider = entry.body();
        Hierarchy.Node node = hierarchy.of(entry.owner());
        Vec3 scale = node.linear().lengths();
        volume.set(Volume.CENTER, source.placement().point(node.point(collider.vector("m_Center", Vec3.ZERO))));
        if (entry.type() == UnityFile.SPHERE_COLLIDER) {
            volume.set(Volume.KIND, Volume.Type.SPHERE)
                    .set(
                            Volume.RADIUS,
                            collider.number("m_Radius", 0.5) * Math.max(scale.x(), Math.max(scale.y(), scale.z())));
        } else {
            volume.set(Volume.KIND, Volume.Type.BOX)
                    .set(Volume.SIZE, Matrix3.scaling(scale).apply(collider.vector("m_Size", Vec3.ONE)))
                    .set(
                            Volume.ROTATION,
                            Matrix3.FLIP_Z
                                    .after(node.turn())
                                    .after(Matrix3.FLIP_Z)
                                    .angles());
        }
    }

    private void forces(UnitySystem source, YamlNode module) {
        source.copy(ExternalForces.MULTIPLIER, module.get("multiplierCurve", "multiplier"), "External Forces", 1);
        source.emitter()
                .unused("Wind zones and outside force fields", "add fields to External forces, or from the game");
        boolean onlyListed = module.whole("influenceFilter", 0) == 1;
        Set<Long> listed = module.get("influenceList").children().stream()
                .map(YamlNode::id)
                .collect(Collectors.toSet());
        List<UnityObjects.Item> felt = objects.all(UnityFile.FORCE_FIELD).stream()
                .filter(entry -> !onlyListed || listed.contains(entry.id()))
                .toList();
        if (felt.size() > MOST_FIELDS) {
            source.emitter().dropped("Force fields", "those after the first " + MOST_FIELDS);
        }
        felt.stream().limit(MOST_FIELDS).forEach(entry -> field(source, entry));
    }

    private void field(UnitySystem source, UnityObjects.Item entry) {
        YamlNode body = fields.computeIfAbsent(entry.id(), id -> entry.body()), field = body.get("m_Parameters");
        Hierarchy.Node node = hierarchy.of(entry.owner());
        if (!body.flag("m_Enabled", true) || !node.active() || node.removed()) {
            return;
        }
        EmitterDraft emitter = source.emitter();
        String setting = "Force field " + Notes.quoted(hierarchy.name(entry.owner()));
        Function<String, Double> amount = key -> Scalars.mean(source.scalar(field.get(key), setting, 0));
        Vec3 wind = new Vec3(
                amount.apply("m_DirectionCurveX"),
                amount.apply("m_DirectionCurveY"),
                amount.apply("m_DirectionCurveZ"));
        if (wind.length() > 0) {
            emitter.add(
                    ExternalForces.FIELDS,
                    item -> item.set(
                            ForceField.ACCELERATION,
                            Matrix3.FLIP_Z.apply(node.turn().apply(wind))));
        }
        double radius = field.number("m_EndRange", 1) * node.linear().lengths().length() / Math.sqrt(3);
        BiConsumer<ForceField.Type, Double> add = (type, strength) -> {
            if (strength != 0) {
                emitter.add(
                        ExternalForces.FIELDS,
                        item -> item.set(ForceField.KIND, type)
                                .set(ForceField.CENTER, source.placement().point(node.position()))
                                .set(
                                        ForceField.AXIS,
                                        Matrix3.FLIP_Z.apply(node.turn().y()))
                                .set(ForceField.STRENGTH, strength)
                                .set(ForceField.RADIUS, radius));
            }
        };
        // Unity does not document these units. They are taken as per step of 1/30 s, as its damping is.
        add.accept(ForceField.Type.ATTRACTOR, 30 * amount.apply("m_GravityCurve"));
        add.accept(
                ForceField.Type.VORTEX,
                -30 * amount.apply("m_RotationSpeedCurve") * amount.apply("m_RotationAttractionCurve"));
        emitter.approximated(
                setting,
                "it becomes a wind, an attractor and a vortex of estimated strength, without its shape, drag or vectors");
    }

    private void subEmitters(EmitterDraft emitter, YamlNode module) {
        emitter.switchModule(SubEmitters.LIST, true);
        for (YamlNode link : module.get("subEmitters").children()) {
            link(emitter, link.get("emitter"), link.whole("type", 0), link);
        }
        List<String> slots = List.of("subEmitterBirth", "subEmitterCollision", "subEmitterDeath");
        for (int type = 0; type < slots.size(); type++) {
            link(emitter, module.get(slots.get(type)), type, YamlNode.ABSENT);
            link(emitter, module.get(slots.get(type) + 1), type, YamlNode.ABSENT);
        }
    }

    private void link(EmitterDraft parent, YamlNode reference, int type, YamlNode options) {
        if (reference.id() == 0) {
            return;
        }
        EmitterDraft child = reference.guid().isEmpty() ? emitters.get(reference.id()) : null;
        if (child == null) {
            parent.dropped("Sub Emitter", "it lies outside this effect");
            return;
        }
        String setting = "Sub Emitter " + Notes.quoted(child.name());
        if (type < 0 || type >= EVENTS.size()) {
            child.switchOff();
            parent.dropped(setting, "a script fired it, so it is switched off");
            return;
        }
        // Its origin is the event, wherever its GameObject stands.
        child.set(Transform.POSITION, Vec3.ZERO);
        child.moveTo(parent.group());
        int bits = options.whole("properties", 0);
        if (bits >> TRAITS.size() != 0) {
            parent.dropped(setting, "it inherits neither lifetime nor duration");
        }
        Set<SubEmitter.Trait> traits = TRAITS.stream()
                .filter(trait -> (bits >> TRAITS.indexOf(trait) & 1) != 0)
                .collect(Collectors.toUnmodifiableSet());
        parent.add(
                SubEmitters.LIST,
                link -> link.set(SubEmitter.EVENT, EVENTS.get(type))
                        .set(SubEmitter.EMITTER, child.name())
                        .set(SubEmitter.PROBABILITY, options.number("emitProbability", 1))
                        .set(SubEmitter.INHERIT, traits));
    }
}

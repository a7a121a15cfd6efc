package dev.emberline.tools.importer.unity;

import dev.emberline.math.Vec3;
import dev.emberline.modules.Shape;
import dev.emberline.modules.ShapeMotion;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Maps the Shape module. */
final class ShapeMapping {
    /** By Unity's number. Sprites, which we lack, are points. */
    private static final List<Shape.Type> TYPES = IntStream.rangeClosed(0, 20)
            .mapToObj(number -> switch (number) {
                case 0, 1 -> Shape.Type.SPHERE;
                case 2, 3 -> Shape.Type.HEMISPHERE;
                case 4, 7 -> Shape.Type.CONE;
                case 5, 18 -> Shape.Type.BOX;
                case 8, 9 -> Shape.Type.CONE_VOLUME;
                case 10, 11 -> Shape.Type.CIRCLE;
                case 12 -> Shape.Type.EDGE;
                case 15, 16 -> Shape.Type.BOX_SHELL;
                case 6, 13, 14 -> Shape.Type.MODEL;
                case 17 -> Shape.Type.DONUT;
                default -> Shape.Type.POINT;
            })
            .toList();

    private static final Set<Integer> OLD_SHELLS = Set.of(1, 3, 7, 9, 11);
    private static final int BOX_EDGES = 16;
    private static final int RECTANGLE = 18;

    private static final int MESH = 6, MESH_RENDERER = 13, ON_TRIANGLES = 2;

    private ShapeMapping() {}

    static void apply(UnitySystem source, MeshAssets meshes) {
        YamlNode module = source.system().get("ShapeModule");
        EmitterDraft emitter = source.emitter();
        if (!module.isOn()) {
            if (source.placement().axes().z().y() != 1) {
                emitter.set(Shape.KIND, Shape.Type.POINT);
                emitter.set(
                        Shape.ROTATION,
                        source.placement().axes().after(Matrix3.SWAP_YZ).angles());
            }
            return;
        }
        int number = module.whole("type", 4);
        Shape.Type chosen = source.choice(module.get("type"), "Shape", TYPES);
        Shape.Type type =
                chosen == Shape.Type.MODEL && !useModel(source, module, meshes, number) ? Shape.Type.POINT : chosen;
        module.ignore(
                "boxThickness",
                "sphericalDirectionAmount",
                "arc",
                "m_Mesh",
                "m_MeshRenderer",
                "m_SkinnedMeshRenderer",
                "m_Sprite",
                "m_SpriteRenderer",
                "placementMode");
        if (type != Shape.Type.MODEL) {
            module.ignore("m_MeshNormalOffset", "m_MeshScale", "m_MeshSpawn", "m_UseMeshMaterialIndex");
        }
        emitter.set(Shape.RANDOM_IN_CONE, type == Shape.Type.CONE || type == Shape.Type.CONE_VOLUME);
        emitter.set(Shape.KIND, type);
        emitter.set(Shape.RADIUS, Math.abs(value(module.get("radius"), 1)));
        emitter.set(Shape.RADIUS_THICKNESS, OLD_SHELLS.contains(number) ? 0 : module.number("radiusThickness", 1));
        emitter.set(Shape.ANGLE, module.number("angle", 25));
        emitter.set(Shape.LENGTH, module.number("length", 5));
        emitter.set(Shape.TUBE_RADIUS, module.number("donutRadius", 0.2));
        emitter.set(
                Shape.RANDOMIZE_DIRECTION,
                module.get("randomDirectionAmount", "randomDirection").number(0));
        if (type == Shape.Type.POINT) {
            emitter.dropped("Shape", "without its mesh or sprite, particles leave one point in all directions");
            emitter.set(Shape.RANDOMIZE_DIRECTION, 1.0);
        } else if (!isBox(type) && type != Shape.Type.MODEL) {
            sweep(source, module, type);
        }
        place(source, module, type, number == RECTANGLE);
        if (number == BOX_EDGES) {
            emitter.approximated("Shape", "a box's edges become its faces");
        }
        if (type == Shape.Type.BOX_SHELL
                && module.vector("boxThickness", Vec3.ZERO).length() > 0) {
            emitter.dropped("Box Thickness", "particles are born on the surface");
        }
        if (module.flag("alignToDirection") && source.particles().isModel()) {
            emitter.set(Shape.ALIGN_TO_DIRECTION, true);
        }
        if (type != Shape.Type.SPHERE && type != Shape.Type.HEMISPHERE && type != Shape.Type.CIRCLE) {
            source.dropUnless(
                    0,
                    module.get("sphericalDirectionAmount"),
                    "Spherize Direction",
                    "the shape's own direction is used");
        }
        double scatter = module.number("randomPositionAmount", 0);
        if (scatter > 0) {
            // A cube with the spread of a ball of this radius.
            double reach = scatter * Math.sqrt(0.6);
            Stream.of(ShapeMotion.X, ShapeMotion.Y, ShapeMotion.Z)
                    .forEach(axis -> emitter.set(axis, Scalars.range(-reach, reach)));
            emitter.nearlyKept("Randomize Position", "births scatter within a cube instead of a ball");
        }
        if (module.get("m_Texture").id() != 0) {
            emitter.dropped("Shape Texture", "it neither clips nor tints the particles; the Image shape can clip them");
        }
    }

    /** Tells whether the mesh could be read. A renderer's mesh is taken as it is, wherever that renderer stands. */
    private static boolean useModel(UnitySystem source, YamlNode module, MeshAssets meshes, int number) {
        EmitterDraft emitter = source.emitter();
        YamlNode reference = number == MESH
                ? module.get("m_Mesh")
                : meshes.ofRenderer(module.get(number == MESH_RENDERER ? "m_MeshRenderer" : "m_SkinnedMeshRenderer"));
        try {
            emitter.set(Shape.MODEL, meshes.add(reference, Matrix3.SWAP_YZ, Vec3.ZERO, emitter));
        } catch (IOException lost) {
            emitter.dropped("Shape's mesh", String.valueOf(lost.getMessage()));
            return false;
        }
        if (module.whole("placementMode", 0) != ON_TRIANGLES) {
            emitter.approximated(
                    "Shape's mesh", "particles are born all over its surface, not only on its vertices or edges");
        }
        if (number != MESH) {
            emitter.approximated("Shape's renderer", "its mesh stands at the emitter, in its rest pose");
        }
        return true;
    }

    private static boolean isBox(Shape.Type type) {
        return type == Shape.Type.BOX || type == Shape.Type.BOX_SHELL;
    }

    /** Whether both tools lay the shape out in XY. The others run along Unity's Z and our Y. */
    private static boolean isFlat(Shape.Type type) {
        return type == Shape.Type.CIRCLE || type == Shape.Type.DONUT || type == Shape.Type.EDGE;
    }

    /** A radius or an arc: a plain number in old files. */
    private static double value(YamlNode node, double absent) {
        return node.isScalar() ? node.number(absent) : node.number("value", absent);
    }

    private static void sweep(UnitySystem source, YamlNode module, Shape.Type type) {
        EmitterDraft emitter = source.emitter();
        boolean edge = type == Shape.Type.EDGE, ball = type == Shape.Type.SPHERE || type == Shape.Type.HEMISPHERE;
        // Old versions give spheres no arc, so the stored one belongs to another shape.
        if (ball && !source.system().has("cullingMode")) {
            return;
        }
        YamlNode along = module.get(edge ? "radius" : "arc");
        Shape.ArcMode mode = source.choice(along.get("mode"), "Arc Mode", List.of(Shape.ArcMode.values()));
        emitter.set(Shape.ARC, edge ? 360 : value(along, 360));
        emitter.set(Shape.ARC_MODE, mode);
        source.dropUnless(0, along.get("spread"), "Arc Spread", "births are not snapped to steps");
        if (mode == Shape.ArcMode.LOOP || mode == Shape.ArcMode.PING_PONG) {
            double sweep = edge ? 2 * emitter.get(Shape.RADIUS) : emitter.get(Shape.ARC) / 360;
            double speed = source.values().average(along.get("speed"), "Arc Speed", 1);
            emitter.set(Shape.ARC_SPEED, (isFlat(type) ? speed : -speed) / Math.max(sweep, 1e-6));
        }
    }

    private static void place(UnitySystem source, YamlNode module, Shape.Type type, boolean rectangle) {
        EmitterDraft emitter = source.emitter();
        Matrix3 axes = source.placement().axes(),
                outer = Matrix3.scaling(source.placement().stretch());
        Vec3 oldBox = new Vec3(module.number("boxX", 1), module.number("boxY", 1), module.number("boxZ", 1));
        Vec3 scale = module.vector("m_Scale", isBox(type) ? oldBox : Vec3.ONE);
        Matrix3 turn = Matrix3.euler(module.vector("m_Rotation", Vec3.ZERO));
        Matrix3 linear = outer.after(turn).after(Matrix3.scaling(scale));
        Matrix3 own = isFlat(type) ? Matrix3.FLIP_Z : Matrix3.SWAP_YZ;
        Vec3 lengths = rectangle ? linear.lengths().with(2, 0) : linear.lengths();
        emitter.set(isBox(type) ? Shape.SIZE : Shape.STRETCH, isFlat(type) ? lengths : own.apply(lengths));
        emitter.set(Shape.OFFSET, axes.apply(outer.apply(module.vector("m_Position", Vec3.ZERO))));
        // Seen from the tip of a cone, our arc runs the other way, so it starts where Unity's ends.
        Matrix3 start = Matrix3.turn(1, isFlat(type) ? 0 : -emitter.get(Shape.ARC) % 360);
        emitter.set(
                Shape.ROTATION,
                axes.after(linear.turnOr(turn)).after(own).after(start).angles());
        if (linear.mirrors() && (emitter.get(Shape.ARC) < 360 || emitter.get(Shape.ARC_MODE) != Shape.ArcMode.RANDOM)) {
            emitter.approximated("Shape Scale", "a negative scale does not mirror the arc");
        }
    }
}

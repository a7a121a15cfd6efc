package dev.emberline.tools.importer;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the small Unity files that tests import. An object numbered N has the ids N1, N2 and so on for its parts. */
public final class Prefabs {
    static final String HEADER = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

    /** The quarter turn that points a system's +Z up, as Unity's menu makes it. */
    static final String UPRIGHT = "m_LocalRotation: {x: -0.7071068, y: 0, z: 0, w: 0.7071068}";

    static final String ONE =
            "EmissionModule: {enabled: 1, m_BurstCount: 1, m_Bursts: [{time: 0, countCurve: {scalar: 1}}]}";
    static final String MANY = ONE.replace("scalar: 1", "scalar: 400");

    private static final List<String> USUAL = List.of(
            "serializedVersion: 8",
            "scalingMode: 1",
            "cullingMode: 0",
            "InitialModule: {enabled: 1}",
            "EmissionModule: {enabled: 1, rateOverTime: {minMaxState: 0, scalar: 10}}");

    private Prefabs() {}

    /** A file of one upright system with some keys of its own. */
    public static String one(String... keys) {
        return HEADER + node(1, "Sparks", UPRIGHT) + system(1, keys) + renderer(1);
    }

    static String object(int type, String id, String name, String... keys) {
        return "--- !u!" + type + " &" + id + "\n" + name + ":\n"
                + Stream.of(keys).map(key -> "  " + key + "\n").collect(Collectors.joining());
    }

    /** A GameObject N1 and its transform N2. */
    static String node(int number, String name, String... transform) {
        return object(1, number + "1", "GameObject", "m_Name: " + name, "m_IsActive: 1")
                + part(4, number, 2, "Transform", Stream.of(transform));
    }

    /** The system N3. A key that is given replaces the usual one. */
    static String system(int number, String... keys) {
        Stream<String> usual = USUAL.stream()
                .filter(key ->
                        Stream.of(keys).noneMatch(given -> given.startsWith(key.substring(0, key.indexOf(':') + 1))));
        return part(198, number, 3, "ParticleSystem", Stream.concat(usual, Stream.of(keys)));
    }

    static String renderer(int number, String... keys) {
        return part(199, number, 4, "ParticleSystemRenderer", Stream.of(keys));
    }

    static String part(int type, int number, int index, String name, Stream<String> keys) {
        return object(
                type,
                number + "" + index,
                name,
                Stream.concat(Stream.of("m_GameObject: {fileID: " + number + "1}"), keys)
                        .toArray(String[]::new));
    }

    /** A curve of keys, each as time, value and one slope. */
    static String curve(String... keys) {
        return Stream.of(keys)
                .map(key -> key.split(" ", -1))
                .map(key -> "{time: %s, value: %s, inSlope: %s, outSlope: %3$s}".formatted(key[0], key[1], key[2]))
                .collect(Collectors.joining(", ", "{m_Curve: [", "]}"));
    }

    /** Two systems that between them use every module. */
    public static String everything() {
        String curve = "{minMaxState: 2, scalar: 2, minCurve: " + curve("0 0 1", "1 1 0") + ", maxCurve: "
                + curve("0.2 1 0", "0.7 0.5 Infinity", "1.5 0 0") + "}";
        String gradient =
                "{minMaxState: 1, maxGradient: {key0: {rgba: 4278190335}, key1: {r: 0, g: 1, b: 0.5, a: 0}, ctime1: 65535, atime1: 30000, m_Mode: 1, m_NumColorKeys: 2, m_NumAlphaKeys: 2}}";
        return HEADER
                + node(1, "Rocket", UPRIGHT, "m_LocalScale: {x: -2, y: 2, z: 3}")
                + system(
                        1,
                        "lengthInSec: 2",
                        "prewarm: 0",
                        "moveWithTransform: 1",
                        "InitialModule: {startLifetime: {minMaxState: 3, minScalar: 0.2, scalar: 0.5}, startSpeed: {scalar: 4}, size3D: 1, rotation3D: 1, startRotationX: {scalar: 1}, gravityModifier: {scalar: 1}, maxNumParticles: 50, startColor: "
                                + gradient + "}",
                        "ShapeModule: {enabled: 1, type: 4, angle: 20, radius: {value: 0.5}, arc: {value: 270, mode: 1, speed: {scalar: 2}}, randomPositionAmount: 0.1, m_Rotation: {x: 10, y: 20, z: 30}}",
                        "VelocityModule: {enabled: 1, x: " + curve + ", orbitalY: {scalar: 1}, radial: {scalar: 0.5}}",
                        "ForceModule: {enabled: 1, z: {scalar: 1}, inWorldSpace: 1, randomizePerFrame: 1}",
                        "ClampVelocityModule: {enabled: 1, magnitude: {scalar: 3}, dampen: 0.1, drag: {scalar: 0.5}}",
                        "NoiseModule: {enabled: 1, frequency: 2, octaves: 2}",
                        "ExternalForcesModule: {enabled: 1}",
                        "CollisionModule: {enabled: 1, type: 0, m_Planes: [{fileID: 32}]}",
                        "TriggerModule: {enabled: 1, enter: 2, primitives: [{fileID: 35}]}",
                        "TrailModule: {enabled: 1, lifetime: {scalar: 0.5}, sizeAffectsWidth: 0}",
                        "SubModule: {enabled: 1, subEmitters: [{emitter: {fileID: 23}, type: 2, properties: 3}]}")
                + renderer(1, "m_RenderMode: 1", "m_LengthScale: 2", "m_SortingOrder: 3")
                + node(2, "Stars", "m_Father: {fileID: 12}")
                + system(
                        2,
                        ONE,
                        "InheritVelocityModule: {enabled: 1, m_Curve: {scalar: 0.5}}",
                        "SizeModule: {enabled: 1, curve: " + curve + "}",
                        "RotationModule: {enabled: 1, curve: {scalar: 1}}",
                        "ColorModule: {enabled: 1, gradient: " + gradient + "}",
                        "SizeBySpeedModule: {enabled: 1, range: {x: 0, y: 5}}",
                        "RotationBySpeedModule: {enabled: 1}",
                        "ColorBySpeedModule: {enabled: 1}",
                        "UVModule: {enabled: 1, tilesX: 2, tilesY: 2, animationType: 1, rowMode: 0, rowIndex: 1, frameOverTime: "
                                + curve + "}",
                        "LightsModule: {enabled: 1}")
                + renderer(2)
                + node(4, "Room")
                + node(3, "Floor", "m_Father: {fileID: 42}", "m_LocalPosition: {x: 0, y: -1, z: 0}")
                + part(65, 3, 5, "BoxCollider", Stream.of("m_Size: {x: 4, y: 1, z: 4}"))
                + part(
                        330,
                        3,
                        6,
                        "ParticleSystemForceField",
                        Stream.of(
                                "m_Parameters: {m_EndRange: 4, m_DirectionCurveZ: {scalar: 2}, m_GravityCurve: {scalar: 0.1}}"));
    }
}

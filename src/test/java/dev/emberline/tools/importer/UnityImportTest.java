package dev.emberline.tools.importer;

import static dev.emberline.tools.importer.Prefabs.HEADER;
import static dev.emberline.tools.importer.Prefabs.MANY;
import static dev.emberline.tools.importer.Prefabs.ONE;
import static dev.emberline.tools.importer.Prefabs.UPRIGHT;
import static dev.emberline.tools.importer.Prefabs.curve;
import static dev.emberline.tools.importer.Prefabs.node;
import static dev.emberline.tools.importer.Prefabs.renderer;
import static dev.emberline.tools.importer.Prefabs.system;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.Marker;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Collision;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.Emission;
import dev.emberline.modules.ExternalForces;
import dev.emberline.modules.ForceField;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.RotationOverLifetime;
import dev.emberline.modules.Shape;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.SubEmitter;
import dev.emberline.modules.SubEmitters;
import dev.emberline.modules.Trails;
import dev.emberline.modules.Transform;
import dev.emberline.modules.Triggers;
import dev.emberline.modules.Volume;
import dev.emberline.pool.Space;
import dev.emberline.tools.importer.draft.ImportOptions;
import dev.emberline.tools.importer.draft.Note;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.StagePath;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnityImportTest {
    private static final String STILL = "InitialModule: {startSpeed: {scalar: 0}}";

    private static Imported read(String text) throws IOException {
        return Imports.of("a.prefab", text);
    }

    private static ModuleSet modules(String... keys) throws IOException {
        return Imports.modules(read(Prefabs.one(keys)));
    }

    /** One system under a transform. */
    private static Imported placed(String transform, String... keys) throws IOException {
        return read(HEADER + node(1, "A", transform) + system(1, keys) + renderer(1));
    }

    private static Vec3 inUnity(Vec3 ours) {
        return ours.with(2, -ours.z());
    }

    private static List<String> reasons(String... keys) throws IOException {
        return new CompiledEffect(read(Prefabs.one(keys)).effect())
                .verdict(0).findings().stream()
                        .map(finding -> finding.reason().path())
                        .toList();
    }

    @Test
    void theBasicsCarryOverAndLightsAreListedAsDropped() throws IOException {
        Imported imported = read(Prefabs.one(
                "lengthInSec: 5",
                "InitialModule: {startLifetime: {scalar: 2}}",
                "ShapeModule: {enabled: 1, type: 4, angle: 25}",
                "LightsModule: {enabled: 1}"));
        ModuleSet modules = Imports.modules(imported);
        assertThat(List.of(modules.get(Main.DURATION), modules.get(Shape.ANGLE)))
                .containsExactly(5.0, 25.0);
        assertThat(List.of(modules.get(Transform.ROTATION), modules.get(Shape.ROTATION)))
                .containsOnly(Vec3.ZERO);
        assertThat(Imports.at(imported, 3))
                .hasSize(20)
                .allMatch(each -> each.velocity().y() > 4.5);
        assertThat(Imports.report(imported)).contains("dropped: Lights");
    }

    @Test
    void aChildTakesItsAncestorsTransformsAndTheHandednessChanges() throws IOException {
        // A quarter turn about Y takes Unity's +Z to +X, and +X to −Z.
        String parent = node(
                1,
                "Root",
                "m_LocalPosition: {x: 1, y: 2, z: 3}",
                "m_LocalRotation: {x: 0, y: .7071068, z: 0, w: .7071068}",
                "m_LocalScale: {x: 2, y: 2, z: 2}");
        String child = node(
                2,
                "Jet",
                "m_Father: {fileID: 12}",
                "m_LocalPosition: {x: 1, y: 0, z: 0}",
                "m_LocalScale: {x: 3, y: 3, z: 3}");
        List<Double> scales = List.of(6.0, 3.0, 1.0);
        for (int mode = 0; mode < 3; mode++) {
            String keys = system(
                    2,
                    ONE,
                    "scalingMode: " + mode,
                    "InitialModule: {startSpeed: {scalar: 1}, gravityModifier: {scalar: 1}}");
            Particle particle = Imports.at(read(HEADER + parent + child + keys + renderer(2)), 1)
                    .get(0);
            Particle.assertNear(inUnity(particle.position()), new Vec3(scales.get(mode), -9.81 / 2, -2), 1e-4);
            assertThat(particle.width()).isCloseTo(scales.get(mode), within(1e-5));
        }
    }

    @Test
    void localAndWorldVectorsPointWhereTheyDoInUnityUnderAnyTransform() throws IOException {
        Map<String, Vec3> expected = Map.of(
                "m_LocalScale: {x: 1, y: 1, z: 1}",
                new Vec3(1, 2, 3),
                UPRIGHT,
                new Vec3(1, 3, -2),
                "m_LocalRotation: {x: 0, y: 0, z: .7071068, w: .7071068}",
                new Vec3(-2, 1, 3),
                "m_LocalScale: {x: 1, y: 1, z: -1}",
                new Vec3(1, 2, -3),
                "m_LocalScale: {x: -1, y: 1, z: 1}",
                new Vec3(-1, 2, 3));
        String vector = "enabled: 1, x: {scalar: 1}, y: {scalar: 2}, z: {scalar: 3}";
        for (Map.Entry<String, Vec3> each : expected.entrySet()) {
            for (String shape : List.of("ShapeModule: {enabled: 0}", "ShapeModule: {enabled: 1, radius: 0}")) {
                Imported local = placed(each.getKey(), ONE, STILL, shape, "VelocityModule: {" + vector + "}");
                Particle.assertNear(inUnity(Imports.at(local, 1).get(0).position()), each.getValue(), 1e-4);
                Imported world =
                        placed(each.getKey(), ONE, STILL, shape, "ForceModule: {" + vector + ", inWorldSpace: 1}");
                Particle.assertNear(inUnity(Imports.at(world, 1).get(0).velocity()), new Vec3(1, 2, 3), 1e-4);
            }
        }
    }

    /** Births in Unity's axes, for a system that is not turned. */
    private static List<Particle> births(String shape) throws IOException {
        return Imports.at(placed("m_Father: {fileID: 0}", MANY, "ShapeModule: {enabled: 1, " + shape + "}"), 0);
    }

    private static void assertFills(String shape, Vec3 least, Vec3 most) throws IOException {
        List<Vec3> points =
                births(shape).stream().map(each -> inUnity(each.position())).toList();
        for (int axis = 0; axis < 3; axis++) {
            int c = axis;
            DoubleSummaryStatistics range =
                    points.stream().mapToDouble(point -> point.get(c)).summaryStatistics();
            // 400 random points come this near to each side.
            double slack = 1e-4 + 0.12 * (most.get(c) - least.get(c));
            assertThat(range.getMin()).as(shape).isBetween(least.get(c) - 1e-4, least.get(c) + slack);
            assertThat(range.getMax()).as(shape).isBetween(most.get(c) - slack, most.get(c) + 1e-4);
        }
    }

    @Test
    void shapesFillTheRegionsThatTheyDoInUnity() throws IOException {
        assertFills("type: 4, radius: {value: 2}, arc: {value: 90}", Vec3.ZERO, new Vec3(2, 2, 0));
        assertFills("type: 10, radius: {value: 2}, arc: {value: 90}", Vec3.ZERO, new Vec3(2, 2, 0));
        assertFills("type: 3, radius: 1", new Vec3(-1, -1, 0), Vec3.ONE);
        assertFills("type: 8, radius: 1, angle: 0, length: 3", new Vec3(-1, -1, 0), new Vec3(1, 1, 3));
        assertFills("type: 12, radius: 3", new Vec3(-3, 0, 0), new Vec3(3, 0, 0));
        assertFills("type: 5, boxX: 2, boxY: 4, boxZ: 6", new Vec3(-1, -2, -3), new Vec3(1, 2, 3));
        assertFills(
                "type: 18, m_Scale: {x: 2, y: 4, z: 6}, m_Position: {x: 0, y: 0, z: 5}",
                new Vec3(-1, -2, 5),
                new Vec3(1, 2, 5));
        assertFills(
                "type: 17, radius: 2, donutRadius: 0.5, radiusThickness: 0",
                new Vec3(-2.5, -2.5, -0.5),
                new Vec3(2.5, 2.5, 0.5));
        // About Z first, which takes X to Y, and then about X, which takes Y to Z.
        assertFills(
                "type: 5, m_Scale: {x: 8, y: 0, z: 0}, m_Rotation: {x: 90, y: 0, z: 90}",
                new Vec3(0, 0, -4),
                new Vec3(0, 0, 4));
        assertThat(births("type: 1, radius: 2"))
                .allMatch(each -> Math.abs(each.position().length() - 2) < 1e-5);
        Particle.assertNear(inUnity(births("type: 5").get(0).velocity()), new Vec3(0, 0, 5), 1e-4);
        Particle.assertNear(inUnity(births("type: 12").get(0).velocity()), new Vec3(0, 5, 0), 1e-4);
    }

    @Test
    void anArcSweepsAndAnOrbitTurnsTheWayThatTheyDoInUnity() throws IOException {
        for (int type : List.of(4, 10)) {
            String shape = "ShapeModule: {enabled: 1, type: " + type
                    + ", radiusThickness: 0, arc: {value: 180, mode: 1, speed: {scalar: 0.25}}}";
            List<Particle> swept = Imports.at(placed("m_Father: {fileID: 0}", STILL, shape), 0.5);
            Particle.assertNear(swept.get(4).position(), new Vec3(Math.sqrt(0.5), Math.sqrt(0.5), 0), 1e-4);
        }
        // In left-handed axes a positive turn about Y takes +Z to +X.
        Imported orbit = placed(
                "m_Father: {fileID: 0}",
                ONE,
                STILL,
                "ShapeModule: {enabled: 1, radius: 0, m_Position: {x: 0, y: 0, z: 1}}",
                "VelocityModule: {enabled: 1, orbitalY: {scalar: 1.5707963}}");
        Particle.assertNear(Imports.at(orbit, 1).get(0).position(), new Vec3(1, 0, 0), 1e-3);
    }

    @Test
    void theOldEncodingsReadLikeTheNew() throws IOException {
        ModuleSet old = modules(
                "serializedVersion: 2",
                "moveWithTransform: 1",
                "speed: 2",
                "startDelay: .5",
                "InitialModule: {gravityModifier: 2, startColor: {maxColor: {rgba: 4278190335}}, startLifetime: {minMaxState: 3, scalar: 3, minCurve: "
                        + curve("0 .333333343 0") + ", maxCurve: " + curve("0 1 0") + "}}",
                "EmissionModule: {enabled: 1, m_Type: 1, rate: {scalar: 7}, m_BurstCount: 1, time0: 1, cnt0: 4, cntmax0: 9, cnt1: 30}");
        assertThat(old)
                .isEqualTo(
                        modules(
                                "moveWithTransform: 0",
                                "simulationSpeed: 2",
                                "startDelay: {scalar: 0.5}",
                                "InitialModule: {gravityModifier: {scalar: 2}, startColor: {maxColor: {r: 1, g: 0, b: 0, a: 1}}, startLifetime: {minMaxState: 3, minScalar: 3, scalar: 1}}",
                                "EmissionModule: {enabled: 1, rateOverDistance: {scalar: 7}, m_BurstCount: 1, m_Bursts: [{time: 1, minCount: 4, maxCount: 9}, {time: 2}]}"));
        assertThat(old.get(Main.SIMULATION_SPACE)).isEqualTo(Space.LOCAL);
        assertThat(old.get(Main.START_LIFETIME)).isEqualTo(Scalar.between(1, 3));
        assertThat(old.get(Main.START_COLOR)).isEqualTo(Tint.of(Rgba.parse("#ff0000")));
        assertThat(old.get(Emission.RATE_OVER_DISTANCE)).isEqualTo(Scalar.of(7));
        assertThat(old.get(Emission.BURSTS))
                .singleElement()
                .matches(burst -> burst.get(Burst.COUNT).equals(Scalar.between(4, 9)));
    }

    private static CubicSpline size(String... keys) throws IOException {
        return CubicSpline.of(
                modules("SizeModule: {enabled: 1, curve: {minMaxState: 1, scalar: 2, maxCurve: " + curve(keys) + "}}")
                        .get(SizeOverLifetime.SIZE)
                        .low());
    }

    @Test
    void curvesKeepTheirSlopesStepsAndTheirCourseThroughKeysOutsideTheLife() throws IOException {
        assertThat(size("0 0 0", "1 1 2").value(0.5)).as("2 t²").isCloseTo(0.5, within(1e-6));
        assertThat(size("-1 1 -2", "2 4 4").value(0.7))
                .as("2 t², cut at both ends")
                .isCloseTo(0.98, within(1e-5));
        CubicSpline steps = size("0 1 0", "0.5 3 Infinity", "1 0 0");
        assertThat(List.of(steps.value(0.49), steps.value(0.51), steps.value(0.99)))
                .containsExactly(2.0, 6.0, 6.0);
    }

    @Test
    void aFixedGradientShowsEachKeyUpToItsTime() throws IOException {
        String keys =
                "key0: {r: 1, g: 0, b: 0, a: 1}, key1: {r: 0, g: 0, b: 1, a: 0}, key2: {r: 9}, ctime0: 16384, ctime1: 65535, atime1: 65535, m_NumColorKeys: 2, m_NumAlphaKeys: 1";
        Function<Tint, List<Double>> reds = tint -> Stream.of(0.2, 0.625)
                .map(CubicSpline.of(tint.low(), 0)::value)
                .map(red -> Numbers.round(red, 3))
                .toList();
        String module = "ColorModule: {enabled: 1, gradient: {minMaxState: 1, maxGradient: {" + keys;
        assertThat(reds.apply(modules(module + "}}}").get(ColorOverLifetime.COLOR)))
                .containsExactly(1.0, 0.5);
        assertThat(reds.apply(modules(module + ", m_Mode: 1}}}").get(ColorOverLifetime.COLOR)))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void anglesBecomeDegreesCounterClockwiseAndLeftoverAxesAreIgnored() throws IOException {
        ModuleSet modules = modules(
                "InitialModule: {startRotation: {scalar: 1.5707964}, startRotationX: {scalar: 1}}",
                "RotationModule: {enabled: 1, curve: {scalar: 0.7853982}, x: {scalar: 3}}");
        assertThat(modules.get(Main.START_ROTATION)).isEqualTo(Scalar.of(-90));
        assertThat(modules.get(Main.START_ROTATION_X)).isEmpty();
        assertThat(modules.get(RotationOverLifetime.ANGULAR_VELOCITY)).isEqualTo(Scalar.of(-45));
        assertThat(modules.get(RotationOverLifetime.ANGULAR_VELOCITY_X)).isEqualTo(Scalar.of(0));
    }

    @Test
    void aQuadThatIsTippedOverLiesFlatAndSpinsInItsPlane() throws IOException {
        ModuleSet modules = Imports.modules(read(HEADER
                + node(1, "Ring")
                + system(
                        1,
                        "InitialModule: {rotation3D: 1, startRotationX: {scalar: 1.5707964}}",
                        "RotationModule: {enabled: 1, separateAxes: 1, y: {scalar: 3.1415927}}")
                + renderer(1, "m_RenderAlignment: 1")));
        assertThat(modules.get(Renderer.MODE)).isEqualTo(Renderer.Mode.HORIZONTAL);
        assertThat(modules.get(Main.START_ROTATION_X)).isEmpty();
        assertThat(modules.get(RotationOverLifetime.ANGULAR_VELOCITY)).isEqualTo(Scalar.of(-180));
    }

    @Test
    void aSheetPlaysTheFramesThatUnityWould() throws IOException {
        String sheet =
                "UVModule: {enabled: 1, tilesX: 4, tilesY: 3, frameOverTime: {minMaxState: 1, scalar: 0.9999, maxCurve: "
                        + curve("0 0 1", "1 1 1") + "}";
        assertThat(Imports.at(read(Prefabs.one(ONE, sheet + ", startFrame: {scalar: 0.25}}")), 2.6)
                        .get(0)
                        .frame())
                .isEqualTo(3 + 6);
        Imported row = read(Prefabs.one(ONE, sheet + ", animationType: 1, randomRow: 0, rowIndex: 2}"));
        assertThat(Imports.at(row, 2.6).get(0).frame()).isEqualTo(8 + 2);
        assertThat(Imports.texture(row, Imports.modules(row).get(Renderer.TEXTURE)).width)
                .as("a dot for each frame")
                .isEqualTo(4 * 64);
    }

    @Test
    void aTrailKeepsItsWidthAndStaysVisibleIfItsShaderIgnoredAlpha() throws IOException {
        ModuleSet modules = modules(
                "InitialModule: {startSize: {scalar: 0.5}}",
                "TrailModule: {enabled: 1, sizeAffectsWidth: 0, widthOverTrail: {scalar: 0.2}, colorOverLifetime: {maxColor: {r: 1, g: 0, b: 0, a: 0}}}");
        assertThat(modules.get(Trails.WIDTH)).isEqualTo(Scalar.of(0.4));
        assertThat(modules.get(Trails.COLOR)).isEqualTo(Tint.of(Rgba.parse("#ff0000")));
    }

    @Test
    void theReasonsThatNoSampleHasAreFound() throws IOException {
        String longCurve = "{minMaxState: 1, scalar: 1, maxCurve: "
                + curve(IntStream.range(0, 8)
                        .mapToObj(i -> i / 10.0 + " " + i % 2 + " 0")
                        .toArray(String[]::new)) + "}";
        assertThat(reasons("moveWithTransform: 2")).containsExactly("/main/simulationSpace");
        assertThat(reasons("ForceModule: {enabled: 1, randomizePerFrame: 1, x: " + longCurve + "}"))
                .containsExactly("/forceOverLifetime/x", "/forceOverLifetime/randomize");
        assertThat(reasons("RotationModule: {enabled: 1, curve: " + longCurve + "}"))
                .containsExactly("/rotationOverLifetime/angularVelocity");
        assertThat(reasons("TriggerModule: {enabled: 1}", "SubModule: {enabled: 1}"))
                .containsExactly("/triggers", "/subEmitters");
        assertThat(reasons("NoiseModule: {enabled: 0}", "EmissionModule: {enabled: 0, rateOverDistance: {scalar: 1}}"))
                .isEmpty();
    }

    @Test
    void linksPlanesVolumesAndFieldsOfTheFileAreKept() throws IOException {
        Imported imported = read(Prefabs.everything());
        ModuleSet rocket = Imports.modules(imported);
        Settings<SubEmitter> link = rocket.get(SubEmitters.LIST).get(0);
        assertThat(List.of(link.get(SubEmitter.EMITTER), link.get(SubEmitter.EVENT), link.get(SubEmitter.INHERIT)))
                .containsExactly(
                        "Stars", SubEmitter.Event.DEATH, Set.of(SubEmitter.Trait.COLOR, SubEmitter.Trait.SIZE));
        assertThat(rocket.get(Collision.COLLIDERS).get(0).get(Volume.POINT)).isEqualTo(new Vec3(0, -1, 0));
        assertThat(rocket.get(Triggers.VOLUMES).get(0).get(Volume.SIZE)).isEqualTo(new Vec3(4, 1, 4));
        assertThat(rocket.get(ExternalForces.FIELDS).get(0).get(ForceField.ACCELERATION))
                .isEqualTo(new Vec3(0, 0, -2));
        assertThat(imported.effect().emitters())
                .extracting(emitter -> emitter.modules().get(Renderer.ORDER))
                .containsExactly(1, 0);
        assertThat(Imports.at(imported.effect(), 1, 1)).isNotEmpty();
    }

    @Test
    void oldSlotsLinkTooAndAChildThatAScriptFiredIsSwitchedOff() throws IOException {
        String big = "9223372036854775807";
        Effect effect = read(Prefabs.one("SubModule: {enabled: 1, subEmitterCollision1: {fileID: " + big
                                + "}, subEmitters: [{emitter: {fileID: 33}, type: 4}]}")
                        + node(2, "Sparks")
                        + system(2).replace("&23", "&" + big)
                        + node(3, "'Manual: one'")
                        + system(3))
                .effect();
        assertThat(effect.emitters()).extracting(Emitter::name).containsExactly("Sparks", "Sparks 2", "Manual: one");
        assertThat(effect.emitters().get(0).children()).containsExactly("Sparks 2");
        assertThat(effect.emitters()).extracting(Emitter::enabled).containsExactly(true, true, false);
    }

    @Test
    void anInactiveChildIsSwitchedOffAndANameNeedNotBeValidYaml() throws IOException {
        String inactive = node(1, "Root") + system(1) + node(2, "@fx: [a]", "m_Father: {fileID: 12}") + system(2);
        Effect effect = read(HEADER + inactive.replace("m_IsActive: 1", "m_IsActive: 0"))
                .effect();
        assertThat(effect.emitters()).extracting(Emitter::name).containsExactly("Root", "@fx: [a]");
        assertThat(effect.emitters()).extracting(Emitter::enabled).containsExactly(true, false);
    }

    @Test
    void aNestedPrefabThatIsMissingIsReportedAndAFileOfNothingElseIsRefused() throws IOException {
        String nested = Prefabs.object(
                        1001,
                        "7",
                        "PrefabInstance",
                        "m_SourcePrefab: {fileID: 100100000, guid: " + "a".repeat(32) + ",\n    type: 3}")
                + Prefabs.object(198, "8 stripped", "ParticleSystem", "m_PrefabInstance: {fileID: 7}");
        Imported imported = read(Prefabs.one() + nested);
        assertThat(imported.effect().emitters()).hasSize(1);
        assertThat(Imports.report(imported)).contains("dropped: Nested prefab: the prefab with guid \"aaaa");
        assertThatThrownBy(() -> read(HEADER + nested)).hasMessageContaining("aaaa\" is not in the project");
        assertThatThrownBy(() -> read(HEADER + node(1, "A") + nested))
                .hasMessageContaining("has no particle system of its own");
        assertThatThrownBy(() -> read(HEADER + node(1, "A"))).hasMessageEndingWith("has no particle system");
    }

    @Test
    void componentsThatAreNoParticlesAreCounted() throws IOException {
        String others = Prefabs.object(108, "5", "Light")
                + Prefabs.object(108, "6", "Light")
                + Prefabs.object(82, "7", "AudioSource");
        assertThat(Imports.report(read(Prefabs.one() + others)))
                .contains("dropped: Other components: sounds (1), lights (2)");
    }

    private static DrawList drawn(Imported imported, double seconds, double viewWidth) {
        DrawList list = new DrawList();
        Effects.rig(imported.effect())
                .instance()
                .seek(seconds)
                .draw(list, new Camera().setOrthographic(0, 0, viewWidth, viewWidth));
        return list;
    }

    private static Imported rendered(String start, String... renderer) throws IOException {
        return read(HEADER
                + node(1, "A", UPRIGHT)
                + system(1, ONE, "InitialModule: {" + start + "}")
                + renderer(1, renderer));
    }

    @Test
    void aPrefabsRootIsAtTheOriginAndAScenesRootsAreEffectsWhereTheyStand(@TempDir Path folder) throws IOException {
        String roots = HEADER
                + node(1, "Camp fire", "m_LocalPosition: {x: 38, y: 0, z: 1}")
                + system(1)
                + node(2, "Smoke", "m_Father: {fileID: 12}")
                + system(2)
                + node(3, "Rain")
                + system(3);
        assertThat(Imports.modules(placed("m_LocalPosition: {x: 38, y: 0, z: 1}"))
                        .get(Transform.POSITION))
                .isEqualTo(Vec3.ZERO);
        Map<String, Importer.Part> parts =
                new Importer(ImportOptions.STANDARD).parts(Files.writeString(folder.resolve("Camp.unity"), roots));
        assertThat(parts.keySet()).containsExactly("Camp-camp-fire", "Camp-rain");
        assertThat(parts.get("Camp-camp-fire").named("a").effect().emitters())
                .extracting(emitter -> emitter.modules().get(Transform.POSITION))
                .containsExactly(new Vec3(38, 0, -1), new Vec3(38, 0, -1));
    }

    @Test
    void theHierarchyBecomesGroupsAndEverythingStaysWhereItWas() throws IOException {
        String floor = "CollisionModule: {enabled: 1, m_Planes: [{fileID: 12}]}";
        Effect effect = read(HEADER
                        + node(1, "Root")
                        + system(1)
                        + node(2, "Hand", "m_Father: {fileID: 12}", "m_LocalPosition: {x: 1, y: 2, z: 0}")
                        + node(3, "Spark", "m_Father: {fileID: 22}", "m_LocalPosition: {x: 1, y: 0, z: 0}")
                        + system(3, ONE, STILL, floor))
                .effect();
        assertThat(effect.groups()).extracting(group -> group.get(Group.NAME)).containsExactly("Hand");
        assertThat(effect.emitters()).extracting(Emitter::group).containsExactly("", "Hand");
        assertThat(effect.emitters()
                        .get(1)
                        .modules()
                        .get(Collision.COLLIDERS)
                        .get(0)
                        .get(Volume.POINT))
                .isEqualTo(new Vec3(-1, -2, 0));
        Particle.assertNear(Imports.at(effect, 1, 1).get(0).position(), new Vec3(2, 2, 0), 1e-6);
    }

    @Test
    void aSubEmitterPlaysAtItsEventWhereverItsGameObjectStands() throws IOException {
        Effect effect = read(HEADER
                        + node(1, "Root")
                        + system(1)
                        + node(2, "Shell", "m_Father: {fileID: 12}", "m_LocalPosition: {x: 5, y: 0, z: 0}")
                        + system(
                                2,
                                ONE,
                                "InitialModule: {startLifetime: 1, startSpeed: 2}",
                                "SubModule: {enabled: 1, subEmitterDeath: {fileID: 33}}")
                        + node(3, "Stars", "m_Father: {fileID: 22}", "m_LocalPosition: {x: 0, y: 7, z: 0}")
                        + system(3, ONE, STILL))
                .effect();
        Particle.assertNear(Imports.at(effect, 2, 2).get(0).position(), new Vec3(5, 0, -2), 1e-4);
    }

    @Test
    void aStretchedQuadHasItsHeadAtTheParticleAndItsPivotInSizes() throws IOException {
        DrawList list = drawn(
                rendered(
                        "startSize: 0.004, startSpeed: 1",
                        "m_RenderMode: 1",
                        "m_LengthScale: 100",
                        "m_Pivot: {x: 0, y: -8, z: 0}"),
                1,
                10);
        assertThat(list.centers()[1] + list.axes()[4]).isCloseTo(1 - 8 * 0.004f, within(1e-5f));
    }

    @Test
    void flatAndUprightBillboardsHaveTheirSizeAsTheDiagonal() throws IOException {
        for (int mode : List.of(2, 3)) {
            assertThat(Imports.at(rendered("startSize: 2", "m_RenderMode: " + mode), 1)
                            .get(0)
                            .width())
                    .isCloseTo(Math.sqrt(2), within(1e-4));
        }
    }

    @Test
    void aConesRandomDirectionsStayWithinIt() throws IOException {
        DoubleSummaryStatistics rises = births("type: 4, angle: 10, randomDirectionAmount: 1").stream()
                .mapToDouble(each -> -each.velocity().z() / 5)
                .summaryStatistics();
        assertThat(rises.getMin()).isCloseTo(Math.cos(Math.toRadians(10)), within(1e-3));
    }

    @Test
    void aHugeParticleCoversHalfTheViewAtMost() throws IOException {
        Imported smoke = rendered("startSize: 300, startSpeed: 0", "m_Pivot: {x: 0, y: 0.5, z: 0}");
        assertThat(new float[] {
                    drawn(smoke, 1, 20).axes()[0],
                    drawn(smoke, 1, 20).centers()[1],
                    drawn(smoke, 1, 1000).axes()[0]
                })
                .containsExactly(new float[] {5, 5, 150}, within(1e-4f));
    }

    @Test
    void anEffectThatEmitsOnlyByDistanceCanBeSeen() throws IOException {
        Effect moved = read(Prefabs.one("EmissionModule: {enabled: 1, rateOverDistance: 0.5}"))
                .effect();
        assertThat(Particle.all(
                        Effects.rig(moved)
                                .follow(StagePath.of(moved.stage()))
                                .instance()
                                .seek(3),
                        0))
                .hasSizeBetween(9, 11);
    }

    @Test
    void emissionThatIsOffStaysOffAndIsNamed() throws IOException {
        var imported = read(Prefabs.one("EmissionModule: {enabled: 0, rateOverTime: 10}"));
        assertThat(Imports.at(imported, 1.05)).isEmpty();
        assertThat(imported.toString()).contains("a script emitted the particles");
    }

    @Test
    void aSystemThatNeitherEmitsNorDrawsHasNoNotes() throws IOException {
        assertThat(read(HEADER
                                + node(1, "Folder")
                                + system(1, "EmissionModule: {enabled: 0}", "playOnAwake: 0")
                                + renderer(1, "m_Enabled: 0"))
                        .report()
                        .notes())
                .isEmpty();
    }

    @Test
    void framingGoesByWhatIsMostVisible() throws IOException {
        String debris = "InitialModule: {startSize: 0.05, gravityModifier: 2}";
        Effect effect = read(HEADER
                        + node(1, "Fire")
                        + system(1, ONE, "InitialModule: {startSize: 2, startSpeed: 0}")
                        + renderer(1)
                        + node(2, "Debris")
                        + system(2, MANY, debris)
                        + renderer(2))
                .effect();
        assertThat(Framing.ofEffect(Effects.rig(effect)).min(1)).isBetween(-6.0, -1.0);
    }

    @Test
    void aSettingThatNoMappingReadsIsNamedUnlessItIsAtItsDefault() throws IOException {
        Imported imported = read(Prefabs.one(
                "sparkle: 2",
                "dull: 0",
                "InitialModule: {gravitySource: 1}",
                "ColorModule: {enabled: 1, wobble: {minMaxState: 1}}",
                "SizeModule: {enabled: 0, wobble: 1}"));
        assertThat(imported.report().notes().filter(note -> note.detail().contains("off its default")))
                .extracting(Note::setting)
                .containsExactly(
                        "\"ParticleSystem.sparkle\"", "\"InitialModule.gravitySource\"", "\"ColorModule.wobble\"");
    }

    @Test
    void theReportStartsWithWhatChangesTheLook() throws IOException {
        Report report = read(Prefabs.one("playOnAwake: 0", "ringBufferMode: 1")).report();
        assertThat(report.lines("a").get(1))
                .contains("Ring Buffer Mode", "keep their look: 0 of 1")
                .doesNotContain("Awake");
        assertThat(report.notes()).last().extracting(Note::setting).isEqualTo("Play On Awake");
    }

    @Test
    void aFixedSeedPlaysAlikeInEveryInstance() throws IOException {
        for (int automatic = 0; automatic < 2; automatic++) {
            Effect effect = read(Prefabs.one("autoRandomSeed: " + automatic, "ShapeModule: {enabled: 1}"))
                    .effect();
            assertThat(IntStream.of(1, 2)
                            .mapToObj(seed -> Particle.all(
                                            Effects.rig(effect)
                                                    .instance()
                                                    .setSeed(seed)
                                                    .seek(1),
                                            0)
                                    .get(0)
                                    .position())
                            .distinct())
                    .hasSize(1 + automatic);
        }
    }

    @Test
    void aTrailTilesAndDiesWithItsParticle() throws IOException {
        for (int dies = 0; dies < 2; dies++) {
            Imported imported = read(Prefabs.one(
                    ONE,
                    "InitialModule: {startLifetime: 1}",
                    "TrailModule: {enabled: 1, textureMode: 1, textureScale: {x: 4, y: 1}, dieWithParticles: " + dies
                            + "}"));
            assertThat(Imports.modules(imported).get(Trails.REPEAT_LENGTH)).isEqualTo(0.25);
            assertThat(BatchList.of(drawn(imported, 0.904, 20)).shaded.size).isGreaterThan(1);
            assertThat(BatchList.of(drawn(imported, 1.1, 20)).isEmpty()).isEqualTo(dies == 1);
        }
    }

    @Test
    void aStopCallbackIsAMarkerAtTheEnd() throws IOException {
        assertThat(read(Prefabs.one(
                                "looping: 0", "lengthInSec: 2", "stopAction: 3", "InitialModule: {startLifetime: 1.5}"))
                        .effect()
                        .settings()
                        .get(Effect.MARKERS))
                .extracting(marker -> marker.get(Marker.TIME))
                .containsExactly(3.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.tscn | [gd_scene format=3] | a Godot scene",
                "a.bin | EFKE | an Effekseer effect",
                "a.pfx | {unique:{}} | a libGDX 3D effect"
            })
    void anotherToolsFileIsRefusedByItsName(String file, String text, String name) {
        assertThatThrownBy(() -> Imports.of(file, text)).hasMessageContaining(file + ": is " + name);
    }

    @Test
    void whatCannotBeReadSaysWhatToDo() {
        assertThatThrownBy(() -> read("\0\0\0\1\0\0\4\2\0\0\0\21\0\0\20\0\0\0\0\0" + "5.5.0f3\0"))
                .hasMessageContaining("Force Text");
        assertThatThrownBy(() -> read("version https://git-lfs.github.com/spec/v1\n"))
                .hasMessageContaining("git lfs pull");
        assertThatThrownBy(() -> read(Prefabs.one() + "<<<<<<< HEAD\n")).hasMessageContaining("merge conflict");
        assertThatThrownBy(() -> read(Prefabs.one("lengthInSec: soon")))
                .hasMessageEndingWith("line 19, \"lengthInSec\": must be a number, but is \"soon\"");
        assertThatThrownBy(() -> read(HEADER + node(1, "A", "m_Father: {fileID: 12}") + system(1)))
                .hasMessageContaining("has a cycle");
        assertThatThrownBy(() -> read(Prefabs.one("SubModule: {enabled: 1, subEmitterBirth: {fileID: 13}}")))
                .hasMessageContaining("form a cycle");
    }
}

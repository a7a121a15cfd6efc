package dev.emberline.tools.importer;

import static dev.emberline.tools.importer.UnityFolder.instance;
import static dev.emberline.tools.importer.UnityFolder.standIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Particle;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Burst;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Main;
import dev.emberline.tools.cli.Invocation;
import dev.emberline.tools.importer.draft.Scalars;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Variants and nested prefabs. */
class UnityNestingTest {
    private static final String BASE = Prefabs.node(1, "Fire")
            + Prefabs.system(1, Prefabs.ONE)
            + Prefabs.renderer(1)
            + Prefabs.node(2, "Smoke", "m_Father: {fileID: 12}")
            + Prefabs.system(2)
            + Prefabs.renderer(2)
            + Prefabs.node(3, "Ash", "m_Father: {fileID: 22}")
            + Prefabs.system(3)
            + Prefabs.renderer(3);

    private UnityFolder project;

    @BeforeEach
    void writeTheBase(@TempDir Path folder) throws IOException {
        project = new UnityFolder(folder);
        project.add("Base.prefab", 'a', BASE);
    }

    private Effect effect(String objects) throws IOException {
        return Imports.of(project.add("Top.prefab", 'f', objects)).effect();
    }

    @Test
    void aVariantOfAVariantHasTheOverridesOfBoth() throws IOException {
        project.add(
                "Blue.prefab",
                'b',
                instance(
                        1000,
                        'a',
                        0,
                        "",
                        "11 m_Name Blue",
                        "13 lengthInSec 7",
                        "13 simulationSpeed 2",
                        "13 EmissionModule.m_Bursts.Array.data[1].time 0.5",
                        "13 EmissionModule.m_Bursts.Array.size 2",
                        "13 EmissionModule.m_BurstCount 2"));
        Emitter fire = effect(instance(5000, 'b', 0, "", (13 ^ 1000) + " lengthInSec 9"))
                .emitters()
                .get(0);
        assertThat(List.of(
                        fire.name(),
                        fire.modules().get(Main.DURATION),
                        fire.modules().get(Main.SIMULATION_SPEED)))
                .isEqualTo(List.of("Blue", 9.0, 2.0));
        assertThat(fire.modules().get(Emission.BURSTS))
                .extracting(burst -> burst.get(Burst.TIME) + " " + Scalars.mean(burst.get(Burst.COUNT)))
                .containsExactly("0.0 1.0", "0.5 1.0");
    }

    @Test
    void removalsTakeComponentsAndWholeBranches() throws IOException {
        assertThat(effect(instance(1000, 'a', 0, "m_RemovedComponents: [{fileID: 23, guid: a}]"))
                        .emitters())
                .extracting(Emitter::name)
                .containsExactly("Fire", "Ash");
        assertThat(effect(instance(1000, 'a', 0, "m_RemovedGameObjects: [{fileID: 21, guid: a}]"))
                        .emitters())
                .extracting(Emitter::name)
                .containsExactly("Fire");
    }

    @Test
    void anAdditionHangsUnderACopyAndCanBeLinkedFromIt() throws IOException {
        Effect effect = effect(instance(
                        1000,
                        'a',
                        0,
                        "",
                        "22 m_LocalPosition.y 4",
                        "13 SubModule.enabled 1",
                        "13 SubModule.subEmitterDeath {fileID: 93}")
                + standIn(4, 77, 22, 1000)
                + Prefabs.node(8, "Added", "m_Father: {fileID: 77}")
                + Prefabs.system(8, "InitialModule: {startSpeed: 0}")
                + Prefabs.node(9, "Child")
                + Prefabs.system(9));
        assertThat(effect.emitters().get(0).children()).containsExactly("Child");
        Particle.assertNear(
                Imports.at(effect, effect.indexOf("Added"), 1).get(0).position(), new Vec3(0, 4, 0), 1e-6);
    }

    @Test
    void twoCopiesOfOnePrefabAreTwoGroupsInTheirOwnPlaces() throws IOException {
        Effect effect = effect(Prefabs.node(7, "Torches")
                + instance(1000, 'a', 72, "", "12 m_LocalPosition.x -1")
                + instance(2000, 'a', 72, "", "12 m_LocalPosition.x 1"));
        assertThat(effect.emitters())
                .extracting(Emitter::group)
                .containsExactly("Fire", "Smoke", "Smoke", "Fire 2", "Smoke 2", "Smoke 2");
        assertThat(effect.groups())
                .extracting(group -> group.get(Group.POSITION).x())
                .containsExactly(-1.0, 0.0, 1.0, 0.0);
    }

    @Test
    void checkJudgesWhatAVariantOverrides() throws IOException {
        assertThat(Invocation.of(
                                "check",
                                "--require-procedural",
                                project.add("Same.prefab", 'b', instance(1000, 'a', 0, "")))
                        .status())
                .isZero();
        assertThat(Invocation.of(
                                "check",
                                "--require-procedural",
                                project.add(
                                        "Noisy.prefab", 'c', instance(1000, 'a', 0, "", "23 NoiseModule.enabled 1")))
                        .status())
                .isNotZero();
    }

    @Test
    void aMissingSourceIsNamedByItsPathAndADamagedOneByItsLine() throws IOException {
        Files.delete(project.add("Gone.prefab", 'b', ""));
        project.add("Bad.prefab", 'c', BASE.replace("scalingMode: 1", "scalingMode: x"));
        assertThatThrownBy(() -> effect(instance(1000, 'b', 0, "")))
                .hasMessageContaining("\"Assets/Gone.prefab\" is missing");
        assertThatThrownBy(() -> effect(instance(1000, 'c', 0, "")))
                .hasMessageContaining("\"Bad.prefab\", line 14, \"scalingMode\": must be a number");
    }

    @Test
    void aCycleIsRefusedWithItsFiles() throws IOException {
        project.add("Other.prefab", 'b', instance(1000, 'f', 0, ""));
        assertThatThrownBy(() -> effect(instance(2000, 'b', 0, "")))
                .hasMessageContaining("cycle: \"Top.prefab\" → \"Other.prefab\" → \"Top.prefab\"");
    }

    /** Prefabs that each hold some copies of the one before. */
    private Path chain(int length, int copies) throws IOException {
        Path last = project.root();
        for (int link = 0; link < length; link++) {
            String source = link == 0 ? UnityFolder.guid('a') : "%032x".formatted(link);
            int level = link + 1;
            last = project.add(
                    link + ".prefab",
                    '0',
                    IntStream.range(0, copies)
                            .mapToObj(copy -> instance((long) (copy + 1) << (8 + level), 'a', 0, "")
                                    .replace(UnityFolder.guid('a'), source))
                            .collect(Collectors.joining()));
            Files.writeString(last.resolveSibling(link + ".prefab.meta"), "guid: %032x".formatted(level));
        }
        return last;
    }

    @Test
    void aChainHasALimitAndSoHasWhatItMultipliesTo() throws IOException {
        assertThat(Imports.of(chain(32, 1)).effect().emitters()).hasSize(3);
        assertThatThrownBy(() -> Imports.of(chain(33, 1))).hasMessageContaining("longer than the limit of 32");
        assertThatThrownBy(() -> Imports.of(chain(25, 2)))
                .hasMessageContaining("more than the limit of 1000000 objects");
    }
}

package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.geometry.ItemArrays;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Settings;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.modules.ParticleMesh;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Meshes, for particles and for shapes. */
class UnityMeshTest {
    /** A triangle with half-float UVs in a second stream: (0, 0, 0), (0, 2, 0) and (1, 0, 3). */
    static final String TRIANGLE = Prefabs.object(
            43,
            "4300000",
            "Mesh",
            "m_Name: Wedge",
            "m_IndexBuffer: 000001000200",
            "m_VertexData: {m_VertexCount: 3, m_Channels: [{dimension: 3}, {}, {}, {}, {stream: 1, format: 1, dimension: 2}, {}, {}, {}, {}], _typelessdata: "
                    + "000000000000000000000000" + "000000000000004000000000" + "0000803f0000000000004040"
                    + "00".repeat(12) + "00000000" + "0000003c" + "00380000}");

    private static final String CUBE = "{fileID: 10202, guid: 0000000000000000e000000000000000}";

    @TempDir
    Path folder;

    private Imported of(String mesh, String transform, String start, int alignment) throws IOException {
        return Imports.of(new UnityFolder(folder)
                .add(
                        "A.prefab",
                        'f',
                        Prefabs.node(1, "A", transform)
                                + Prefabs.system(1, Prefabs.ONE, "InitialModule: {startSpeed: 0, " + start + "}")
                                + Prefabs.renderer(
                                        1, "m_RenderMode: 4", "m_RenderAlignment: " + alignment, "m_Mesh: " + mesh)
                                + TRIANGLE));
    }

    /** The box of the drawn mesh in Unity's axes. */
    private static void assertSpans(Imported imported, Vec3 least, Vec3 most) {
        DrawList list = new DrawList();
        Effects.rig(imported.effect()).instance().seek(1).draw(list, new Camera().setOrthographic(0, 0, 100, 100));
        ItemArrays drawn = BatchList.of(list).shaded;
        NumberList points = imported.effect().models().get(0).get(Model.POSITIONS);
        Bounds box = new Bounds();
        for (int i = 0; i < points.size(); i += 3) {
            int at = i;
            double[] world = IntStream.range(0, 3)
                    .mapToDouble(c -> 2
                            * (drawn.axes[c] * points.get(at)
                                    + drawn.axes[3 + c] * points.get(at + 1)
                                    + drawn.numbers(ParticleMesh.SHAPE)[c] * points.get(at + 2)))
                    .toArray();
            box.include(world[0], world[1], world[2], world[0], world[1], world[2]);
        }
        Particle.assertNear(new Vec3(box.min(0), box.min(1), -box.max(2)), least, 1e-3);
        Particle.assertNear(new Vec3(box.max(0), box.max(1), -box.min(2)), most, 1e-3);
    }

    @Test
    void aMeshAssetKeepsItsVerticesItsTextureCoordinatesAndItsFront() throws IOException {
        new UnityFolder(folder).add("Wedge.asset", 'a', TRIANGLE);
        Settings<Model> model = of("{fileID: 4300000, guid: " + UnityFolder.guid('a') + "}", Prefabs.UPRIGHT, "", 2)
                .effect()
                .models()
                .get(0);
        assertThat(model.get(Model.POSITIONS).stream()).containsExactly(0.0, 0.0, 0.0, 0.0, 2.0, 0.0, 1.0, 0.0, -3.0);
        assertThat(model.get(Model.UVS).stream()).containsExactly(0.0, 1.0, 0.0, 0.0, 0.5, 1.0);
        assertThat(model.get(Model.TRIANGLES).stream()).containsExactly(2.0, 1.0, 0.0);
    }

    @Test
    void aMeshIsSizedAndThenTurnedAboutZThenXThenYAsInUnity() throws IOException {
        String sized = "size3D: 1, startSize: 1, startSizeY: 2, startSizeZ: 3, rotation3D: 1, ",
                quarter = ": 1.5707964, ",
                level = "m_Father: {fileID: 0}";
        // Sized, it reaches to (1, 4, 9). A quarter turn about Z takes (x, y, z) to (−y, x, z), about X to (x, −z, y)
        // and about Y to (z, y, −x).
        assertSpans(
                of("{fileID: 4300000}", level, sized + "startRotation" + quarter, 2),
                new Vec3(-4, 0, 0),
                new Vec3(0, 1, 9));
        assertSpans(
                of("{fileID: 4300000}", level, sized + "startRotationX" + quarter + "startRotationY" + quarter, 2),
                new Vec3(0, -9, -1),
                new Vec3(4, 0, 0));
        assertSpans(
                of(
                        "{fileID: 4300000}",
                        level,
                        sized + "startRotation" + quarter + "startRotationX" + quarter + "startRotationY" + quarter,
                        2),
                new Vec3(0, -9, 0),
                new Vec3(1, 0, 4));
    }

    @Test
    void aMeshKeepsToItsSystemsAxesOrToTheWorlds() throws IOException {
        assertSpans(of("{fileID: 4300000}", Prefabs.UPRIGHT, "", 2), new Vec3(0, 0, -2), new Vec3(1, 3, 0));
        assertSpans(of("{fileID: 4300000}", Prefabs.UPRIGHT, "", 1), Vec3.ZERO, new Vec3(1, 2, 3));
    }

    @ParameterizedTest
    @CsvSource({"10202, 0.5, 0.5, 1", "10206, 0.5, 1, 1.57", "10207, 0.5, 0.5, 0.524", "10208, 0.5, 1, 1.309"})
    void aBuiltInMeshHasUnitysSizeAndFacesOutward(String id, double across, double up, double volume)
            throws IOException {
        Settings<Model> model = of(CUBE.replace("10202", id), "m_Father: {fileID: 0}", "", 2)
                .effect()
                .models()
                .get(0);
        NumberList numbers = model.get(Model.POSITIONS);
        List<Vec3> corners = model.get(Model.TRIANGLES).stream()
                .mapToInt(vertex -> 3 * (int) vertex)
                .mapToObj(at -> new Vec3(numbers.get(at), numbers.get(at + 1), numbers.get(at + 2)))
                .toList();
        assertThat(corners.stream().mapToDouble(Vec3::x).max().orElseThrow()).isCloseTo(across, within(0.01));
        assertThat(corners.stream().mapToDouble(Vec3::y).max().orElseThrow()).isCloseTo(up, within(0.01));
        assertThat(IntStream.range(0, corners.size() / 3)
                        .mapToDouble(i ->
                                corners.get(3 * i).dot(corners.get(3 * i + 1).cross(corners.get(3 * i + 2))) / 6)
                        .sum())
                .isCloseTo(volume, withinPercentage(4));
    }

    @Test
    void aModelsMeshIsFoundByTheHashOfItsNameAndHasItsXReversed() throws IOException {
        String model = "o Other\nv 0 0 0\nv 9 0 0\nv 0 9 0\nf 1 2 3\no default\nv 0 0 0\nv 1 0 0\nv 0 2 3\nf 4 5 6\n";
        new UnityFolder(folder)
                .add(
                        "Two.obj",
                        'a',
                        model.getBytes(StandardCharsets.UTF_8),
                        "ModelImporter: {meshes: {globalScale: 2}}");
        // This is the id that Unity gives the mesh "default" of every such file.
        assertSpans(
                of(
                        "{fileID: -2432090755550338912, guid: " + UnityFolder.guid('a') + "}",
                        "m_Father: {fileID: 0}",
                        "",
                        2),
                new Vec3(-2, 0, 0),
                new Vec3(0, 4, 6));
    }

    @Test
    void aShapeEmitsFromItsMesh() throws IOException {
        List<Particle> born = Imports.at(
                Imports.of(
                        "a.prefab",
                        Prefabs.HEADER
                                + Prefabs.node(1, "A")
                                + Prefabs.system(
                                        1,
                                        Prefabs.MANY,
                                        "ShapeModule: {enabled: 1, type: 6, m_Mesh: {fileID: 4300000}}")
                                + TRIANGLE),
                0);
        assertThat(born)
                .hasSize(400)
                .allMatch(each ->
                        Math.abs(3 * each.position().x() + each.position().z()) < 1e-4
                                && each.position().y() >= -1e-6);
    }
}

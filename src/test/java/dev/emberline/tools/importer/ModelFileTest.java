package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import dev.emberline.modules.ParticleMesh;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EditorClipboard;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.ModelLoader;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.importer.model.ModelFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelFileTest {
    private static final String SQUARE =
            "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";

    @TempDir
    Path folder;

    private static List<Double> numbers(Settings<Model> model, Param<Model, NumberList> list) {
        return model.get(list).stream().boxed().toList();
    }

    @Test
    void anObjFileIsTriangulatedAndItsVRunsDown() throws IOException {
        Settings<Model> model = ModelFile.read(
                Files.writeString(folder.resolve("My sail.OBJ"), "\uFEFF# sail\r\n" + SQUARE.replace("\n", "\r\n")));
        assertThat(model.get(Model.NAME)).isEqualTo("My sail");
        assertThat(numbers(model, Model.POSITIONS))
                .containsExactly(0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 2.0, 1.0, 0.0, 0.0, 1.0, 0.0);
        assertThat(numbers(model, Model.UVS)).containsExactly(0.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0);
        assertThat(numbers(model, Model.TRIANGLES)).containsExactly(0.0, 1.0, 2.0, 0.0, 2.0, 3.0);
    }

    @Test
    void anObjFileReadsTheSameHoweverItWasSaved() throws IOException {
        Path file = Files.writeString(folder.resolve("a.obj"), SQUARE);
        Settings<Model> clean = ModelFile.read(file);
        for (byte[] saved : List.of(
                ("\uFEFF" + SQUARE + "v 9 9 9").getBytes(StandardCharsets.UTF_8),
                ("\uFEFF" + SQUARE).getBytes(StandardCharsets.UTF_16LE),
                ("# d\u00E9cor\rmtllib gone.mtl\r"
                                + SQUARE.replace("\n", " # end\r\t ").replace("v 2 1", "v 2,0 \\\r1"))
                        .getBytes(StandardCharsets.ISO_8859_1))) {
            assertThat(ModelFile.read(Files.write(file, saved))).isEqualTo(clean);
        }
        Files.writeString(file, "v 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0 0 0 1\nf 1 2 3\n");
        assertThat(numbers(ModelFile.read(file), Model.COLORS)).startsWith(1.0, 0.0, 0.0, 1.0, 0.0, 0.2, 0.0, 1.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.obj  | v 0 0 0;v 1 0;v 0 1 0;v 1 1 1;f 1 2 3     | line 2: a vertex needs 3 numbers, but has 2
            a.obj  | v 0 0 0;v nan 0 0;v 0 1 0;f 1 2 3         | line 2: "nan" is not a number
            a.obj  | v 0 0 0;v 1 0 0;v 0 1 0;f 1//1 2//1 3//1  | line 4: index out of range: there is no normal 1 among the 0
            a.obj  | v 0 0 0                                   | a.obj: has no faces
            a.fbx  | version https://git-lfs.github.com/spec/v1 | a.fbx: is a Git LFS pointer
            a.gltf | {;"asset": {                              | line 2, column 11: the JSON is damaged or cut short
            a.gltf | {"buffers": [{"uri": "gone.bin"}]}        | gone.bin is missing
            """)
    void aRefusalNamesThePlaceAndTheCause(String name, String lines, String message) throws IOException {
        Path file = Files.writeString(folder.resolve(name), lines.replace(';', '\n'));
        assertThatThrownBy(() -> ModelFile.read(file)).hasMessageContainingAll(name, message);
    }

    @Test
    void aMirroredGltfMeshStillFacesOutAndItsBufferMayHaveAnyName() throws IOException {
        Settings<Model> model =
                readTriangle("\uFEFF", "my mesh+.bin", "{\"mesh\": 0}", "{\"mesh\": 0, \"scale\": [-1, 1, 1]}");
        List<Double> positions = numbers(model, Model.POSITIONS);
        List<Vec3> corners = model.get(Model.TRIANGLES).stream()
                .mapToObj(index -> positions.subList(3 * (int) index, positions.size()))
                .map(at -> new Vec3(at.get(0), at.get(1), at.get(2)))
                .toList();
        assertThat(corners).hasSize(6).extracting(Vec3::x).contains(1.0, -1.0);
        for (int first : List.of(0, 3)) {
            Vec3 origin = corners.get(first);
            assertThat(corners.get(first + 1)
                            .minus(origin)
                            .cross(corners.get(first + 2).minus(origin))
                            .z())
                    .isOne();
        }
    }

    @Test
    void aGltfFileIsPlacedByItsNodes() throws IOException {
        Settings<Model> model = readTriangle("", "corners.bin", "{\"mesh\": 0, \"translation\": [0, 0, 5]}");
        assertThat(numbers(model, Model.POSITIONS)).containsExactly(0.0, 0.0, 5.0, 1.0, 0.0, 5.0, 0.0, 1.0, 5.0);
    }

    /** Reads a glTF file whose nodes show one triangle, with its corners in a file beside it. */
    private Settings<Model> readTriangle(String start, String buffer, String... nodes) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0});
        Files.write(folder.resolve(buffer), bytes.array());
        String text = """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": %s}], "nodes": %s,
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}], "buffers": [{"byteLength": 36, "uri": "%s"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 36}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}]}""".formatted(
                        IntStream.range(0, nodes.length).boxed().toList(), List.of(nodes), buffer.replace(" ", "%20"));
        return ModelFile.read(Files.writeString(folder.resolve("a.gltf"), start + text));
    }

    @Test
    void anFbxFileInCentimetresArrivesInMetres() throws IOException {
        Settings<Model> model = ModelFile.read(Files.writeString(folder.resolve("a.fbx"), """
                ; FBX 7.4.0 project file
                FBXHeaderExtension: {
                  FBXVersion: 7400
                }
                GlobalSettings: {
                  Properties70: {
                    P: "UnitScaleFactor", "double", "Number", "", 1
                  }
                }
                Objects: {
                  Geometry: 1, "Geometry::", "Mesh" {
                    Vertices: *9 {
                      a: 0,0,0,100,0,0,0,50,0
                    }
                    PolygonVertexIndex: *3 {
                      a: 0,1,-3
                    }
                  }
                  Model: 2, "Model::sail", "Mesh" {
                  }
                }
                Connections: {
                  C: "OO",2,0
                  C: "OO",1,2
                }
                """));
        assertThat(numbers(model, Model.POSITIONS)).containsExactly(0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.5, 0.0);
    }

    @Test
    void aDamagedOrOversizedFileIsRefusedWithItsNameAndTheCause() throws IOException {
        Path broken = Files.writeString(folder.resolve("broken.obj"), SQUARE + "f 1 2 9\n");
        assertThatThrownBy(() -> ModelFile.read(broken))
                .hasMessageContainingAll("broken.obj: is not a valid model", "index out of range");
        Path large = Files.writeString(
                folder.resolve("large.obj"),
                IntStream.range(0, 11_000)
                        .mapToObj(i -> "v %d 0 0\nv %d 1 0\nv %d 0 1\nf -1 -2 -3\n".formatted(i, i, i))
                        .collect(Collectors.joining()));
        assertThatThrownBy(() -> ModelFile.read(large))
                .hasMessageEndingWith("large.obj: has 33000 vertices; the limit is 32768");
        Files.writeString(large, SQUARE + "f 1 2 3\n".repeat(70_000));
        assertThatThrownBy(() -> ModelFile.read(large))
                .hasMessageEndingWith("has 70001 faces; the limit is 65536 triangles");
        assertThatThrownBy(() -> ModelFile.read(folder.resolve("gone.glb")))
                .hasMessageEndingWith("gone.glb: there is no such file or folder");
    }

    @Test
    void aDroppedModelIsSavedWithItsEffectAndReloadsWhenItChanges() throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("sail.obj"), SQUARE),
                saved = Files.createDirectory(folder.resolve("effects")).resolve("a.json");
        Document document = Document.unsaved(Effect.of(""));
        BlockingQueue<Runnable> answers = new LinkedBlockingQueue<>();
        try (ModelLoader loader = new ModelLoader(document, answers::add)) {
            loader.use(file, ParticleMesh.MODEL);
            answers.take().run();
            document.saveAs(saved);
            assertThat(saved)
                    .content()
                    .contains(
                            "\"source\": \"../sail.obj\"",
                            "\"positions\": [0, 0, 0, 2, 0, 0, 2, 1, 0, 0, 1, 0],\n",
                            "\"version\": 2");
            assertThat(EffectReader.read(saved).effect()).isEqualTo(document.effect());

            Files.setLastModifiedTime(Files.writeString(file, SQUARE.replace("v 2", "v 3")), FileTime.fromMillis(1));
            loader.check();
            answers.take().run();
        }
        assertThat(document.effect().models().get(0).get(Model.POSITIONS).get(3))
                .isEqualTo(3);

        EditorClipboard clipboard = new EditorClipboard();
        Document other = Document.unsaved(Effect.of(""));
        clipboard.copy(document, List.of(Item.emitter(0)));
        clipboard.paste(other);
        clipboard.paste(other);
        other.edit(
                "Rename",
                effect -> effect.with(
                        Effect.MODELS, List.of(effect.models().get(0).with(Model.NAME, "flag"))));
        assertThat(other.effect().emitters())
                .extracting(emitter -> emitter.modules().get(ParticleMesh.MODEL))
                .containsExactly("flag", "flag");
    }
}

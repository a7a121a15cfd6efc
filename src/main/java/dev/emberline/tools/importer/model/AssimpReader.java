package dev.emberline.tools.importer.model;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Settings;
import dev.emberline.jvm.Message;
import dev.emberline.tools.file.EffectWriter;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIColor4D;
import org.lwjgl.assimp.AIFace;
import org.lwjgl.assimp.AIMesh;
import org.lwjgl.assimp.AINode;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AIVector3D;
import org.lwjgl.assimp.Assimp;

/** The process that {@link ModelFile} starts. It answers with an effect on a line for each model, or with why it refuses. */
public final class AssimpReader {
    static final String WHOLE = "whole", OBJECTS = "objects";
    static final int REFUSED = 3;

    private static final int STEPS = Assimp.aiProcess_ValidateDataStructure
            | Assimp.aiProcess_Triangulate
            | Assimp.aiProcess_JoinIdenticalVertices
            | Assimp.aiProcess_FlipUVs
            | Assimp.aiProcess_GenNormals
            | Assimp.aiProcess_GlobalScale;

    /** A float holds no more, and the effect's file stays small. */
    private static final MathContext DIGITS = new MathContext(6);

    private AssimpReader() {}

    /** Takes the model's URI, {@link #WHOLE} or {@link #OBJECTS}, and the URI of the answer. */
    public static void main(String[] args) throws IOException {
        Path answer = Path.of(URI.create(args[2]));
        try {
            Files.write(
                    answer,
                    read(Path.of(URI.create(args[0])), args[1].equals(WHOLE)).stream()
                            .map(model -> EffectWriter.text(Effect.of("").with(Effect.MODELS, List.of(model)))
                                    .replace('\n', ' '))
                            .toList());
        } catch (IllegalArgumentException | IOException refused) {
            Files.writeString(answer, Message.of(refused instanceof IOException ? refused : refused.getMessage()));
            System.exit(REFUSED);
        }
    }

    private static @Nullable AIScene open(Path file, boolean whole) throws IOException {
        AIPropertyStore settings = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
        // Only this way of placing meshes turns the faces of a mirrored one the right way out.
        Assimp.aiSetImportPropertyInteger(settings, Assimp.AI_CONFIG_PP_PTV_KEEP_HIERARCHY, 1);
        String ending = file.toString().toLowerCase(Locale.ROOT).replaceAll("(?s).*\\.", "");
        byte[] bytes = switch (ending) {
            case "obj" -> ObjText.plain(Files.readAllBytes(file), whole);
            case "gltf" -> GltfText.plain(file);
            default -> Files.readAllBytes(file);
        };
        return Assimp.aiImportFileFromMemoryWithProperties(
                ByteBuffer.allocateDirect(bytes.length).put(bytes).flip(),
                STEPS | (whole ? Assimp.aiProcess_PreTransformVertices : 0),
                ending,
                settings);
    }

    private static List<Settings<Model>> read(Path file, boolean whole) throws IOException {
        AIScene scene = open(file, whole);
        if (scene == null) {
            throw new IllegalArgumentException("is not a valid model: "
                    + String.valueOf(Assimp.aiGetErrorString()).strip().replaceAll("\\p{Cc}", " "));
        }
        List<AIMesh> meshes = IntStream.range(0, scene.mNumMeshes())
                .mapToObj(i ->
                        AIMesh.create(Objects.requireNonNull(scene.mMeshes()).get(i)))
                .toList();
        if (whole) {
            Settings<Model> model = merged("model", meshes);
            Model.check(model, (place, cause) -> {
                throw new IllegalArgumentException(cause);
            });
            return List.of(model);
        }
        List<Settings<Model>> objects = new ArrayList<>();
        addObjects(Objects.requireNonNull(scene.mRootNode()), meshes, objects);
        return objects;
    }

    private static void addObjects(AINode node, List<AIMesh> meshes, List<Settings<Model>> out) {
        String name = node.mName().dataString();
        Settings<Model> model = merged(
                name.isBlank() ? "model" : name,
                IntStream.range(0, node.mNumMeshes())
                        .mapToObj(i -> meshes.get(
                                Objects.requireNonNull(node.mMeshes()).get(i)))
                        .toList());
        List<String> problems = new ArrayList<>();
        Model.check(model, (place, cause) -> problems.add(cause));
        if (problems.isEmpty()) {
            out.add(model);
        }
        for (int i = 0; i < node.mNumChildren(); i++) {
            addObjects(AINode.create(Objects.requireNonNull(node.mChildren()).get(i)), meshes, out);
        }
    }

    private static Settings<Model> merged(String name, List<AIMesh> all) {
        List<AIMesh> meshes = all.stream()
                .filter(mesh -> (mesh.mPrimitiveTypes() & Assimp.aiPrimitiveType_TRIANGLE) != 0)
                .toList();
        DoubleStream.Builder corners = DoubleStream.builder();
        int first = 0;
        for (AIMesh mesh : meshes) {
            for (AIFace face : mesh.mFaces()) {
                for (int corner = 0; corner < 3 && face.mNumIndices() == 3; corner++) {
                    corners.add(first + face.mIndices().get(corner));
                }
            }
            first += mesh.mNumVertices();
        }
        return Model.SECTION
                .defaults()
                .with(Model.NAME, name)
                .with(Model.POSITIONS, vectors(meshes, AIMesh::mVertices, 3, 0))
                .with(Model.NORMALS, vectors(meshes, AIMesh::mNormals, 3, 0))
                .with(Model.UVS, vectors(meshes, mesh -> mesh.mTextureCoords(0), 2, 0.5))
                .with(
                        Model.COLORS,
                        meshes.stream().allMatch(mesh -> mesh.mColors(0) == null)
                                ? NumberList.EMPTY
                                : rounded(meshes.stream().flatMapToDouble(AssimpReader::colors)))
                .with(Model.TRIANGLES, new NumberList(corners.build().toArray()));
    }

    /** Nothing if no mesh has them. One that lacks what another has gets a stand-in. */
    private static NumberList vectors(
            List<AIMesh> meshes, Function<AIMesh, AIVector3D.@Nullable Buffer> part, int size, double absent) {
        return meshes.stream().allMatch(mesh -> part.apply(mesh) == null)
                ? NumberList.EMPTY
                : rounded(meshes.stream().flatMapToDouble(mesh -> {
                    AIVector3D.Buffer vectors = part.apply(mesh);
                    return vectors == null
                            ? DoubleStream.generate(() -> absent).limit((long) size * mesh.mNumVertices())
                            : vectors.stream()
                                    .flatMapToDouble(each -> DoubleStream.of(each.x(), each.y(), each.z())
                                            .limit(size));
                }));
    }

    /** Scanners write the colours of an OBJ file from 0 to 255. */
    private static DoubleStream colors(AIMesh mesh) {
        AIColor4D.Buffer colors = mesh.mColors(0);
        if (colors == null) {
            return DoubleStream.generate(() -> 1).limit(4L * mesh.mNumVertices());
        }
        boolean bytes = colors.stream().anyMatch(each -> Math.max(each.r(), Math.max(each.g(), each.b())) > 2)
                && colors.stream().allMatch(each -> each.r() % 1 == 0 && each.g() % 1 == 0 && each.b() % 1 == 0);
        double unit = bytes ? 255 : 1;
        return colors.stream()
                .flatMapToDouble(each -> DoubleStream.of(each.r() / unit, each.g() / unit, each.b() / unit, each.a()))
                .map(value -> Numbers.clamp(value, 0, 1));
    }

    private static NumberList rounded(DoubleStream values) {
        return new NumberList(values.map(value -> {
                    Limits.ANY.problem(value).ifPresent(problem -> {
                        throw new IllegalArgumentException("a vertex's number " + problem);
                    });
                    return new BigDecimal(value)
                            .round(DIGITS)
                            .setScale(9, RoundingMode.HALF_UP)
                            .doubleValue();
                })
                .toArray());
    }
}

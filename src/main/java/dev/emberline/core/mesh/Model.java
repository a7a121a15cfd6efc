package dev.emberline.core.mesh;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A model in an effect's file: flat lists of numbers, so that no game needs a reader for models. */
public final class Model {
    /** A clear mesh is sent with both its sides, and OpenGL ES 2.0 has 16-bit indices. */
    public static final int MOST_VERTICES = 32_768;

    public static final int MOST_TRIANGLES = 65_536;

    /** In all of an effect's models together. */
    public static final int MOST_NUMBERS = 1_000_000;

    public static final Param<Model, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "").help("Unique among the effect's models.");
    public static final Param<Model, String> SOURCE = Param.text("source", Kind.Text.Role.MODEL_FILE, "")
            .help("The file that it came from, relative to the effect. The editor reads it again when it changes.");
    public static final Param<Model, NumberList> POSITIONS =
            Param.numbers("positions").help("X, Y and Z of each vertex.");
    public static final Param<Model, NumberList> NORMALS = Param.numbers("normals")
            .help("Three for each vertex. Without them, each vertex takes the mean of its triangles'.");
    public static final Param<Model, NumberList> UVS = Param.numbers("uvs")
            .label("UVs")
            .help("Two for each vertex, from the texture's top left. Without them, its middle is used.");
    public static final Param<Model, NumberList> COLORS = Param.numbers("colors")
            .range(0, 1)
            .help("Red, green, blue and alpha of each vertex, or the first three. Without them, white.");
    public static final Param<Model, NumberList> TRIANGLES = Param.numbers("triangles")
            .help("Three vertices each, counted from 0, counter-clockwise as seen from the front.");

    public static final Section<Model> SECTION =
            new Section<>("models", "Model", List.of(NAME, SOURCE, POSITIONS, NORMALS, UVS, COLORS, TRIANGLES));

    private Model() {}

    /** Reports what is wrong with a model: the place below it, and the cause. */
    public static void check(Settings<Model> model, BiConsumer<String, String> report) {
        int vertices = model.get(POSITIONS).size() / 3;
        checkTriples(model, POSITIONS, "vertices", MOST_VERTICES, report);
        checkTriples(model, TRIANGLES, "triangles", MOST_TRIANGLES, report);
        checkSize(model, NORMALS, 3, report);
        checkSize(model, UVS, 2, report);
        if (model.get(COLORS).size() != 3 * vertices) {
            checkSize(model, COLORS, 4, report);
        }
        NumberList corners = model.get(TRIANGLES);
        IntStream.range(0, vertices == 0 ? 0 : corners.size())
                .filter(i -> corners.get(i) < 0
                        || corners.get(i) >= vertices
                        || corners.get(i) != Math.floor(corners.get(i)))
                .findFirst()
                .ifPresent(i -> report.accept(
                        "/triangles/" + i,
                        "must be the index of a vertex, from 0 to " + (vertices - 1) + ", but is "
                                + Numbers.text(corners.get(i))));
    }

    private static void checkTriples(
            Settings<Model> model,
            Param<Model, NumberList> list,
            String things,
            int most,
            BiConsumer<String, String> report) {
        int size = model.get(list).size();
        if (size == 0) {
            report.accept("/" + list.key(), "a model needs some " + things);
        } else if (size % 3 != 0) {
            report.accept("/" + list.key(), "must have three numbers for each of the " + things + ", but has " + size);
        } else if (size / 3 > most) {
            report.accept("/" + list.key(), "has " + size / 3 + " " + things + "; the limit is " + most);
        }
    }

    private static void checkSize(
            Settings<Model> model, Param<Model, NumberList> list, int each, BiConsumer<String, String> report) {
        int size = model.get(list).size(), vertices = model.get(POSITIONS).size() / 3;
        if (size != 0 && size != each * vertices) {
            report.accept(
                    "/" + list.key(),
                    "must have " + each + " numbers for each of the " + vertices + " vertices, but has " + size);
        }
    }

    /** How many numbers it holds. */
    public static int size(Settings<Model> model) {
        return Stream.of(POSITIONS, NORMALS, UVS, COLORS, TRIANGLES)
                .mapToInt(list -> model.get(list).size())
                .sum();
    }

    /** The triangles of a model that has passed its {@link #check}. */
    public static MeshTemplate mesh(Settings<Model> model) {
        NumberList positions = model.get(POSITIONS),
                normals = model.get(NORMALS),
                uvs = model.get(UVS),
                colors = model.get(COLORS);
        MeshBuilder mesh = new MeshBuilder();
        int vertices = positions.size() / 3, channels = colors.size() / vertices;
        for (int i = 0; i < vertices; i++) {
            mesh.vertex(
                    triple(positions, i),
                    normals.size() == 0 ? Vec3.ZERO : triple(normals, i),
                    uvs.size() == 0 ? 0.5 : uvs.get(2 * i),
                    uvs.size() == 0 ? 0.5 : uvs.get(2 * i + 1));
            for (int c = 0; c < channels; c++) {
                mesh.set(i, MeshTemplate.COLOR + c, colors.get(channels * i + c));
            }
        }
        NumberList corners = model.get(TRIANGLES);
        for (int i = 0; i < corners.size(); i += 3) {
            mesh.triangle((int) corners.get(i), (int) corners.get(i + 1), (int) corners.get(i + 2));
        }
        return mesh.deriveDirections().build(MeshTemplate.Bend.NONE);
    }

    private static Vec3 triple(NumberList list, int index) {
        return new Vec3(list.get(3 * index), list.get(3 * index + 1), list.get(3 * index + 2));
    }
}

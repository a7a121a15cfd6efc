package dev.emberline.tools.importer.unity;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.NumberList;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A mesh as Unity holds it: in left-handed axes, with V running up, and clockwise as seen from the front. */
final class UnityMesh {
    final List<Vec3> positions = new ArrayList<>(), normals = new ArrayList<>();
    final List<Vec2> uvs = new ArrayList<>();
    final List<Double> colors = new ArrayList<>();
    final List<Integer> triangles = new ArrayList<>();

    private String name = "";

    UnityMesh named(String newName) {
        name = newName;
        return this;
    }

    /** What Unity makes of a model's file, whose X it reverses. */
    static UnityMesh of(Settings<Model> model, double scale) {
        UnityMesh mesh = new UnityMesh().named(model.get(Model.NAME));
        NumberList uvs = model.get(Model.UVS), corners = model.get(Model.TRIANGLES);
        addMirrored(model.get(Model.POSITIONS), scale, mesh.positions);
        addMirrored(model.get(Model.NORMALS), 1, mesh.normals);
        IntStream.range(0, uvs.size() / 2).forEach(i -> mesh.uvs.add(new Vec2(uvs.get(2 * i), 1 - uvs.get(2 * i + 1))));
        model.get(Model.COLORS).stream().forEach(mesh.colors::add);
        IntStream.range(0, corners.size()).forEach(i -> mesh.triangles.add((int) corners.get(backward(i))));
        return mesh;
    }

    private static void addMirrored(NumberList numbers, double scale, List<Vec3> out) {
        IntStream.range(0, numbers.size() / 3)
                .forEach(i -> out.add(
                        new Vec3(-numbers.get(3 * i), numbers.get(3 * i + 1), numbers.get(3 * i + 2)).times(scale)));
    }

    /** The corner that takes a corner's place when its triangle is turned over. */
    private static int backward(int corner) {
        return corner + 2 - 2 * (corner % 3);
    }

    /** The model in our axes, moved by a pivot that is given in sizes of its bounding box. */
    Settings<Model> model(Matrix3 toOurs, Vec3 pivot) {
        Vec3 shift = new Vec3(pivot.x() * size(0), pivot.y() * size(1), pivot.z() * size(2));
        return Model.SECTION
                .defaults()
                .with(Model.NAME, name)
                .with(Model.POSITIONS, flat(positions.stream().map(shift::plus).map(toOurs::apply)))
                .with(Model.NORMALS, flat(normals.stream().map(toOurs::apply)))
                .with(Model.UVS, rounded(uvs.stream().flatMapToDouble(uv -> DoubleStream.of(uv.x(), 1 - uv.y()))))
                .with(Model.COLORS, rounded(colors.stream().mapToDouble(part -> Numbers.clamp(part, 0, 1))))
                .with(
                        Model.TRIANGLES,
                        new NumberList(IntStream.range(0, triangles.size() / 3 * 3)
                                .mapToDouble(i -> triangles.get(backward(i)))
                                .toArray()));
    }

    private double size(int axis) {
        DoubleSummaryStatistics range =
                positions.stream().mapToDouble(position -> position.get(axis)).summaryStatistics();
        return positions.isEmpty() ? 0 : range.getMax() - range.getMin();
    }

    private static NumberList flat(Stream<Vec3> vectors) {
        return rounded(vectors.flatMapToDouble(vector -> DoubleStream.of(vector.x(), vector.y(), vector.z())));
    }

    private static NumberList rounded(DoubleStream numbers) {
        return new NumberList(numbers.map(
                        number -> Double.isNaN(number) ? 0 : Numbers.round(Limits.ANY.clamp(number), 6) + 0.0)
                .toArray());
    }
}

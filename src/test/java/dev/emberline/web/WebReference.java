package dev.emberline.web;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.emberline.Effects;
import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.images.codec.Images;
import dev.emberline.value.Rgba;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/**
 * Writes what the browser tests compare with into target/web/reference: for every gallery effect and conformance case, hashes of
 * all that the JVM sends to a device, and for the gallery the rasteriser's pictures. {@code exact.page.ts} plays the same steps.
 */
public final class WebReference {
    private static final Path OUT = Path.of("target", "web", "reference");
    private static final Path CASES = Path.of("src/test/resources/dev/emberline/tools/cli/conformance");
    private static final int SIDE = 256;

    /** Shares of an effect's first round. They go back as well as forward. */
    private static final double[] MOMENTS = {0.6, 0.08, 1.3, 0.25};

    private static final int FRAMES = 24;
    private static final JSObject ANY = new JSObject() {};

    @SuppressWarnings("ArrayRecordComponent") // it is only written as JSON
    record Picture(String file, double time, float[] matrix, String background, boolean smooth, double[] bloom) {}

    record Case(
            String file,
            List<Map<String, Integer>> hashes,
            @Nullable Picture picture) {}

    /** One for each kind of data, so that a failure says which differs. */
    private final Map<String, Integer> hash = new TreeMap<>();

    private WebReference() {}

    public static void main(String[] arguments) throws IOException {
        Files.createDirectories(OUT);
        List<Case> cases = new ArrayList<>();
        for (Path file : Effects.galleryFiles()) {
            cases.add(new WebReference().play(file, true));
        }
        try (Stream<Path> files = Files.walk(CASES)) {
            for (Path file : files.filter(each -> each.toString().matches(".*(?<!expected)\\.json"))
                    .sorted()
                    .toList()) {
                cases.add(new WebReference().play(file, false));
            }
        }
        new ObjectMapper().writeValue(OUT.resolve("cases.json").toFile(), cases);
    }

    private Case play(Path file, boolean pictured) throws IOException {
        WebAsset asset = new WebAsset(file.toString(), Files.readString(file));
        for (String[] wanted = asset.read(); wanted.length > 0; wanted = asset.read()) {
            for (String path : wanted) {
                asset.addFile(path, Files.readString(file.resolveSibling(path)));
            }
        }
        WebWorld world = new WebWorld();
        WebInstance instance = world.spawn(asset, ANY, ANY);
        WebStage stage = new WebStage(world, instance);
        WebRenderer renderer = new WebRenderer((Device) Proxy.newProxyInstance(
                Device.class.getClassLoader(),
                new Class<?>[] {Device.class},
                (proxy, method, given) -> answer(method.getName(), given)));
        float[] matrix = stage.matrix(stage.isFlat(), 1, 0, 0, 1), both = Arrays.copyOf(matrix, 32);
        System.arraycopy(matrix, 0, both, 16, 16);
        List<Map<String, Integer>> hashes = new ArrayList<>();
        Runnable draw = () -> {
            if (world.fill(both, -1)) {
                renderer.draw(world, false, true);
            }
            hashes.add(new TreeMap<>(hash));
        };
        for (double moment : MOMENTS) {
            instance.seek(moment * stage.duration());
            draw.run();
        }
        Picture picture = pictured ? picture(file, world, stage, instance.time(), matrix) : null;
        instance.play();
        for (int frame = 1; frame <= FRAMES; frame++) {
            instance.setPosition(frame / 8.0, 0, 0);
            world.update(1 / 47.0);
            draw.run();
        }
        return new Case(address(file), hashes, picture);
    }

    /** Saves the world's list without and with the stage's bloom. */
    private static Picture picture(Path file, WebWorld world, WebStage stage, double time, float[] matrix)
            throws IOException {
        Rgba background = new Rgba(stage.background() | 0xFF);
        double[] bloom = stage.bloom();
        int[] pixels = new int[SIDE * SIDE];
        String stem = file.getFileName().toString().replace(".json", "");
        for (String kind : List.of("plain", "bloom")) {
            new Rasterizer(false)
                    .setBloom(kind.equals("bloom") ? new Bloom(bloom[0], bloom[1], bloom[2]) : Bloom.NONE)
                    .render(world.list, world.camera, SIDE, SIDE, background, Rasterizer.Alpha.PREMULTIPLIED, pixels);
            Files.write(OUT.resolve(stem + "-" + kind + ".png"), Images.png(new Images.Pixels(SIDE, SIDE, pixels)));
        }
        return new Picture(
                address(OUT.resolve(stem)),
                time,
                matrix,
                "#%08x".formatted(background.packed()),
                Effects.hasSmoothSurfaces(world.list),
                bloom);
    }

    private static String address(Path file) {
        return "/" + file.toString().replace(File.separatorChar, '/');
    }

    private Object answer(String method, Object[] given) throws IOException {
        switch (method) {
            case "setItems" -> add(method, (FloatBuffer) given[0], (int) given[1] * (int) given[2]);
            case "setUniform" -> add(method, (FloatBuffer) given[1], (int) given[2]);
            case "createMesh" -> add(method, FloatBuffer.wrap((float[]) given[0]), ((float[]) given[0]).length);
            case "setPixels" ->
                Arrays.stream((int[]) given[4], 0, (int) given[2] * (int) given[3])
                        .forEach(pixel -> add(method, pixel));
            default -> {}
        }
        return switch (method) {
            case "largestSide" -> 4096;
            case "vertexVectors" -> 256;
            case "viewport" -> (int) given[0] < 2 ? 0 : SIDE;
            case "setItems" -> given[2];
            case "hasDepth", "copyColor", "copyDepth" -> true;
            case "source" -> Files.readString(Path.of("src/main/resources/dev/emberline/glsl", (String) given[0]));
            default -> ANY;
        };
    }

    private void add(String kind, FloatBuffer numbers, int count) {
        for (int i = 0; i < count; i++) {
            add(kind, Float.floatToIntBits(numbers.get(i)));
        }
    }

    private void add(String kind, int bits) {
        hash.put(kind, Integer.rotateLeft((hash.getOrDefault(kind, 0) ^ bits) * 0x01000193, 13));
    }
}

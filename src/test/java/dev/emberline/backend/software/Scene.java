package dev.emberline.backend.software;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.value.Rgba;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An effect in front of a camera, for pixel tests. The picture is 64 pixels square and shows −4..4, so a unit is 8
 * pixels. Each emitter starts as one white square of size 4 that rests at the origin for 2 s, and a test lays its own
 * settings over that.
 */
public final class Scene {
    public static final int SIDE = 64;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .build();
    private static final String SQUARE = """
            {main: {looping: false, startLifetime: 2, startSpeed: 0, startSize: 4},
             emission: {rateOverTime: 0, bursts: [{count: 1}]},
             renderer: {texture: 'builtin:square'}}""";

    /** Quarters has red and green above, blue and white below. Fades is white at alphas of 0.2, 0.4, 0.6 and 1. */
    private static final Map<String, Texture> IMAGES = Map.of(
            "quarters.png",
            Texture.of(2, 2, new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF}),
            "fades.png",
            Texture.of(4, 1, new int[] {0x33FFFFFF, 0x66FFFFFF, 0x99FFFFFF, 0xFFFFFFFF}),
            "cutout.png",
            Texture.of(2, 1, new int[] {0xFFFFFFFF, 0x00000000}),
            "grey.png",
            Texture.of(1, 1, new int[] {0xFF666666}),
            "rightward.png",
            Texture.of(1, 1, new int[] {0xFFFF8080}),
            "light.png",
            Texture.of(1, 1, new int[] {0x00804000}),
            "half-grey.png",
            Texture.of(1, 1, new int[] {0x80404040}));

    public final EffectInstance instance;

    private final DrawList list = new DrawList();
    private Camera camera = new Camera().setOrthographic(0, 0, 8, 8);
    private Rgba background = Rgba.parse("#000000");

    /** Each emitter is the inside of a JSON object, whose keys need no quotes. */
    public Scene(String... emitters) {
        this(IMAGES::get, emitters);
    }

    public Scene(TextureSource images, String... emitters) {
        this("", images, emitters);
    }

    /** A scene with more keys at the top level of its file, such as models or groups. */
    public static Scene with(String top, String... emitters) {
        return new Scene(top, IMAGES::get, emitters);
    }

    private Scene(String top, TextureSource images, String[] emitters) {
        try {
            ObjectNode effect = ((ObjectNode) JSON.readTree("{" + top + "}"))
                    .put("format", "emberline-effect")
                    .put("version", 1);
            for (int i = 0; i < emitters.length; i++) {
                ObjectNode emitter = ((ObjectNode) JSON.readTree(SQUARE)).put("name", "emitter " + i);
                JSON.readTree("{" + emitters[i] + "}").properties().forEach(member -> {
                    if (member.getValue() instanceof ObjectNode module) {
                        emitter.withObjectProperty(member.getKey()).setAll(module);
                    } else {
                        emitter.set(member.getKey(), member.getValue());
                    }
                });
                effect.withArrayProperty("emitters").add(emitter);
            }
            EffectAsset asset = EffectAsset.load(
                            new ByteArrayInputStream(effect.toString().getBytes(UTF_8)), "scene")
                    .withTextures(images);
            assertThat(asset.warnings()).isEmpty();
            instance = new EffectInstance(asset).setSeed(1).seek(0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    public Scene at(double seconds) {
        instance.seek(seconds);
        return this;
    }

    public Scene on(String color) {
        background = Rgba.parse(color);
        return this;
    }

    /** Looks at the origin with a field of view of 90°, so that from 4 away a unit there is still 8 pixels. */
    public Scene from(double x, double y, double z) {
        camera = new Camera().setPerspective(x, y, z, 0, 0, 0, 90, 1);
        return this;
    }

    public Camera camera() {
        return camera;
    }

    public DrawList list() {
        list.clear();
        instance.draw(list, camera);
        return list;
    }

    public int[] render(boolean parallel, Rasterizer.Alpha alpha) {
        int[] argb = new int[SIDE * SIDE];
        new Rasterizer(parallel).render(list(), camera, SIDE, SIDE, background, alpha, argb);
        return argb;
    }

    public int[] render() {
        return render(false, Rasterizer.Alpha.STRAIGHT);
    }

    /** The sum of the red channel, in pixels' worth of full red. */
    public double light() {
        return IntStream.of(render()).map(argb -> argb >> 16 & 0xFF).sum() / 255.0;
    }

    /** Checks the pixel that shows a point, given in units from the middle of the picture, to within a rounding step. */
    public Scene shows(double x, double y, int... rgbOrRgba) {
        int argb = render()[SIDE * (int) (SIDE / 2.0 - 8 * y) + (int) (SIDE / 2.0 + 8 * x)];
        int[] found = {argb >> 16 & 0xFF, argb >> 8 & 0xFF, argb & 0xFF, argb >>> 24};
        for (int c = 0; c < rgbOrRgba.length; c++) {
            assertThat(found[c])
                    .as("channel %d of ARGB %08x at %s, %s", c, argb, x, y)
                    .isCloseTo(rgbOrRgba[c], within(1));
        }
        return this;
    }

    /** Checks that the pixels with any red in them are exactly those of a rectangle. */
    public Scene fills(double left, double bottom, double right, double top) {
        int[] argb = render();
        for (int row = 0; row < SIDE; row++) {
            for (int column = 0; column < SIDE; column++) {
                double x = (column + 0.5) / 8 - 4, y = 4 - (row + 0.5) / 8;
                if (((argb[row * SIDE + column] & 0xFF0000) != 0) != (x > left && x < right && y > bottom && y < top)) {
                    throw new AssertionError("the pixel at %s, %s is %08x".formatted(x, y, argb[row * SIDE + column]));
                }
            }
        }
        return this;
    }
}

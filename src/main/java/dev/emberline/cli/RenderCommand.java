package dev.emberline.cli;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.format.SafeFile;
import dev.emberline.images.Images;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import dev.emberline.param.Limits;
import dev.emberline.raster.Framing;
import dev.emberline.raster.Rasterizer;
import dev.emberline.raster.StagePath;
import dev.emberline.raster.Viewpoint;
import dev.emberline.runtime.Rig;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code render}: draws one moment to a PNG, through the preview's rasteriser. */
@Command(name = "render", description = "Draws an effect at one time to a PNG. It needs no display.")
final class RenderCommand extends EffectCommand {
    private static final int LARGEST = 8192;

    @Parameters(paramLabel = "FILE", description = "An effect file.")
    private Path file = Path.of("");

    @Option(names = "--time", required = true, paramLabel = "T", description = "Seconds.")
    private double time;

    @Option(names = "--out", required = true, paramLabel = "X.png", description = "The picture to write.")
    private Path picture = Path.of("");

    @Option(names = "--size", paramLabel = "WxH", description = "Pixels (default: 512x512).")
    private String size = "512x512";

    @Option(names = "--view", paramLabel = "2d|3d", description = "The camera (default: the effect's stage).")
    private @Nullable String view;

    @Option(
            names = "--center",
            paramLabel = "X,Y",
            description = "The point in the middle (default: the origin with --height, else the effect's middle).")
    private @Nullable String center;

    @Option(
            names = "--height",
            paramLabel = "UNITS",
            description = "The world height that the picture covers (default: enough for the effect).")
    private @Nullable Double height;

    @Option(
            names = "--background",
            paramLabel = "#rrggbb|transparent",
            description = "Default: the effect's stage. A transparent PNG has straight alpha.")
    private @Nullable String background;

    @Override
    public Integer call() throws IOException {
        requireTime(time);
        double[] pixels = numbers("--size", size.toLowerCase(Locale.ROOT), "x", "WxH");
        require(
                DoubleStream.of(pixels).allMatch(side -> side >= 1 && side <= LARGEST && side == Math.rint(side)),
                "--size must be whole numbers from 1 to " + LARGEST + ", but is '" + size + "'");
        require(
                height == null || (height > 0 && height <= Limits.LARGEST),
                "--height must be above 0, but is " + height);
        require(
                picture.toString().toLowerCase(Locale.ROOT).endsWith(".png"),
                "--out must end in .png, but is '" + picture + "'");
        Optional<Rgba> color = Optional.ofNullable(background).map(this::color);
        Optional<Staging.View> chosen = Optional.ofNullable(view).map(this::view);
        Optional<Vec3> middle = Optional.ofNullable(center)
                .map(text -> numbers("--center", text, ",", "X,Y"))
                .map(xy -> new Vec3(xy[0], xy[1], 0));

        Effect effect = read(file);
        Rig rig = new Rig(withImages(effect, file), false).follow(StagePath.of(effect.stage()));
        int width = (int) pixels[0], rows = (int) pixels[1];
        Viewpoint viewpoint = Viewpoint.standard(chosen.orElse(effect.stage().get(Staging.VIEW)));
        if (height == null) {
            Bounds box = Framing.ofEffect(rig);
            seek(rig, time, file);
            box.include(Framing.ofMoment(rig));
            middle.ifPresent(point -> mirrorAbout(box, point));
            viewpoint = viewpoint.framing(box, pixels[0] / pixels[1]);
        } else {
            seek(rig, time, file);
            viewpoint = viewpoint.at(middle.orElse(Vec3.ZERO), height);
        }
        Camera camera = viewpoint.camera(pixels[0] / pixels[1]);
        DrawList list = new DrawList();
        rig.instance().draw(list, camera);
        int[] argb = new int[width * rows];
        new Rasterizer(true)
                .render(
                        list,
                        camera,
                        width,
                        rows,
                        color.orElse(effect.stage().get(Staging.BACKGROUND)),
                        Rasterizer.Alpha.STRAIGHT,
                        argb);
        SafeFile.write(picture, Images.png(new Images.Pixels(width, rows, argb)));
        return 0;
    }

    /** Grows a box until a point is its middle. */
    private static void mirrorAbout(Bounds box, Vec3 point) {
        box.include(point.x(), point.y(), point.z(), 0);
        box.include(
                2 * point.x() - box.max(0),
                2 * point.y() - box.max(1),
                -box.max(2),
                2 * point.x() - box.min(0),
                2 * point.y() - box.min(1),
                -box.min(2));
    }

    private Rgba color(String text) {
        require(
                text.equalsIgnoreCase("transparent") || text.matches("#(\\p{XDigit}{3}|\\p{XDigit}{6}|\\p{XDigit}{8})"),
                "--background must be #rrggbb or transparent, but is '" + text + "'");
        return text.startsWith("#") ? Rgba.parse(text) : new Rgba(0);
    }

    private Staging.View view(String text) {
        Optional<Staging.View> found = Stream.of(Staging.View.values())
                .filter(option -> option.key().equalsIgnoreCase(text))
                .findFirst();
        require(found.isPresent(), "--view must be 2d or 3d, but is '" + text + "'");
        return found.orElseThrow();
    }
}

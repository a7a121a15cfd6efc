package dev.emberline.tools.cli;

import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.CenteredBounds;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.images.ImageFolder;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.Message;
import dev.emberline.math.Bounds;
import dev.emberline.math.Vec3;
import dev.emberline.tools.export.DrawnTextures;
import dev.emberline.tools.export.ImpossibleExport;
import dev.emberline.tools.export.SourceFiles;
import dev.emberline.tools.file.SafeFile;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.PixelGrid;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Pixels (default: 512x512, or for pixel art what fits).")
    private @Nullable String size;

    @Mixin
    private ViewFlags flags = new ViewFlags();

    @Option(
            names = "--background",
            paramLabel = "#rrggbb|transparent",
            description = "Default: the effect's stage. A transparent PNG has straight alpha.")
    private @Nullable String background;

    @Override
    public Integer call() throws IOException {
        requireTime(time);
        int[] pixels = size(Objects.requireNonNullElse(size, "512x512"), LARGEST);
        Optional<Double> height = flags.height(this);
        require(
                picture.toString().toLowerCase(Locale.ROOT).endsWith(".png"),
                Message.of("--out must end in .png, but is '", picture, "'"));
        Optional<Rgba> color = Optional.ofNullable(background).map(this::color);
        Optional<StageSettings.View> chosen = flags.view(this);
        Optional<Vec3> middle = flags.center(this).map(point -> new Vec3(point.x(), point.y(), 0));

        Effect effect = read(file);
        LoadedEffect asset = new LoadedEffect(effect, ImageFolder.beside(file));
        Optional<PixelGrid> grid;
        try {
            SourceFiles.of(effect, file).protect(picture);
            DrawnTextures.require(effect, asset);
            grid = DrawnTextures.grid(effect, ImageFolder.beside(file));
        } catch (ImpossibleExport refused) {
            return fail(file, refused);
        }
        ScriptedPlayer player = new ScriptedPlayer(asset, false).follow(StagePath.of(effect.stage()));
        int width = pixels[0], rows = pixels[1];
        double aspect = (double) width / rows;
        Viewpoint viewpoint = Viewpoint.standard(chosen.orElse(effect.stage().get(StageSettings.VIEW)));
        if (height.isEmpty()) {
            Bounds box = Framing.ofEffect(player);
            seek(player, time, file);
            box.include(Framing.ofMoment(player));
            middle.ifPresent(point -> {
                box.include(point.x(), point.y(), point.z(), 0);
                CenteredBounds.about(point, box);
            });
            viewpoint = viewpoint.framing(box, aspect);
        } else {
            seek(player, time, file);
            viewpoint = viewpoint.at(middle.orElse(Vec3.ZERO), height.get());
        }
        if (grid.isPresent() && size == null) {
            width = rows = grid.get().pixels(viewpoint.height());
            if (width > LARGEST) {
                error(
                        file,
                        "the picture would be " + width + " pixels on a side, but the limit is " + LARGEST
                                + "; lower the stage's pixels per unit, or give a size");
                return Emberline.FAILED;
            }
        }
        if (grid.isPresent() && (size == null || height.isEmpty())) {
            viewpoint = grid.get().aligned(viewpoint, width, rows);
        }
        Camera camera = viewpoint.camera(aspect);
        DrawList list = new DrawList();
        player.draw(list, camera);
        if (grid.isPresent()) {
            PixelGrid.snap(list, camera, width, rows);
        }
        Rgba behind = color.orElse(effect.stage().get(StageSettings.BACKGROUND));
        DrawnTextures.skippedOn(behind, effect).forEach(skipped -> warn(file, skipped.toString()));
        int[] argb = new int[width * rows];
        new Rasterizer(true)
                .setBloom(Bloom.of(effect.stage()))
                .render(list, camera, width, rows, behind, Rasterizer.Alpha.STRAIGHT, argb);
        grid.ifPresent(found -> found.applyPalette(argb, argb.length, behind));
        SafeFile.write(picture, Images.png(new Images.Pixels(width, rows, argb)));
        return 0;
    }
}

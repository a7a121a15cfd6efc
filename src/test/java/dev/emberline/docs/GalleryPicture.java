package dev.emberline.docs;

import dev.emberline.Effects;
import dev.emberline.backend.software.Bloom;
import dev.emberline.backend.software.Rasterizer;
import dev.emberline.backend.software.Viewpoint;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.seek.SeekMonitor;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.pool.ParticlePool;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.TestPlayer;
import dev.emberline.tools.editor.BundledEffects;
import dev.emberline.tools.file.EffectReader;
import dev.emberline.tools.play.Framing;
import dev.emberline.tools.play.StagePath;
import dev.emberline.value.Rgba;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Draws the manual's pictures of the gallery and of the built-in textures, and the gallery's posters. Run it from the project's root. */
public final class GalleryPicture {
    private static final int EFFECT_SIDE = 200;
    private static final Path POSTERS = Path.of("src/main/resources/dev/emberline/tools/editor/posters");
    private static final int TEXTURE_SIDE = 128;
    private static final int CAPTION = 24;
    private static final int GAP = 2;
    private static final int MOMENTS = 40;
    private static final Rasterizer RASTERIZER = new Rasterizer(true);

    private record Tile(String caption, BufferedImage image) {}

    private GalleryPicture() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("java.awt.headless", "true");
        List<Tile> effects = new ArrayList<>();
        for (Path file : Effects.galleryFiles()) {
            effects.add(effect(file, EFFECT_SIDE, EFFECT_SIDE));
            Path poster = POSTERS.resolve(
                    BundledEffects.posterName(EffectReader.read(file).effect()));
            ImageIO.write(effect(file, 168, 126).image(), "jpg", poster.toFile());
        }
        write(effects, 8, Path.of("docs", "images", "gallery.jpg"));
        write(
                Texture.builtinNames().stream().map(GalleryPicture::texture).toList(),
                8,
                Path.of("docs", "images", "textures.png"));
    }

    /** An effect at the moment of its first round that shows the most. */
    private static Tile effect(Path file, int width, int height) throws IOException {
        Effect effect = EffectReader.readWhole(file).effect();
        TestPlayer rig = new TestPlayer(EffectAsset.load(file), false).follow(StagePath.of(effect.stage()));
        Viewpoint whole = Viewpoint.standard(effect.stage().get(StageSettings.VIEW))
                .framing(Framing.ofEffect(rig), (double) width / height);
        Camera camera = whole.zoomed(whole.view() == StageSettings.View.FLAT ? 1 : 0.8, 0, 0)
                .camera((double) width / height);
        RASTERIZER.setBloom(Bloom.of(effect.stage()));
        long round = rig.simulation().compiled().firstRound();
        BufferedImage best = null;
        double most = -1;
        for (int moment = 1; moment <= MOMENTS; moment++) {
            rig.seek(round * moment * moment / (MOMENTS * MOMENTS), SeekMonitor.PATIENT);
            DrawList list = new DrawList();
            rig.draw(list, camera);
            BufferedImage image =
                    render(list, camera, width, height, effect.stage().get(StageSettings.BACKGROUND));
            // Later moments count for more, or every one-shot would be shown as its opening flash.
            double score = detail(image) * Math.sqrt(moment);
            if (score > most) {
                most = score;
                best = image;
            }
        }
        return new Tile(effect.name(), best);
    }

    /** The contrast between neighbouring pixels, summed. */
    private static double detail(BufferedImage image) {
        int[] argb = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return IntStream.range(1, argb.length)
                .map(i -> Math.abs(brightness(argb[i]) - brightness(argb[i - 1])))
                .sum();
    }

    private static int brightness(int argb) {
        return (argb >> 16 & 0xFF) + (argb >> 8 & 0xFF) + (argb & 0xFF);
    }

    private static Tile texture(String name) {
        RASTERIZER.setBloom(Bloom.NONE);
        ParticlePool pool = new ParticlePool(1);
        pool.spawn(0, 0, 0, 0, 0, 0, 1.8f, 1.8f, Rgba.WHITE.packed());
        DrawList list = new DrawList();
        Camera camera = new Camera();
        list.add(pool, camera, Texture.builtin(name), false);
        return new Tile(
                name, render(list, camera, TEXTURE_SIDE, TEXTURE_SIDE, StageSettings.BACKGROUND.defaultValue()));
    }

    private static BufferedImage render(DrawList list, Camera camera, int width, int height, Rgba background) {
        int[] argb = new int[width * height];
        RASTERIZER.render(list, camera, width, height, background, Rasterizer.Alpha.STRAIGHT, argb);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, argb, 0, width);
        return image;
    }

    private static void write(List<Tile> tiles, int columns, Path file) throws IOException {
        int side = tiles.get(0).image().getWidth(), across = side + GAP, down = side + CAPTION + GAP;
        int rows = (tiles.size() + columns - 1) / columns;
        BufferedImage sheet = new BufferedImage(columns * across - GAP, rows * down - GAP, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = sheet.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            int left = i % columns * across, top = i / columns * down;
            pen.drawImage(tile.image(), left, top, null);
            pen.setColor(new Color(0x0C0D11));
            pen.fillRect(left, top + side, side, CAPTION);
            pen.setColor(new Color(0xC4C9D4));
            pen.drawString(
                    tile.caption(),
                    left + (side - pen.getFontMetrics().stringWidth(tile.caption())) / 2,
                    top + side + CAPTION - 7);
        }
        pen.dispose();
        Files.createDirectories(file.getParent());
        ImageIO.write(sheet, file.toString().endsWith("png") ? "png" : "jpg", file.toFile());
    }
}

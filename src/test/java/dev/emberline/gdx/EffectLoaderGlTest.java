package dev.emberline.gdx;

import static dev.emberline.gdx.EffectRendererGlTest.colors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.emberline.Effects;
import dev.emberline.draw.Bitmap;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.images.ImageFolder;
import dev.emberline.images.TestImages;
import dev.emberline.images.codec.Images;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.value.Rgba;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("gl")
class EffectLoaderGlTest {
    @TempDir
    Path folder;

    @Test
    void imageFilesOfAnyKindAndSizeLookAsInTheEditor() {
        Map<String, Integer> kinds = Map.of(
                "alpha.png", BufferedImage.TYPE_INT_ARGB,
                "grey.png", BufferedImage.TYPE_BYTE_GRAY,
                "palette.png", BufferedImage.TYPE_BYTE_INDEXED,
                "photo.jpg", BufferedImage.TYPE_INT_RGB);
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            Camera view = new Camera().setOrthographic(0, 0, 8, 8);
            for (String name : kinds.keySet()) {
                BufferedImage image = new BufferedImage(201, 117, kinds.get(name));
                IntStream.range(0, 201 * 117)
                        .forEach(i -> image.setRGB(
                                i % 201, i / 201, (255 - i % 201) << 24 | (i % 201) << 16 | (i / 201) << 9));
                ImageIO.write(
                        image,
                        name.substring(name.length() - 3),
                        folder.resolve(name).toFile());
                FileHandle file = effect("../" + name);
                Path path = file.file().toPath();
                DrawList list = new DrawList();
                new EffectInstance(EffectAsset.load(path).withTextures(ImageFolder.beside(path)))
                        .play()
                        .draw(list, view);
                EffectInstance loaded = new EffectInstance(EffectLoader.load(file)).play();
                new Comparison(
                                gl,
                                () -> renderer.draw(loaded, new OrthographicCamera(8, 8)),
                                list,
                                view,
                                64,
                                new Rgba(0x203040FF))
                        .assertMatches("file-" + name, 1);
            }
        });
    }

    @Test
    void anImageHasTheEditorsPixelsOrIsRefusedWithTheWayOut() {
        Gl.run(gl -> {
            for (String name : TestImages.names()) {
                Files.write(folder.resolve(name), TestImages.file(name));
                GameImages images = new GameImages(new FileHandle(folder.toFile()), null);
                if (!name.matches(".*(png|jpg)") || name.matches(".*(cmyk|icc-lookup|icc-deep).*")) {
                    assertThatThrownBy(() -> images.load(name), name).hasMessageContaining("Export for game");
                } else {
                    Bitmap game = images.load(name).bitmap();
                    Bitmap editor = ImageFolder.beside(folder.resolve("effect.json"))
                            .load(name)
                            .bitmap();
                    assertThat(game.width(0)).as(name).isEqualTo(editor.width(0));
                    IntSummaryStatistics gaps = gaps(game.pixels(0), editor.pixels(0));
                    if (name.endsWith("jpg")) {
                        // JPEG decoders round differently, and a wide profile magnifies that near black.
                        assertThat(gaps.getAverage()).as(name).isLessThan(0.5);
                    } else {
                        // libGDX cuts 16 bits to 8 in both a colour and its alpha, where the editor rounds.
                        assertThat(gaps.getMax()).as(name).isLessThanOrEqualTo(name.matches(".*(16|deep).*") ? 2 : 1);
                    }
                }
            }
        });
    }

    private static IntSummaryStatistics gaps(int[] one, int[] other) {
        return IntStream.range(0, one.length)
                .flatMap(i -> IntStream.of(0, 8, 16, 24)
                        .map(shift -> Math.abs((one[i] >> shift & 0xFF) - (other[i] >> shift & 0xFF))))
                .summaryStatistics();
    }

    @Test
    void effectsFromTheGamesAtlasShareItsPageAndADrawCall() {
        Gl.run(gl -> {
            String atlas = atlas().path(),
                    red = effect("art/red.png").path(),
                    green = effect("green_2.png").path();
            AssetManager assets = new AssetManager(Gdx.files::absolute);
            assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
            assets.load(red, EffectAsset.class, new EffectLoader.Parameters(atlas));
            assets.load(green, EffectAsset.class, new EffectLoader.Parameters(atlas));
            assets.finishLoading();
            EffectWorld world = new EffectWorld();
            world.spawn(assets.get(red)).setPosition(-2, 0, 0).play();
            world.spawn(assets.get(green)).setPosition(2, 0, 0).play();
            EffectRenderer renderer = new EffectRenderer();
            OrthographicCamera camera = new OrthographicCamera(8, 8);

            assertThat(colors(gl, () -> renderer.draw(world, camera))).containsExactly(0xFF0000, 0x008000, 0);
            assertThat(gl.profiler.getDrawCalls()).isOne();

            assets.unload(red);
            assets.unload(green);
            assertThat(assets.isLoaded(atlas)).isFalse();
            assertThatThrownBy(() -> renderer.draw(world, camera)).hasMessageContainingAll("disposed", "page.png");
        });
    }

    @Test
    void aTrimmedAndRotatedRegionIsPutBackAsLibGdxDrawsIt() {
        Gl.run(gl -> {
            TextureAtlas atlas = new TextureAtlas(atlas());
            atlas.getTextures().first().setFilter(TextureFilter.Nearest, TextureFilter.Nearest);
            FileHandle file = effect("turned.png");
            file.writeString(file.readString().replace("\"texture\"", "\"filter\": \"nearest\", \"texture\""), false);
            EffectInstance instance = new EffectInstance(EffectLoader.load(file, atlas)).play();
            OrthographicCamera camera = new OrthographicCamera(4, 4);
            gl.clear(64, new Rgba(0));
            new EffectRenderer().draw(instance, camera);
            int[] ours = gl.pixels(64);

            gl.clear(64, new Rgba(0));
            SpriteBatch batch = new SpriteBatch();
            batch.setProjectionMatrix(camera.combined);
            Sprite sprite = atlas.createSprite("turned");
            sprite.setBounds(-2, -2, 4, 4);
            batch.begin();
            sprite.draw(batch);
            batch.end();

            assertThat(ours).contains(0x0000FF, 0x008000).isEqualTo(gl.pixels(64));
        });
    }

    @Test
    void aNestedEffectLoadsThroughAnAssetManagerAndReloads() {
        Gl.run(gl -> {
            FileHandle inner = effect("builtin:square"), outer = inner.sibling("outer.json");
            outer.writeString(Effects.json("groups: [{name: 'base', effect: '" + inner.name() + "'}]"), false);
            AssetManager assets = new AssetManager(Gdx.files::absolute);
            assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
            assets.load(outer.path(), EffectAsset.class);
            assets.finishLoading();
            EffectWorld world = new EffectWorld();
            EffectInstance instance = world.spawn(assets.get(outer.path())).play();
            assertThat(instance.particleCount()).isOne();

            inner.writeString(inner.readString().replace("\"count\": 1", "\"count\": 12"), false);
            world.setHotReload(report -> {});
            world.update(0.01);
            assertThat(instance.particleCount()).isEqualTo(12);
        });
    }

    @Test
    void aFailureNamesTheEffectTheImageAndTheCause() {
        Gl.run(gl -> {
            TextureAtlas atlas = new TextureAtlas(atlas());
            FileHandle lost = effect("art/lost.png"), typo = effect("builtin:sprak");
            FileHandle broken = effect("broken.png"), absent = lost.sibling("absent.json");
            broken.sibling("broken.png").writeString("not an image", false);
            assertThatThrownBy(() -> EffectLoader.load(lost))
                    .isInstanceOf(GdxRuntimeException.class)
                    .hasMessageContainingAll(lost.name(), "art/lost.png", "no such file");
            assertThatThrownBy(() -> EffectLoader.load(lost, atlas)).hasMessageContaining("no region \"lost\"");
            assertThatThrownBy(() -> EffectLoader.load(typo)).hasMessageContainingAll("builtin:sprak", "spark");

            assertThatThrownBy(() -> EffectLoader.load(broken)).hasMessageContainingAll("broken.png", "PNG or JPEG");
            assertThatThrownBy(() -> EffectLoader.load(absent)).hasMessageContaining("absent.json");

            AssetManager assets = new AssetManager(Gdx.files::absolute);
            assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));
            assets.load(lost.path(), EffectAsset.class);
            assertThatThrownBy(assets::finishLoading).hasStackTraceContaining("art/lost.png");
        });
    }

    /** An effect of one still square of size 4. */
    private FileHandle effect(String texture) throws IOException {
        Path file = Files.createTempFile(Files.createDirectories(folder.resolve("effects")), "effect", ".json");
        Files.writeString(file, """
                {"format": "emberline-effect", "version": 1, "emitters": [{"name": "square",
                 "main": {"startSpeed": 0, "startSize": 4}, "renderer": {"texture": "%s"},
                 "emission": {"rateOverTime": 0, "bursts": [{"count": 1}]}}]}""".formatted(texture));
        return new FileHandle(file.toFile());
    }

    /** A page of four texels: blue, red, half-transparent green, and white. */
    private FileHandle atlas() throws IOException {
        int[] argb = {0xFF0000FF, 0xFFFF0000, 0x8000FF00, 0xFFFFFFFF};
        Files.write(folder.resolve("page.png"), Images.png(new Images.Pixels(2, 2, argb)));
        return new FileHandle(
                Files.writeString(folder.resolve("game.atlas"), """
                page.png
                size: 2, 2
                filter: Linear, Linear
                red
                bounds: 1, 0, 1, 1
                green
                index: 1
                bounds: 0, 0, 1, 1
                green
                index: 2
                bounds: 0, 1, 1, 1
                turned
                  bounds: 0, 0, 2, 1
                  offsets: 1, 0, 4, 2
                  rotate: true
                """).toFile());
    }
}

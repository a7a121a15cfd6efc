package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import dev.emberline.backend.software.Scene;
import dev.emberline.draw.Flipbooks;
import dev.emberline.draw.Texture;
import dev.emberline.value.Rgba;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** How images and a game's atlas pages are sampled, through both feeds. */
@Tag("gl")
class TexturesGlTest {
    private static final Rgba BLACK = Rgba.parse("#000000");

    @Test
    void aFrameShowsNoneOfItsNeighbours() {
        Gl.run(gl -> {
            List<EffectRenderer> renderers = renderers(gl);
            for (Flipbooks sheet : Flipbooks.ALL) {
                int width = sheet.width(), height = sheet.height();
                for (Texture texture : List.of(
                        Texture.of(width, height, sheet.argb()),
                        Texture.external(width, height, page(width, height, sheet.argb())))) {
                    for (String modules : List.of("", Flipbooks.MOVING)) {
                        sheet.scenes(texture, modules).forEach(scene -> assertGreen(gl, renderers, scene, sheet));
                    }
                }
            }
        });
    }

    @Test
    void aRegionShowsNoneOfItsSurroundingsInACrowdOrATrail() {
        Gl.run(gl -> {
            int[] argb = new Flipbooks(300, 300, 3, 3, 4).argb();
            List<EffectRenderer> renderers = renderers(gl);
            for (Texture whole :
                    List.of(Texture.of(300, 300, argb), Texture.external(300, 300, page(300, 300, argb)))) {
                Texture region = whole.region(1 / 3f, 1 / 3f, 2 / 3f, 2 / 3f);
                for (String emitter : List.of(
                        "main: {startSize: {min: 0.05, max: 0.4}, maxParticles: 3000}, emission: {bursts: [{count: 3000}]},"
                                + "shape: {type: 'box', size: [8, 8, 0]}, renderer: {texture: 'a.png'}",
                        "main: {startSpeed: 2, startSize: 0.6}, renderer: {mode: 'none'}, trails: {texture: 'a.png'}")) {
                    assertGreen(gl, renderers, new Scene(path -> region, emitter).at(1), emitter);
                }
            }
        });
    }

    @Test
    void aSmallParticleFromAPageIsSmoothAndThePageKeepsItsFilter() {
        Gl.run(gl -> {
            int[] stripes = IntStream.range(0, 100 * 100)
                    .map(i -> i % 4 < 2 ? -1 : 0xFF000000)
                    .toArray();
            com.badlogic.gdx.graphics.Texture page = page(100, 100, stripes);
            page.setFilter(TextureFilter.Nearest, TextureFilter.Nearest);
            Scene scene = new Scene(
                    path -> Texture.external(100, 100, page), "main: {startSize: 1}, renderer: {texture: 'a.png'}");
            // A pixel spans 12.5 texels, of which 6 to 6.5 are white.
            assertThat(IntStream.of(draw(gl, new EffectRenderer(), scene))
                            .map(rgb -> rgb & 0xFF)
                            .filter(blue -> blue > 0))
                    .hasSize(64)
                    .allMatch(blue -> Math.abs(blue - 128) <= 16);
            assertThat(page.getMinFilter()).isEqualTo(TextureFilter.Nearest);
        });
    }

    @Test
    void aClearBlackTexelOfAPageLeavesNoDarkFringe() {
        Gl.run(gl -> {
            Texture cutout = Texture.external(2, 1, page(2, 1, new int[] {0xFFFFFFFF, 0}));
            Scene scene = new Scene(path -> cutout, "renderer: {texture: 'a.png'}");
            // The pixel centred on x = −0.4375 is 0.28125 of the way from the white texel to the clear one.
            assertThat(draw(gl, new EffectRenderer(), scene)[32 * Scene.SIDE + 28] & 0xFF)
                    .isBetween(182, 184);
        });
    }

    @Test
    void anImageThatTheGameHasDroppedLeavesTheCard() {
        Gl.run(gl -> {
            EffectRenderer renderer = new EffectRenderer();
            Scene plain = new Scene("");
            draw(gl, renderer, plain);
            long before = textures();
            draw(gl, renderer, new Scene(path -> Texture.of(1, 1, new int[] {-1}), "renderer: {texture: 'a.png'}"));
            assertThat(textures()).isEqualTo(before + 1);
            for (int i = 0; i < 50 && textures() > before; i++) {
                System.gc();
                draw(gl, renderer, plain);
            }
            assertThat(textures()).isEqualTo(before);
        });
    }

    private static long textures() {
        return IntStream.range(1, 100).filter(Gdx.gl::glIsTexture).count();
    }

    private static List<EffectRenderer> renderers(Gl gl) {
        return List.of(new EffectRenderer(), gl.rendererWith(GL20.GL_MAX_VERTEX_TEXTURE_IMAGE_UNITS, 0));
    }

    private static com.badlogic.gdx.graphics.Texture page(int width, int height, int[] argb) {
        Pixmap pixmap = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < argb.length; i++) {
            pixmap.drawPixel(i % width, i / width, Integer.rotateLeft(argb[i], 8));
        }
        com.badlogic.gdx.graphics.Texture page = new com.badlogic.gdx.graphics.Texture(pixmap, true);
        page.setFilter(TextureFilter.MipMapLinearLinear, TextureFilter.Linear);
        pixmap.dispose();
        return page;
    }

    private static int[] draw(Gl gl, EffectRenderer renderer, Scene scene) {
        gl.clear(Scene.SIDE, BLACK);
        OrthographicCamera camera = new OrthographicCamera();
        for (int i = 0; i < 16; i++) {
            camera.combined.val[i] = (float) scene.camera().matrix(i % 4, i / 4);
        }
        renderer.draw(scene.instance, camera);
        return gl.pixels(Scene.SIDE);
    }

    private static void assertGreen(Gl gl, List<EffectRenderer> renderers, Scene scene, Object name) {
        for (EffectRenderer renderer : renderers) {
            int[] rgb = draw(gl, renderer, scene);
            assertThat(IntStream.of(rgb).map(pixel -> pixel >> 16).max())
                    .as("%s", name)
                    .hasValue(0);
            assertThat(IntStream.of(rgb).max().orElseThrow() >> 8)
                    .as("%s", name)
                    .isGreaterThan(50);
        }
    }
}

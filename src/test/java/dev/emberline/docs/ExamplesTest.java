package dev.emberline.docs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.fx.EffectView;
import dev.emberline.modules.Main;
import dev.emberline.pool.ParticlePool;
import dev.emberline.runtime.CulledEffect;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectListener;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.ParticleEvent;
import dev.emberline.software.SoftwareRenderer;
import dev.emberline.value.Scalar;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.api.FxToolkit;

/** Runs the examples of the README and the runtime page, and checks that those pages show this very code. */
class ExamplesTest {
    private static final Path SOURCE = Path.of("src/test/java/dev/emberline/docs/ExamplesTest.java");

    private final EffectWorld world = new EffectWorld();
    private final Camera camera = new Camera().setOrthographic(0, 0, 16, 9);

    private static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static EffectAsset shipped(String name) throws IOException {
        return EffectAsset.load(Path.of("effects", name + ".json"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"README.md", "docs/runtime.md"})
    void everyJavaBlockIsInThisFile(String page) throws IOException {
        assertThat(blocks(page, "java")).isNotEmpty();
        for (String block : blocks(page, "java")) {
            assertThat(Files.readString(SOURCE).replaceAll("\\s", "")).contains(block.replaceAll("\\s", ""));
        }
    }

    @Test
    void theFormatPagesEffectPlays() throws IOException {
        assertThat(Effects.rig(Effects.read(blocks("docs/format.md", "json").get(0)))
                        .instance()
                        .seek(0.1)
                        .particleCount())
                .isEqualTo(40);
    }

    @Test
    void theReadmesGame() throws IOException {
        EffectAsset sparks = EffectAsset.load(Path.of("effects/sword-sparks.json"));
        EffectWorld world = new EffectWorld();
        Camera camera = new Camera().setOrthographic(0, 0, 16, 9);
        DrawList list = new DrawList();
        world.addCamera(camera); // effects out of view sleep

        world.fire(sparks, 2, 1, 0); // from any game system; then forget it
        world.update(1 / 60.0); // once a frame
        list.clear();
        world.draw(list, camera); // quads and strips for your renderer
        assertThat(list.size()).isGreaterThan(10);
    }

    @Test
    void anInstanceThatIsKept() throws IOException {
        EffectAsset asset = shipped("rain");
        EffectInstance rain = world.spawn(asset).setPosition(0, 5, 0);
        rain.setInput("intensity", 0.5).play(); // an input that is set before play keeps it procedural
        rain.set("distant", Main.START_SIZE, Scalar.between(0.02, 0.05)); // "distant" is stepped from here on
        rain.release(); // it stops emitting, and returns to the pool after its last particle
        assertThat(world.particleCount()).isPositive();
        world.update(30);
        assertThat(world.instanceCount()).isZero();
    }

    @Test
    void customCulling() throws IOException {
        EffectInstance smoke =
                world.spawn(shipped("turbulent-smoke")).setPosition(99, 0, 0).play();
        CullingGroup group = new CullingGroup(camera);
        CulledEffect culled = group.cull(smoke, 4).setCatchUp(0.5);
        group.update(); // once a frame, before world.update
        culled.close(); // resumes and shows it
        assertThat(smoke.time()).isEqualTo(0.5);
    }

    @Test
    void aColliderAndItsCallback() throws IOException {
        EffectAsset splash = shipped("sword-sparks");
        world.spawn(Effects.asset("main: {startSpeed: -5, startSize: 0}, collision: {}, " + Effects.ONE))
                .play();
        world.addCollider().box(4, 1, 4).setPosition(0, -1, 0);
        world.addListener(new EffectListener() {
            @Override
            public void collided(ParticleEvent hit) {
                world.fire(splash, hit.position(0), hit.position(1), hit.position(2));
            }
        });
        world.update(0.2);
        assertThat(world.instanceCount()).isEqualTo(2);
    }

    @Test
    void aPoolOnItsOwn() {
        float x = 1, y = 2, dt = 0.25f;
        DrawList list = new DrawList();
        ParticlePool pool = new ParticlePool(5000);
        Texture spark = Texture.builtin("spark");

        // On a hit: position, velocity, width, height and colour (0xRRGGBBAA). False means that the pool is full.
        boolean born = pool.spawn(x, y, 0, 3, 5, 0, 0.1f, 0.2f, 0xFFD27FFF);

        pool.move(dt, -9.81f); // once a frame
        pool.fade(2 * dt);
        pool.compact(); // removes the faded, and keeps the order
        list.add(pool, camera, spark, true);
        assertThat(List.of(born, list.size(), list.centers()[0], list.colors()[0]))
                .containsExactly(true, 1, 1.75f, 0.5f);
    }

    @Test
    void aPictureForSwing() throws IOException {
        world.fire(shipped("explosion"), 0, 0);
        world.update(0.3);
        SoftwareRenderer renderer =
                new SoftwareRenderer().setBackground(0x101018FF).setBloom(0.5);
        BufferedImage image = new BufferedImage(640, 360, BufferedImage.TYPE_INT_ARGB_PRE);
        renderer.draw(
                world, camera, 640, 360, ((DataBufferInt) image.getRaster().getDataBuffer()).getData());
        assertThat(image.getRGB(0, 0)).isEqualTo(0xFF101018).isNotEqualTo(image.getRGB(320, 160));
    }

    @Test
    void aViewForJavaFx() throws IOException, TimeoutException {
        FxToolkit.registerPrimaryStage();
        EffectAsset sparks = shipped("sword-sparks");
        Pane root = new Pane();
        EffectView view = new EffectView();
        root.getChildren().add(view);
        root.setOnMouseClicked(click -> view.fire(sparks, click.getX(), click.getY()));
        root.fireEvent(new MouseEvent(
                MouseEvent.MOUSE_CLICKED,
                9,
                9,
                9,
                9,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                false,
                null));
        assertThat(view.world().instanceCount()).isOne();
    }
}

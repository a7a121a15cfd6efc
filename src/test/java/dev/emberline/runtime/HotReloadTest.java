package dev.emberline.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.Particle;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.images.ImageFolder;
import dev.emberline.images.codec.Images;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Main;
import dev.emberline.value.Scalar;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HotReloadTest {
    @TempDir
    Path folder;

    private final EffectWorld world = new EffectWorld();
    private final List<String> reports = new ArrayList<>();
    private int saves;

    private Path save(String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);
        return Files.setLastModifiedTime(file, FileTime.fromMillis(++saves * 1000L));
    }

    private static String effect(double size, boolean hasInput) {
        return Effects.json(
                hasInput
                        ? "inputs: [{name: 'power', max: 9, targets: [{emitter: 'a', parameter: 'main/startSize'}]}]"
                        : "name: 'plain'",
                "name: 'a', main: {startSpeed: 0, startSize: " + size + "}, shape: {enabled: false}, " + Effects.ONE);
    }

    /** Switching it on makes the next update look at once. */
    private void reload() {
        world.setHotReload(reports::add);
        world.update(0);
    }

    @Test
    void instancesTakeTheChangeWithTheirPoseInputsSettingsAndTime() throws IOException {
        EffectAsset asset = EffectAsset.load(save("a.json", effect(1, true)));
        EffectInstance instance =
                world.spawn(asset).setPosition(3, 4).setScale(2).setInput("power", 3);
        instance.set("a", Main.START_ROTATION, Scalar.of(90)).play();
        world.update(0.5);
        double turned = Particle.only(instance).rotation();

        save("a.json", effect(5, true));
        reload();

        assertThat(reports).singleElement().asString().endsWith("a.json: reloaded");
        assertThat(instance.time()).isEqualTo(0.5);
        assertThat(Particle.only(instance).position()).isEqualTo(new Vec3(3, 4, 0));
        assertThat(Particle.only(instance).width()).isEqualTo(5 * 2 * 3);
        assertThat(Particle.only(instance).rotation()).isNotZero().isEqualTo(turned);
        assertThat(Particle.only(world.spawn(asset).play()).width())
                .as("a later play of the old asset")
                .isEqualTo(5);
    }

    @Test
    void aBrokenFileKeepsTheOldEffectAndSaysWhyOnce() throws IOException {
        EffectInstance instance =
                world.spawn(EffectAsset.load(save("a.json", effect(1, false)))).play();
        save("a.json", effect(1, false).replace("\"startSpeed\":0", "\"duration\":-1"));
        reload();
        reload();
        assertThat(reports).singleElement().asString().contains("a.json", "/emitters/0/main/duration", "above 0");
        assertThat(Particle.only(instance).width()).isOne();

        save("a.json", effect(2, false));
        reload();
        assertThat(Particle.only(instance).width()).isEqualTo(2);
    }

    @Test
    void aGameCanStillNameWhatTheDesignerHasRemoved() throws IOException {
        EffectAsset asset = EffectAsset.load(save("a.json", effect(1, true)));
        EffectInstance instance = world.spawn(asset).play();
        save("a.json", effect(2, false).replace("\"a\"", "\"b\""));
        reload();

        instance.setInput("power", 3).emit("a", 5).set("a", Main.START_SIZE, Scalar.of(9));
        world.fire(asset, new Launch().input("power", 2));

        assertThat(Particle.only(instance).width()).isEqualTo(2);
        assertThatThrownBy(() -> instance.setInput("typo", 1)).hasMessageContaining("no input called");
    }

    @Test
    void aNestedEffectAndAnImageAreWatchedToo() throws IOException {
        Path image = Files.write(folder.resolve("dot.png"), Images.png(new Images.Pixels(1, 1, new int[] {-1})));
        save("inner.json", effect(1, false));
        Path outer = save(
                "outer.json",
                Effects.json(
                        "groups: [{name: 'base', effect: 'inner.json'}]",
                        "renderer: {texture: 'dot.png'}, " + Effects.ONE));
        EffectInstance instance = world.spawn(EffectAsset.load(outer).withTextures(ImageFolder.beside(outer)))
                .play();

        save("inner.json", effect(4, false));
        reload();
        assertThat(Particle.all(instance, 1)).extracting(Particle::width).containsExactly(4.0);

        Files.write(image, Images.png(new Images.Pixels(8, 8, new int[64])));
        reload();
        DrawList list = new DrawList();
        world.draw(list, new Camera());
        assertThat(list.bitmap(0).width(0)).isEqualTo(8);
    }

    @Test
    void aFileThatOnlyTheBrokenVersionNamesIsTakenWhenItAppears() throws IOException {
        Path outer = save("outer.json", effect(1, false));
        EffectInstance instance = world.spawn(EffectAsset.load(outer).withTextures(ImageFolder.beside(outer)))
                .play();
        save(
                "outer.json",
                Effects.json("groups: [{name: 'base', effect: 'new.json'}]", "renderer: {texture: 'dot.png'}"));
        reload();
        save("new.json", effect(4, false));
        reload();
        reload();
        Files.write(folder.resolve("dot.png"), Images.png(new Images.Pixels(1, 1, new int[] {-1})));
        reload();
        assertThat(reports)
                .satisfiesExactly(
                        first -> assertThat(first).contains("new.json"),
                        second -> assertThat(second).contains("dot.png"),
                        third -> assertThat(third).endsWith("reloaded"));
        assertThat(Particle.all(instance, 1)).extracting(Particle::width).containsExactly(4.0);
    }

    @Test
    void aGameCanStillNameWhatCameAndWentAndEmitIntoANewFollower() throws IOException {
        EffectAsset asset = EffectAsset.load(save("a.json", Effects.json("name: 'two'", "name: 'b'", "name: 'c'")));
        EffectInstance instance = world.spawn(asset).play();
        save("a.json", effect(7, true));
        reload();
        save("a.json", Effects.json("name: 'two'", "name: 'b'", "name: 'c', follow: {emitter: 'b'}"));
        reload();
        instance.setInput("power", 3).emit("a", 5).emit("c", 5);
        world.fire(asset, new Launch().input("power", 2));
        assertThat(instance.get("a", Main.START_SIZE)).isEqualTo(Scalar.of(7));
        assertThat(world.particleCount()).isZero();
        assertThatThrownBy(() -> instance.emit("typo", 1)).hasMessageContaining("typo");
    }
}

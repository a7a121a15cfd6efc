package dev.emberline.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.emberline.Effects;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.value.Rgba;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("gl")
class EffectActorGlTest {
    /** A red bar, 40 by 10 pixels at 10 to a unit. */
    private static final EffectAsset BAR =
            Effects.asset("main: {startSpeed: 0, startSize: 4, startSizeY: 1, startColor: '#ff0000', looping: false},"
                    + " shape: {enabled: false}, renderer: {texture: 'builtin:square'}, " + Effects.ONE);

    private static int[] drawn(Gl gl, Stage stage) {
        stage.act(0.01f);
        gl.clear(Gl.SIDE, new Rgba(0));
        stage.draw();
        return gl.pixels(Gl.SIDE);
    }

    private static int at(int[] pixels, int x, int y) {
        return pixels[(Gl.SIDE - 1 - y) * Gl.SIDE + x];
    }

    @Test
    void itFollowsItsGroupsTransformAndAlpha() {
        Gl.run(gl -> {
            Stage stage = new Stage(new ScreenViewport());
            Group group = new Group();
            EffectActor actor = new EffectActor(new EffectRenderer(), BAR, 10);
            actor.setPosition(30, 0);
            group.addActor(actor);
            group.setPosition(100, 100);
            group.getColor().a = 0.4f;
            stage.addActor(group);

            group.setTransform(false);
            int[] plain = drawn(gl, stage);
            assertThat(List.of(at(plain, 147, 100), at(plain, 130, 108))).containsExactly(0x660000, 0);

            group.setTransform(true);
            group.setRotation(90);
            group.setScale(2);
            int[] turned = drawn(gl, stage);
            assertThat(List.of(at(turned, 100, 197), at(turned, 108, 160), at(turned, 113, 160)))
                    .containsExactly(0x660000, 0x660000, 0);
        });
    }

    @Test
    void itIsClippedAndLeavesWhenItHasFinished() {
        Gl.run(gl -> {
            Stage stage = new Stage(new ScreenViewport());
            EffectActor actor = new EffectActor(new EffectRenderer(), BAR, 10).setAutoRemove(true);
            Container<EffectActor> window = new Container<>(actor).fill();
            window.setClip(true);
            window.setBounds(90, 90, 20, 20);
            window.validate();
            stage.addActor(window);

            int[] pixels = drawn(gl, stage);
            assertThat(List.of(at(pixels, 108, 100), at(pixels, 113, 100))).containsExactly(0xFF0000, 0);
            stage.act(11);
            assertThat(actor.hasParent()).isFalse();
        });
    }
}

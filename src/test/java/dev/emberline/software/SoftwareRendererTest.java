package dev.emberline.software;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.emberline.Effects;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectWorld;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import org.junit.jupiter.api.Test;

class SoftwareRendererTest {
    @Test
    void itDrawsIntoASwingImage() {
        EffectWorld world = new EffectWorld();
        world.fire(
                Effects.asset(
                        "main: {startSpeed: 0, startColor: '#ff000080'}, shape: {enabled: false}, renderer: {texture: 'builtin:square'}, "
                                + Effects.ONE),
                0.5,
                0.5);
        BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB_PRE);

        new SoftwareRenderer()
                .draw(
                        world,
                        new Camera(),
                        40,
                        40,
                        ((DataBufferInt) image.getRaster().getDataBuffer()).getData());

        assertThat(List.of(image.getRGB(30, 10), image.getRGB(10, 30))).containsExactly(0x80FF0000, 0);
    }

    @Test
    void anArrayThatIsTooSmallIsRefused() {
        assertThatThrownBy(() -> new SoftwareRenderer().draw(new DrawList(), new Camera(), 4, 4, new int[15]))
                .hasMessage("15 pixels cannot hold a picture of 4 × 4");
    }
}

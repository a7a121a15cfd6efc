package dev.emberline.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.draw.Texture;
import dev.emberline.pool.Attribute;
import dev.emberline.pool.ParticlePool;
import dev.emberline.value.Rgba;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class StencilTest {
    private static final int SIDE = 96;

    private static int[] render(long seed, int[] argb, boolean additive) {
        Random random = new Random(seed);
        ParticlePool pool = new ParticlePool(12, Attribute.ROTATION);
        for (int i = 0; i < pool.capacity(); i++) {
            pool.spawn(
                    random.nextFloat() * SIDE,
                    random.nextFloat() * SIDE,
                    0,
                    0,
                    0,
                    0,
                    9 + random.nextInt(200),
                    9 + random.nextInt(60),
                    random.nextInt() | (i % 2 * 0xFF));
            pool.column(Attribute.ROTATION)[i] = i % 3 == 0 ? 90 * (i / 6) : random.nextFloat() * 360;
        }
        DrawList list = new DrawList();
        Camera camera = new Camera().setScreen(SIDE, SIDE);
        list.add(pool, camera, Texture.of(8, 8, argb), additive);
        int[] out = new int[SIDE * SIDE];
        new Rasterizer(false)
                .render(list, camera, SIDE, SIDE, new Rgba(0x204060FF), Rasterizer.Alpha.PREMULTIPLIED, out);
        return out;
    }

    @Property(tries = 40, seed = "1")
    void aGreyTextureDrawsAsTheGeneralPathDoes(@ForAll long seed, @ForAll boolean additive) {
        int[] grey = new Random(seed)
                .ints(64)
                .map(bits -> (bits & 0xFF000000) | (bits & 0xFF) * 0x010101)
                .toArray();
        grey[0] = 0xFF808080;
        // One texel that is one level off grey sends the whole texture down the general path.
        int[] almost = grey.clone();
        almost[0]++;
        int[] quick = render(seed, grey, additive), general = render(seed, almost, additive);
        int worst = IntStream.range(0, 4 * quick.length)
                .map(i -> Math.abs((quick[i / 4] >>> (i % 4 * 8) & 0xFF) - (general[i / 4] >>> (i % 4 * 8) & 0xFF)))
                .max()
                .orElseThrow();
        assertThat(worst).isLessThanOrEqualTo(4);
        assertThat(IntStream.of(quick).distinct().count()).isGreaterThan(100);
    }
}

package dev.emberline.core.art;

import dev.emberline.core.math.Numbers;
import java.util.function.DoubleBinaryOperator;

/** Flipbooks for pixel art: every texel is opaque or clear, in at most three tones. A frame is drawn for a share of its sheet. */
final class PixelTextures {
    private PixelTextures() {}

    /** A ball that is lit from the top left, and that a hole eats from the bottom right. */
    static TextureFrame puff(double share) {
        double size = Math.min(0.92, 0.55 + 2.4 * share), bite = Math.max(0, share - 0.3) * 1.5;
        return new TextureFrame(
                (x, y) -> Numbers.length(x, y, 0) < size
                                && Numbers.length(x - 0.55 + 0.4 * bite, y + 0.55 - 0.4 * bite, 0) > bite
                        ? 1
                        : 0,
                (x, y) -> {
                    double unlit = Numbers.length(x + 0.3 * size, y - 0.35 * size, 0) / size;
                    return unlit < 0.55 ? 1 : unlit < 1.05 ? 0.8 : 0.55;
                });
    }

    /** The looping flame, cut into three tones. */
    static TextureFrame flame(double share) {
        DoubleBinaryOperator heat = FluidTextures.flame(share).alpha();
        return new TextureFrame(
                (x, y) -> heat.applyAsDouble(x, y) > 0.1 ? 1 : 0,
                (x, y) -> heat.applyAsDouble(x, y) > 0.72 ? 1 : heat.applyAsDouble(x, y) > 0.38 ? 0.8 : 0.55);
    }

    /** A cross that shoots out and breaks up. Its middle is the texel above and to the right of the frame's. */
    static TextureFrame star(double share) {
        double reach = Math.min(6, 2 + 20 * share), hollow = Math.max(0, share - 0.35) * 7.5;
        return new TextureFrame(
                (x, y) -> {
                    double across = Math.abs(8 * x - 0.5),
                            up = Math.abs(8 * y - 0.5),
                            far = Math.max(across, up),
                            near = Math.min(across, up);
                    boolean arm = near < 0.5 && far <= reach,
                            body = across + up <= reach / 2 && share < 0.5,
                            diagonal = far - near < 0.5 && far <= reach / 2;
                    return (arm || body || diagonal) && across + up >= hollow ? 1 : 0;
                },
                (x, y) -> Math.abs(8 * x - 0.5) + Math.abs(8 * y - 0.5) < 0.6 * reach ? 1 : 0.75);
    }

    /** A ring that spreads, thins to one texel of 32, and breaks into dashes. */
    static TextureFrame ring(double share) {
        double outer = 0.97 - 0.7 * (1 - share) * (1 - share), inner = outer - Math.max(0.066, 0.3 * (1 - 2 * share));
        return new TextureFrame((x, y) -> {
            double radius = Numbers.length(x, y, 0), across = Math.abs(x) / radius, up = Math.abs(y) / radius;
            return radius < outer
                            && radius >= inner
                            && Math.min(Math.min(across, up), Math.abs(across - up) * 0.7) >= (share - 0.6) * 0.9
                    ? 1
                    : 0;
        });
    }
}

package dev.emberline.core.module;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.modules.TextureMotion;
import dev.emberline.value.Gradient;

/** The image that a {@link ShadingStep} samples. Its channels are read as they are stored, with no regard to alpha. */
public sealed interface StepImage {
    /**
     * A texture.
     *
     * @param framed whether it is a flipbook with the frames of the main texture
     */
    record Named(String texture, TextureMotion.Wrap wrap, boolean framed) implements StepImage {}

    /** A gradient, as one row of texels. */
    record Table(Gradient gradient) implements StepImage {
        public static final int SIZE = 256;

        /** The coordinate of a time in the gradient. The shaders' {@code lookUp} does the same. */
        public static float coordinate(float time) {
            return (time * (SIZE - 1) + 0.5f) / SIZE;
        }

        /** As ARGB. */
        public int[] texels() {
            int[] argb = new int[SIZE];
            for (int channel = 0; channel < 4; channel++) {
                CubicSpline curve = CubicSpline.of(gradient, channel);
                for (int i = 0; i < SIZE; i++) {
                    argb[i] |=
                            (int) (255 * curve.value(i / (SIZE - 1.0)) + 0.5) << (channel == 3 ? 24 : 16 - 8 * channel);
                }
            }
            return argb;
        }
    }
}

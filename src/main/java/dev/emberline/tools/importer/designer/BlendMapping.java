package dev.emberline.tools.importer.designer;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Names;
import dev.emberline.jvm.ImageHeader;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImageEdits;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.SourceImage;
import java.io.IOException;

/**
 * Maps a pair of OpenGL blend factors onto a blend mode, and for cocos2d-x onto a texture that makes up the difference.
 *
 * <p>A pixel becomes source × from + screen × to, where the source is the texel times the particle's colour. cocos2d-x
 * premultiplies most textures as it loads them, and allows for that only under (1, 771). So under the usual additive
 * pair, (770, 1), a texel's alpha counts twice, and under (1, 1) the particle's alpha does not count at all.
 *
 * @param cocos whether the file is played by cocos2d-x, and not by Starling
 */
record BlendMapping(int from, int to, boolean cocos) {
    private static final int ZERO = 0;
    private static final int ONE = 1;
    private static final int SRC_COLOR = 768;
    private static final int ONE_MINUS_SRC_COLOR = 769;
    private static final int SRC_ALPHA = 770;
    private static final int ONE_MINUS_SRC_ALPHA = 771;
    private static final int DST_ALPHA = 772;
    private static final int ONE_MINUS_DST_ALPHA = 773;
    private static final int DST_COLOR = 774;
    private static final int ONE_MINUS_DST_COLOR = 775;
    private static final int SRC_ALPHA_SATURATE = 776;

    /** A file with a factor that OpenGL lacks, or with none, gets the players' default pair. */
    static BlendMapping of(DesignerSettings settings, boolean cocos, Notes notes) {
        int from = (int) settings.number("blendFuncSource"), to = (int) settings.number("blendFuncDestination");
        if (isFactor(from) && isFactor(to) && (from != ZERO || to != ZERO)) {
            return new BlendMapping(from, to, cocos);
        }
        notes.approximated("Blend function", "(" + from + ", " + to + ") becomes alpha");
        return new BlendMapping(ONE, ONE_MINUS_SRC_ALPHA, cocos);
    }

    private static boolean isFactor(int code) {
        return code == ZERO || code == ONE || (code >= SRC_COLOR && code <= SRC_ALPHA_SATURATE);
    }

    /** Both players fade the particle's colour by its alpha for this pair, which makes it ordinary alpha blending. */
    private boolean isOrdinary() {
        return from == ONE && to == ONE_MINUS_SRC_ALPHA;
    }

    /** Whether a particle's alpha changes the picture. */
    boolean usesAlpha() {
        return !cocos || isAlpha(from) || isAlpha(to);
    }

    private static boolean isAlpha(int factor) {
        return factor == SRC_ALPHA || factor == ONE_MINUS_SRC_ALPHA;
    }

    /** The screen is opaque, so the factors that read its alpha are 1 or 0. */
    private static int onOpaque(int factor) {
        return switch (factor) {
            case DST_ALPHA -> ONE;
            case ONE_MINUS_DST_ALPHA, SRC_ALPHA_SATURATE -> ZERO;
            default -> factor;
        };
    }

    private Renderer.Blend mode() {
        boolean darkens = onOpaque(from) == ZERO;
        if (onOpaque(to) == ONE || (to == ONE_MINUS_SRC_COLOR && !darkens)) {
            return Renderer.Blend.ADDITIVE;
        }
        return from == DST_COLOR || (darkens && to == SRC_COLOR) ? Renderer.Blend.MULTIPLY : Renderer.Blend.ALPHA;
    }

    /** Sets the mode, and notes a pair that it does not match. */
    void apply(EmitterDraft emitter) {
        emitter.set(Renderer.BLEND, mode());
        if (!isExact()) {
            emitter.approximated("Blend function", "(" + from + ", " + to + ") becomes " + Names.key(mode()));
        }
    }

    private boolean isExact() {
        int source = onOpaque(from), screen = onOpaque(to);
        if (isOrdinary() || (source == SRC_ALPHA && (screen == ONE || screen == ONE_MINUS_SRC_ALPHA))) {
            return true;
        }
        if (!cocos) {
            return source == DST_COLOR && screen == ONE_MINUS_SRC_ALPHA;
        }
        return switch (source) {
            case ZERO -> screen == ZERO || screen == ONE || screen == SRC_COLOR || screen == ONE_MINUS_SRC_ALPHA;
            case ONE -> screen == ZERO || screen == ONE;
            case DST_COLOR -> screen == ZERO;
            default -> false;
        };
    }

    /** The texture that gives in our mode what an image gives in the player, for a white particle. */
    SourceImage texture(SourceImage image) throws IOException {
        if (!cocos || isOrdinary()) {
            return image;
        }
        // cocos2d-x leaves TGA and BMP, which are among the other formats, as they are.
        boolean premultiplied = image.sourceFormat() != ImageHeader.Format.OTHER;
        Renderer.Blend mode = mode();
        return ImageEdits.recolor(image, pixel -> texel(pixel, premultiplied, mode));
    }

    private int texel(int pixel, boolean premultiplied, Renderer.Blend mode) {
        double alpha = (pixel >>> 24) / 255.0, cover = 0, brightest = 0;
        // A multiplied texel leaves 1 − its alpha + its premultiplied colour of the screen.
        double multiplying = to == ONE_MINUS_SRC_ALPHA ? alpha : 1;
        double[] light = new double[3];
        for (int c = 0; c < 3; c++) {
            double source = (pixel >> (16 - 8 * c) & 0xFF) / 255.0 * (premultiplied ? alpha : 1);
            double onBlack = blended(source, alpha, 0), onWhite = blended(source, alpha, 1);
            light[c] = switch (mode) {
                case MULTIPLY -> Math.min(1, onWhite) - 1 + multiplying;
                // Light in proportion to the screen is none on black, so it is taken on mid-grey.
                case ADDITIVE -> from == DST_COLOR ? blended(source, alpha, 0.5) - 0.5 : onBlack;
                default -> onBlack;
            };
            cover += (1 - onWhite + onBlack) / 3;
            brightest = Math.max(brightest, light[c]);
        }
        double wanted = switch (mode) {
            case MULTIPLY -> multiplying;
            case ADDITIVE -> alpha;
            default -> cover;
        };
        double opacity = Math.max(wanted, brightest);
        int texel = level(opacity);
        for (double each : light) {
            texel = texel << 8 | level(opacity > 0 ? each / opacity : 0);
        }
        return texel;
    }

    private static int level(double share) {
        return (int) Math.round(255 * Numbers.clamp(share, 0, 1));
    }

    private double blended(double source, double alpha, double screen) {
        return source * factor(from, source, alpha, screen) + screen * factor(to, source, alpha, screen);
    }

    private static double factor(int code, double source, double alpha, double screen) {
        return switch (onOpaque(code)) {
            case ZERO -> 0;
            case SRC_COLOR -> source;
            case ONE_MINUS_SRC_COLOR -> 1 - source;
            case SRC_ALPHA -> alpha;
            case ONE_MINUS_SRC_ALPHA -> 1 - alpha;
            case DST_COLOR -> screen;
            case ONE_MINUS_DST_COLOR -> 1 - screen;
            default -> 1;
        };
    }
}

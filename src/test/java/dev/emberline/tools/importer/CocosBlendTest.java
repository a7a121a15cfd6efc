package dev.emberline.tools.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.emberline.Particle;
import dev.emberline.modules.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One pixel of one particle, against OpenGL's blend equation with the source that cocos2d-x gives it. */
class CocosBlendTest {
    private static final List<Integer> FACTORS = List.of(0, 1, 768, 769, 770, 771, 772, 773, 774, 775, 776);
    private static final int TEXEL = 0x66CCCCCC;
    private static final double TEXEL_RED = 0.8, TEXEL_ALPHA = 0.4, RED = 0.8, ALPHA = 0.6;

    private static String words(int from, int to) {
        return "startColorRed=0.8 finishColorRed=0.8 startColorAlpha=0.6 finishColorAlpha=0.6 blendFuncSource=" + from
                + " blendFuncDestination=" + to;
    }

    private static double cocos(int from, int to, boolean premultiplied, double screen) {
        boolean ordinary = from == 1 && to == 771;
        double alpha = TEXEL_ALPHA * ALPHA;
        double source = TEXEL_RED * RED * (ordinary ? alpha : premultiplied ? TEXEL_ALPHA : 1);
        List<Double> factors =
                List.of(0.0, 1.0, source, 1 - source, alpha, 1 - alpha, 1.0, 0.0, screen, 1 - screen, 0.0);
        return source * factors.get(FACTORS.indexOf(from)) + screen * factors.get(FACTORS.indexOf(to));
    }

    private static double ours(Imported imported, double screen) throws IOException {
        int texel = Imports.texture(imported, Imports.modules(imported).get(Renderer.TEXTURE)).argb[0];
        Particle particle = Imports.at(imported, 1).get(0);
        double alpha = (texel >>> 24) / 255.0 * particle.color().get(3);
        double light = (texel >> 16 & 0xFF) / 255.0 * particle.color().get(0) * alpha;
        return switch (Imports.modules(imported).get(Renderer.BLEND)) {
            case ADDITIVE -> light + screen;
            case MULTIPLY -> screen * (light + 1 - alpha);
            default -> light + screen * (1 - alpha);
        };
    }

    @Test
    void everyPairGivesCocosPixelOrIsReported() throws IOException {
        String image = DesignerFiles.embedding(Imports.png(1, 1, TEXEL));
        List<String> exact = new ArrayList<>();
        for (int from : FACTORS) {
            for (int to : FACTORS) {
                Imported imported = Imports.of("a.plist", DesignerFiles.plist(words(from, to) + image));
                if (Imports.report(imported).contains("Blend function")) {
                    continue;
                }
                exact.add(from + " " + to);
                for (double screen : List.of(0.0, 0.5)) {
                    assertThat(ours(imported, screen))
                            .as("(%d, %d) on %s", from, to, screen)
                            .isCloseTo(cocos(from, to, true, screen), within(1.0 / 255));
                }
            }
        }
        assertThat(exact)
                .contains("770 1", "770 772", "770 771", "1 771", "1 1", "1 772", "1 0", "774 0", "0 768", "0 771");
    }

    @Test
    void aScreenBlendIsAsBrightOnBlack() throws IOException {
        String image = DesignerFiles.embedding(Imports.png(1, 1, TEXEL));
        for (List<Integer> pair : List.of(List.of(1, 769), List.of(775, 1), List.of(770, 769))) {
            Imported imported = Imports.of("a.plist", DesignerFiles.plist(words(pair.get(0), pair.get(1)) + image));
            assertThat(ours(imported, 0)).isCloseTo(cocos(pair.get(0), pair.get(1), true, 0), within(1.0 / 255));
        }
    }

    @Test
    void aPngBesideTheFileIsPremultipliedAndATgaIsNot(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("dot.png"), Imports.png(1, 1, TEXEL));
        Files.write(folder.resolve("dot.tga"), HexFormat.of().parseHex("000002000000000000000000010001002008cccccc66"));
        for (String name : List.of("dot.png", "dot.tga")) {
            for (int from : List.of(1, 770)) {
                String text = DesignerFiles.plist(words(from, 1) + " textureFileName=" + name);
                assertThat(ours(Imports.of(Files.writeString(folder.resolve("a.plist"), text)), 0))
                        .isCloseTo(cocos(from, 1, name.endsWith("png"), 0), within(1.0 / 255));
            }
        }
    }
}

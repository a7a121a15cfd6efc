package dev.emberline.tools.file;

import dev.emberline.Effects;
import dev.emberline.Fuzzer;
import dev.emberline.draw.Texture;
import dev.emberline.images.codec.Images;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class FuzzTest {
    @Test
    void aDamagedEffectFilePlaysOrIsRefusedInPlainWords() throws IOException {
        List<byte[]> valid = new ArrayList<>();
        for (String name : List.of("version-1", "materials", "composition")) {
            valid.add(Files.readAllBytes(Path.of("src/test/resources/dev/emberline/core/seek", name + ".json")));
        }
        valid.addAll(Collections.nCopies(
                10, Files.readAllBytes(Path.of("src/test/resources/dev/emberline/tools/cli/every-key.json"))));
        for (Path file : Effects.galleryFiles()) {
            valid.add(Files.readAllBytes(file));
        }
        Fuzzer.run(
                "json",
                valid,
                200,
                input -> Fuzzer.play(EffectReader.read(input, "fuzzed.json").effect()));
    }

    @Test
    void aDamagedImageLoadsOrIsRefusedInPlainWords() throws IOException {
        List<byte[]> valid = new ArrayList<>();
        for (String format : List.of("png", "jpg", "gif", "bmp", "tiff")) {
            BufferedImage image = new BufferedImage(
                    9, 7, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
            image.setRGB(3, 3, 0xFFFF8000);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ImageIO.write(image, format, bytes);
            valid.add(bytes.toByteArray());
        }
        Fuzzer.run("image", valid, 500, input -> {
            Images.Pixels pixels = Images.read(input);
            Texture.of(pixels.width, pixels.height, pixels.argb);
        });
    }
}

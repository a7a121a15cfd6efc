package dev.emberline.format;

import dev.emberline.Effects;
import dev.emberline.Fuzzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzTest {
    @Test
    void aDamagedEffectFilePlaysOrIsRefusedInPlainWords() throws IOException {
        List<byte[]> valid = new ArrayList<>();
        valid.add(Files.readAllBytes(Path.of("src/test/resources/dev/emberline/sim/version-1.json")));
        for (Path file : Effects.galleryFiles()) {
            valid.add(Files.readAllBytes(file));
        }
        Fuzzer.run(
                "json",
                valid,
                200,
                input -> Fuzzer.play(EffectReader.read(input, "fuzzed.json").effect()));
    }
}

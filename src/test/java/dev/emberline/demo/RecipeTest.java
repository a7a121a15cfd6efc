package dev.emberline.demo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipeTest {
    @Test
    void theManualsRecipeIsTheCodeThatIsCompiled() throws IOException {
        List<String> compiled = Files.readAllLines(Path.of("src/test/java/dev/emberline/demo/Recipe.java")).stream()
                .filter(line -> line.startsWith(" ".repeat(8)))
                .map(String::strip)
                .toList();
        List<String> printed = Files.readAllLines(Path.of("docs/libgdx.md")).stream()
                .dropWhile(line -> !line.equals("```java"))
                .skip(1)
                .takeWhile(line -> !line.equals("```"))
                .filter(line -> !line.isEmpty() && !line.startsWith("//"))
                .toList();
        assertThat(printed).isNotEmpty().isEqualTo(compiled);
    }
}

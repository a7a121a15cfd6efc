package dev.emberline.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void everyLibraryThatIsShippedHasANoticeAndALicenceText() throws IOException {
        Path notices = Path.of("packaging/licenses/NOTICES.md");
        List<String> shipped = Pattern.compile("(?s)<dependency>.*?<artifactId>(.*?)</artifactId>(.*?)</dependency>")
                .matcher(Files.readString(Path.of("pom.xml")).split("<build>", 2)[0])
                .results()
                .filter(dependency -> !dependency.group(2).contains("<scope>"))
                .map(dependency -> "`" + dependency.group(1) + "`")
                .distinct()
                .toList();
        assertThat(notices).content().contains(shipped);
        assertThat(Pattern.compile("]\\((.*?)\\)")
                        .matcher(Files.readString(notices))
                        .results())
                .hasSameSizeAs(shipped)
                .allMatch(link -> Files.exists(notices.resolveSibling(link.group(1))));
    }
}

package dev.emberline.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anyUnicodeEncodingReadsAlikeWithOrWithoutAMark(String charset) throws IOException {
        String text = "{é 火 🔥}\r\n";
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(TextFile.decode((mark + text).getBytes(Charset.forName(charset)), "a.json"))
                    .isEqualTo(text);
        }
    }

    @Test
    void aLegacyEncodingIsRefused() {
        assertThatThrownBy(() -> TextFile.decode("{\n\n\"fumée\"}".getBytes(StandardCharsets.ISO_8859_1), "a.json"))
                .hasMessage("a.json: is not Unicode text; save the file as UTF-8");
    }

    @Test
    void readingStopsAtTheLimit() {
        ByteArrayInputStream in = new ByteArrayInputStream(new byte[TextFile.MOST_BYTES + 10]);
        assertThatThrownBy(() -> TextFile.bytes(in, "a.json")).hasMessage("a.json: is larger than the limit of 32 MB");
        assertThat(in.available()).isEqualTo(9);
    }
}

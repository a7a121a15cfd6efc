package dev.emberline.core.read;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Spells a plain tree as JSON on one line. */
public final class JsonText {
    private final StringBuilder text = new StringBuilder();

    private JsonText() {}

    public static String of(@Nullable Object tree) {
        return new JsonText().add("", tree).text.toString();
    }

    private JsonText add(String before, @Nullable Object value) {
        text.append(before);
        int start = text.length() + 1;
        if (value instanceof Map<?, ?> object) {
            text.append('{');
            for (Map.Entry<?, ?> member : object.entrySet()) {
                add(text.length() > start ? "," : "", member.getKey()).add(":", member.getValue());
            }
            text.append('}');
        } else if (value instanceof List<?> list) {
            text.append('[');
            for (Object item : list) {
                add(text.length() > start ? "," : "", item);
            }
            text.append(']');
        } else if (value instanceof String string) {
            quote(string);
        } else {
            text.append(value);
        }
        return this;
    }

    private void quote(String string) {
        text.append('"');
        for (int i = 0; i < string.length(); i++) {
            char letter = string.charAt(i);
            int escape = "\"\\\b\t\n\f\r".indexOf(letter);
            if (escape >= 0) {
                text.append('\\').append("\"\\btnfr".charAt(escape));
            } else if (letter < ' ') {
                text.append("\\u00").append(letter >> 4).append("0123456789ABCDEF".charAt(letter & 0xF));
            } else {
                text.append(letter);
            }
        }
        text.append('"');
    }
}

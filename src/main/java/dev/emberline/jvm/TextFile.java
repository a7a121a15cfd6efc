package dev.emberline.jvm;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import dev.emberline.core.read.EffectFileException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Reads a file of bounded size as the text that its author saw: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. */
public final class TextFile {
    public static final int MOST_BYTES = 32 << 20;

    private static final JsonFactory JSON = new JsonFactory();

    private TextFile() {}

    /** The bytes of a file. It may be a pipe, so the limit is on what is read and not on the size that it claims. */
    public static byte[] bytes(Path file) throws EffectFileException {
        try (InputStream in = Files.newInputStream(file)) {
            return bytes(in, Message.of(file));
        } catch (EffectFileException tooLarge) {
            throw tooLarge;
        } catch (IOException failure) {
            throw new EffectFileException(Message.of(file), "", Message.of("cannot be read: ", failure));
        }
    }

    /** The bytes of a stream, which is left open. Errors call it by the name. */
    public static byte[] bytes(InputStream in, String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] piece = new byte[8192];
        for (int count; (count = in.read(piece, 0, Math.min(piece.length, MOST_BYTES + 1 - bytes.size()))) > 0; ) {
            bytes.write(piece, 0, count);
        }
        if (bytes.size() > MOST_BYTES) {
            throw new EffectFileException(name, "", "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        return bytes.toByteArray();
    }

    /**
     * The text, less its byte-order mark. Jackson tells the encoding, and gives a reader for all but UTF-8. A legacy
     * encoding is refused, since its letters could only be guessed.
     */
    public static String decode(byte[] bytes, String name) throws EffectFileException {
        try (JsonParser parser = JSON.createParser(bytes)) {
            if (parser.getInputSource() instanceof Reader wide) {
                StringBuilder text = new StringBuilder();
                char[] piece = new char[8192];
                for (int count; (count = wide.read(piece)) > 0; ) {
                    text.append(piece, 0, count);
                }
                return text.toString();
            }
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (IOException notUnicode) {
            throw new EffectFileException(name, "", "is not Unicode text; save the file as UTF-8");
        }
    }
}

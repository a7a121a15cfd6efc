package dev.emberline.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Reads a file of bounded size as the text that its author saw: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark. */
public final class TextFile {
    public static final int MOST_BYTES = 32 << 20;

    private static final Charset UTF_32BE = Charset.forName("UTF-32BE");
    private static final Charset UTF_32LE = Charset.forName("UTF-32LE");

    private TextFile() {}

    public static String read(Path file) throws EffectFileException {
        return decode(bytes(file), PathText.of(file));
    }

    /** The bytes of a file. It may be a pipe, so the limit is on what is read and not on the size that it claims. */
    public static byte[] bytes(Path file) throws EffectFileException {
        try (InputStream in = Files.newInputStream(file)) {
            return bytes(in, PathText.of(file));
        } catch (EffectFileException tooLarge) {
            throw tooLarge;
        } catch (IOException failure) {
            throw new EffectFileException(PathText.of(file), "", "cannot be read: " + Failures.describe(failure));
        }
    }

    /**
     * The bytes of a stream, which is left open.
     *
     * @param name what to call it in errors
     */
    public static byte[] bytes(InputStream in, String name) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new EffectFileException(name, "", "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
        }
        return bytes;
    }

    /** The text, less its byte-order mark. A legacy encoding is refused, since its letters could only be guessed. */
    public static String decode(byte[] bytes, String name) throws EffectFileException {
        Charset charset = charsetOf(bytes);
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer rest = ByteBuffer.wrap(bytes);
        CharBuffer piece = CharBuffer.allocate(8192);
        while (rest.hasRemaining()) {
            if (decoder.decode(rest, piece.clear(), true).isError()) {
                long line = 1
                        + new String(bytes, 0, rest.position(), charset)
                                .chars()
                                .filter(letter -> letter == '\n')
                                .count();
                throw new EffectFileException(
                        name, "line " + line, "is not " + charset + " text; save the file as UTF-8");
            }
        }
        byte[] mark = "\uFEFF".getBytes(charset);
        int start =
                Arrays.equals(bytes, 0, Math.min(mark.length, bytes.length), mark, 0, mark.length) ? mark.length : 0;
        return new String(bytes, start, bytes.length - start, charset);
    }

    /** Without a mark, the zeros in the first letter tell, as every format read here begins with an ASCII one. */
    private static Charset charsetOf(byte[] bytes) {
        int first = bytes.length < 4 ? -1 : ByteBuffer.wrap(bytes).getInt(), half = first >>> 16;
        if (half == 0) {
            return UTF_32BE;
        }
        if ((first & 0xFFFF) == 0) {
            return UTF_32LE;
        }
        if (half == 0xFEFF || half >>> 8 == 0) {
            return StandardCharsets.UTF_16BE;
        }
        return half == 0xFFFE || (half & 0xFF) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }
}

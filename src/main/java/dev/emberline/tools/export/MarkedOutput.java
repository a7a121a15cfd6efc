package dev.emberline.tools.export;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** A file being written that is to end in an {@link ExportMark}. */
public final class MarkedOutput extends FilterOutputStream {
    private final ExportMark owner;
    private final CRC32 checksum = new CRC32();

    public MarkedOutput(OutputStream out, ExportMark owner) {
        super(out);
        this.owner = owner;
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    /** Carriage returns do not count, since version control adds them to text on Windows. */
    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        for (int from = offset, i = offset; i <= offset + length; i++) {
            if (i == offset + length || bytes[i] == '\r') {
                checksum.update(bytes, from, i - from);
                from = i + 1;
            }
        }
    }

    /** The mark for what has been written so far, which must be written next. */
    String mark() {
        return owner.text((int) checksum.getValue());
    }

    /** Ends the file with the mark, between the bytes that its format needs round it. */
    void end(String before, String after) throws IOException {
        write(before.getBytes(StandardCharsets.ISO_8859_1));
        write((mark() + after).getBytes(StandardCharsets.ISO_8859_1));
    }
}

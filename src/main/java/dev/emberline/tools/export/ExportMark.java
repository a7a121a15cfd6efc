package dev.emberline.tools.export;

import dev.emberline.jvm.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Says whose export a file is. It is a line of text at the file's end, in a place that the format's readers pass over: a
 * hash that stands for the source, and a checksum of all that comes before it. So a file that has been retouched is no
 * longer the export's, even if the program that did it kept the text.
 */
public record ExportMark(String source) {
    private static final String PREFIX = "emberline-export ";
    static final int LENGTH = PREFIX.length() + 16 + 1 + 8;

    /** The most that a format needs after the mark, which is a PNG's checksum and last chunk. */
    private static final int MOST_AFTER = 16;

    private static final Pattern AT_END = Pattern.compile(PREFIX + "(\\p{XDigit}{16})-\\p{XDigit}{8}");

    /** Whose a file is. */
    public enum Owner {
        ABSENT,
        OWN,
        EDITED,
        OTHER_EXPORT,
        UNMARKED
    }

    /**
     * The mark for what is made from a source and written beside a file. It depends only on the relative path between
     * them, so a project can be moved or checked out elsewhere, and it reveals no folder's name.
     */
    public static ExportMark of(Path source, Path output) throws IOException {
        Path from = real(output.toAbsolutePath().resolveSibling("")), to = real(source.toAbsolutePath());
        String way = FileNames.text(Objects.equals(from.getRoot(), to.getRoot()) ? from.relativize(to) : to);
        return new ExportMark(HexFormat.of()
                .toHexDigits(UUID.nameUUIDFromBytes(way.getBytes(StandardCharsets.UTF_8))
                        .getMostSignificantBits()));
    }

    /** Follows the links in as much of a path as exists. A pipe has no real path. */
    private static Path real(Path path) throws IOException {
        Path parent = path.getParent();
        return parent == null || Files.isRegularFile(path) || Files.isDirectory(path)
                ? path.toRealPath()
                : real(parent).resolve(path.getFileName()).normalize();
    }

    public Owner ownerOf(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Files.exists(file, LinkOption.NOFOLLOW_LINKS) ? Owner.UNMARKED : Owner.ABSENT;
        }
        try (InputStream in = Files.newInputStream(file)) {
            MarkedOutput sum = new MarkedOutput(OutputStream.nullOutputStream(), this);
            for (long left = Files.size(file) - LENGTH - MOST_AFTER; left > 0; left -= 1 << 16) {
                sum.write(in.readNBytes((int) Math.min(left, 1 << 16)));
            }
            byte[] end = in.readAllBytes();
            Matcher found = AT_END.matcher(new String(end, StandardCharsets.ISO_8859_1));
            if (!found.find()) {
                return Owner.UNMARKED;
            }
            sum.write(end, 0, found.start());
            if (!found.group(1).equals(source)) {
                return Owner.OTHER_EXPORT;
            }
            return found.group().equals(sum.mark()) ? Owner.OWN : Owner.EDITED;
        } catch (IOException failure) {
            throw FileTransaction.unwritable(file, failure);
        }
    }

    String text(int checksum) {
        return PREFIX + source + "-" + HexFormat.of().toHexDigits(checksum);
    }
}

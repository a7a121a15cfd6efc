package dev.emberline.tools.editor;

import dev.emberline.core.read.EffectFileException;
import dev.emberline.jvm.TextFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Tells one content of a file from another. Times and sizes cannot: a checkout may keep both, or change them for nothing. */
record ContentHash(String text) {
    static final ContentHash ABSENT = new ContentHash("absent");
    static final ContentHash UNREADABLE = new ContentHash("unreadable");

    static ContentHash of(byte[] bytes) {
        try {
            return new ContentHash(HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256").digest(bytes)));
        } catch (NoSuchAlgorithmException inEveryJava) {
            throw new IllegalStateException(inEveryJava);
        }
    }

    static ContentHash of(Path file) {
        try {
            return Files.isRegularFile(file) ? of(TextFile.bytes(file)) : ABSENT;
        } catch (EffectFileException unreadable) {
            return UNREADABLE;
        }
    }
}

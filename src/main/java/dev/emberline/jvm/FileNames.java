package dev.emberline.jvm;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Turns the name of a file, as an effect gives it, into a path. */
public final class FileNames {
    private FileNames() {}

    /**
     * The file that a name stands for, seen from a folder.
     *
     * @throws IOException if it is no legal path, or lies on another computer than the folder
     */
    public static Path resolve(Path folder, String name) throws IOException {
        // Windows would connect to the host in such a name, and offer it the user's credentials.
        if (!host(name).isEmpty() && !host(name).equalsIgnoreCase(host(folder.toString()))) {
            throw new IOException("it is on another computer; copy it to the effect's folder");
        }
        try {
            return folder.resolve(path(name));
        } catch (IllegalArgumentException illegal) {
            throw new IOException("it is not a legal path", illegal);
        }
    }

    /**
     * The file that an effect names. If the effect is reached through a symbolic link, that is beside the link, or else
     * beside the real file.
     *
     * @throws IOException as {@link #resolve} does
     */
    public static Path beside(Path effectFile, String name) throws IOException {
        Path near = resolve(effectFile.resolveSibling(""), name);
        if (Files.exists(near) || !Files.isSymbolicLink(effectFile) || !Files.isRegularFile(effectFile)) {
            return near;
        }
        Path far = resolve(effectFile.toRealPath().resolveSibling(""), name);
        return Files.exists(far) ? far : near;
    }

    /**
     * As {@link Path#of}, in any locale. In the C locale, which containers often have, Java refuses all but ASCII in a
     * name; a URI reaches the file by its UTF-8 bytes instead.
     */
    public static Path path(String name) {
        try {
            return Paths.get(name);
        } catch (InvalidPathException refused) {
            if (File.separatorChar != '/' || name.indexOf(0) >= 0) {
                throw refused;
            }
            StringBuilder escaped = new StringBuilder("file:///");
            for (byte each : name.replaceAll("^/+", "").replaceAll("/+", "/").getBytes(StandardCharsets.UTF_8)) {
                escaped.append(each == '/' ? "/" : String.format("%%%02X", each));
            }
            Path rooted = Paths.get(URI.create(escaped.toString()));
            return name.startsWith("/") ? rooted : rooted.subpath(0, rooted.getNameCount());
        }
    }

    /** A path as an effect names it: with forward slashes, and with its own letters in any locale. */
    public static String text(Path path) {
        return Message.of(path).replace('\\', '/');
    }

    private static String host(String name) {
        String plain = name.replace('\\', '/');
        return plain.startsWith("//") ? plain.replaceFirst("^/+", "").split("/", 2)[0] : "";
    }
}

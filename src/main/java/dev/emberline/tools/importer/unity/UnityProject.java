package dev.emberline.tools.importer.unity;

import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The assets of a Unity project by their guids. It scans the {@code .meta} files once, when first asked. */
final class UnityProject {
    private static final int MOST_FILES = 1_000_000;
    private static final Pattern GUID = Pattern.compile("(?m)^guid:\\s*(\\p{XDigit}{32})");

    private final List<Path> folders;
    private final Map<String, Path> assets = new HashMap<>();
    private boolean scanned;

    UnityProject(List<Path> folders) {
        this.folders = folders;
    }

    /** The folders that hold the assets of a file's project, or of the package that it lies in, if any. */
    static List<Path> foldersAround(Path file) {
        Path start = file.toAbsolutePath().normalize();
        for (Path above = start.getParent(); above != null; above = above.getParent()) {
            Path name = above.getFileName();
            boolean inner = Files.exists(meta(above));
            if (name != null && !inner && name.toString().matches("Assets|Packages")) {
                return Stream.of("Assets", "Packages", "Library/PackageCache")
                        .map(above::resolveSibling)
                        .toList();
            }
        }
        // A package's Samples~ folder has no .meta file, but its samples use the package's assets.
        for (Path above = start.getParent(); above != null; above = above.getParent()) {
            if (Files.exists(meta(above.resolve("package.json")))) {
                return List.of(above);
            }
        }
        Path top = start;
        while (top.getParent() != null && Files.exists(meta(top))) {
            top = top.getParent();
        }
        return top.equals(start) ? List.of() : List.of(top);
    }

    static Path meta(Path asset) {
        return asset.resolveSibling(FileNames.path(Message.of(asset.getFileName(), ".meta")));
    }

    boolean exists() {
        return !folders.isEmpty();
    }

    Optional<Path> find(String guid) {
        if (!scanned) {
            scanned = true;
            folders.forEach(this::scan);
        }
        return Optional.ofNullable(assets.get(guid.toLowerCase(Locale.ROOT))).filter(Files::isRegularFile);
    }

    /** What cannot be read is passed over: the report then says which asset was not found. */
    private void scan(Path folder) {
        try {
            Files.walkFileTree(folder, new SimpleFileVisitor<>() {
                private int seen;

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = String.valueOf(file.getFileName());
                    if (attributes.isRegularFile() && name.endsWith(".meta")) {
                        guidIn(file)
                                .ifPresent(guid -> assets.putIfAbsent(
                                        guid, file.resolveSibling(name.substring(0, name.lastIndexOf('.')))));
                    }
                    return ++seen < MOST_FILES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException vanished) {
            scanned = false;
        }
    }

    private static Optional<String> guidIn(Path meta) {
        try (InputStream in = Files.newInputStream(meta)) {
            Matcher guid = GUID.matcher(new String(in.readNBytes(256), StandardCharsets.ISO_8859_1));
            return guid.find() ? Optional.of(guid.group(1).toLowerCase(Locale.ROOT)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}

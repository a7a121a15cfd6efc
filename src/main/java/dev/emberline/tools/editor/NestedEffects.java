package dev.emberline.tools.editor;

import dev.emberline.core.compile.Nesting;
import dev.emberline.core.model.Effect;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.NestedFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The files that a document nests. Each is read once, and again when it has changed. */
public final class NestedEffects {
    private record Stamp(long modified, long length) {
        static Stamp of(Path file) {
            return new Stamp(file.toFile().lastModified(), file.toFile().length());
        }
    }

    private final Map<Path, Effect> read = new HashMap<>();
    private final Map<Path, Stamp> stamps = new LinkedHashMap<>();

    public Nesting.Result resolve(Effect effect, Path location) {
        Set<Path> used = new HashSet<>();
        Nesting.Result result = Nesting.resolve(effect, Message.of(location), name -> {
            Path file = FileNames.beside(location, name);
            used.add(file);
            Effect known = read.get(file);
            if (known == null) {
                stamps.put(file, Stamp.of(file));
                known = NestedFiles.beside(location).read(name);
                read.put(file, known);
            }
            return known;
        });
        read.keySet().retainAll(used);
        stamps.keySet().retainAll(used);
        return result;
    }

    /** Those of the last effect that was resolved, the missing ones included. */
    List<Path> files() {
        return List.copyOf(stamps.keySet());
    }

    /** Forgets the files that have changed, and tells whether there were any. */
    boolean forgetChanged() {
        List<Path> changed = stamps.keySet().stream()
                .filter(file -> !Stamp.of(file).equals(stamps.get(file)))
                .toList();
        changed.forEach(read::remove);
        return !changed.isEmpty();
    }
}

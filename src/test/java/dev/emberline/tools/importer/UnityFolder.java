package dev.emberline.tools.importer;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the assets of a small Unity project. An asset's guid is one letter or digit, repeated. */
record UnityFolder(Path root) {
    static String guid(char letter) {
        return String.valueOf(letter).repeat(32);
    }

    Path add(String name, char guid, byte[] bytes, String meta) throws IOException {
        Path file = Files.createDirectories(root.resolve("Assets")).resolve(name);
        Files.writeString(
                file.resolveSibling(name + ".meta"), "fileFormatVersion: 2\nguid: " + guid(guid) + "\n" + meta);
        return Files.write(file, bytes);
    }

    /** An asset of some objects. */
    Path add(String name, char guid, String objects) throws IOException {
        return add(name, guid, (Prefabs.HEADER + objects).getBytes(StandardCharsets.UTF_8), "");
    }

    /** An instance of a prefab. A change is its target's id, its path and its value, which in braces is a reference. */
    static String instance(long id, char source, long parent, String more, String... changes) {
        String list = Stream.of(changes)
                .map(change -> change.split(" ", 3))
                .map(part -> "{target: {fileID: %s, guid: %s}, propertyPath: '%s', value: '%s', objectReference: %s}"
                        .formatted(
                                part[0],
                                guid(source),
                                part[1],
                                part[2].startsWith("{") ? "" : part[2],
                                part[2].startsWith("{") ? part[2] : "{fileID: 0}"))
                .collect(Collectors.joining(", "));
        return Prefabs.object(
                1001,
                Long.toString(id),
                "PrefabInstance",
                "m_SourcePrefab: {fileID: 100100000, guid: " + guid(source) + "}",
                "m_Modification: {m_TransformParent: {fileID: " + parent + "}, m_Modifications: [" + list + "], " + more
                        + "}");
    }

    static String standIn(int type, long id, long source, long instance) {
        return Prefabs.object(
                type,
                id + " stripped",
                "Object",
                "m_CorrespondingSourceObject: {fileID: " + source + ", guid: " + guid('0') + "}",
                "m_PrefabInstance: {fileID: " + instance + "}");
    }
}

package dev.emberline.tools.importer.unity;

import dev.emberline.jvm.Message;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The objects of a prefab or scene, with those of its nested prefabs copied in. A copy's id is its source's XOR its instance's, as in Unity, so an
 * override finds its target at any depth.
 */
final class UnityObjects {
    /** The longest chain of variants and nested prefabs. */
    static final int DEEPEST = 32;

    /** One object.
     *
     * @param owner the id of its GameObject, or 0
     * @param contents parses it anew, with every override
     */
    record Item(int type, long id, long owner, String place, State state, Supplier<YamlNode> contents) {
        YamlNode body() {
            return contents.get();
        }

        boolean isTransform() {
            return type == UnityFile.TRANSFORM || type == UnityFile.RECT_TRANSFORM;
        }
    }

    /** What has become of an object. */
    enum State {
        PRESENT,
        /** A GameObject that an instance has removed, with all below it. */
        REMOVED,
        /** A transform of a model or of a missing prefab, of which only the overrides are known. */
        GUESSED
    }

    /** Why each nested prefab that could not be read could not. */
    final Set<String> missing = new LinkedHashSet<>();

    private final Map<Long, Item> items = new LinkedHashMap<>();
    private final Map<Long, List<Item>> components = new HashMap<>();
    private final Map<Long, Long> standIns = new HashMap<>();
    private final UnityFile file;
    private final Sources sources;
    private int depth;

    /** The prefabs that one import has read, and those that it is in the middle of. */
    private static final class Sources {
        final UnityProject project;
        final Map<Path, UnityObjects> known = new HashMap<>();
        final List<Path> open = new ArrayList<>();
        int objects;

        Sources(UnityProject project) {
            this.project = project;
        }
    }

    static UnityObjects of(Path path, UnityFile file, UnityProject project) {
        return new UnityObjects(path.toAbsolutePath().normalize(), file, new Sources(project));
    }

    private UnityObjects(Path path, UnityFile file, Sources sources) {
        this.file = file;
        this.sources = sources;
        sources.open.add(path);
        Map<Long, List<UnityFile.Entry>> stripped = new HashMap<>();
        for (UnityFile.Entry entry :
                file.entries().stream().filter(UnityFile.Entry::stripped).toList()) {
            YamlNode body = file.body(entry);
            long instance = body.get("m_PrefabInstance", "m_PrefabInternal").id();
            standIns.put(entry.id(), copyId(sourceOf(body), instance));
            stripped.computeIfAbsent(instance, id -> new ArrayList<>()).add(entry);
        }
        for (UnityFile.Entry entry : file.entries()) {
            if (entry.type() == UnityFile.PREFAB_INSTANCE) {
                addInstance(entry, stripped.getOrDefault(entry.id(), List.of()));
            } else if (!entry.stripped()) {
                add(new Item(
                        entry.type(),
                        entry.id(),
                        resolved(entry.owner()),
                        file.place(entry),
                        State.PRESENT,
                        () -> own(entry)));
            }
        }
        sources.open.remove(path);
    }

    /** The objects of a class, in the file's order. */
    List<Item> all(int type) {
        return items.values().stream().filter(item -> item.type == type).toList();
    }

    Optional<Item> find(long id) {
        return Optional.ofNullable(items.get(id));
    }

    /** What a reference names, unless that lies in another asset. */
    Optional<Item> find(YamlNode reference) {
        return find(reference.id()).filter(item -> reference.guid().isEmpty());
    }

    /** A GameObject's first component of any of some classes. */
    Optional<Item> component(long owner, int... types) {
        return components.getOrDefault(owner, List.of()).stream()
                .filter(item -> owner != 0 && IntStream.of(types).anyMatch(type -> type == item.type))
                .findFirst();
    }

    private static long sourceOf(YamlNode standIn) {
        return standIn.get("m_CorrespondingSourceObject", "m_PrefabParentObject")
                .id();
    }

    private static long copyId(long source, long instance) {
        return source == 0 ? 0 : (source ^ instance) & Long.MAX_VALUE;
    }

    private long resolved(long id) {
        return standIns.getOrDefault(id, id);
    }

    private YamlNode own(UnityFile.Entry entry) {
        YamlNode body = file.body(entry);
        body.changeIds(this::resolved);
        return body;
    }

    private void add(Item item) {
        if (++sources.objects > 5 * UnityFile.MOST_OBJECTS) {
            throw new ImportException(
                    "",
                    "has, with its nested prefabs, more than the limit of " + 5 * UnityFile.MOST_OBJECTS + " objects");
        }
        items.put(item.id, item);
        components.computeIfAbsent(item.owner, id -> new ArrayList<>(2)).add(item);
    }

    private void addInstance(UnityFile.Entry entry, List<UnityFile.Entry> stripped) {
        YamlNode instance = own(entry), changes = instance.get("m_Modification");
        String guid = instance.get("m_SourcePrefab", "m_ParentPrefab").guid();
        // Before 2018.3, a prefab had such an object for itself, and a disconnected instance held its own objects.
        if (guid.isEmpty() || instance.get("m_RootGameObject").id() != 0) {
            return;
        }
        Overrides overrides = new Overrides(changes);
        Optional<UnityObjects> source = source(guid, entry);
        if (source.isEmpty()) {
            stripped.stream()
                    .filter(standIn -> standIn.type() == UnityFile.TRANSFORM)
                    .forEach(standIn -> add(new Item(
                            standIn.type(), resolved(standIn.id()), 0, file.place(standIn), State.GUESSED, () -> {
                                YamlNode body = file.body(standIn);
                                return overrides.apply(sourceOf(body), body, true);
                            })));
            return;
        }
        missing.addAll(source.get().missing);
        boolean matters = sources.open.size() > 1
                || !stripped.isEmpty()
                || source.get().items.values().stream()
                        .anyMatch(item -> item.type == UnityFile.SYSTEM || item.type == UnityFile.FORCE_FIELD);
        Set<Long> removed = Stream.of("m_RemovedComponents", "m_RemovedGameObjects")
                .flatMap(list -> changes.get(list).children().stream())
                .map(YamlNode::id)
                .collect(Collectors.toSet());
        for (Item item : matters ? source.get().items.values() : List.<Item>of()) {
            if (item.type == UnityFile.GAME_OBJECT || !removed.contains(item.id)) {
                add(new Item(
                        item.type,
                        copyId(item.id, entry.id()),
                        copyId(item.owner, entry.id()),
                        item.place,
                        removed.contains(item.id) ? State.REMOVED : item.state,
                        () -> {
                            YamlNode body = item.body();
                            body.changeIds(id -> copyId(id, entry.id()));
                            return overrides.apply(item.id, body, item.isTransform());
                        }));
            }
        }
    }

    /** Nothing for a model, which holds no particles, and for a prefab that cannot be read. */
    private Optional<UnityObjects> source(String guid, UnityFile.Entry instance) {
        try {
            Path path = sources.project.require(guid);
            if (!path.toString().toLowerCase(Locale.ROOT).endsWith(".prefab")) {
                return Optional.empty();
            }
            if (sources.open.contains(path)) {
                throw new ImportException(
                        file.place(instance),
                        "its prefabs form a cycle: "
                                + Stream.concat(sources.open.stream(), Stream.of(path))
                                        .map(each -> Notes.quoted(Message.of(each.getFileName())))
                                        .collect(Collectors.joining(" → ")));
            }
            UnityObjects source = sources.known.get(path);
            if (sources.open.size() + (source == null ? 0 : source.depth) > DEEPEST) {
                throw new ImportException(
                        file.place(instance),
                        "its chain of variants and nested prefabs is longer than the limit of " + DEEPEST);
            }
            if (source == null) {
                source = new UnityObjects(path, sources.project.file(path), sources);
                sources.known.put(path, source);
            }
            depth = Math.max(depth, source.depth + 1);
            return Optional.of(source);
        } catch (IOException lost) {
            missing.add(
                    sources.project.knows(guid)
                            ? String.valueOf(lost.getMessage())
                            : "the prefab with guid " + Notes.quoted(guid) + " is not in the project");
            return Optional.empty();
        }
    }
}

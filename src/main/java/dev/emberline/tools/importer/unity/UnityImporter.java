package dev.emberline.tools.importer.unity;

import dev.emberline.modules.Renderer;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImportException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes one emitter of each particle system in a prefab or scene. It remembers projects, so a batch scans each once. */
public final class UnityImporter {
    /** Unity's other kinds of particle effect, by class id. */
    private static final Map<Integer, String> OTHER_EFFECTS =
            new TreeMap<>(Map.of(15, "Legacy ellipsoid emitter", 87, "Legacy mesh emitter", 2083052967, "VFX Graph"));

    /** What else a file can show or do, by class id. */
    private static final Map<Integer, String> OTHERS = new TreeMap<>(Map.of(
            23,
            "meshes",
            82,
            "sounds",
            95,
            "animators",
            96,
            "trail renderers",
            108,
            "lights",
            111,
            "animations",
            114,
            "scripts",
            120,
            "line renderers",
            137,
            "skinned meshes",
            212,
            "sprites"));

    private static final Pattern EDITOR_VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+[abfp]\\d+");
    private static final int MOST_NAMED = 20;

    /** Draw order among systems. A lower fudge is in front. */
    private record Rank(int layer, int order, double fudge) {
        static final Comparator<Rank> BACK_TO_FRONT = Comparator.comparingInt(Rank::layer)
                .thenComparingInt(Rank::order)
                .thenComparing(Rank::fudge, Comparator.reverseOrder());
    }

    /** A file that has been read, with its nested prefabs. */
    private record Contents(UnityObjects objects, Hierarchy hierarchy, UnityProject project) {}

    private final Map<List<Path>, UnityProject> projects = new HashMap<>();

    /** Whether the first bytes of a file are those of a binary asset: big-endian integers, then the editor's version. */
    public static boolean isBinary(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(80, bytes.length), StandardCharsets.ISO_8859_1);
        return head.startsWith("UnityFS")
                || (head.startsWith("\0") && EDITOR_VERSION.matcher(head).find());
    }

    /**
     * What fills each effect that a file makes, under the name of its root system, or under none if the file makes one.
     *
     * @param splitsScenes whether a scene makes an effect for each root system
     * @param mayBeEmpty whether a prefab or scene with no system makes an effect, and is not refused
     */
    public List<Map.Entry<String, Consumer<EffectDraft>>> read(
            Path path, byte[] bytes, boolean splitsScenes, boolean mayBeEmpty) {
        UnityFile file = new UnityFile(text(bytes), "");
        UnityProject project = projects.computeIfAbsent(UnityProject.foldersAround(path), UnityProject::new);
        UnityObjects objects = UnityObjects.of(path, file, project);
        boolean isScene = !file.all(UnityFile.RENDER_SETTINGS).isEmpty()
                || path.toString().toLowerCase(Locale.ROOT).endsWith(".unity");
        Hierarchy hierarchy = new Hierarchy(objects, isScene);
        Contents contents = new Contents(objects, hierarchy, project);
        List<UnityObjects.Item> systems = objects.all(UnityFile.SYSTEM).stream()
                .filter(system -> !hierarchy.of(system.owner()).removed())
                .toList();
        if (systems.isEmpty() && !(mayBeEmpty && file.isPrefabOrScene())) {
            throw new ImportException("", whyEmpty(file, objects));
        }
        Map<Long, List<UnityObjects.Item>> byRoot = systems.stream()
                .collect(Collectors.groupingBy(
                        system -> hierarchy.of(system.owner()).line().stream()
                                .filter(owner -> objects.component(owner, UnityFile.SYSTEM)
                                        .isPresent())
                                .findFirst()
                                .orElse(system.owner()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        if (!splitsScenes || !isScene || byRoot.size() < 2) {
            return List.of(Map.entry("", effect -> fill(contents, systems, effect)));
        }
        return byRoot.entrySet().stream()
                .map(root -> Map.<String, Consumer<EffectDraft>>entry(
                        hierarchy.name(root.getKey()), effect -> fill(contents, root.getValue(), effect)))
                .toList();
    }

    private static void fill(Contents file, List<UnityObjects.Item> systems, EffectDraft effect) {
        EffectDraft.requireRoomFor(systems.size());
        noteTheRest(file.objects, effect);
        Map<Long, EmitterDraft> emitters = new HashMap<>();
        systems.forEach(system -> emitters.put(system.id(), effect.addEmitter(file.hierarchy.name(system.owner()))));
        GroupMapping groups = new GroupMapping(file.hierarchy, systems, effect);
        MeshAssets meshes = new MeshAssets(file.objects, file.project, effect);
        MaterialMapping materials = new MaterialMapping(file.objects, file.project, effect);
        List<UnitySystem> sources = systems.stream()
                .map(system -> source(file, system, groups, Objects.requireNonNull(emitters.get(system.id()))))
                .toList();
        switchOffInactive(file.hierarchy, systems, sources);
        SceneMapping scene = new SceneMapping(file.objects, file.hierarchy, emitters);
        for (UnitySystem source : sources) {
            BirthMapping.apply(source, effect);
            ShapeMapping.apply(source, meshes);
            MotionMapping.apply(source);
            LookMapping.apply(source);
            RendererMapping.apply(source, meshes);
            RotationMapping.apply(source);
            materials.apply(source);
            scene.apply(source);
        }
        order(sources);
        StageMapping.apply(sources, effect);
        for (UnitySystem source : sources) {
            UnreadSettings.note(source);
            if (source.isFolder()) {
                source.emitter().clear();
            }
        }
    }

    /** If every system is inactive, a script activates them, and they are what the file is imported for. */
    private static void switchOffInactive(
            Hierarchy hierarchy, List<UnityObjects.Item> systems, List<UnitySystem> sources) {
        boolean anyActive =
                systems.stream().anyMatch(system -> hierarchy.of(system.owner()).active());
        for (int i = 0; i < systems.size(); i++) {
            EmitterDraft emitter = sources.get(i).emitter();
            if (!anyActive) {
                emitter.nearlyKept("GameObject", "it is inactive, as all are; a script is taken to activate it");
            } else if (!hierarchy.of(systems.get(i).owner()).active()) {
                emitter.switchOff();
                emitter.nearlyKept("GameObject", "it is inactive, so the emitter is switched off");
            }
        }
    }

    private static void order(List<UnitySystem> sources) {
        List<Rank> ranks = sources.stream()
                .map(UnitySystem::renderer)
                .map(renderer -> new Rank(
                        renderer.whole("m_SortingLayer", 0),
                        renderer.whole("m_SortingOrder", 0),
                        renderer.number("m_SortingFudge", 0)))
                .toList();
        List<Rank> distinct =
                ranks.stream().distinct().sorted(Rank.BACK_TO_FRONT).toList();
        for (int i = 0; i < ranks.size(); i++) {
            sources.get(i).emitter().set(Renderer.ORDER, distinct.indexOf(ranks.get(i)));
        }
    }

    /** Notes what the file holds beside its particle systems. */
    private static void noteTheRest(UnityObjects objects, EffectDraft effect) {
        objects.missing.stream().limit(MOST_NAMED).forEach(cause -> effect.unread("Nested prefab", cause));
        if (objects.missing.size() > MOST_NAMED) {
            effect.unread("Nested prefabs", (objects.missing.size() - MOST_NAMED) + " more could not be read");
        }
        OTHER_EFFECTS.forEach((type, name) -> {
            if (!objects.all(type).isEmpty()) {
                effect.unread(name, "only Particle System components are imported");
            }
        });
        String others = OTHERS.keySet().stream()
                .filter(type -> !objects.all(type).isEmpty())
                .map(type -> OTHERS.get(type) + " (" + objects.all(type).size() + ")")
                .collect(Collectors.joining(", "));
        if (!others.isEmpty()) {
            effect.dropped("Other components", others);
        }
    }

    private static String text(byte[] bytes) {
        if (isBinary(bytes)) {
            throw new ImportException(
                    "",
                    "is saved as binary; in Unity, set Edit > Project Settings > Editor > Asset Serialization to"
                            + " Force Text, and save the project");
        }
        return YamlNode.decode(bytes);
    }

    private static UnitySystem source(
            Contents file, UnityObjects.Item item, GroupMapping groups, EmitterDraft emitter) {
        YamlNode system = item.body(),
                renderer =
                        file.objects
                                .component(item.owner(), UnityFile.RENDERER)
                                .map(UnityObjects.Item::body)
                                .orElse(YamlNode.ABSENT);
        Hierarchy.Node node = file.hierarchy.of(item.owner());
        for (String needed : List.of("InitialModule", "EmissionModule")) {
            if (!system.has(needed)) {
                throw new ImportException(
                        item.place(), "the particle system has no " + needed + "; the file may be cut short");
            }
        }
        if (!renderer.exists()) {
            emitter.dropped("Renderer", "the file has none for this system, so nothing is drawn");
        }

        ParticleAxes particles = ParticleAxes.of(system, renderer);
        return new UnitySystem(
                system,
                renderer,
                Placement.apply(system, node, groups.of(node), particles, emitter),
                particles,
                emitter);
    }

    private static String whyEmpty(UnityFile file, UnityObjects objects) {
        if (!objects.missing.isEmpty()) {
            return "has no particle system of its own, and "
                    + objects.missing.iterator().next();
        }
        boolean otherKind = OTHER_EFFECTS.keySet().stream()
                .anyMatch(type -> !objects.all(type).isEmpty());
        String hint = otherKind ? "; VFX Graphs and legacy emitters are not imported" : "";
        return file.isPrefabOrScene() ? "has no particle system" + hint : "is not a Unity prefab or scene";
    }
}

package dev.emberline.tools.importer.unity;

import dev.emberline.core.model.StageSettings;
import dev.emberline.modules.Emission;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.importer.draft.EffectDraft;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.ImportException;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    private static final Pattern NESTED_GUID =
            Pattern.compile("m_SourcePrefab:\\s*\\{[^}]{0,80}guid:\\s*(\\p{XDigit}{32})");
    private static final Pattern OLD_INSTANCE_GUID =
            Pattern.compile("m_ParentPrefab:\\s*\\{[^}]{0,80}guid:\\s*(\\p{XDigit}{32})");
    private static final Pattern EDITOR_VERSION = Pattern.compile("\\d+\\.\\d+\\.\\d+[abfp]\\d+");
    private static final int MOST_NAMED = 20;

    /** Draw order among systems. A lower fudge is in front. */
    private record Rank(int layer, int order, double fudge) {
        static final Comparator<Rank> BACK_TO_FRONT = Comparator.comparingInt(Rank::layer)
                .thenComparingInt(Rank::order)
                .thenComparing(Rank::fudge, Comparator.reverseOrder());
    }

    private final Map<List<Path>, UnityProject> projects = new HashMap<>();

    /** Whether the first bytes of a file are those of a binary asset: big-endian integers, then the editor's version. */
    public static boolean isBinary(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(80, bytes.length), StandardCharsets.ISO_8859_1);
        return head.startsWith("UnityFS")
                || (head.startsWith("\0") && EDITOR_VERSION.matcher(head).find());
    }

    /** A prefab or scene with no system of its own is refused, unless it may be empty. */
    public void read(Path path, byte[] bytes, boolean mayBeEmpty, EffectDraft effect) {
        UnityFile file = new UnityFile(text(bytes));
        UnityProject project = projects.computeIfAbsent(UnityProject.foldersAround(path), UnityProject::new);
        List<UnityFile.Entry> systems = file.all(UnityFile.SYSTEM);
        List<String> nested = nestedPrefabs(file, project);
        if (systems.isEmpty() && !(mayBeEmpty && file.isPrefabOrScene())) {
            throw new ImportException("", whyEmpty(file, nested));
        }
        EffectDraft.requireRoomFor(systems.size());
        nested.forEach(name ->
                effect.unread("Nested prefab", name + " is not imported; import it by itself, or unpack it in Unity"));
        OTHER_EFFECTS.forEach((type, name) -> {
            if (!file.all(type).isEmpty()) {
                effect.unread(name, "only Particle System components are imported");
            }
        });
        String others = OTHERS.keySet().stream()
                .filter(type -> !file.all(type).isEmpty())
                .map(type -> OTHERS.get(type) + " (" + file.all(type).size() + ")")
                .collect(Collectors.joining(", "));
        if (!others.isEmpty()) {
            effect.dropped("Other components", others);
        }
        Hierarchy hierarchy = new Hierarchy(file);
        Map<Long, EmitterDraft> emitters = new HashMap<>();
        systems.forEach(system -> emitters.put(system.id(), effect.addEmitter(hierarchy.name(system))));
        SceneMapping scene = new SceneMapping(file, hierarchy, emitters);
        RendererMapping renderers = new RendererMapping(file, project, effect);
        List<Rank> ranks = new ArrayList<>();
        for (UnityFile.Entry entry : systems) {
            UnitySystem source =
                    source(file, entry, hierarchy.of(entry), Objects.requireNonNull(emitters.get(entry.id())));
            BirthMapping.apply(source, renderers.apply(source));
            ShapeMapping.apply(source);
            MotionMapping.apply(source);
            RotationMapping.apply(source);
            LookMapping.apply(source);
            scene.apply(source);
            source.noteUnknownModules();
            YamlNode renderer = source.renderer();
            ranks.add(new Rank(
                    renderer.whole("m_SortingLayer", 0),
                    renderer.whole("m_SortingOrder", 0),
                    renderer.number("m_SortingFudge", 0)));
        }
        List<Rank> distinct =
                ranks.stream().distinct().sorted(Rank.BACK_TO_FRONT).toList();
        for (int i = 0; i < ranks.size(); i++) {
            effect.emitters().get(i).set(Renderer.ORDER, distinct.indexOf(ranks.get(i)));
        }
        effect.stage(StageSettings.VIEW, StageSettings.View.ORBIT);
        if (effect.emitters().stream()
                        .allMatch(emitter -> emitter.get(Emission.BURSTS).isEmpty()
                                && Scalars.is(emitter.get(Emission.RATE_OVER_TIME), 0))
                && effect.emitters().stream()
                        .anyMatch(emitter -> !Scalars.is(emitter.get(Emission.RATE_OVER_DISTANCE), 0))) {
            effect.stage(StageSettings.MOTION, StageSettings.Motion.CIRCLE);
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
            UnityFile file, UnityFile.Entry entry, Hierarchy.Node node, EmitterDraft emitter) {
        YamlNode system = file.body(entry), renderer = file.body(file.component(entry.owner(), UnityFile.RENDERER));
        for (String needed : List.of("InitialModule", "EmissionModule")) {
            if (!system.has(needed)) {
                throw new ImportException(
                        "line " + entry.line(), "the particle system has no " + needed + "; the file may be cut short");
            }
        }

        if (!renderer.exists()) {
            emitter.dropped("Renderer", "the file has none for this system, so nothing is drawn");
        }
        if (!node.active()) {
            emitter.switchOff();
            emitter.approximated("GameObject", "it is inactive, so the emitter is switched off");
        }
        return new UnitySystem(
                system,
                renderer,
                Placement.apply(system, node, RendererMapping.liesInPlane(renderer), emitter),
                emitter);
    }

    /** What to call each prefab that the file holds a copy of. */
    private static List<String> nestedPrefabs(UnityFile file, UnityProject project) {
        List<String> guids = file.all(UnityFile.PREFAB_INSTANCE).stream()
                .flatMap(entry ->
                        file.search(entry, NESTED_GUID).or(() -> file.search(entry, OLD_INSTANCE_GUID)).stream())
                .distinct()
                .toList();
        Stream<String> names = guids.stream()
                .limit(MOST_NAMED)
                .map(guid -> project.find(guid)
                        .map(found -> Notes.quoted(String.valueOf(found.getFileName())))
                        .orElse("the prefab with guid " + guid));
        return Stream.concat(
                        names,
                        Stream.of("each of " + (guids.size() - MOST_NAMED) + " more")
                                .filter(more -> guids.size() > MOST_NAMED))
                .toList();
    }

    private static String whyEmpty(UnityFile file, List<String> nested) {
        if (nested.isEmpty()) {
            boolean otherKind = OTHER_EFFECTS.keySet().stream()
                    .anyMatch(type -> !file.all(type).isEmpty());
            String hint = otherKind ? "; VFX Graphs and legacy emitters are not imported" : "";
            return file.isPrefabOrScene() ? "has no particle system" + hint : "is not a Unity prefab or scene";
        }
        boolean variant = file.all(UnityFile.PREFAB_INSTANCE).size() == 1
                && file.all(UnityFile.GAME_OBJECT).isEmpty();
        return (variant
                        ? "is a variant of " + nested.get(0) + ", and variants are not imported; import that prefab"
                        : "has no particle system of its own, and nested prefabs are not imported; import them one by one")
                + ", or in Unity choose Prefab > Unpack Completely and save the result";
    }
}

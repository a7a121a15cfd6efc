package dev.emberline.tools.importer.draft;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.mesh.Model;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.Marker;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.math.Vec3;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** An effect under construction, with its images. Its own notes are those on the file as a whole. */
public final class EffectDraft extends Notes {

    private static final int MOST_IMAGE_BYTES = 48 << 20;

    private final String stem;
    private final List<EmitterDraft> emitters = new ArrayList<>();
    private final Map<String, SourceImage> images = new LinkedHashMap<>();
    private final Map<String, SourceImage> loaded = new HashMap<>();
    private Settings<StageSettings> stage = StageSettings.SECTION.defaults();
    private final List<Settings<Group>> groups = new ArrayList<>();
    private final List<Settings<Model>> models = new ArrayList<>();
    private final List<Settings<Marker>> markers = new ArrayList<>();

    /** Starts an effect that will be saved as {@code stem.json}. */
    public EffectDraft(String stem) {
        this.stem = stem;
    }

    /** Refuses a file with too many emitters, before any work is spent on them. */
    public static void requireRoomFor(int emitters) {
        if (emitters > EffectLimits.MOST_EMITTERS) {
            throw new ImportException("", "has more than the limit of " + EffectLimits.MOST_EMITTERS + " emitters");
        }
    }

    /** Adds an emitter, with a number after its name if another has that name. */
    public EmitterDraft addEmitter(String wanted) {
        requireRoomFor(emitters.size() + 1);
        String name = plain(wanted).isBlank() ? "Emitter" : plain(wanted);
        EmitterDraft emitter = new EmitterDraft(unique(
                name,
                " ",
                each -> emitters.stream().anyMatch(other -> other.name().equals(each))));
        emitters.add(emitter);
        return emitter;
    }

    public boolean hasRoomForGroup() {
        return groups.size() < EffectLimits.MOST_GROUPS;
    }

    /** Adds a group at a place in another, or in none for an empty name, and returns the name that it got. */
    public String addGroup(String wanted, String parent, Vec3 position) {
        String name = unique(
                plain(wanted).isBlank() ? "Group" : plain(wanted).replace('/', '-'),
                " ",
                each -> groups.stream().anyMatch(other -> other.get(Group.NAME).equals(each)));
        UnaryOperator<Double> tidy = part -> Limits.ANY.clamp(Numbers.round(part, 6));
        groups.add(Group.named(name)
                .with(Group.GROUP, parent)
                .with(
                        Group.POSITION,
                        new Vec3(tidy.apply(position.x()), tidy.apply(position.y()), tidy.apply(position.z()))));
        return name;
    }

    /** Adds a model unless it has one of the same shape, and returns its name. */
    public String addModel(Settings<Model> model) throws IOException {
        for (Settings<Model> known : models) {
            if (model.with(Model.NAME, known.get(Model.NAME)).equals(known)) {
                return known.get(Model.NAME);
            }
        }
        List<String> problems = new ArrayList<>();
        Model.check(model, (place, cause) -> problems.add(cause));
        if (!problems.isEmpty()) {
            throw new IOException("it cannot be a model: " + problems.get(0));
        }
        if (Model.size(model) + models.stream().mapToInt(Model::size).sum() > Model.MOST_NUMBERS) {
            throw new IOException("the effect's models pass the limit of " + Model.MOST_NUMBERS + " numbers");
        }
        String wanted = plain(model.get(Model.NAME)).replace('/', '-');
        String name = unique(
                wanted.isBlank() ? "model" : wanted,
                " ",
                each -> models.stream().anyMatch(other -> other.get(Model.NAME).equals(each)));
        models.add(model.with(Model.NAME, name));
        return name;
    }

    public void addMarker(String name, double time) {
        markers.add(Marker.SECTION
                .defaults()
                .with(Marker.NAME, plain(name))
                .with(Marker.TIME, Marker.TIME.limits().clamp(Scalars.rounded(time))));
    }

    /** Reads an image. */
    public interface Loading {
        SourceImage load() throws IOException;
    }

    /** Reads an image once however often the file names it, and holds all that are read to one limit. */
    public SourceImage load(String key, Loading loading) throws IOException {
        SourceImage known = loaded.get(key);
        if (known != null) {
            return known;
        }
        requireRoom(loaded.values());
        SourceImage image = loading.load();
        loaded.put(key, image);
        return image;
    }

    private static void requireRoom(Collection<SourceImage> held) throws IOException {
        if (held.stream().mapToLong(SourceImage::size).sum() > MOST_IMAGE_BYTES) {
            throw new IOException("the effect's images pass the limit of " + (MOST_IMAGE_BYTES >> 20) + " MB");
        }
    }

    /**
     * Adds an image, and returns its file name. That begins with the effect's, so that effects in one folder keep their
     * images apart, and it takes nothing but letters and digits from the name that the file gave.
     */
    public String addImage(String given, SourceImage image) throws IOException {
        for (Map.Entry<String, SourceImage> known : images.entrySet()) {
            if (known.getValue().isSameAs(image)) {
                return known.getKey();
            }
        }
        requireRoom(images.values());
        String words = words(ImageFiles.lastPart(given).replaceFirst("\\.[^.]*$", ""));
        String base = stem + "-" + (words.isEmpty() ? "texture" : words);
        String name = unique(base, "-", each -> images.containsKey(each + image.extension())) + image.extension();
        images.put(name, image);
        return name;
    }

    /** The first letters and digits of a name, as part of a file's name. */
    public static String words(String name) {
        String words =
                name.replaceAll("[^A-Za-z0-9]+", "-").replaceAll("^-|-$", "").toLowerCase(Locale.ROOT);
        return words.substring(0, Math.min(40, words.length()));
    }

    /** The name, or the name with the lowest number from 2 up that is not taken. */
    public static String unique(String name, String separator, Predicate<String> taken) {
        String free = name;
        for (int number = 2; taken.test(free); number++) {
            free = name + separator + number;
        }
        return free;
    }

    public <T> void stage(Param<StageSettings, T> param, T value) {
        stage = stage.with(param, value);
    }

    public List<EmitterDraft> emitters() {
        return List.copyOf(emitters);
    }

    /** By file name. */
    public Map<String, SourceImage> images() {
        return Collections.unmodifiableMap(images);
    }

    public Effect effect() {
        return Effect.of(plain(stem))
                .with(Effect.GROUPS, List.copyOf(groups))
                .with(Effect.MODELS, List.copyOf(models))
                .with(Effect.MARKERS, List.copyOf(markers))
                .withStage(stage)
                .withEmitters(IntStream.range(0, emitters.size())
                        .mapToObj(i -> emitters.get(i).emitter(i))
                        .toList());
    }
}

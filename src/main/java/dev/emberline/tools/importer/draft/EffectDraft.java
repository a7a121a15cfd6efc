package dev.emberline.tools.importer.draft;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.EffectLimits;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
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
import java.util.stream.IntStream;

/** An effect under construction, with its images. Its own notes are those on the file as a whole. */
public final class EffectDraft extends Notes {

    private static final int MOST_IMAGE_BYTES = 48 << 20;

    private final String stem;
    private final List<EmitterDraft> emitters = new ArrayList<>();
    private final Map<String, SourceImage> images = new LinkedHashMap<>();
    private final Map<String, SourceImage> loaded = new HashMap<>();
    private Settings<StageSettings> stage = StageSettings.SECTION.defaults();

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
        String words = ImageFiles.lastPart(given)
                .replaceFirst("\\.[^.]*$", "")
                .replaceAll("[^A-Za-z0-9]+", "-")
                .replaceAll("^-|-$", "")
                .toLowerCase(Locale.ROOT);
        String base = stem + "-" + (words.isEmpty() ? "texture" : words.substring(0, Math.min(40, words.length())));
        String name = unique(base, "-", each -> images.containsKey(each + image.extension())) + image.extension();
        images.put(name, image);
        return name;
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
                .withStage(stage)
                .withEmitters(IntStream.range(0, emitters.size())
                        .mapToObj(i -> emitters.get(i).emitter(i))
                        .toList());
    }
}

package dev.emberline.runtime;

import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.format.EffectReader;
import dev.emberline.format.PathText;
import dev.emberline.model.Effect;
import dev.emberline.model.Emitter;
import dev.emberline.model.Input;
import dev.emberline.modules.Trails;
import dev.emberline.sim.Blueprint;
import dev.emberline.sim.CompiledEffect;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An effect, loaded and compiled. It is immutable: load it once, and play it any number of times from any thread. */
public final class EffectAsset {
    final CompiledEffect compiled;
    final TextureSource source;
    final List<String> inputs;

    /** For each input, the emitters that it changes and the reason that setting it during play gives them. */
    final int[][] inputTargets;

    final List<String> inputReasons;

    /** See {@link #texturesOf}. */
    final Texture[] emitterTextures;

    private final List<String> fileWarnings;
    private final Map<String, Texture> textures = new HashMap<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> imageProblems = new ArrayList<>();

    EffectAsset(CompiledEffect compiled, List<String> fileWarnings, TextureSource source) {
        this.compiled = compiled;
        this.fileWarnings = fileWarnings;
        this.source = source;
        Effect effect = compiled.effect();
        inputs = effect.inputs().stream().map(input -> input.get(Input.NAME)).toList();
        inputReasons = inputs.stream()
                .map(name -> "setInput(\"" + name + "\") was called during play")
                .toList();
        inputTargets = effect.inputs().stream()
                .map(input -> input.get(Input.TARGETS).stream()
                        .mapToInt(target -> effect.indexOf(target.get(Input.Target.EMITTER)))
                        .filter(emitter -> emitter >= 0)
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);

        for (Blueprint blueprint : compiled.blueprints()) {
            Stream.concat(Stream.of(blueprint.style.texture()), blueprint.trails.map(Trails.Style::texture).stream())
                    .forEach(name -> textures.computeIfAbsent(name, missing -> fetch(missing, imageProblems::add)));
        }
        emitterTextures = texturesOf(compiled);
        warnings.addAll(fileWarnings);
        warnings.addAll(imageProblems);
    }

    /**
     * Loads an effect file. Images other than the built-in ones need {@link #withTextures}.
     *
     * @throws IOException if it cannot be read or is not valid; the message names the file, the place and the cause
     */
    public static EffectAsset load(Path file) throws IOException {
        return of(EffectReader.read(file), PathText.of(file));
    }

    /**
     * As {@link #load(Path)}, from a stream, which is left open.
     *
     * @param name what to call it in errors
     */
    public static EffectAsset load(InputStream in, String name) throws IOException {
        return of(EffectReader.read(in, name), name);
    }

    /** As {@link #load(Path)}, from a resource such as {@code "/effects/sparks.json"} on a class's class path. */
    public static EffectAsset load(Class<?> owner, String resource) throws IOException {
        try (InputStream in = owner.getResourceAsStream(resource)) {
            if (in == null) {
                throw new FileNotFoundException(
                        resource + ": cannot be read: there is no such resource on the class path");
            }
            return load(in, resource);
        }
    }

    private static EffectAsset of(EffectReader.Result result, String name) {
        List<String> warnings =
                result.warnings().stream().map(problem -> name + ": " + problem).toList();
        return new EffectAsset(new CompiledEffect(result.effect()), warnings, path -> {
            throw new IOException("no images were given; call withTextures");
        });
    }

    /** The same effect with its images loaded. One that fails is drawn as a chequerboard, and named in {@link #warnings}. */
    public EffectAsset withTextures(TextureSource images) {
        return new EffectAsset(compiled, fileWarnings, images);
    }

    public String name() {
        return compiled.effect().name();
    }

    /** The emitters' names, in the file's order. */
    public List<String> emitters() {
        return compiled.effect().emitters().stream().map(Emitter::name).toList();
    }

    /** The names that {@link EffectInstance#setInput} takes. */
    public List<String> inputs() {
        return inputs;
    }

    /** Whether it plays until it is stopped. */
    public boolean isLooping() {
        return compiled.loops();
    }

    /** Unknown keys in the file, and images that could not be loaded. */
    public List<String> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    /** Those of the {@link #warnings} that are about images. */
    public List<String> imageProblems() {
        return Collections.unmodifiableList(imageProblems);
    }

    /** For each emitter of this effect, or of one that the game has made of it: its texture, and then its trails'. */
    Texture[] texturesOf(CompiledEffect effect) {
        return effect.blueprints().stream()
                .flatMap(blueprint -> Stream.of(
                        blueprint.style.texture(),
                        blueprint.trails.map(Trails.Style::texture).orElse("builtin:trail")))
                .map(this::texture)
                .toArray(Texture[]::new);
    }

    private Texture texture(String name) {
        Texture known = textures.get(name);
        return known != null ? known : fetch(name, problem -> {});
    }

    private Texture fetch(String name, Consumer<String> warn) {
        try {
            return name.startsWith(Texture.BUILTIN)
                    ? Texture.builtin(name.substring(Texture.BUILTIN.length()))
                    : source.load(name);
        } catch (IOException | IllegalArgumentException failure) {
            warn.accept("texture \"" + name + "\": " + failure.getMessage());
            return Texture.builtin("missing");
        }
    }
}

package dev.emberline.core.play;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.CompiledEmitter;
import dev.emberline.core.geometry.DrawableEmitter;
import dev.emberline.core.math.PosePath;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Input;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Lists;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A compiled effect with its textures. It is immutable, and shared by all its instances. */
public final class LoadedEffect {
    public final CompiledEffect compiled;
    public final List<String> inputs;
    final double[] initialInputs;
    final List<PosePath> inputFrames;

    /** The inputs that each name stands for: a full one, or what a nested effect calls them. */
    private final Map<String, int[]> inputsByName = new HashMap<>();

    /** For each input, the emitters that it changes and the reason that setting it during play gives them. */
    final int[][] inputTargets;

    final List<String> inputReasons;

    final DrawableEmitter[] drawables;

    private final TextureSource source;
    private final Map<String, Texture> textures = new HashMap<>();

    private final List<String> imageProblems = new ArrayList<>();

    /** Compiles an effect that has no {@linkplain Effect#problems problems}. */
    public LoadedEffect(Effect effect, TextureSource source) {
        this(new CompiledEffect(effect), source);
    }

    /** An image that fails is drawn as a chequerboard, and named in {@link #imageProblems}. */
    public LoadedEffect(CompiledEffect compiled, TextureSource source) {
        this.compiled = compiled;

        this.source = source;
        Effect effect = compiled.effect();
        inputs = effect.inputs().stream().map(input -> input.get(Input.NAME)).collect(Lists.immutable());
        initialInputs = effect.initialInputs();
        inputFrames = effect.inputs().stream()
                .map(input -> effect.groupTree().path(input.get(Input.GROUP)))
                .collect(Lists.immutable());
        for (String name : inputs) {
            int start = 0;
            do {
                inputsByName.computeIfAbsent(name.substring(start), ending -> Input.called(effect.inputs(), ending));
                start = name.indexOf('/', start) + 1;
            } while (start > 0);
        }
        inputReasons = inputs.stream()
                .map(name -> "setInput(\"" + name + "\") was called during play")
                .collect(Lists.immutable());
        inputTargets = effect.inputs().stream()
                .map(input -> input.get(Input.TARGETS).stream()
                        .filter(target -> Input.isSimulated(input, target))
                        .mapToInt(target -> effect.indexOf(target.get(Input.Target.EMITTER)))
                        .filter(emitter -> emitter >= 0)
                        .distinct()
                        .toArray())
                .toArray(int[][]::new);

        for (CompiledEmitter emitter : compiled.emitters()) {
            emitter.textures.forEach(
                    name -> textures.computeIfAbsent(name, missing -> fetch(missing, imageProblems::add)));
        }
        drawables = drawablesOf(compiled);
    }

    /**
     * The inputs that a name stands for.
     *
     * @throws IllegalArgumentException if there is none, or if it has another type
     */
    public int[] inputsCalled(String name, InputValue.Type type) {
        int[] found = inputsByName.get(name);
        if (found == null) {
            throw new IllegalArgumentException("there is no input called \"" + name + "\"; there are " + inputs);
        }
        for (int input : found) {
            InputValue.Type own = compiled.effect().inputs().get(input).get(Input.TYPE);
            if (own != type) {
                throw new IllegalArgumentException(
                        "the input \"" + name + "\" takes " + Input.describe(own) + ", not " + Input.describe(type));
            }
        }
        return found;
    }

    /** The same effect and images, with about a share of the particles. */
    public LoadedEffect thinned(double quality) {
        return quality == compiled.quality
                ? this
                : new LoadedEffect(CompiledEffect.thinned(compiled.effect(), quality), this::texture);
    }

    public boolean hasInput(String name, InputValue.Type type) {
        int[] found = inputsByName.get(name);
        return found != null && compiled.effect().inputs().get(found[0]).get(Input.TYPE) == type;
    }

    /** Every name that stands for an input of a type. */
    public List<String> inputNames(InputValue.Type type) {
        return inputsByName.keySet().stream()
                .filter(name -> hasInput(name, type))
                .collect(Lists.immutable());
    }

    /** The image files that it draws with, as the effect names them. */
    public List<String> imageFiles() {
        return textures.keySet().stream()
                .filter(name -> !name.startsWith(Texture.BUILTIN))
                .sorted()
                .collect(Lists.immutable());
    }

    public List<String> imageProblems() {
        return Collections.unmodifiableList(imageProblems);
    }

    /** The emitters of this effect, or of one that the game has made of it, with their materials. */
    DrawableEmitter[] drawablesOf(CompiledEffect effect) {
        return effect.emitters().stream()
                .map(emitter -> new DrawableEmitter(emitter, this::texture))
                .toArray(DrawableEmitter[]::new);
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

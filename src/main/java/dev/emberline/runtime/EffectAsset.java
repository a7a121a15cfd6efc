package dev.emberline.runtime;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.Nesting;
import dev.emberline.core.math.Hash;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Embedding;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.param.Lists;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.read.JsonReader;
import dev.emberline.core.read.ReadReport;
import dev.emberline.core.read.TreeReader;
import dev.emberline.draw.TextureSource;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.NestedFiles;
import dev.emberline.jvm.TextFile;
import dev.emberline.jvm.WatchedFiles;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An effect, loaded and compiled. It is immutable: load it once, and play it any number of times from any thread. */
public final class EffectAsset {
    final LoadedEffect loaded;
    private final List<String> fileWarnings;

    /** What errors call it. */
    final String file;

    final @Nullable EffectOrigin origin;

    /** The origin's version when it was loaded. */
    final long version;

    EffectAsset(LoadedEffect loaded, List<String> fileWarnings, String file, @Nullable EffectOrigin origin) {
        this.file = file;
        this.origin = origin;
        version = origin == null ? 0 : origin.version();
        this.loaded = loaded;
        this.fileWarnings = fileWarnings;
    }

    /**
     * Loads an effect file, with the effects that it nests. Images other than the built-in ones need {@link #withTextures}.
     *
     * @throws IOException if it cannot be read or is not valid; the message names the file, the place and the cause
     */
    public static EffectAsset load(Path file) throws IOException {
        WatchedFiles watched = new WatchedFiles(file);
        return parse(TextFile.bytes(file), Message.of(file), watched)
                .withOrigin(new FileOrigin(watched::version, () -> load(file)));
    }

    /**
     * As {@link #load(Path)}, from a stream, which is left open. An effect that nests others needs an {@link EffectSource}.
     *
     * @param name what to call it in errors
     */
    public static EffectAsset load(InputStream in, String name) throws IOException {
        return load(in, name, path -> {
            throw new IOException("a stream has no folder; give load an EffectSource");
        });
    }

    /** As {@link #load(InputStream, String)}, with the means to open nested effects. */
    public static EffectAsset load(InputStream in, String name, EffectSource nested) throws IOException {
        return parse(TextFile.bytes(in, name), name, path -> {
            try (InputStream inner = nested.open(path)) {
                return NestedFiles.parse(TextFile.bytes(inner, path), path);
            }
        });
    }

    /** As {@link #load(Path)}, from a resource such as {@code "/effects/sparks.json"} on a class's class path. */
    public static EffectAsset load(Class<?> owner, String resource) throws IOException {
        try (InputStream in = owner.getResourceAsStream(resource)) {
            if (in == null) {
                throw new FileNotFoundException(
                        resource + ": cannot be read: there is no such resource on the class path");
            }
            return load(in, resource, path -> {
                InputStream nested = owner.getResourceAsStream(Embedding.beside(resource, path));
                if (nested == null) {
                    throw new FileNotFoundException("there is no such resource on the class path");
                }
                return nested;
            });
        }
    }

    /**
     * As {@link #load(Path)}, from JSON that is already parsed.
     *
     * @param tree maps with text keys, lists, numbers, booleans, text and nulls
     * @param name what to call it in errors
     */
    public static EffectAsset fromTree(Map<String, ?> tree, String name) throws IOException {
        return fromTree(tree, name, path -> {
            throw new IOException("a tree has no folder; give fromTree a TreeSource");
        });
    }

    /** As {@link #fromTree(Map, String)}, with the means to get nested effects. */
    public static EffectAsset fromTree(Map<String, ?> tree, String name, TreeSource nested) throws IOException {
        return read(
                tree,
                new ReadReport(name),
                path -> TreeReader.read(nested.read(path), new ReadReport(path), Effect::problems));
    }

    /** As {@link #fromTree(Map, String, TreeSource)}, from the text of a file. */
    public static EffectAsset fromText(String json, String name, TextSource nested) throws IOException {
        ReadReport report = new ReadReport(name);
        return read(JsonReader.read(json, report), report, path -> JsonReader.readNested(nested.read(path), path));
    }

    private static EffectAsset parse(byte[] bytes, String name, Nesting.Source nested) throws IOException {
        ReadReport report = new ReadReport(name);
        return read(JsonReader.read(TextFile.decode(bytes, name), report), report, nested);
    }

    private static EffectAsset read(@Nullable Object tree, ReadReport report, Nesting.Source nested)
            throws IOException {
        Nesting.Result whole =
                Nesting.resolve(TreeReader.read(tree, report, CompiledEffect::problems), report.file, nested);
        Effect effect = whole.require(report.file);
        List<String> warnings = Stream.concat(report.warnings.stream(), whole.warnings().stream())
                .map(problem -> report.file + ": " + problem)
                .collect(Lists.immutable());
        TextureSource none = path -> {
            throw new IOException("no images were given; call withTextures");
        };
        return new EffectAsset(new LoadedEffect(effect, none), warnings, report.file, null);
    }

    /** The same effect with its images loaded. One that fails is drawn as a chequerboard, and named in {@link #warnings}. */
    public EffectAsset withTextures(TextureSource images) {
        LoadedEffect textured = new LoadedEffect(loaded.compiled, images);
        EffectOrigin bare = origin;
        List<String> paths = textured.imageFiles();
        return new EffectAsset(
                textured,
                fileWarnings,
                file,
                bare == null
                        ? null
                        : new FileOrigin(
                                () -> paths.stream().mapToLong(images::version).reduce(bare.version(), Hash::combine),
                                () -> bare.load().withTextures(images)));
    }

    /** The same effect with the means to reload it, for a loader of your own. Call it before {@link #withTextures}. */
    public EffectAsset withOrigin(EffectOrigin source) {
        return new EffectAsset(loaded, fileWarnings, file, source);
    }

    public String name() {
        return loaded.compiled.effect().name();
    }

    /** The emitters' names, in the file's order, and then those of nested effects as {@code group/emitter}. */
    public List<String> emitters() {
        return loaded.compiled.effect().emitters().stream().map(Emitter::name).collect(Lists.immutable());
    }

    /** The names that {@link EffectInstance#setInput} takes. */
    public List<String> inputs() {
        return loaded.inputs;
    }

    /** Whether it plays until it is stopped. */
    public boolean isLooping() {
        return loaded.compiled.loops();
    }

    /** Unknown keys in the file, and images that could not be loaded. */
    public List<String> warnings() {
        return Stream.concat(fileWarnings.stream(), imageProblems().stream()).collect(Lists.immutable());
    }

    /** Those of the {@link #warnings} that are about images. */
    public List<String> imageProblems() {
        return loaded.imageProblems();
    }
}

package dev.emberline.tools.file;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.compile.Nesting;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.read.EffectFileException;
import dev.emberline.core.read.JsonReader;
import dev.emberline.core.read.ReadReport;
import dev.emberline.core.read.TreeReader;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.NestedFiles;
import dev.emberline.jvm.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads effect files with all that saving must keep: their comments, and the values that the effect has no room for. */
public final class EffectReader {
    /** An effect, and what was odd but harmless in its file. */
    public record Result(Effect effect, List<Problem> warnings) {}

    private EffectReader() {}

    public static Result read(Path file) throws EffectFileException {
        return read(TextFile.bytes(file), Message.of(file));
    }

    /** Reads a file to be played: with the effects that it nests written into it. */
    public static Result readWhole(Path file) throws EffectFileException {
        Result own = read(file);
        Nesting.Result whole = Nesting.resolve(own.effect(), Message.of(file), NestedFiles.beside(file));
        return new Result(
                whole.require(Message.of(file)),
                Stream.concat(own.warnings().stream(), whole.warnings().stream())
                        .toList());
    }

    /** Reads a stream, and leaves it open. Errors call it by the name. */
    public static Result read(InputStream in, String name) throws IOException {
        return read(TextFile.bytes(in, name), name);
    }

    /** As {@link #read(InputStream, String)}, from a file's bytes. */
    public static Result read(byte[] bytes, String name) throws EffectFileException {
        String text = TextFile.decode(bytes, name);
        ReadReport report = new ReadReport(name);
        Object tree = JsonReader.read(text, report);
        Effect effect = TreeReader.read(tree, report, CompiledEffect::problems);
        List<Annotation> kept = new ArrayList<>();
        if (!report.defaulted.isEmpty()) {
            kept.addAll(replacedValues(effect, tree, report.defaulted));
        }
        for (String place : report.unknownInValues) {
            kept.add(new Annotation(
                    Annotation.Role.KEY, place, JsonTrees.textAt(tree, place).orElseThrow()));
        }
        if (text.contains("//") || text.contains("/*")) {
            kept.addAll(new JsonOutline(text).comments);
        }
        return new Result(Annotations.attach(effect, kept), List.copyOf(report.warnings));
    }

    /** A comment for each value that gave way to its default. If that is to have no value, the comment goes to its holder. */
    private static List<Annotation> replacedValues(Effect effect, @Nullable Object tree, Collection<String> places) {
        List<Annotation> comments = new ArrayList<>();
        for (String place : places) {
            JsonTrees.textAt(tree, place).ifPresent(json -> comments.add(Annotation.comment(place, "was " + json)));
        }
        Object saved = JsonTrees.parse(
                new String(EffectWriter.bytes(Annotations.attach(effect, comments)), StandardCharsets.UTF_8));
        comments.replaceAll(comment -> {
            String holder = comment.place();
            while (JsonTrees.textAt(saved, holder).isEmpty()) {
                holder = Annotation.parent(holder);
            }
            String key = comment.place().substring(holder.length());
            return key.isEmpty()
                    ? comment
                    : Annotation.comment(
                            holder, key.substring(1) + comment.text().substring(2));
        });
        return comments;
    }
}

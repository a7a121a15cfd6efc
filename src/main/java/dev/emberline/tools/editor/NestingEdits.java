package dev.emberline.tools.editor;

import dev.emberline.core.compile.Nesting;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Embedding;
import dev.emberline.core.model.EmitterLinks;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Names;
import dev.emberline.core.param.Settings;
import dev.emberline.jvm.Message;
import dev.emberline.jvm.NestedFiles;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.export.SourceFiles;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.file.SafeFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What bringing one effect into another means, and making files of parts. */
public final class NestingEdits {
    private NestingEdits() {}

    /** Adds a group that plays a file, unless that cannot be read or would nest the document itself. */
    public static void nest(Document document, Path file) {
        Effect effect = document.effect();
        Settings<Group> group = Group.named(TreeEdits.freeGroupName(effect, new ExportNames(file).stem()))
                .with(Group.GROUP, TreeEdits.currentGroup(document));
        link(
                document,
                "Nest " + group.get(Group.NAME),
                effect.with(Effect.GROUPS, Lists.appended(effect.groups(), group)),
                effect.groups().size(),
                file);
    }

    /** Lets a group play another file, and keeps all else. */
    public static void relink(Document document, int group, Path file) {
        link(document, "Relink", document.effect(), group, file);
    }

    private static void link(Document document, String step, Effect effect, int group, Path file) {
        Effect linked =
                effect.withGroup(group, old -> old.with(Group.EFFECT, TexturePaths.naming(file, document.file())));
        Optional<Problem> error = Nesting.resolve(
                        linked, Message.of(document.location()), NestedFiles.beside(document.location()))
                .errors()
                .stream()
                .filter(problem -> problem.place().equals(placeOf(group))
                        || !document.nestingProblems().contains(problem))
                .findFirst();
        if (error.isPresent()) {
            document.showNotice(error.get().cause());
        } else if (document.edit(step, old -> linked)) {
            document.select(List.of(Item.group(group)));
        }
    }

    private static String placeOf(int group) {
        return "/groups/" + group + "/effect";
    }

    /** What is wrong with the file that a group names. */
    public static Optional<String> problem(Document document, int group) {
        return document.nestingProblems().stream()
                .filter(problem -> problem.place().startsWith("/groups/" + group + "/"))
                .map(Problem::cause)
                .findFirst();
    }

    /** The file that a group names. */
    public static Optional<Path> fileOf(Document document, int group) {
        return Optional.of(document.effect().groups().get(group).get(Group.EFFECT))
                .filter(name -> !name.isEmpty())
                .flatMap(name -> TexturePaths.resolve(name, document.file()));
    }

    /** Adds a copy of an effect that has no file, such as one of the gallery, as a group. */
    public static void embed(Document document, Effect inner) {
        int index = document.effect().groups().size();
        Settings<Group> group = Group.named(
                        TreeEdits.freeGroupName(document.effect(), inner.name().toLowerCase(Locale.ROOT)))
                .with(Group.GROUP, TreeEdits.currentGroup(document));
        if (document.edit(
                "Add " + inner.name(),
                effect -> Embedding.of(
                        effect.with(Effect.GROUPS, Lists.appended(effect.groups(), group))
                                .withGroup(index, own -> own.with(Group.EFFECT, own.get(Group.NAME))),
                        index,
                        inner))) {
            document.select(List.of(Item.group(index)));
        }
    }

    /** Replaces a group's link by a copy of what the file holds. It plays as before, particle for particle. */
    public static void unpack(Document document, int group) {
        String name = document.effect().groups().get(group).get(Group.EFFECT);
        try {
            Effect inner = NestedFiles.beside(document.location()).read(name);
            document.editExactly("Unpack", effect -> Embedding.of(effect, group, inner));
        } catch (IOException unreadable) {
            document.showNotice(name + ": " + unreadable.getMessage());
        }
    }

    /** Writes what is in a group to a file, and lets the group play that instead. If writing fails, nothing has changed. */
    public static void saveGroup(Document document, int index, Path file) throws IOException {
        Effect effect = document.effect();
        Settings<Group> group = effect.groups().get(index);
        String name = group.get(Group.NAME);
        requireOther(document, file);
        List<Item> contents = Parts.withContents(effect, List.of(Item.group(index))).stream()
                .filter(item -> !item.equals(Item.group(index)))
                .toList();
        Effect part = Parts.extract(effect, contents);
        Effect own = Parts.closed(part)
                .with(Effect.NAME, name)
                .withStage(effect.stage().with(StageSettings.BACKDROP, "").with(StageSettings.PALETTE, ""));
        SafeFile.write(
                file,
                EffectWriter.bytes(TexturePaths.moved(
                        ImportedImages.copyBeside(own, document.file(), file).apply(own),
                        document.file(),
                        Optional.of(TexturePaths.absolute(file)))));
        Effect linked = EmitterLinks.relink(
                        effect,
                        emitter -> Optional.of(
                                part.indexOf(emitter) >= 0 || part.isNested(emitter) ? name + "/" + emitter : emitter))
                .withGroup(index, old -> old.with(Group.EFFECT, TexturePaths.naming(file, document.file())));
        document.editExactly("Save group as effect", old -> Parts.remove(linked, contents));
        document.select(
                Item.group(index).named(document.effect(), name).stream().toList());
    }

    /** Writes a file that plays the document's own, for recolouring. The document must have a file. */
    public static void saveVariant(Document document, Path file) throws IOException {
        requireOther(document, file);
        Effect variant = Effect.of(Names.label(new ExportNames(file).stem()))
                .withStage(document.effect().stage())
                .with(Effect.SEED, document.effect().settings().get(Effect.SEED))
                .with(
                        Effect.GROUPS,
                        List.of(Group.named("base")
                                .with(Group.EFFECT, TexturePaths.naming(document.location(), document.file()))));
        SafeFile.write(
                file,
                EffectWriter.bytes(
                        TexturePaths.moved(variant, document.file(), Optional.of(TexturePaths.absolute(file)))));
    }

    /** Refuses a file that the document is made of. */
    static void requireOther(Document document, Path file) throws IOException {
        if (SourceFiles.of(document.played(), document.location())
                        .and(new SourceFiles(document.nestedFiles()))
                        .include(file)
                || document.location().equals(TexturePaths.absolute(file))) {
            throw new IOException(
                    "Choose another place than the effect's own file, one that it nests or one of its images.");
        }
    }
}

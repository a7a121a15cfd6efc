package dev.emberline.tools.export;

import dev.emberline.core.model.Problem;
import dev.emberline.core.param.Lists;
import dev.emberline.jvm.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The files that one export changes.
 *
 * @param written the pictures first
 * @param removed what an earlier export left that would be taken for a part of this one
 */
record Outputs(List<Path> written, List<Path> removed) {
    /** The frames, in place of every file that is numbered as one of them. */
    static Outputs ofFrames(ExportNames to, int frames) throws IOException {
        List<Path> written = IntStream.range(0, frames)
                .mapToObj(frame -> to.frame(frame, frames))
                .toList();
        Set<Path> kept = Set.copyOf(written);
        return new Outputs(
                written,
                to.numbered().stream().filter(old -> !kept.contains(old)).toList());
    }

    /** One picture and its companions, in place of the other companions that the effect's exports gave that picture. */
    static Outputs ofPicture(ExportNames to, Collection<Path> metadata, ExportMark mark) throws IOException {
        List<Path> written = Lists.inserted(List.copyOf(metadata), 0, to.file()), removed = new ArrayList<>();
        if (metadata.contains(to.file())) {
            throw new ImpossibleExport(
                    to.name() + " is also the name of a file that goes beside the sheet; use " + to.stem() + ".png");
        }
        if (to.name().equalsIgnoreCase(to.stem() + ".png")) {
            for (String ending : List.of(".json", ".sheet.json", ".atlas", ".tres")) {
                Path old = to.beside(ending);
                // The JSON of NAME.sheet.png has the same name as the spare one of NAME.png.
                boolean shared = ending.equals(".sheet.json") && Files.exists(to.beside(".sheet.png"));
                if (!written.contains(old) && !shared && mark.ownerOf(old) == ExportMark.Owner.OWN) {
                    removed.add(old);
                }
            }
        }
        return new Outputs(written, removed);
    }

    /**
     * Refuses if anything would be lost.
     *
     * @param allowed which files may go although they are not the export's own
     */
    void check(SourceFiles sources, ExportMark mark, Predicate<Path> allowed) throws IOException {
        Set<Path> deleted = Set.copyOf(removed);
        List<Path> foreign = new ArrayList<>();
        List<Problem> reasons = new ArrayList<>();
        for (Path file : Stream.concat(written.stream(), removed.stream()).toList()) {
            FileTransaction.check(file);
            sources.protect(file);
            String reason = allowed.test(file)
                    ? ""
                    : switch (mark.ownerOf(file)) {
                        case ABSENT, OWN -> "";
                        case EDITED -> "has been changed since it was exported";
                        case OTHER_EXPORT -> "was exported from another file";
                        case UNMARKED -> "is not marked as this effect's export";
                    };
            if (!reason.isEmpty()) {
                foreign.add(file);
                reasons.add(new Problem(
                        Message.of(file),
                        reason + (deleted.contains(file) ? ", and would be deleted" : ", and would be replaced")));
            }
        }
        if (!foreign.isEmpty()) {
            throw new ForeignFiles(foreign, reasons);
        }
    }
}

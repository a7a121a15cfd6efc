package dev.emberline.tools.export;

import dev.emberline.core.model.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An export would replace or remove files that are not its own. The message has a line for each of the first few. */
public final class ForeignFiles extends IOException {
    private final transient List<Path> files;

    ForeignFiles(List<Path> files, List<Problem> reasons) {
        super(Problem.brief(reasons));
        this.files = List.copyOf(files);
    }

    public List<Path> files() {
        return files;
    }
}

package dev.emberline.core.read;

import dev.emberline.core.model.Problem;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** A file that is not a valid effect. The message has a line for each problem, with the file, the place and the cause. */
public final class EffectFileException extends IOException {
    private final transient List<Problem> problems;
    private final transient List<Problem> warnings;

    /** A file with one problem. The place is that of a {@link Problem}. */
    public EffectFileException(String file, String place, String cause) {
        this(file, List.of(new Problem(place, cause)));
    }

    public EffectFileException(String file, List<Problem> problems) {
        this(file, problems, List.of());
    }

    EffectFileException(String file, List<Problem> problems, List<Problem> warnings) {
        super(problems.stream().map(problem -> file + ": " + problem).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
        this.warnings = List.copyOf(warnings);
    }

    public List<Problem> problems() {
        return problems;
    }

    /** What was odd but harmless in the same file, such as a mistyped key. */
    public List<Problem> warnings() {
        return warnings;
    }
}

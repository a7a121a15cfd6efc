package dev.emberline.format;

import dev.emberline.model.Problem;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** A file that is not a valid effect. The message has a line for each problem, with the file, the place and the cause. */
public final class EffectFileException extends IOException {
    private final transient List<Problem> problems;

    /** A file with one problem. The place is that of a {@link Problem}. */
    public EffectFileException(String file, String place, String cause) {
        this(file, List.of(new Problem(place, cause)));
    }

    public EffectFileException(String file, List<Problem> problems) {
        super(problems.stream().map(problem -> file + ": " + problem).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    public List<Problem> problems() {
        return problems;
    }
}

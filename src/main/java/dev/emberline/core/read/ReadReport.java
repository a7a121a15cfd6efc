package dev.emberline.core.read;

import dev.emberline.core.model.Problem;
import dev.emberline.core.param.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Collects what is wrong with a file and what is merely odd, so that all of it is reported at once. */
public final class ReadReport {
    public final String file;
    public final List<Problem> warnings = new ArrayList<>();

    /** The places of the unknown keys inside curves, gradients and ranges, which settings have no room for. */
    public final List<String> unknownInValues = new ArrayList<>();

    /** The places of the invalid values that gave way to their defaults. */
    public final List<String> defaulted = new ArrayList<>();

    final List<Problem> errors = new ArrayList<>();

    public ReadReport(String file) {
        this.file = file;
    }

    public void error(Problem problem) {
        note(errors, () -> problem, "has more problems than are listed");
    }

    /** What to throw once there is an error. */
    public EffectFileException failure() {
        return new EffectFileException(file, errors, warnings);
    }

    void warn(Supplier<Problem> problem) {
        note(warnings, problem, "has more warnings than are listed");
    }

    void warnOfUnknown(TreeValue object, String key, Supplier<List<String>> known) {
        warn(() ->
                new Problem(object.get(key).place(), "is not known, and has no effect" + Names.hint(key, known.get())));
    }

    /** Reads something, and notes its problems if it is invalid. Once the list of errors is full, nothing more is read. */
    void attempt(Runnable reading) {
        try {
            if (errors.size() <= Problem.MOST_LISTED) {
                reading.run();
            }
        } catch (InvalidValueException invalid) {
            invalid.problems.forEach(this::error);
        }
    }

    private static void note(List<Problem> list, Supplier<Problem> problem, String overflow) {
        if (list.size() <= Problem.MOST_LISTED) {
            list.add(list.size() < Problem.MOST_LISTED ? problem.get() : new Problem("", overflow));
        }
    }
}

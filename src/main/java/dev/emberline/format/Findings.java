package dev.emberline.format;

import dev.emberline.core.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Collects what is wrong with a file and what is merely odd, so that all of it is reported at once. */
final class Findings {

    final List<Problem> errors = new ArrayList<>();
    final List<Problem> warnings = new ArrayList<>();

    /** What the settings have no room for, and saving must keep all the same. */
    final List<Annotation> kept = new ArrayList<>();

    void error(Problem problem) {
        note(errors, () -> problem, "has more problems than are listed");
    }

    void warn(Supplier<Problem> problem) {
        note(warnings, problem, "has more warnings than are listed");
    }

    /** Reads something, and notes its refusal if there is one. Once the list of errors is full, nothing more is read. */
    void attempt(Runnable reading) {
        try {
            if (errors.size() <= Problem.MOST_LISTED) {
                reading.run();
            }
        } catch (Refusal refusal) {
            refusal.problems.forEach(this::error);
        }
    }

    private static void note(List<Problem> list, Supplier<Problem> problem, String overflow) {
        if (list.size() <= Problem.MOST_LISTED) {
            list.add(list.size() < Problem.MOST_LISTED ? problem.get() : new Problem("", overflow));
        }
    }
}

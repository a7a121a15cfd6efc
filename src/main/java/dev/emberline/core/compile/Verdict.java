package dev.emberline.core.compile;

import dev.emberline.core.module.Reason;
import java.util.List;

/** Whether an emitter is procedural, and every reason why not. */
public record Verdict(List<Finding> findings) {
    /**
     * A reason, and where it lies.
     *
     * @param emitter the index of the emitter whose setting it is: for a sub-emitter, its parent
     */
    public record Finding(int emitter, Reason reason, String message) {
        /** A JSON Pointer into the effect's file. */
        public String path() {
            return "/emitters/" + emitter + reason.path();
        }
    }

    public boolean isProcedural() {
        return findings.isEmpty();
    }
}

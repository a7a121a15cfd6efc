package dev.emberline.model;

import dev.emberline.modules.Modules;
import dev.emberline.modules.Program;
import dev.emberline.modules.Reason;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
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

    public static Verdict of(Effect effect, int index) {
        List<Finding> findings = new ArrayList<>();
        for (Reason reason : reasons(effect, index)) {
            findings.add(new Finding(index, reason, reason.message()));
        }
        for (int parent : effect.parentsOf(index)) {
            String message = "Sub-emitter of \"" + effect.emitters().get(parent).name()
                    + "\": its births depend on that emitter's particles";
            reasons(effect, parent).stream()
                    .filter(reason -> reason.module().equals(Modules.owner(SubEmitters.LIST)))
                    .forEach(reason -> findings.add(new Finding(parent, reason, message)));
        }
        return new Verdict(List.copyOf(findings));
    }

    private static List<Reason> reasons(Effect effect, int index) {
        return new Program(effect.emitters().get(index).modules()).reasons();
    }

    public boolean isProcedural() {
        return findings.isEmpty();
    }
}

package dev.emberline.model;

import dev.emberline.modules.Modules;
import dev.emberline.modules.Program;
import dev.emberline.modules.Reason;
import dev.emberline.modules.SubEmitters;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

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
        return of(effect, index, effect.parentsOf(index), emitter -> reasons(effect, emitter));
    }

    /** One for each emitter. */
    public static List<Verdict> all(Effect effect) {
        Genealogy genealogy = new Genealogy(effect);
        List<List<Reason>> reasons = IntStream.range(0, effect.emitters().size())
                .mapToObj(i -> reasons(effect, i))
                .toList();
        return IntStream.range(0, reasons.size())
                .mapToObj(i -> of(effect, i, genealogy.parentsOf(i), reasons::get))
                .toList();
    }

    private static Verdict of(Effect effect, int index, List<Integer> parents, IntFunction<List<Reason>> reasons) {
        List<Finding> findings = new ArrayList<>();
        for (Reason reason : reasons.apply(index)) {
            findings.add(new Finding(index, reason, reason.message()));
        }
        for (int parent : parents) {
            String message = "Sub-emitter of \"" + effect.emitters().get(parent).name()
                    + "\": its births depend on that emitter's particles";
            reasons.apply(parent).stream()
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

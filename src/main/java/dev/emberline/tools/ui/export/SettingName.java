package dev.emberline.tools.ui.export;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.Reason;
import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.modules.Modules;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A problem with one of an effect's settings, in the inspector's words.
 *
 * @param name such as "smoke › Main › Looping", or nothing if no one setting is at fault
 * @param row where the inspector shows it, if it is an emitter's
 */
record SettingName(String name, String cause, Optional<Verdict.Finding> row) {
    private static final Pattern IN_EMITTER = Pattern.compile("/emitters/(\\d+)/(\\w+)/(\\w+)(?:/(\\d+)/(\\w+))?");

    static SettingName of(Problem problem, Effect effect) {
        Matcher place = IN_EMITTER.matcher(problem.place());
        if (!place.matches()) {
            String name = StageSettings.SECTION
                    .find(problem.place().replace("/stage/", ""))
                    .map(param -> StageSettings.SECTION.label() + " › " + param.label())
                    .orElse("");
            return new SettingName(name, problem.cause(), Optional.empty());
        }
        int emitter = Integer.parseInt(place.group(1));
        ModuleType<?> module = Modules.ALL.stream()
                .filter(type -> type.key().equals(place.group(2)))
                .findFirst()
                .orElseThrow();
        Param<?, ?> param = module.section().find(place.group(3)).orElseThrow();
        String label = param.kind() instanceof Kind.Items<?> list && place.group(4) != null
                ? list.item().label() + " " + (Integer.parseInt(place.group(4)) + 1) + " › "
                        + list.item().find(place.group(5)).orElseThrow().label()
                : param.label();
        Reason reason = new Reason(module, Optional.of(param), problem.cause(), List::of);
        return new SettingName(
                effect.emitters().get(emitter).name() + " › " + module.label() + " › " + label,
                problem.cause(),
                Optional.of(new Verdict.Finding(emitter, reason, reason.message())));
    }

    @Override
    public String toString() {
        return name.isEmpty() ? cause : name + (cause.startsWith("is ") ? " " : ": ") + cause;
    }
}

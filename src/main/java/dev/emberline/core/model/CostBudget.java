package dev.emberline.core.model;

import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import java.util.List;
import java.util.Optional;

/** The most that one playing of an effect should cost. Each is optional. */
public final class CostBudget {
    public static final Param<CostBudget, Optional<Double>> PARTICLES =
            Param.number("particles", 500).optional().atLeast(0).help("Particles that are alive at once.");
    public static final Param<CostBudget, Optional<Double>> POOL =
            Param.number("pool", 1000).optional().atLeast(0).help("Particles that memory is kept for.");
    public static final Param<CostBudget, Optional<Double>> MILLISECONDS = Param.number("milliseconds", 0.1)
            .optional()
            .label("Time")
            .unit("ms")
            .atLeast(0)
            .help(
                    "The processor's time for updating and filling the draw list, in a frame at its peak, on the machine that measures it.");
    public static final Param<CostBudget, Optional<Double>> OVERDRAW = Param.number("overdraw", 4)
            .optional()
            .atLeast(0)
            .help("How many times over it fills a square picture that frames it.");
    public static final Param<CostBudget, Optional<Double>> DRAW_CALLS =
            Param.number("drawCalls", 8).optional().atLeast(0).help("Draw calls in a frame.");

    public static final List<Param<CostBudget, Optional<Double>>> ALL =
            List.of(PARTICLES, POOL, MILLISECONDS, OVERDRAW, DRAW_CALLS);

    public static final Section<CostBudget> SECTION =
            new Section<>("budget", "Budget", List.<Param<CostBudget, ?>>copyOf(ALL));

    private CostBudget() {}

    public static Settings<CostBudget> of(Settings<StageSettings> stage) {
        return stage.get(StageSettings.BUDGET).orElse(SECTION.defaults());
    }
}

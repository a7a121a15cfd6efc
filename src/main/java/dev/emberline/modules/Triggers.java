package dev.emberline.modules;

import dev.emberline.core.module.EmitterBuilder;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.OutlineRole;
import dev.emberline.core.module.SolidList;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Settings;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.EventSink;
import dev.emberline.core.pool.KernelStage;
import dev.emberline.core.pool.ParticleBatch;
import java.util.List;

/** Tests each particle's centre against volumes on every tick, and kills it or tells the game. */
public final class Triggers {
    /** What happens to a particle. Both killing and calling back fire "trigger" sub-emitters. */
    public enum Action {
        IGNORE,
        KILL,
        CALLBACK
    }

    public static final Param<Triggers, List<Settings<Volume>>> VOLUMES = Param.list(
                    "volumes", Volume.section("triggers/volumes", "Volume"))
            .help("The effect's own volumes. A game can add more.");
    public static final Param<Triggers, Action> INSIDE =
            Param.choice("inside", Action.IGNORE).help("On every tick that a particle is in a volume.");
    public static final Param<Triggers, Action> OUTSIDE =
            Param.choice("outside", Action.IGNORE).help("On every tick that it is in none.");
    public static final Param<Triggers, Action> ENTER =
            Param.choice("enter", Action.IGNORE).help("When it passes from outside to inside.");
    public static final Param<Triggers, Action> EXIT =
            Param.choice("exit", Action.IGNORE).help("When it passes from inside to outside.");

    static final ModuleType<Triggers> TYPE = new ModuleType<>(
            "triggers",
            "Kills particles, or tells the game, as they pass through volumes.",
            List.of(VOLUMES, INSIDE, OUTSIDE, ENTER, EXIT),
            Triggers::compile);

    /** Where a particle was on the last tick: 1 inside, −1 outside, 0 not born yet. */
    private static final Column<int[]> SIDE = Column.ints("triggerSide");

    private static final double[] NO_NORMAL = new double[3];

    private Triggers() {}

    private static void compile(Settings<Triggers> settings, EmitterBuilder builder) {
        SolidList volumes = new SolidList(settings.get(VOLUMES), OutlineRole.VOLUME, builder);
        Action inside = settings.get(INSIDE),
                outside = settings.get(OUTSIDE),
                enter = settings.get(ENTER),
                exit = settings.get(EXIT);
        builder.breaks("every particle is tested on every tick");
        builder.store(SIDE);
        builder.add(KernelStage.CONTACT, batch -> {
            if (!batch.step.kept) {
                return;
            }
            SolidList.Placed placed = volumes.place(batch.step, batch.step.surroundings.volumes());
            int[] side = batch.column(SIDE);
            for (int i = 0; i < batch.n; i++) {
                boolean was = side[i] == 0 ? placed.within(0, batch.positionBefore, i) : side[i] > 0;
                boolean is = placed.within(0, batch.position, i);
                side[i] = is ? 1 : -1;
                if (is != was) {
                    act(is ? enter : exit, is ? EventSink.Event.ENTER : EventSink.Event.EXIT, batch, i);
                }
                act(is ? inside : outside, is ? EventSink.Event.INSIDE : EventSink.Event.OUTSIDE, batch, i);
            }
        });
    }

    private static void act(Action action, EventSink.Event event, ParticleBatch batch, int i) {
        long now = batch.step.to;
        if (action == Action.IGNORE || batch.death[i] <= now) {
            return;
        }
        batch.step.events.report(
                action == Action.KILL ? EventSink.Event.TRIGGER_KILL : event, batch, i, now, NO_NORMAL);
        if (action == Action.KILL) {
            batch.death[i] = now;
        }
    }
}

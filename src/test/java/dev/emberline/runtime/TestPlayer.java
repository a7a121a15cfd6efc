package dev.emberline.runtime;

import dev.emberline.core.compile.CompiledEffect;
import dev.emberline.core.model.Effect;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.core.play.Player;
import dev.emberline.core.seek.Simulation;
import dev.emberline.draw.TextureSource;
import dev.emberline.tools.play.ScriptedPlayer;
import java.util.List;

/** A scripted player that a test can also drive through the game's API, and the way from that API to what lies behind it. */
public final class TestPlayer extends ScriptedPlayer {
    private final EffectInstance instance;

    public TestPlayer(EffectAsset asset, boolean inspected) {
        super(asset.loaded, inspected);
        instance = new EffectInstance(asset, this, null);
    }

    public static EffectAsset asset(Effect effect, TextureSource textures) {
        return asset(new CompiledEffect(effect), textures);
    }

    public static EffectAsset asset(CompiledEffect compiled, TextureSource textures) {
        return new EffectAsset(new LoadedEffect(compiled, textures), List.of(), "test.json", null);
    }

    /** With what it shows made current. */
    public static Simulation simulationOf(EffectInstance instance) {
        Player.of(instance).prepare();
        return Player.of(instance).simulation;
    }

    public EffectInstance instance() {
        return instance;
    }

    @Override
    public TestPlayer follow(PoseTrack poseTrack) {
        super.follow(poseTrack);
        return this;
    }

    @Override
    public TestPlayer alwaysStep() {
        super.alwaysStep();
        return this;
    }

    @Override
    public TestPlayer keepCheckpoints(long budget) {
        super.keepCheckpoints(budget);
        return this;
    }
}

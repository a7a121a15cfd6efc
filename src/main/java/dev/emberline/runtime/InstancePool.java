package dev.emberline.runtime;

import dev.emberline.core.motion.EmitterGroup;
import dev.emberline.core.param.Lists;
import dev.emberline.core.play.LoadedEffect;
import java.util.ArrayDeque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a world keeps for one asset: the version that plays, its idle instances, and its limit. It does not hold the asset. */
final class InstancePool {
    final ArrayDeque<WorldPlayer> kept = new ArrayDeque<>(), spare = new ArrayDeque<>();
    int reserved = 1;
    long spareBytes;

    /** The most instances that may play, and how many a count has come to. */
    int limit = Integer.MAX_VALUE, counted;

    /** The latest version of the asset, and that at the world's quality. */
    LoadedEffect source, playing;

    /** One for each emitter. */
    List<EmitterGroup> groups = List.of();

    @Nullable
    EffectOrigin origin;

    /** What the origin said when it was last looked at. */
    long version;

    InstancePool(EffectAsset asset) {
        playing = source = asset.loaded;
        adopt(asset);
    }

    void adopt(EffectAsset asset) {
        source = asset.loaded;
        origin = asset.origin;
        version = asset.version;
    }

    /** Compiles the source for a quality, and drops the idle instances, which are of another version. */
    void prepare(double quality, List<EmitterGroup> due) {
        playing = source.thinned(quality);
        groups = playing.compiled.emitters().stream()
                .map(emitter -> new EmitterGroup(emitter, due))
                .collect(Lists.immutable());
        kept.clear();
        spare.clear();
        spareBytes = 0;
    }
}

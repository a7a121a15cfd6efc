package dev.emberline.runtime;

import dev.emberline.core.model.Emitter;
import dev.emberline.core.motion.EmitterGroup;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.param.Lists;
import dev.emberline.core.play.LoadedEffect;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a world keeps for one asset: the version that plays, its idle instances, and its limit. It does not hold the asset. */
final class InstancePool {
    final ArrayDeque<WorldPlayer> kept = new ArrayDeque<>(), spare = new ArrayDeque<>();
    int reserved = 1;
    long spareBytes;

    /** The most instances that may play, and how many a count has come to. */
    int limit = Integer.MAX_VALUE, counted;

    /** A reloaded version of the asset, and the latest version at a lower quality, where there are such. */
    private @Nullable EffectAsset reloaded;

    private @Nullable LoadedEffect thinned;

    private final WeakReference<EffectAsset> first;

    /** One for each emitter. */
    List<EmitterGroup> groups = List.of();

    /** What the origin said when it was last looked at. */
    long version;

    /** What has been reported of the origin, while it is broken. */
    String failure = "";

    /** All that reloaded versions have had, which a game may go on naming after a later one has lost it. */
    final Map<String, Emitter> laterEmitters = new HashMap<>();

    private final Map<InputValue.Type, Set<String>> laterInputs = new EnumMap<>(InputValue.Type.class);

    InstancePool(EffectAsset asset) {
        first = new WeakReference<>(asset);
        version = asset.version;
    }

    /** Whoever asks must hold the asset. */
    EffectAsset latest() {
        return reloaded != null ? reloaded : Objects.requireNonNull(first.get());
    }

    LoadedEffect playing() {
        return thinned != null ? thinned : latest().loaded;
    }

    void adopt(EffectAsset asset) {
        reloaded = asset;
        version = asset.version;
        failure = "";
        asset.loaded.compiled.effect().emitters().forEach(emitter -> laterEmitters.put(emitter.name(), emitter));
        for (InputValue.Type type : InputValue.Type.values()) {
            laterInputs.computeIfAbsent(type, any -> new HashSet<>()).addAll(asset.loaded.inputNames(type));
        }
    }

    /** Whether a reloaded version has had an input. */
    boolean hasHad(String input, InputValue.Type type) {
        return laterInputs.getOrDefault(type, Set.of()).contains(input);
    }

    /** Compiles the source for a quality, and drops the idle instances, which are of another version. */
    void prepare(double quality, List<EmitterGroup> due) {
        thinned = quality < 1 ? latest().loaded.thinned(quality) : null;
        groups = playing().compiled.emitters().stream()
                .map(emitter -> new EmitterGroup(emitter, due))
                .collect(Lists.immutable());
        kept.clear();
        spare.clear();
        spareBytes = 0;
    }
}

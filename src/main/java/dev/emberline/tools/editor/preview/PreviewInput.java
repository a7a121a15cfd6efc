package dev.emberline.tools.editor.preview;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Input;
import dev.emberline.core.motion.PoseTrack;
import dev.emberline.core.param.InputValue;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.images.ImageFolder;
import dev.emberline.math.Vec3;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.DragPath;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Everything that decides what an effect does in the editor, apart from the time.
 *
 * @param imageStamp changes when an image file does
 */
public record PreviewInput(
        Effect effect,
        Optional<Path> file,
        List<Long> imageStamp,
        Map<String, InputValue> inputs,
        long stopEmittingAt,
        DragPath dragPath) {
    public static PreviewInput of(Document document, List<Long> imageStamp) {
        return new PreviewInput(
                document.played(),
                document.file(),
                imageStamp,
                document.inputs(),
                document.playback.stopEmittingAt(),
                document.playback.dragPath());
    }

    /** An effect as it plays when nobody touches it. */
    public static PreviewInput plain(Effect effect) {
        return new PreviewInput(effect, Optional.empty(), List.of(), Map.of(), Nanos.NEVER, DragPath.STILL);
    }

    /** The same for another effect, with the inputs that it has too. */
    public PreviewInput with(Effect other) {
        Map<String, InputValue> shared = new HashMap<>(inputs);
        shared.entrySet()
                .removeIf(given -> other.inputs().stream()
                        .noneMatch(input -> input.get(Input.NAME).equals(given.getKey())
                                && input.get(Input.TYPE) == given.getValue().type()));
        return new PreviewInput(other, file, imageStamp, shared, stopEmittingAt, dragPath);
    }

    ImageFolder images() {
        return ImageFolder.beside(file.orElse(Path.of("untitled")));
    }

    /** A new instance that plays it, with no textures but the built-in ones. */
    public ScriptedPlayer player() {
        return player(path -> Texture.builtin("missing"), () -> dragPath);
    }

    /** As {@link #player()}, for a variant of the effect, and with each particle's age on show. */
    ScriptedPlayer inspect(Effect variant) {
        return steer(
                new ScriptedPlayer(new LoadedEffect(variant, path -> Texture.builtin("missing")), true),
                () -> dragPath);
    }

    ScriptedPlayer player(TextureSource textures, Supplier<DragPath> currentPath) {
        return steer(new ScriptedPlayer(new LoadedEffect(effect, textures), false), currentPath);
    }

    private ScriptedPlayer steer(ScriptedPlayer player, Supplier<DragPath> currentPath) {
        StagePath path = StagePath.of(effect.stage());
        player.follow(new PoseTrack() {
            @Override
            public void poseAt(long time, Pose out) {
                Vec3 offset = currentPath.get().at(time);
                path.poseAt(time, out);
                out.setPosition(out.x() + offset.x(), out.y() + offset.y(), out.z() + offset.z());
            }

            @Override
            public boolean isStill() {
                return path.isStill() && currentPath.get().keys().isEmpty();
            }
        });
        inputs.forEach(player::setInput);
        player.stopEmittingAt(stopEmittingAt);
        return player;
    }

    /** Loads an effect as a game would, from the bytes of its file. */
    static EffectAsset asGameAsset(Effect effect) {
        try {
            return EffectAsset.load(new ByteArrayInputStream(EffectWriter.bytes(effect)), effect.name());
        } catch (IOException invalid) {
            throw new UncheckedIOException(invalid);
        }
    }
}

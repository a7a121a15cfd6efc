package dev.emberline.editor.preview;

import dev.emberline.core.play.LoadedEffect;
import dev.emberline.tools.play.ScriptedPlayer;
import dev.emberline.tools.play.StagePath;
import dev.emberline.draw.Texture;
import dev.emberline.draw.TextureSource;
import dev.emberline.editor.Document;
import dev.emberline.editor.HandPath;
import dev.emberline.images.ImageFolder;
import dev.emberline.math.Nanos;
import dev.emberline.math.Pose;
import dev.emberline.math.Vec3;
import dev.emberline.model.Effect;
import dev.emberline.sim.Course;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Everything that decides what an effect does in the editor, apart from the time.
 *
 * @param imageStamp changes when an image file does
 */
public record Subject(
        Effect effect,
        Optional<Path> file,
        List<Long> imageStamp,
        Map<String, Double> inputs,
        long stopEmittingAt,
        HandPath hand) {
    public static Subject of(Document document, List<Long> imageStamp) {
        return new Subject(
                document.effect(),
                document.file(),
                imageStamp,
                document.inputs(),
                document.playback.stopEmittingAt(),
                document.playback.hand());
    }

    /** An effect as it plays when nobody touches it. */
    public static Subject plain(Effect effect) {
        return new Subject(effect, Optional.empty(), List.of(), Map.of(), Nanos.NEVER, HandPath.STILL);
    }

    ImageFolder images() {
        return ImageFolder.beside(file.orElse(Path.of("untitled")));
    }

    /** A new instance that plays it, with no textures but the built-in ones. */
    public ScriptedPlayer player() {
        return player(path -> Texture.builtin("missing"), () -> hand);
    }

    /** As {@link #player()}, for a variant of the effect, and with each particle's age on show. */
    ScriptedPlayer inspect(Effect variant) {
        return steer(new ScriptedPlayer(new LoadedEffect(variant, path -> Texture.builtin("missing")), true), () -> hand);
    }

    ScriptedPlayer player(TextureSource textures, Supplier<HandPath> currentHand) {
        return steer(new ScriptedPlayer(new LoadedEffect(effect, textures), false), currentHand);
    }

    private ScriptedPlayer steer(ScriptedPlayer player, Supplier<HandPath> currentHand) {
        StagePath path = StagePath.of(effect.stage());
        player.follow(new Course() {
            @Override
            public void poseAt(long time, Pose out) {
                Vec3 offset = currentHand.get().at(time);
                path.poseAt(time, out);
                out.setPosition(out.x() + offset.x(), out.y() + offset.y(), out.z() + offset.z());
            }

            @Override
            public boolean isStill() {
                return path.isStill() && currentHand.get().keys().isEmpty();
            }
        });
        inputs.forEach(player::setInput);
        player.stopEmittingAt(stopEmittingAt);
        return player;
    }
}

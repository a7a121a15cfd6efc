package dev.emberline.ui.timeline;

import dev.emberline.editor.Nudge;
import dev.emberline.editor.Playback;
import dev.emberline.editor.preview.Preview;
import dev.emberline.math.Nanos;
import dev.emberline.math.Numbers;
import dev.emberline.param.Limits;
import dev.emberline.param.Slot;
import dev.emberline.ui.kit.Bound;
import dev.emberline.ui.kit.Fields;
import dev.emberline.ui.kit.Kit;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** Play, pause, stop, step, loop, time and speed, and how the preview reaches a time. */
public final class Transport {
    private static final List<Double> SPEEDS = List.of(-2.0, -1.0, -0.25, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private final Playback playback;
    private final Label method = Kit.named(Kit.label("", "badge"), "method");
    private final HBox node;

    public Transport(Playback playback, Runnable toggleLoop) {
        this.playback = playback;
        method.visibleProperty().bind(method.textProperty().isNotEmpty());
        Button play = Kit.styled(
                Kit.named(
                        Kit.iconButton(
                                "pause", "Play or pause (Space)", () -> playback.setPlaying(!playback.isPlaying())),
                        "play"),
                "primary");
        Node playIcon = Kit.icon("play"), pauseIcon = play.getGraphic();
        ToggleButton loop = Kit.named(Kit.toggle("repeat", "", "Loop a range; drag its ends on the ruler"), "loop");
        loop.setOnAction(event -> toggleLoop.run());
        ToggleButton emitting = Kit.named(
                Kit.toggle(
                        "water-off",
                        "",
                        "Stop emitting at the playhead and let the particles finish, as a game's stop does"),
                "stop-emitting");
        emitting.setOnAction(event -> playback.toggleEmitting());
        Bound time = Fields.number(
                "time",
                "Time in seconds",
                Slot.of(() -> Numbers.round(Nanos.seconds(playback.time()), 3), this::goTo),
                Nudge.within(0, Limits.LARGEST));
        time.node()
                .focusedProperty()
                .addListener((property, was, focused) -> playback.setPlaying(playback.isPlaying() && !focused));
        Bound speed = Fields.choice(
                "speed",
                "Playback speed",
                Slot.of(playback::speed, playback::setSpeed),
                () -> SPEEDS,
                factor -> Numbers.text(factor).replace('-', '−') + "×");
        node = Kit.row(
                Kit.named(Kit.iconButton("stop", "Stop and go to the start (Home)", playback::stop), "stop"),
                Kit.named(Kit.iconButton("skip-previous", "One frame back (,)", () -> playback.step(-1)), "step-back"),
                play,
                Kit.named(Kit.iconButton("skip-next", "One frame on (.)", () -> playback.step(1)), "step-forward"),
                loop,
                emitting,
                Kit.sized(time.node(), 66),
                Kit.rigid(Kit.label("s", "unit")),
                Kit.sized(speed.node(), 76),
                method);
        Runnable refresh = () -> {
            play.setGraphic(playback.isPlaying() ? pauseIcon : playIcon);
            loop.setSelected(playback.loop().isPresent());
            emitting.setSelected(playback.stopEmittingAt() != Nanos.NEVER);
            time.refresh().run();
            speed.refresh().run();
        };
        playback.changed.listen(refresh);
        Kit.onHover(
                method,
                () ->
                        "Procedural emitters jump to any time by their closed form. Others are replayed from the nearest checkpoint; "
                                + "the green line on the ruler shows where that is quick.");
        refresh.run();
    }

    public HBox node() {
        return node;
    }

    private void goTo(double seconds) {
        playback.seek(Nanos.of(seconds));
    }

    public void show(Preview.Frame frame) {
        method.setText(frame.isClosedForm() ? "Closed form" : Kit.format("Replay · %.1f ms", frame.simulationMillis()));
        Kit.mark(method, "over", !frame.isClosedForm());
    }

    public void showProgress(long reached) {
        method.setText(Kit.format("Replaying · %.1f s", Nanos.seconds(reached)));
        Kit.mark(method, "over", true);
    }
}

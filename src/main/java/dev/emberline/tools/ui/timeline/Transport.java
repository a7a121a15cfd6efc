package dev.emberline.tools.ui.timeline;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Limits;
import dev.emberline.core.param.Slot;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.ui.kit.BoundNode;
import dev.emberline.tools.ui.kit.Fields;
import dev.emberline.tools.ui.kit.Nodes;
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
    private final Label method = Nodes.named(Nodes.label("", "badge"), "method");
    private final HBox node;

    public Transport(Playback playback, Runnable toggleLoop) {
        this.playback = playback;
        method.visibleProperty().bind(method.textProperty().isNotEmpty());
        Button play = Nodes.styled(
                Nodes.iconButton("play", "pause", "Play or pause (Space)", playback::togglePlaying), "primary");
        Node playIcon = Nodes.icon("play"), pauseIcon = play.getGraphic();
        ToggleButton loop = Nodes.toggle("loop", "repeat", "", "Loop a range; drag its ends on the ruler");
        loop.setOnAction(event -> toggleLoop.run());
        ToggleButton emitting = Nodes.toggle(
                "stop-emitting",
                "water-off",
                "",
                "Stop emitting at the playhead and let the particles finish, as a game's stop does");
        emitting.setOnAction(event -> playback.toggleEmitting());
        BoundNode time = Fields.number(
                "time",
                "Time in seconds",
                Slot.of(() -> Numbers.round(Nanos.seconds(playback.time()), 3), this::goTo),
                Nudge.within(0, Limits.LARGEST));
        time.node()
                .focusedProperty()
                .addListener((property, was, focused) -> playback.setPlaying(playback.isPlaying() && !focused));
        BoundNode speed = Fields.choice(
                "speed",
                "Playback speed",
                Slot.of(playback::speed, playback::setSpeed),
                () -> SPEEDS,
                factor -> Numbers.text(factor).replace('-', '−') + "×");
        node = Nodes.row(
                Nodes.iconButton("stop", "stop", "Stop and go to the start (Home)", playback::stop),
                Nodes.iconButton("step-back", "skip-previous", "One frame back (,)", () -> playback.step(-1)),
                play,
                Nodes.iconButton("step-forward", "skip-next", "One frame on (.)", () -> playback.step(1)),
                loop,
                emitting,
                Nodes.sized(time.node(), 66),
                Nodes.rigid(Nodes.label("s", "unit")),
                Nodes.sized(speed.node(), 76),
                method);
        Runnable refresh = () -> {
            play.setGraphic(playback.isPlaying() ? pauseIcon : playIcon);
            loop.setSelected(playback.loop().isPresent());
            emitting.setSelected(playback.stopEmittingAt() != Nanos.NEVER);
            time.refresh().run();
            speed.refresh().run();
        };
        playback.changed.listen(refresh);
        Nodes.onHover(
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
        method.setText(
                frame.isClosedForm() ? "Closed form" : Nodes.format("Replay · %.1f ms", frame.simulationMillis()));
        Nodes.mark(method, "over", !frame.isClosedForm());
    }

    public void showProgress(long reached) {
        method.setText(Nodes.format("Replaying · %.1f s", Nanos.seconds(reached)));
        Nodes.mark(method, "over", true);
    }
}

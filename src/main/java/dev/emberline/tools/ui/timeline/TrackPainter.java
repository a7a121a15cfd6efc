package dev.emberline.tools.ui.timeline;

import static dev.emberline.tools.ui.timeline.TrackRows.GRAPH;
import static dev.emberline.tools.ui.timeline.TrackRows.RULER;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Group;
import dev.emberline.core.model.Marker;
import dev.emberline.core.param.Settings;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EffectTree;
import dev.emberline.tools.editor.GroupTrack;
import dev.emberline.tools.editor.Item;
import dev.emberline.tools.editor.MarkerEdits;
import dev.emberline.tools.editor.Nudge;
import dev.emberline.tools.editor.Playback;
import dev.emberline.tools.editor.Track;
import dev.emberline.tools.editor.preview.ParticleCounts;
import dev.emberline.tools.editor.preview.Preview;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;

/** Paints the ruler, the tracks and the count graph. */
record TrackPainter(Document document, Axis axis, TrackRows layout, Region area) {
    private static final int NAME_LETTERS = 18;

    /** In pixels. */
    private static final int NARROWEST_CYCLE = 30;

    /** How many cycles back a tail that reaches into view is looked for. */
    private static final int MOST_CYCLES = 50;

    /** The room that the words after a sub-emitter's track need. */
    private static final double CAPTION = 130;

    void paint(GraphicsContext graphics, Optional<ParticleCounts> counted, Map<String, Double> firstEvents) {
        double width = area.getWidth(), height = area.getHeight();
        graphics.setFill(Palette.WELL);
        graphics.fillRect(0, 0, width, height);
        graphics.setTextBaseline(VPos.CENTER);
        paintRuler(graphics);
        paintMarkers(graphics);
        List<EffectTree.Row> rows = layout.shown();
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).item().isGroup()) {
                paintGroup(
                        graphics, GroupTrack.of(document, rows.get(row).item().index()), layout.top(row));
                continue;
            }
            int emitter = rows.get(row).item().index();
            String name = document.nameOf(emitter);
            Optional<Track> track = Track.of(document, emitter, firstEvents);
            if (track.isPresent()) {
                paintTrack(graphics, track.get(), emitter, layout.top(row), counted);
            } else if (counted.filter(counts -> counts.alive().containsKey(name))
                    .isPresent()) {
                graphics.setFill(Palette.MUTED);
                graphics.fillText("nothing fires it", Axis.LEFT + 8, layout.top(row) + layout.height() / 2);
            }
        }
        counted.ifPresent(counts -> paintCounts(graphics, counts));
        graphics.setFill(Palette.PANEL);
        graphics.fillRect(0, 0, Axis.LEFT - 7, height);
        for (int row = 0; row < rows.size(); row++) {
            String name = rows.get(row).item().label(document.effect());
            int room = NAME_LETTERS - 2 * Math.min(3, rows.get(row).depth());
            graphics.setFill(
                    document.selected().contains(rows.get(row).item())
                            ? Palette.ACCENT
                            : rows.get(row).item().isGroup() ? Palette.TEXT : Palette.MUTED);
            graphics.fillText(
                    name.length() > room ? name.substring(0, room - 1) + "…" : name,
                    10 + 5 * (NAME_LETTERS - room),
                    layout.top(row) + layout.height() / 2,
                    6 * room);
        }
        graphics.setFill(Palette.faded(Palette.MUTED, 0.6));
        graphics.fillText("markers", 10, RULER + TrackRows.MARKERS / 2);
        graphics.setFill(Palette.MUTED);
        graphics.fillText(
                counted.map(counts -> Nodes.format("peak %,d", Collections.max(counts.counts())))
                        .orElse(""),
                10,
                height - GRAPH + 10);
        if (counted.filter(counts -> !counts.dropped().isEmpty()).isPresent()) {
            graphics.setFill(Palette.DANGER);
            graphics.fillText("births dropped", 10, height - 10);
        }
    }

    private void paintRuler(GraphicsContext graphics) {
        graphics.setFill(Palette.RAISED);
        graphics.fillRect(0, 0, area.getWidth(), RULER);
        double step = Nudge.roundStep(axis.seconds(64) - axis.seconds(0)),
                from = axis.seconds(Axis.LEFT) - 1e-9,
                to = axis.seconds(area.getWidth());
        graphics.setStroke(Palette.LINE);
        for (double tick : Palette.multiples(from, to, step / 5)) {
            graphics.strokeLine(Palette.crisp(axis.x(tick)), RULER - 7, Palette.crisp(axis.x(tick)), RULER);
        }
        graphics.setFill(Palette.MUTED);
        for (double tick : Palette.multiples(from, to, step)) {
            graphics.setStroke(Palette.faded(Palette.MUTED, 0.16));
            graphics.strokeLine(Palette.crisp(axis.x(tick)), 6, Palette.crisp(axis.x(tick)), area.getHeight());
            if (axis.x(tick) < area.getWidth() - 36) {
                graphics.fillText(Palette.text(tick) + " s", axis.x(tick) + 5, 12);
            }
        }
    }

    /** Those of nested effects come after the document's own, and are fainter, since they cannot be moved here. */
    private void paintMarkers(GraphicsContext graphics) {
        graphics.setFill(Palette.faded(Palette.RAISED, 0.5));
        graphics.fillRect(0, RULER, area.getWidth(), TrackRows.MARKERS);
        List<Settings<Marker>> markers = MarkerEdits.of(document.played());
        for (int i = 0; i < markers.size(); i++) {
            double x = axis.x(markers.get(i).get(Marker.TIME));
            graphics.setFill(Palette.faded(
                    Palette.WARNING, i < MarkerEdits.of(document.effect()).size() ? 1 : 0.5));
            graphics.fillPolygon(
                    new double[] {x - 4, x + 4, x + 4, x, x - 4},
                    new double[] {RULER + 2, RULER + 2, RULER + 9, RULER + 14, RULER + 9},
                    5);
            double next = markers.stream()
                    .mapToDouble(marker -> axis.x(marker.get(Marker.TIME)))
                    .filter(other -> other > x)
                    .min()
                    .orElse(x + 1000);
            // A name is left out where it would run into the next marker.
            String name = markers.get(i).get(Marker.NAME);
            Text measured = new Text(name);
            measured.setFont(graphics.getFont());
            if (x + 12 + measured.getLayoutBounds().getWidth() < next) {
                graphics.fillText(name, x + 8, RULER + TrackRows.MARKERS / 2);
            }
        }
    }

    private void paintGroup(GraphicsContext graphics, GroupTrack track, double top) {
        double inset = layout.height() > 16 ? 3 : 1, y = top + inset, height = layout.height() - 2 * inset;
        double start = x(Nanos.of(track.start())), end = x(Nanos.of(track.end()));
        Color color = !track.group().get(Group.ENABLED)
                ? Palette.LINE
                : document.selected().contains(Item.group(track.index())) ? Palette.ACCENT : Palette.MUTED;
        graphics.setFill(Palette.faded(color, 0.12));
        graphics.fillRect(end, y, track.loops() ? area.getWidth() : 0, height);
        graphics.setFill(Palette.faded(color, 0.35));
        graphics.fillRoundRect(start, y, Math.max(6, end - start), height, 4, 4);
        graphics.setFill(Palette.WARNING);
        for (double key : track.keys()) {
            graphics.fillOval(x(Nanos.of(key)) - 4, y + height / 2 - 4, 8, 8);
        }
    }

    private void paintTrack(
            GraphicsContext graphics, Track track, int emitter, double top, Optional<ParticleCounts> counted) {
        double inset = layout.height() > 16 ? 3 : 1, y = top + inset, height = layout.height() - 2 * inset;
        Color color = !track.compiled().source.enabled()
                ? Palette.LINE
                : document.selected().contains(Item.emitter(emitter))
                        ? Palette.ACCENT
                        : Palette.COOL.desaturate().darker();
        DoubleUnaryOperator x = seconds -> Numbers.clamp(axis.x(seconds), 0, area.getWidth() + 10);
        double start = x.applyAsDouble(track.start()),
                end = x.applyAsDouble(track.start() + track.duration()),
                cycle = axis.x(track.duration()) - axis.x(0);
        graphics.setFill(Palette.faded(color, 0.16));
        if (track.loops() && cycle > 6) {
            for (double offset : Palette.multiples(
                    Math.max(track.duration(), axis.seconds(0) - track.start() - track.duration()),
                    axis.seconds(area.getWidth()) - track.start(),
                    track.duration())) {
                double from = x.applyAsDouble(track.start() + offset) + 1;
                graphics.fillRoundRect(
                        from, y, x.applyAsDouble(track.start() + offset + track.duration()) - from, height, 4, 4);
            }
        } else if (track.loops()) {
            graphics.fillRect(end, y, area.getWidth(), height);
        } else if (track.compiled().isChild) {
            counted.ifPresent(counts -> paintAlive(graphics, counts, track.name(), y, height));
        }
        graphics.setFill(Palette.faded(color, track.compiled().isChild ? 0.35 : 0.6));
        graphics.fillRoundRect(start, y, Math.max(2, end - start), height, 4, 4);
        double tail = x.applyAsDouble(track.tailEnd());
        paintHandles(graphics, track, 0, color, y, height);
        if (repeatsHandles(track)) {
            graphics.setGlobalAlpha(0.55);
            double from = Math.max(
                            axis.seconds(0) - track.tailEnd(),
                            axis.seconds(0) - track.start() - MOST_CYCLES * track.duration())
                    - track.duration();
            for (double offset : Palette.multiples(
                    Math.max(track.duration(), from),
                    axis.seconds(area.getWidth()) - track.start(),
                    track.duration())) {
                paintHandles(graphics, track, offset, color, y, height);
            }
            graphics.setGlobalAlpha(1);
        }
        if (track.compiled().isChild
                && Math.max(tail, end) > Axis.LEFT
                && Math.max(tail, end) + CAPTION < area.getWidth()) {
            graphics.setFill(Palette.MUTED);
            graphics.fillText("from its first event", Math.max(tail, end) + 8, y + height / 2);
        }
    }

    boolean repeatsHandles(Track track) {
        return track.loops() && axis.x(track.duration()) - axis.x(0) > NARROWEST_CYCLE;
    }

    /** The tail and the bursts of the cycle that starts some seconds after the first. A burst that never fires is hollow. */
    private void paintHandles(
            GraphicsContext graphics, Track track, double offset, Color color, double y, double height) {
        double tail = x(Nanos.of(track.tailEnd() + offset)), born = x(Nanos.of(track.lastBirth() + offset));
        graphics.setFill(color.brighter());
        graphics.fillRect(born, y + height - 2, tail - born, 2);
        graphics.fillRect(tail - 2, y + height / 2, 2, height / 2);
        List<List<Double>> bursts = track.bursts();
        graphics.setStroke(Palette.MUTED);
        for (int burst = 0; burst < bursts.size(); burst++) {
            for (int i = offset == 0 ? bursts.get(burst).size() - 1 : track.repeats(burst) ? 0 : -1; i >= 0; i--) {
                double at = axis.x(bursts.get(burst).get(i) + offset),
                        middle = y + height / 2,
                        size = Math.min(height / 2, i == 0 ? 6 : 3);
                double[] xs = {at, at + size, at, at - size}, ys = {middle - size, middle, middle + size, middle};
                graphics.setFill(i == 0 ? Palette.TEXT : Palette.faded(Palette.TEXT, 0.6));
                if (track.fires(burst, i)) {
                    graphics.fillPolygon(xs, ys, 4);
                } else {
                    graphics.strokePolygon(xs, ys, 4);
                }
            }
        }
    }

    /** Shades the times at which a sub-emitter has particles, from any of its events. */
    private void paintAlive(GraphicsContext graphics, ParticleCounts counted, String emitter, double y, double height) {
        BitSet alive = counted.alive().getOrDefault(emitter, new BitSet());
        fillRuns(graphics, alive, counted.window(), counted.counts().size() - 1, y, height);
    }

    private void paintCounts(GraphicsContext graphics, ParticleCounts counted) {
        int n = counted.counts().size();
        double bottom = area.getHeight() - 1, scale = (GRAPH - 5) / Math.max(1, Collections.max(counted.counts()));
        double from = axis.x(Nanos.seconds(counted.window().start())),
                step = (axis.x(Nanos.seconds(counted.window().end())) - from) / (n - 1);
        double[] xs = IntStream.range(-1, n + 1)
                .mapToDouble(i -> from + step * Numbers.clamp(i, 0, n - 1))
                .toArray();
        double[] ys = IntStream.range(-1, n + 1)
                .mapToDouble(i -> i < 0 || i == n
                        ? bottom
                        : bottom - scale * counted.counts().get(i))
                .toArray();
        graphics.setFill(Palette.faded(Palette.MUTED, 0.25));
        graphics.fillPolygon(xs, ys, xs.length);
        graphics.setFill(Palette.DANGER);
        counted.dropped().stream()
                .forEach(i -> graphics.fillRect(from + step * (i - 1), bottom - GRAPH + 2, step + 1, 3));
    }

    /** What changes from frame to frame, on a layer of its own. */
    void paintMarks(GraphicsContext graphics, BitSet cached, OptionalLong progress) {
        Playback playback = document.playback;
        ResizableCanvas.clip(graphics, Axis.LEFT - 7, 0, area.getWidth(), area.getHeight());
        graphics.setFill(Palette.GOOD);
        fillRuns(graphics, cached, axis.window(), Preview.CACHE_SAMPLES, RULER - 2, 2);
        playback.loop().ifPresent(range -> {
            double from = x(range.start()), to = x(range.end());
            graphics.setFill(Palette.faded(Palette.COOL, 0.18));
            graphics.fillRect(from, 0, to - from, RULER - 2);
            graphics.setFill(Palette.COOL);
            graphics.fillRect(from - 2, 0, 4, RULER - 2);
            graphics.fillRect(to - 2, 0, 4, RULER - 2);
        });
        progress.ifPresent(reached -> line(graphics, x(reached), Palette.WARNING));
        if (playback.stopEmittingAt() != Nanos.NEVER) {
            line(graphics, x(playback.stopEmittingAt()), Palette.DANGER);
        }
        double head = Palette.crisp(x(playback.time()));
        line(graphics, head, Color.WHITE);
        graphics.fillPolygon(
                new double[] {head - 5, head + 5, head}, new double[] {RULER - 10, RULER - 10, RULER - 2}, 3);
    }

    /** Fills a band wherever bits are set. They stand for even steps across some times. */
    private void fillRuns(
            GraphicsContext graphics, BitSet bits, Playback.Range times, int steps, double y, double height) {
        double left = axis.x(Nanos.seconds(times.start())), step = (axis.x(Nanos.seconds(times.end())) - left) / steps;
        for (int from = bits.nextSetBit(0); from >= 0; from = bits.nextSetBit(bits.nextClearBit(from))) {
            graphics.fillRect(left + from * step, y, (bits.nextClearBit(from) - from) * step, height);
        }
    }

    private double x(long time) {
        return Numbers.clamp(axis.x(Nanos.seconds(time)), -10, area.getWidth() + 10);
    }

    private void line(GraphicsContext graphics, double x, Color color) {
        graphics.setFill(color);
        graphics.fillRect(Math.floor(x), RULER - 8, 1, area.getHeight());
    }
}

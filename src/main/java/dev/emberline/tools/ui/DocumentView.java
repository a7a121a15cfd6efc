package dev.emberline.tools.ui;

import dev.emberline.core.compile.Verdict;
import dev.emberline.core.math.Nanos;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.Group;
import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.EditorClipboard;
import dev.emberline.tools.editor.FileWatch;
import dev.emberline.tools.editor.ModelLoader;
import dev.emberline.tools.editor.Track;
import dev.emberline.tools.editor.preview.ProceduralRewrite;
import dev.emberline.tools.editor.preview.Worker;
import dev.emberline.tools.ui.cost.CostPanel;
import dev.emberline.tools.ui.curves.CurveDock;
import dev.emberline.tools.ui.emitters.EmitterList;
import dev.emberline.tools.ui.inspector.Inspector;
import dev.emberline.tools.ui.kit.Choosers;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.PanelContext;
import dev.emberline.tools.ui.kit.Popups;
import dev.emberline.tools.ui.kit.ValidationEvent;
import dev.emberline.tools.ui.timeline.Tracks;
import dev.emberline.tools.ui.timeline.Transport;
import dev.emberline.tools.ui.viewport.SceneView;
import dev.emberline.tools.ui.viewport.ViewOptions;
import dev.emberline.tools.ui.viewport.Viewport;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;

/** All the panels of one open document. */
final class DocumentView implements AutoCloseable {
    private static final Layout.Panel EMITTERS = new Layout.Panel("emitters", 232);
    private static final Layout.Panel INSPECTOR = new Layout.Panel("inspector", 384);
    private static final Layout.Panel TIMELINE = new Layout.Panel("timeline", 262);
    private static final Layout.Panel CURVES = new Layout.Panel("beside-timeline", 520);

    final Document document;
    final PanelContext context;
    final EmitterList emitters;
    final Inspector inspector;
    final Tracks tracks;
    final Region curves;
    final Viewport viewport;
    final BooleanProperty showsCurves = new SimpleBooleanProperty();
    final BooleanProperty showsCost = new SimpleBooleanProperty();

    private final ViewOptions options;
    private final CostPanel cost;
    private final Label notice = Nodes.named(Nodes.paragraph("", "notice"), "notice");
    private final PauseTransition noticeTime = new PauseTransition(Duration.seconds(7));
    private final ConflictBar conflict;
    private final FileWatch watch = new FileWatch(() -> Platform.runLater(this::checkFiles));
    private final StackPane center = new StackPane();
    private final VBox node;
    private final AnimationTimer clock;
    private Optional<SceneView> scene = Optional.empty();
    private List<String> names = List.of();
    private String fieldProblem = "";
    private boolean active;
    private boolean closed;
    private long lastPulse;

    DocumentView(
            Document document,
            EditorClipboard clipboard,
            Choosers choosers,
            ViewOptions options,
            Layout layout,
            PanelContext.OtherFiles files) {
        this.document = document;
        this.options = options;
        context = new PanelContext(
                document,
                clipboard,
                choosers,
                new ModelLoader(document, Platform::runLater),
                new SimpleObjectProperty<>(Optional.empty()),
                this::reveal,
                files,
                layout.preferences());
        // The dock listens first, so that it lets go of a setting that is gone before anything reads it.
        curves = CurveDock.of(context, this::track);
        cost = new CostPanel(document, this::makeProcedural);
        emitters = new EmitterList(context);
        tracks = new Tracks(document);
        inspector = new Inspector(context, tracks.overflows());
        Transport transport = new Transport(document.playback, tracks::toggleLoop);
        Button sceneTest = Nodes.explained(
                Nodes.button("scene-test", "Scene test", this::toggleScene),
                "Play many copies as a game would, with culling");
        viewport = new Viewport(
                context,
                options,
                tracks::window,
                frame -> {
                    transport.show(frame);
                    tracks.show(frame);
                },
                reached -> {
                    transport.showProgress(reached);
                    tracks.showProgress(reached);
                },
                sceneTest);
        center.getChildren().addAll(viewport.node(), notice);
        center.setMinSize(500, 160);
        SplitPane upper = layout.split(EMITTERS, Orientation.HORIZONTAL, emitters.node(), center, true);
        SplitPane left = layout.split(TIMELINE, Orientation.VERTICAL, upper, dock(transport, layout), false);
        conflict = new ConflictBar(document);
        node = new VBox(
                conflict.node(),
                Nodes.growing(layout.split(INSPECTOR, Orientation.HORIZONTAL, left, inspector.node(), false)));
        clock = new AnimationTimer() {
            @Override
            public void handle(long now) {
                tick(now);
            }
        };

        connect();
    }

    private void connect() {
        notice.setVisible(false);
        notice.setMaxWidth(520);
        notice.setOnMouseClicked(event -> notice.setVisible(false));
        StackPane.setAlignment(notice, Pos.BOTTOM_CENTER);
        StackPane.setMargin(notice, new Insets(28));
        noticeTime.setOnFinished(event -> notice.setVisible(false));

        document.onNotice(this::say);
        node.addEventHandler(ValidationEvent.TYPE, this::showFieldProblem);
        Nodes.watchGestures(node.getChildren().get(1), document);
        document.gestureEnded.listen(viewport::request);
        document.playback.changed.listen(this::runClock);
        document.changed.listen(() -> {
            scene.ifPresent(SceneView::refresh);
            runClock();
            watchFiles();
            closeOutdatedPopups();
        });
        context.focus().addListener((property, old, focus) -> showsCurves.set(focus.isPresent()));
        document.changed.fire();
    }

    /** The timeline, and beside it the curve editor or the cost if either is shown. */
    private Region dock(Transport transport, Layout layout) {
        StackPane beside = new StackPane();
        beside.setMinSize(440, 0);
        tracks.node().setMinWidth(260);
        SplitPane split = Nodes.growing(layout.split(CURVES, Orientation.HORIZONTAL, tracks.node(), beside, false));
        Runnable refresh = () -> {
            beside.getChildren().setAll(showsCost.get() ? cost.node() : curves);
            if (!showsCurves.get() && !showsCost.get()) {
                split.getItems().remove(beside);
            } else if (!split.getItems().contains(beside)) {
                split.getItems().add(beside);
            }
        };
        showsCurves.addListener((property, was, on) -> {
            showsCost.set(showsCost.get() && !on);
            refresh.run();
        });
        showsCost.addListener((property, was, on) -> {
            showsCurves.set(showsCurves.get() && !on);
            refresh.run();
        });
        refresh.run();
        ToggleButton editor = Nodes.toggle("dock-curves", "", "Curves", "Show the curve and gradient editor (T)"),
                costs = Nodes.toggle("dock-cost", "", "Cost", "Show what the effect costs a game (C)");
        editor.selectedProperty().bindBidirectional(showsCurves);
        costs.selectedProperty().bindBidirectional(showsCost);
        transport
                .node()
                .getChildren()
                .addAll(
                        Nodes.spacer(),
                        Nodes.iconButton("fit-timeline", "arrow-expand-horizontal", "Fit the timeline", tracks::fit),
                        editor,
                        costs);
        VBox dock = Nodes.styled(new VBox(Nodes.styled(transport.node(), "bar", "title-bar"), split), "panel");
        dock.setMinHeight(190);
        return dock;
    }

    private Optional<Track> track(int emitter) {
        return tracks.track(emitter);
    }

    /** Works off the window's thread, and then shows the old version beside the new. */
    void makeProcedural() {
        Effect before = document.effect();
        Path location = document.location();
        say("Trying the fixes…");
        Worker.once(
                "search for fixes",
                () -> {
                    ProceduralRewrite rewrite = ProceduralRewrite.of(before, location);
                    Platform.runLater(() -> {
                        if (closed || !document.effect().equals(before)) {
                            say("The effect has changed meanwhile, so no fix was made.");
                            return;
                        }
                        if (!rewrite.made().isEmpty()) {
                            viewport.comparison.pin();
                            document.editExactly("Make procedural", old -> rewrite.effect());
                        }
                        say(rewrite.summary());
                    });
                },
                failure -> Platform.runLater(() -> say(failure)));
    }

    Region node() {
        return node;
    }

    Optional<SceneView> scene() {
        return scene;
    }

    /** Only the document in front plays. */
    void setActive(boolean inFront) {
        active = inFront;
        document.endGesture();
        Popups.closeAll();
        runClock();
    }

    /** Shows a message over the preview for a while. An empty one takes the last away. */
    void say(String message) {
        notice.setText(message);
        notice.setVisible(!message.isEmpty());
        noticeTime.playFromStart();
    }

    void toggleScene() {
        Optional<SceneView> old = scene;
        scene = old.isPresent()
                ? Optional.empty()
                : Optional.of(new SceneView(context, options, viewport.viewpoint(), this::toggleScene));
        old.ifPresent(SceneView::close);
        center.getChildren().set(0, scene.map(SceneView::node).orElse(viewport.node()));
        viewport.request();
        document.playback.setPlaying(scene.isPresent() || document.playback.isPlaying());
    }

    /** Shows the problem of a field that has no row to show it in. The field can withdraw only its own message. */
    private void showFieldProblem(ValidationEvent event) {
        if (!event.message().isEmpty() || notice.getText().equals(fieldProblem)) {
            say(event.message());
        }
        fieldProblem = event.message();
    }

    private void reveal(Verdict.Finding finding) {
        inspector.reveal(finding);
    }

    /** A pop-up acts on the emitter that it was opened for, which an undo or a reload can move or remove. */
    private void closeOutdatedPopups() {
        List<String> before = names;
        names = Stream.concat(
                        document.effect().emitters().stream().map(Emitter::name),
                        document.effect().groups().stream().map(group -> group.get(Group.NAME)))
                .toList();
        if (active && !names.equals(before)) {
            Popups.closeAll();
        }
    }

    /** A paused editor runs no animation. */
    private void runClock() {
        if (active && document.playback.isPlaying()) {
            clock.start();
        } else {
            clock.stop();
            lastPulse = 0;
        }
    }

    private void watchFiles() {
        if (!closed) {
            watch.watch(document);
        }
    }

    /** Takes up what other programs have done to the document's file and its images. */
    void checkFiles() {
        conflict.check();
        document.checkNestedFiles();
        viewport.checkImages();
        context.models().check();
    }

    private void tick(long now) {
        // After a stall, such as a dialog, the effect goes on from where it was.
        long elapsed = lastPulse == 0 ? 0 : Math.min(now - lastPulse, Nanos.SECOND / 4);
        lastPulse = now;
        scene.ifPresentOrElse(test -> test.advance(elapsed), () -> document.playback.advance(elapsed));
    }

    @Override
    public void close() {
        setActive(false);
        closed = true;
        watch.stop();
        context.models().close();
        noticeTime.stop();
        scene.ifPresent(SceneView::close);
        viewport.close();
        tracks.close();
        cost.close();
    }
}

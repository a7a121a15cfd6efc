package dev.emberline.tools.ui.export;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.param.Names;
import dev.emberline.tools.export.ExportPreview;
import dev.emberline.tools.export.SheetLayout;
import dev.emberline.tools.ui.kit.Nodes;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.tools.ui.kit.ResizableCanvas;
import java.util.Optional;
import javafx.animation.AnimationTimer;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Plays what an export will hold, at its own frame rate, over a backdrop; or shows the whole sheet. */
final class ExportPreviewView {
    /** What stands in for the game behind the frames. */
    private enum Backdrop {
        CHECKS(0x2A2E37, 0x363B46),
        DARK(0x000000, 0x000000),
        LIGHT(0xE8ECF2, 0xE8ECF2);

        private static final int CHECK = 8;

        private final int even;
        private final int odd;

        Backdrop(int even, int odd) {
            this.even = even;
            this.odd = odd;
        }

        int at(int x, int y) {
            return (x / CHECK + y / CHECK) % 2 == 0 ? even : odd;
        }
    }

    /** The most pixels on a side of the frames that it plays. */
    static final int SIDE = 512;

    private static final int MARGIN = 12;

    private final ResizableCanvas canvas =
            Nodes.growing(Nodes.styled(Nodes.named(new ResizableCanvas(), "export-preview"), "blank"));
    private final Slider position = Nodes.growing(Nodes.named(new Slider(), "export-position"));
    private final Label counter = Nodes.sized(Nodes.named(Nodes.label("", "muted"), "export-frame"), 72);
    private final ToggleButton paused = Nodes.toggle("export-pause", "pause", "", "Pause");
    private final ToggleButton whole =
            Nodes.toggle("export-sheet", "view-grid-outline", "Sheet", "Show the whole sheet");
    private final VBox node;
    private final AnimationTimer timer = new AnimationTimer() {
        private long last;

        @Override
        public void handle(long now) {
            advance(last == 0 ? 0 : Nanos.seconds(now - last));
            last = now;
        }
    };

    private Optional<ExportPreview> preview = Optional.empty();
    private Optional<ExportPreview> still = Optional.empty();
    private Backdrop backdrop = Backdrop.CHECKS;
    private WritableImage image = new WritableImage(1, 1);
    private int[] pixels = new int[1];
    private int shownFrame;

    ExportPreviewView() {
        HBox bar = Nodes.bar(paused, position, counter, whole);
        ToggleGroup backdrops = new ToggleGroup();
        for (Backdrop option : Backdrop.values()) {
            ToggleButton button = Nodes.toggle(
                    "backdrop-" + Names.key(option),
                    "",
                    Names.label(option),
                    "Shown behind the frames here, and not exported");
            button.setToggleGroup(backdrops);
            button.setSelected(option == backdrop);
            button.setOnAction(event -> {
                button.setSelected(true);
                backdrop = option;
                canvas.repaint();
            });
            bar.getChildren().add(button);
        }
        position.setAccessibleText("Frame");
        position.setBlockIncrement(1);
        position.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> paused.setSelected(true));
        whole.setOnAction(event -> canvas.repaint());
        canvas.setPainter(graphics -> preview.or(() -> still).ifPresent(shown -> paint(graphics, shown)));
        node = Nodes.growing(new VBox(canvas, bar));
        timer.start();
    }

    Region node() {
        return node;
    }

    void show(Optional<ExportPreview> next) {
        preview = next;
        still = Optional.empty();
        Nodes.show(whole, next.flatMap(shown -> shown.sheet).isPresent());
        position.setMax(next.map(shown -> shown.frames).orElse(1));
        canvas.setOpacity(1);
        shownFrame = -1;
        advance(0);
        canvas.repaint();
    }

    /** Shows one frame for as long as there is nothing to play. */
    void showMeanwhile(ExportPreview frame) {
        if (preview.isEmpty()) {
            still = Optional.of(frame);
            shownFrame = 0;
            canvas.repaint();
        }
    }

    /** Marks the picture as out of date. */
    void dim() {
        canvas.setOpacity(0.6);
    }

    void close() {
        timer.stop();
        preview = Optional.empty();
    }

    private void advance(double seconds) {
        if (preview.isEmpty()) {
            counter.setText("");
            return;
        }
        if (!paused.isSelected()) {
            position.setValue((position.getValue() + seconds * preview.get().fps) % preview.get().frames);
        }
        int frame = Math.min(preview.get().frames - 1, (int) position.getValue());
        if (frame != shownFrame) {
            shownFrame = frame;
            counter.setText((frame + 1) + " / " + preview.get().frames);
            if (!showsSheet()) {
                canvas.repaint();
            }
        }
    }

    private boolean showsSheet() {
        return whole.isSelected() && whole.isVisible();
    }

    private void paint(GraphicsContext graphics, ExportPreview shown) {
        Optional<SheetLayout> sheet = shown.sheet.filter(layout -> showsSheet());
        int columns = sheet.map(SheetLayout::width).orElse(shown.width),
                rows = sheet.map(SheetLayout::height).orElse(shown.height);
        double fit = Math.min((canvas.getWidth() - 2 * MARGIN) / columns, (canvas.getHeight() - 2 * MARGIN) / rows);
        // A small picture is enlarged by a whole number, so that its pixels stay square.
        double zoom = fit < 1 ? fit : Math.floor(fit);
        int width = (int) Math.max(1, columns * zoom), height = (int) Math.max(1, rows * zoom);
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new WritableImage(width, height);
            pixels = new int[width * height];
        }
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                double across = (x + 0.5) / width, down = (y + 0.5) / height;
                pixels[y * width + x] = sheet.isPresent()
                        ? shown.sheetOver(backdrop.at(x, y), across, down)
                        : shown.over(backdrop.at(x, y), shownFrame, across, down);
            }
        }
        image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        graphics.translate(Math.floor((canvas.getWidth() - width) / 2), Math.floor((canvas.getHeight() - height) / 2));
        graphics.drawImage(image, 0, 0);
        graphics.setStroke(Palette.faded(Palette.MUTED, 0.5));
        graphics.strokeRect(-0.5, -0.5, width + 1, height + 1);
        if (sheet.isEmpty()) {
            double x = Palette.crisp(shown.pivot.x() * width), y = Palette.crisp(shown.pivot.y() * height);
            graphics.setStroke(Palette.COOL);
            graphics.strokeLine(x - 5, y, x + 5, y);
            graphics.strokeLine(x, y - 5, x, y + 5);
        }
    }
}

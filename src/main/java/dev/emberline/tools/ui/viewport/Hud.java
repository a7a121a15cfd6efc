package dev.emberline.tools.ui.viewport;

import dev.emberline.tools.editor.preview.Overdraw;
import dev.emberline.tools.ui.kit.Palette;
import dev.emberline.value.Rgba;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** The read-outs that float over a picture. */
final class Hud {
    private Hud() {}

    static StackPane over(Region picture, Region topLeft) {
        topLeft.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        topLeft.setMouseTransparent(true);
        StackPane.setAlignment(topLeft, Pos.TOP_LEFT);
        StackPane.setMargin(topLeft, new Insets(8));
        StackPane stack = new StackPane(picture, topLeft);
        stack.setMinSize(0, 0);
        return stack;
    }

    static void paintOverdrawKey(GraphicsContext graphics, double width) {
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        for (int i = 1; i < Overdraw.COLORS.size(); i++) {
            double y = 40 + 16 * i;
            graphics.setFill(Palette.of(new Rgba(Integer.rotateLeft(Overdraw.COLORS.get(i), 8))));
            graphics.fillRect(width - 44, y, 36, 16);
            graphics.setFill(i < 3 ? Color.WHITE : Color.BLACK);
            graphics.fillText((1 << (i - 1)) + (i > 1 ? "+" : ""), width - 26, y + 8);
        }
    }
}

package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.tools.editor.Document;
import dev.emberline.tools.editor.Samples;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;

/** What is closed gives its memory back. {@link SoakTest} measures that over long work. */
class ClosingTest extends WindowTest {
    @Test
    void nothingHoldsOnToAClosedDocument() {
        open(Samples.with(Samples.STREAM, "'noise':{}"));
        click("#scene-test");
        find("#scene-status");
        closeAndCollect();
    }

    @Test
    void typingInADropdownDoesNotHoldOnToItsDocument() {
        open(Samples.STREAM);
        click("#renderer-blend");
        keys(KeyCode.Z);
        keys(KeyCode.ESCAPE);
        closeAndCollect();
    }

    private void closeAndCollect() {
        WeakReference<Document> closed = new WeakReference<>(fx(this::document));
        shortcut(KeyCode.W);
        click("#effect-row");
        await("the document has been collected", () -> {
            ManagementFactory.getMemoryMXBean().gc();
            return closed.get() == null;
        });
    }

    @Test
    void noNodeIsDrawnThroughAnImageWhichWouldOutliveIt() {
        open(Samples.STREAM);
        shortcut(KeyCode.M);
        await(
                "the list of modules has joined the panels",
                () -> visible(".scroll-pane").count() == 3);
        assertThat(fx(() -> visible("*").filter(ClosingTest::needsAnImage).toList()))
                .isEmpty();
    }

    private static boolean needsAnImage(Node node) {
        return node.isCache() || (node.getClip() != null && !(node.getClip() instanceof Rectangle));
    }
}

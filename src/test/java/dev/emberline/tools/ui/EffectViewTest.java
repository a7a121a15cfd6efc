package dev.emberline.tools.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.fx.EffectView;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class EffectViewTest extends UiRobot {
    @Test
    void itPlaysOverWhatIsBehindItUntilItsWindowCloses() throws Exception {
        FxToolkit.registerPrimaryStage();
        EffectAsset square = Effects.asset(
                "main: {startSpeed: 0, startLifetime: 999, duration: 999, startSize: 0.4, startColor: '#800000'},"
                        + " shape: {enabled: false}, renderer: {texture: 'builtin:square', blend: 'additive'}, "
                        + Effects.ONE);
        EffectView view = fx(EffectView::new);
        Stage stage = fx(Stage::new);
        EffectInstance clock =
                fx(() -> view.world().spawn(square).setVisible(false).play());
        onFx(() -> {
            StackPane root = new StackPane(view);
            root.setStyle("-fx-background-color: #0000ff");
            stage.setScene(new Scene(root, 200, 100));
            stage.show();
            view.fire(square, 150, 30);
        });

        await(
                "red light shows over the blue",
                () -> stage.getScene().snapshot(null).getPixelReader().getArgb(150, 30) == 0xFF80007F);
        assertThat(fx(() -> stage.getScene().snapshot(null).getPixelReader().getArgb(50, 70)))
                .isEqualTo(0xFF0000FF);

        onFx(stage::close);
        double closedAt = fx(clock::time);
        awaitPulse();
        assertThat(fx(clock::time)).isEqualTo(closedAt);
    }
}

package dev.emberline.web;

import dev.emberline.runtime.Launch;
import org.teavm.jso.JSExport;

/** A {@link Launch}, for JavaScript. */
public final class WebLaunch {
    final Launch launch = new Launch();

    @JSExport
    public WebLaunch() {}

    @JSExport
    public void at(double x, double y, double z) {
        launch.at(x, y, z);
    }

    @JSExport
    public void rotation(double x, double y, double z) {
        launch.rotation(x, y, z);
    }

    @JSExport
    public void scale(double factor) {
        launch.scale(factor);
    }

    @JSExport
    public void speed(double factor) {
        launch.speed(factor);
    }

    @JSExport
    public void tint(int rgba) {
        launch.tint(rgba);
    }

    @JSExport
    public void hue(double degrees) {
        launch.hue(degrees);
    }

    @JSExport
    public void flipX(boolean mirror) {
        launch.flipX(mirror);
    }

    @JSExport
    public void layer(int number) {
        launch.layer(number);
    }

    @JSExport
    public void importance(double value) {
        launch.importance(value);
    }

    @JSExport
    public void input(String name, double value) {
        launch.input(name, value);
    }

    @JSExport
    public void colorInput(String name, int rgba) {
        launch.colorInput(name, rgba);
    }

    @JSExport
    public void aim(String name, double x, double y, double z) {
        launch.aim(name, x, y, z);
    }

    @JSExport
    public void pointInput(String name, double x, double y, double z) {
        launch.input(name, x, y, z);
    }

    @JSExport
    public void seed(double value) {
        launch.seed((long) value);
    }
}

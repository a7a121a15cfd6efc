package dev.emberline.web;

import dev.emberline.runtime.Body;
import org.teavm.jso.JSExport;

/** A {@link Body}, for JavaScript. */
public final class WebBody {
    private final Body body;

    WebBody(Body body) {
        this.body = body;
    }

    @JSExport
    public void plane(double x, double y, double z) {
        body.plane(x, y, z);
    }

    @JSExport
    public void sphere(double radius) {
        body.sphere(radius);
    }

    @JSExport
    public void box(double x, double y, double z) {
        body.box(x, y, z);
    }

    @JSExport
    public void circle(double radius) {
        body.circle(radius);
    }

    @JSExport
    public void rectangle(double width, double height) {
        body.rectangle(width, height);
    }

    @JSExport
    public void setPosition(double x, double y, double z) {
        body.setPosition(x, y, z);
    }

    @JSExport
    public void setRotation(double x, double y, double z) {
        body.setRotation(x, y, z);
    }

    @JSExport
    public void remove() {
        body.remove();
    }
}

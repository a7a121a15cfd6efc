package dev.emberline.web;

import dev.emberline.runtime.Force;
import org.teavm.jso.JSExport;

/** A {@link Force}, for JavaScript. */
public final class WebForce {
    private final Force force;

    WebForce(Force force) {
        this.force = force;
    }

    @JSExport
    public void wind(double x, double y, double z) {
        force.wind(x, y, z);
    }

    @JSExport
    public void attractor(double strength, double radius) {
        force.attractor(strength, radius);
    }

    @JSExport
    public void vortex(double x, double y, double z, double strength, double radius) {
        force.vortex(x, y, z, strength, radius);
    }

    @JSExport
    public void setPosition(double x, double y, double z) {
        force.setPosition(x, y, z);
    }

    @JSExport
    public void remove() {
        force.remove();
    }
}

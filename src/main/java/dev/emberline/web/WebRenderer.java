package dev.emberline.web;

import dev.emberline.core.geometry.BloomLayout;
import dev.emberline.core.model.StageSettings;
import dev.emberline.value.Rgba;
import dev.emberline.web.Programs.Uniform;
import org.teavm.jso.JSExport;

/** Draws worlds on one WebGL context. After a lost context, the page makes a new one. */
public final class WebRenderer {
    private final Device device;
    private final ListRenderer renderer;
    private final BloomLayout bloom = new BloomLayout();

    @JSExport
    public WebRenderer(Device device) {
        this.device = device;
        renderer = new ListRenderer(device);
    }

    /** Draws what a world has {@linkplain WebWorld#fill filled} its list with. */
    @JSExport
    public void draw(WebWorld world, boolean sceneHasDepth, boolean refracts) {
        renderer.refracts = refracts;
        renderer.draw(world.list, world.camera, world.screen, sceneHasDepth);
    }

    /** Adds a glow to what has been drawn on a background of 0xRRGGBBAA, with the stage's three settings. */
    @JSExport
    public void bloom(double strength, double radius, double threshold, int background) {
        int[] viewport = renderer.viewport;
        Programs programs = renderer.programs;
        if (!copyFrame()) {
            return;
        }
        Rgba behind = new Rgba(background);
        bloom.fit(viewport, (float) StageSettings.BLOOM_RADIUS.limits().clamp(radius));
        programs.usePass("BRIGHT");
        programs.set(Uniform.STEP, 1.0 / viewport[2], 1.0 / viewport[3], 0, 0);
        programs.set(
                Uniform.THRESHOLD,
                behind.get(0),
                behind.get(1),
                behind.get(2),
                StageSettings.BLOOM_THRESHOLD.limits().clamp(threshold));
        programs.set(Uniform.SHRINK, bloom.shrink, 0, 0, 0);
        cover(0, Device.OPAQUE);
        for (int layer = 0; layer < BloomLayout.LAYERS; layer++) {
            programs.usePass("BLUR");
            programs.set(Uniform.RADIUS, bloom.radius(layer), 0, 0, 0);
            for (int pass = 0; pass < 4; pass++) {
                programs.set(
                        Uniform.STEP,
                        pass % 2 == 0 ? 1.0 / bloom.width : 0,
                        pass % 2 == 0 ? 0 : 1.0 / bloom.height,
                        0,
                        0);
                device.readFrom(pass % 2);
                cover(1 - pass % 2, Device.OPAQUE);
            }
            programs.usePass("ADD");
            programs.set(
                    Uniform.LAYER,
                    (double) viewport[2] / (bloom.width * bloom.shrink),
                    (double) viewport[3] / (bloom.height * bloom.shrink),
                    strength / BloomLayout.LAYERS,
                    0);
            device.readFrom(0);
            cover(-1, Device.ADD);
        }
    }

    /** Makes each pixel at least as opaque as it is bright, for a canvas with a clear background. */
    @JSExport
    public void coverLight() {
        if (copyFrame()) {
            renderer.programs.usePass("COVER");
            cover(-1, Device.MOST);
        }
    }

    @JSExport
    public void trim() {
        renderer.resources.freeAll();
    }

    private boolean copyFrame() {
        renderer.readViewport();
        device.setDepth(false, false);
        return device.copyColor(0, 0, renderer.viewport[2], renderer.viewport[3]);
    }

    private void cover(int picture, int blend) {
        device.drawTo(picture, bloom.width, bloom.height);
        device.setBlend(blend);
        device.drawVertices(0, 3);
    }
}

package dev.emberline.web;

import dev.emberline.core.geometry.BatchList;
import dev.emberline.core.param.Lists;
import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.CullingGroup;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.WorldStats;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** An {@link EffectWorld} for JavaScript, with its draw list. It culls against the views that it was drawn for since its last update. */
public final class WebWorld {
    /** A world that is drawn again and again with no update keeps no more views than this. */
    private static final int MOST_VIEWS = 16;

    final DrawList list = new DrawList();

    /** As {@link ListRenderer#draw} takes them. */
    final Camera camera = new Camera(), screen = new Camera();

    final CullingGroup group = new CullingGroup(new Camera().setOrthographic(0, 0, 1e30, 1e30));

    /** The page's objects for the assets and the instances that it has used here. */
    final Map<Object, JSObject> owners = new HashMap<>();

    private final EffectWorld world = new EffectWorld();
    private final List<Camera> views =
            Stream.generate(Camera::new).limit(MOST_VIEWS).collect(Lists.immutable());
    private final float[] matrix = new float[16];
    private int viewsSeen, viewsInUse;

    @JSExport
    public WebWorld() {
        BatchList.of(list).largestPool = Integer.MAX_VALUE;
    }

    @JSExport
    public void update(double seconds) {
        while (viewsInUse < viewsSeen) {
            world.addCamera(views.get(viewsInUse++));
        }
        while (viewsSeen > 0 && viewsInUse > viewsSeen) {
            world.removeCamera(views.get(--viewsInUse));
        }
        viewsSeen = 0;
        group.update();
        world.update(seconds);
    }

    /**
     * Fills the list with what a view shows of a layer, or of all for −1, and tells whether that is anything.
     *
     * @param matrices those of {@link #camera} and then of {@link #screen}
     */
    @JSExport
    public boolean fill(float[] matrices, int layer) {
        System.arraycopy(matrices, matrix.length, matrix, 0, matrix.length);
        screen.set(matrix);
        viewsSeen = Math.min(MOST_VIEWS, viewsSeen + 1);
        views.get(viewsSeen - 1).set(matrices);
        group.setCamera(camera.set(matrices));
        list.clear();
        if (layer < 0) {
            world.draw(list, camera);
        } else {
            world.draw(list, camera, layer);
        }
        return !BatchList.of(list).isEmpty();
    }

    @JSExport
    public WebInstance spawn(WebAsset asset, JSObject assetOwner, JSObject owner) {
        EffectInstance instance = world.spawn(asset.asset());
        owners.put(asset.asset(), assetOwner);
        owners.put(instance, owner);
        return new WebInstance(this, instance);
    }

    @JSExport
    public void fire(WebAsset asset, JSObject assetOwner, WebLaunch launch) {
        owners.put(asset.asset(), assetOwner);
        world.fire(asset.asset(), launch.launch);
    }

    @JSExport
    public void clear() {
        world.clear();
        owners.clear();
        list.clear();
    }

    /** The way to the light, its colour and the ambient. */
    @JSExport
    public void setLight(double[] light) {
        list.light()
                .setDirection(light[0], light[1], light[2])
                .setColor(light[3], light[4], light[5])
                .setAmbient(light[6], light[7], light[8]);
    }

    /** The figures of {@link WorldStats}, in its order. */
    @JSExport
    public double[] stats() {
        WorldStats stats = world.stats(new WorldStats());
        return new double[] {
            stats.instances(),
            stats.awake(),
            stats.heldBack(),
            stats.particles(),
            stats.steppedEmitters(),
            (double) stats.dropped(),
            (double) stats.bytes(),
            stats.updateSeconds()
        };
    }

    @JSExport
    public void setPixelsPerUnit(double pixels) {
        world.setPixelsPerUnit(pixels);
    }

    @JSExport
    public void setParticleLimit(int particles) {
        world.setParticleLimit(particles);
    }

    @JSExport
    public void setQuality(double quality) {
        world.setQuality(quality);
    }

    @JSExport
    public void trim() {
        world.trim();
    }

    @JSExport
    public void setInstanceLimit(WebAsset asset, int instances) {
        world.setInstanceLimit(asset.asset(), instances);
    }

    @JSExport
    public void reserve(WebAsset asset, int instances) {
        world.reserve(asset.asset(), instances);
    }

    @JSExport
    public WebBody addCollider() {
        return new WebBody(world.addCollider());
    }

    @JSExport
    public WebBody addTrigger() {
        return new WebBody(world.addTrigger());
    }

    @JSExport
    public WebForce addForce() {
        return new WebForce(world.addForce());
    }

    @JSExport
    public void listen(WebListener.Receiver receiver) {
        world.addListener(new WebListener(receiver, owners));
    }
}

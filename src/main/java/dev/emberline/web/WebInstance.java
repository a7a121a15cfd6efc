package dev.emberline.web;

import dev.emberline.core.param.Param;
import dev.emberline.core.read.JsonReader;
import dev.emberline.core.read.ReadReport;
import dev.emberline.core.read.TreeReader;
import dev.emberline.math.Bounds;
import dev.emberline.modules.Modules;
import dev.emberline.runtime.CulledEffect;
import dev.emberline.runtime.EffectInstance;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSExport;

/** An {@link EffectInstance}, for JavaScript. */
public final class WebInstance {
    final EffectInstance instance;
    private final WebWorld world;
    private final Bounds box = new Bounds();
    private @Nullable CulledEffect culled;

    WebInstance(WebWorld world, EffectInstance instance) {
        this.world = world;
        this.instance = instance;
    }

    @JSExport
    public void play() {
        instance.play();
    }

    @JSExport
    public void pause() {
        instance.pause();
    }

    @JSExport
    public void stop() {
        instance.stop();
    }

    @JSExport
    public void clear() {
        instance.clear();
    }

    @JSExport
    public void seek(double seconds) {
        instance.seek(seconds);
    }

    @JSExport
    public void simulate(double seconds) {
        instance.simulate(seconds);
    }

    @JSExport
    public void setEmitting(boolean on) {
        instance.setEmitting(on);
    }

    @JSExport
    public void setImportance(double importance) {
        instance.setImportance(importance);
    }

    @JSExport
    public void setPosition(double x, double y, double z) {
        instance.setPosition(x, y, z);
    }

    @JSExport
    public void teleport(double x, double y, double z) {
        instance.teleport(x, y, z);
    }

    @JSExport
    public void setRotation(double x, double y, double z) {
        instance.setRotation(x, y, z);
    }

    @JSExport
    public void setQuaternion(double x, double y, double z, double w) {
        instance.setQuaternion(x, y, z, w);
    }

    @JSExport
    public void setScale(double scale) {
        instance.setScale(scale);
    }

    @JSExport
    public void setFlipX(boolean flipped) {
        instance.setFlipX(flipped);
    }

    @JSExport
    public void setTint(int rgba) {
        instance.setTint(rgba);
    }

    @JSExport
    public void setHue(double degrees) {
        instance.setHue(degrees);
    }

    @JSExport
    public void setSpeed(double speed) {
        instance.setSpeed(speed);
    }

    @JSExport
    public void setLayer(int layer) {
        instance.setLayer(layer);
    }

    @JSExport
    public void setVisible(boolean visible) {
        instance.setVisible(visible);
    }

    @JSExport
    public void setInput(String name, double value) {
        instance.setInput(name, value);
    }

    @JSExport
    public void setColorInput(String name, int rgba) {
        instance.setColorInput(name, rgba);
    }

    @JSExport
    public void aim(String name, double x, double y, double z) {
        instance.aim(name, x, y, z);
    }

    @JSExport
    public double input(String name) {
        return instance.input(name);
    }

    @JSExport
    public double position(int axis) {
        return instance.position(axis);
    }

    @JSExport
    public double time() {
        return instance.time();
    }

    @JSExport
    public int particleCount() {
        return instance.particleCount();
    }

    @JSExport
    public boolean isEmitting() {
        return instance.isEmitting();
    }

    @JSExport
    public boolean isReleased() {
        return instance.isReleased();
    }

    @JSExport
    public boolean isPlaying() {
        return instance.isPlaying();
    }

    @JSExport
    public boolean isFinished() {
        return instance.isFinished();
    }

    @JSExport
    public boolean isAwake() {
        return instance.isAwake();
    }

    @JSExport
    public boolean isProcedural() {
        return instance.isProcedural();
    }

    @JSExport
    public void setPointInput(String name, double x, double y, double z) {
        instance.setInput(name, x, y, z);
    }

    @JSExport
    public void setSeed(double seed) {
        instance.setSeed((long) seed);
    }

    @JSExport
    public double seed() {
        return (double) instance.seed();
    }

    @JSExport
    public String[] reasons(String emitter) {
        return instance.reasons(emitter).toArray(new String[0]);
    }

    @JSExport
    public void emit(@Nullable String emitter, int count) {
        if (emitter == null) {
            instance.emit(count);
        } else {
            instance.emit(emitter, count);
        }
    }

    @JSExport
    public void emitOne(
            String emitter, double x, double y, double z, double vx, double vy, double vz, double size, int rgba) {
        instance.emit(emitter, x, y, z, vx, vy, vz, size, rgba);
    }

    /** The least x, y and z and then the most, or nothing while it is empty. */
    @JSExport
    public double[] bounds() {
        return instance.bounds(box).isEmpty()
                ? new double[0]
                : new double[] {box.min(0), box.min(1), box.min(2), box.max(0), box.max(1), box.max(2)};
    }

    /** Sets a parameter to a value, each spelled as in a file. */
    @JSExport
    public void set(String emitter, String module, String key, String json) throws IOException {
        String path = module + "/" + key;
        set(
                emitter,
                Modules.find(module)
                        .flatMap(type -> type.section().find(key))
                        .orElseThrow(() -> new IllegalArgumentException("there is no parameter called " + path)),
                path,
                json);
    }

    private <M, T> void set(String emitter, Param<M, T> param, String path, String json) throws IOException {
        ReadReport report = new ReadReport(path);
        instance.set(emitter, param, TreeReader.read(param, JsonReader.read(json, report), report));
    }

    /** Pauses and hides it while a sphere round it is out of view, or with a radius of 0 no longer does. */
    @JSExport
    public void cull(double radius, double catchUp) {
        if (culled != null) {
            culled.close();
        }
        culled = radius > 0 ? world.group.cull(instance, radius).setCatchUp(catchUp) : null;
    }

    @JSExport
    public void release() {
        cull(0, 0);
        world.owners.remove(instance);
        instance.release();
    }
}

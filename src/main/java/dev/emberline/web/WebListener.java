package dev.emberline.web;

import dev.emberline.core.param.Names;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectListener;
import dev.emberline.runtime.ParticleEvent;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** Passes a world's events on to the page, with the page's own objects for the asset and the instance. */
record WebListener(Receiver receiver, Map<Object, JSObject> owners) implements EffectListener {
    /** What {@code world.ts} gives to a world. */
    interface Receiver extends JSObject {
        /**
         * Takes one event.
         *
         * @param name that of a marker, or of a particle's emitter
         * @param vectors a position, and for a particle its velocity and the surface's normal
         */
        void hear(String type, String name, @Nullable JSObject asset, @Nullable JSObject instance, double[] vectors);
    }

    @Override
    public void collided(ParticleEvent event) {
        double[] vectors = new double[9];
        for (int axis = 0; axis < 3; axis++) {
            vectors[axis] = event.position(axis);
            vectors[3 + axis] = event.velocity(axis);
            vectors[6 + axis] = event.normal(axis);
        }
        receiver.hear(
                Names.key(event.type()),
                event.emitter(),
                owners.get(event.asset()),
                owners.get(event.instance()),
                vectors);
    }

    @Override
    public void triggered(ParticleEvent event) {
        collided(event);
    }

    @Override
    public void marker(
            String name, EffectAsset asset, @Nullable EffectInstance instance, double x, double y, double z) {
        receiver.hear("marker", name, owners.get(asset), owners.get(instance), new double[] {x, y, z});
    }

    @Override
    public void finished(EffectAsset asset, @Nullable EffectInstance instance) {
        receiver.hear("finished", "", owners.get(asset), owners.get(instance), new double[0]);
    }
}

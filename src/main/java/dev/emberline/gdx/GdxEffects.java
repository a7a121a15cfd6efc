package dev.emberline.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Quaternion;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectInstance;
import dev.emberline.runtime.EffectWorld;
import dev.emberline.runtime.Launch;
import dev.emberline.runtime.ParticleEvent;

/** The runtime's calls with libGDX's colours and vectors. None of them allocates, or keeps what it is given. */
public final class GdxEffects {
    private GdxEffects() {}

    public static void fire(EffectWorld world, EffectAsset asset, Vector2 at) {
        world.fire(asset, at.x, at.y);
    }

    public static void fire(EffectWorld world, EffectAsset asset, Vector3 at) {
        world.fire(asset, at.x, at.y, at.z);
    }

    public static Launch at(Launch launch, Vector2 at) {
        return launch.at(at.x, at.y);
    }

    public static Launch at(Launch launch, Vector3 at) {
        return launch.at(at.x, at.y, at.z);
    }

    public static Launch tint(Launch launch, Color color) {
        return launch.tint(rgba(color));
    }

    public static EffectInstance setPosition(EffectInstance instance, Vector2 at) {
        return instance.setPosition(at.x, at.y);
    }

    public static EffectInstance setPosition(EffectInstance instance, Vector3 at) {
        return instance.setPosition(at.x, at.y, at.z);
    }

    public static EffectInstance setRotation(EffectInstance instance, Quaternion turn) {
        return instance.setQuaternion(turn.x, turn.y, turn.z, turn.w);
    }

    public static EffectInstance setTint(EffectInstance instance, Color color) {
        return instance.setTint(rgba(color));
    }

    public static EffectInstance setColorInput(EffectInstance instance, String name, Color color) {
        return instance.setColorInput(name, rgba(color));
    }

    public static EffectInstance aim(EffectInstance instance, String name, Vector2 at) {
        return instance.aim(name, at.x, at.y);
    }

    public static EffectInstance aim(EffectInstance instance, String name, Vector3 at) {
        return instance.aim(name, at.x, at.y, at.z);
    }

    /** Where a particle was, written into a vector of yours. */
    public static Vector2 position(ParticleEvent event, Vector2 out) {
        return out.set((float) event.position(0), (float) event.position(1));
    }

    public static Vector3 position(ParticleEvent event, Vector3 out) {
        return out.set((float) event.position(0), (float) event.position(1), (float) event.position(2));
    }

    /** As 0xRRGGBBAA. Unlike {@link Color#rgba8888(Color)} it rounds, and holds each channel within its range. */
    public static int rgba(Color color) {
        return rgba(color, 1);
    }

    static int rgba(Color color, float opacity) {
        return channel(color.r) << 24 | channel(color.g) << 16 | channel(color.b) << 8 | channel(color.a * opacity);
    }

    private static int channel(float value) {
        return Math.max(0, Math.min(255, Math.round(255 * value)));
    }
}

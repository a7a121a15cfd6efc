package dev.emberline.tools.importer.unity;

import dev.emberline.core.param.Param;
import dev.emberline.math.Vec2;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Notes;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Scalar;
import java.util.List;
import java.util.function.Consumer;

/** One particle system, with the emitter that it is becoming. */
record UnitySystem(
        YamlNode system, YamlNode renderer, Placement placement, ParticleAxes particles, EmitterDraft emitter) {
    /** Unity's positive angles are clockwise, and most are stored in radians. */
    static final double CLOCKWISE_RADIANS = -180 / Math.PI;

    MinMaxReader values() {
        return new MinMaxReader(emitter);
    }

    Scalar scalar(YamlNode node, String setting, double absent) {
        return values().scalar(node, setting, absent);
    }

    /** Sets a parameter to a MinMaxCurve, unchanged. */
    <M> void copy(Param<M, Scalar> param, YamlNode node, String setting, double absent) {
        emitter.set(param, scalar(node, setting, absent));
    }

    /** Maps a module if it is on. */
    void ifOn(String module, Consumer<YamlNode> mapping) {
        if (system.get(module).isOn()) {
            mapping.accept(system.get(module));
        }
    }

    /** Whether it neither emits nor draws, as a system does that only plays those below it. */
    boolean isFolder() {
        return !system.get("EmissionModule").isOn() && renderer.exists() && !renderer.flag("m_Enabled", true);
    }

    /** Notes a number or a MinMaxCurve that we lack, unless it has the value at which it does nothing. */
    void dropUnless(double idle, YamlNode node, String setting, String detail) {
        if (!Scalars.is(new MinMaxReader(new Notes()).scalar(node, setting, idle), idle)) {
            emitter.dropped(setting, detail);
        }
    }

    /** Reads a mode, which Unity stores as its index. */
    <T> T choice(YamlNode node, String setting, List<T> options) {
        int index = (int) node.number(0);
        if (index >= 0 && index < options.size()) {
            return options.get(index);
        }
        emitter.approximated(setting, "the unknown mode " + index + " becomes the default");
        return options.get(0);
    }

    static Vec2 speedRange(YamlNode module) {
        return new Vec2(module.get("range").number("x", 0), module.get("range").number("y", 1));
    }
}

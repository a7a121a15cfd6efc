package dev.emberline.tools.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.math.Pose;
import dev.emberline.core.module.Coloring;
import dev.emberline.core.module.InstanceLook;
import dev.emberline.core.motion.RunningEmitter;
import dev.emberline.core.pool.Column;
import dev.emberline.core.pool.Columns;
import dev.emberline.core.pool.ParticleArrays;
import dev.emberline.core.seek.Simulation;
import dev.emberline.math.Bounds;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/** Writes the line that {@code sample} prints for one time. */
final class SampleWriter {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    private SampleWriter() {}

    static void write(PrintWriter out, double time, Simulation simulation, boolean summary) throws IOException {
        InstanceLook look = new InstanceLook();
        look.inputs = simulation.context().inputs;
        try (JsonGenerator json = JSON.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField("time", time);
            json.writeArrayFieldStart("emitters");
            for (int i = 0; i < simulation.size(); i++) {
                RunningEmitter running = simulation.emitter(i);
                json.writeStartObject();
                json.writeStringField("name", running.compiled().source.name());
                json.writeBooleanField("procedural", running.compiled().isProcedural());
                json.writeNumberField("count", running.shown().count());
                writeBounds(json, running);
                if (!summary) {
                    writeParticles(
                            json,
                            running.shown(),
                            running.compiled().inWorld ? new Pose() : simulation.context().pose,
                            running.compiled().coloring,
                            look);
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        out.println();
    }

    private static void writeBounds(JsonGenerator json, RunningEmitter running) throws IOException {
        Bounds box = new Bounds();
        running.includeBounds(box);
        if (box.isEmpty()) {
            json.writeNullField("bounds");
        } else {
            json.writeObjectFieldStart("bounds");
            writeVector(json, "min", 3, box::min);
            writeVector(json, "max", 3, box::max);
            json.writeEndObject();
        }
    }

    private static void writeParticles(
            JsonGenerator json, ParticleArrays pool, Pose pose, Coloring coloring, InstanceLook look)
            throws IOException {
        json.writeArrayFieldStart("particles");
        for (int index = 0; index < pool.count(); index++) {
            int i = index;
            ToDoubleFunction<Column<float[]>> of = attribute -> pool.has(attribute) ? pool.column(attribute)[i] : 0;
            json.writeStartObject();
            json.writeNumberField("age", (float) of.applyAsDouble(Columns.AGE));
            json.writeNumberField("lifetime", (float) of.applyAsDouble(Columns.LIFETIME));
            writeVector(
                    json,
                    "position",
                    3,
                    c -> pose.point(
                            c, of.applyAsDouble(Columns.X), of.applyAsDouble(Columns.Y), of.applyAsDouble(Columns.Z)));
            writeVector(json, "velocity", 3, c -> of.applyAsDouble(Columns.VELOCITY.get(c)));
            writeVector(json, "size", 2, c -> of.applyAsDouble(c == 0 ? Columns.WIDTH : Columns.HEIGHT));
            json.writeNumberField("rotation", (float) of.applyAsDouble(Columns.ROTATION));
            float[] color = new float[4];
            for (int c = 0; c < 4; c++) {
                color[c] = (float) of.applyAsDouble(Columns.COLOR.get(c));
            }
            coloring.apply(look, color);
            writeVector(json, "color", 4, c -> Numbers.clamp(color[c], 0, 1));
            json.writeNumberField("frame", (int) of.applyAsDouble(Columns.FRAME));
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static void writeVector(JsonGenerator json, String name, int length, IntToDoubleFunction component)
            throws IOException {
        json.writeArrayFieldStart(name);
        for (int c = 0; c < length; c++) {
            // Adding 0 turns −0 into 0.
            json.writeNumber((float) component.applyAsDouble(c) + 0f);
        }
        json.writeEndArray();
    }
}

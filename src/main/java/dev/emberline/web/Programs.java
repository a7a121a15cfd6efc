package dev.emberline.web;

import dev.emberline.core.geometry.Material;
import dev.emberline.core.geometry.Shaders;
import dev.emberline.core.geometry.SurfaceUniforms;
import dev.emberline.core.param.Names;
import dev.emberline.modules.Dissolve;
import dev.emberline.modules.TextureSheet;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;

/** A device's programs, each compiled when it is first needed, and the setting of their uniforms. */
final class Programs {
    /** Each is called {@code u_} and its name in small letters. */
    enum Uniform {
        COMBINED,
        VIEW,
        LEVELS,
        SHEET,
        IMAGE,
        REGION,
        SAMPLING,
        STRIP,
        EDGES,
        TEXEL,
        ROWS,
        COLUMNS,
        POOL,
        FRAME,
        MATERIAL,
        ITEMS,
        STEP,
        THRESHOLD,
        SHRINK,
        RADIUS,
        LAYER
    }

    final int itemVectors;
    private final Device device;
    private final Shaders.Library library;
    private final FloatBuffer numbers;
    private final float[] vector = new float[4];
    private final Map<String, JSObject> byKey = new HashMap<>(), unmippedByKey = new HashMap<>();

    /** By whether they read a pool, dissolve and blend frames, which are a bit each. */
    private final @Nullable JSObject[] plain = new JSObject[8];

    Programs(Device device) {
        this.device = device;
        library = device::source;
        itemVectors = SurfaceUniforms.itemVectors(device.vertexVectors());
        numbers = ItemRows.buffer(4 * (itemVectors + SurfaceUniforms.OTHER_VECTORS));
    }

    void usePlain(boolean pool, int steps) {
        int index = (pool ? 1 : 0)
                + ((steps & Dissolve.STEP.bit()) == 0 ? 0 : 2)
                + ((steps & TextureSheet.NEXT_FRAME.bit()) == 0 ? 0 : 4);
        JSObject program = plain[index];
        if (program == null) {
            plain[index] = program =
                    compile(library.plain(pool ? Shaders.Input.POOL_TEXTURE : Shaders.Input.ITEM_TEXTURE, steps));
        }
        device.useProgram(program);
    }

    void useSurface(Material material, boolean unmipped) {
        Map<String, JSObject> known = unmipped ? unmippedByKey : byKey;
        if (!known.containsKey(material.programKey)) {
            known.put(material.programKey, compile(library.surface(material, itemVectors, true, unmipped)));
        }
        device.useProgram(known.get(material.programKey));
    }

    void usePass(String pass) {
        if (!byKey.containsKey(pass)) {
            byKey.put(pass, compile(library.bloom(pass)));
        }
        device.useProgram(byKey.get(pass));
    }

    private JSObject compile(Shaders source) {
        return device.createProgram(
                source.vertex(),
                source.fragment(),
                Stream.of(Uniform.values())
                        .map(uniform -> "u_" + Names.key(uniform))
                        .toArray(String[]::new));
    }

    @SuppressWarnings("EnumOrdinal") // the device is given the names in this order
    void set(Uniform uniform, float[] values, int count) {
        numbers.clear();
        numbers.put(values, 0, count);
        device.setUniform(uniform.ordinal(), numbers, count);
    }

    /** Sets a float or a vector. What it has no room for is dropped. */
    void set(Uniform uniform, double x, double y, double z, double w) {
        vector[0] = (float) x;
        vector[1] = (float) y;
        vector[2] = (float) z;
        vector[3] = (float) w;
        set(uniform, vector, vector.length);
    }
}

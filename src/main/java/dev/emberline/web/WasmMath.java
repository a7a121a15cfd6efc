package dev.emberline.web;

import org.teavm.interop.Import;

/** What {@link ExactArithmetic} calls in place of {@link Math#abs}, which TeaVM compiles to a branch. {@code math.wat} has the bodies. */
final class WasmMath {
    private WasmMath() {}

    @Import(module = "teavmMath", name = "absFloat")
    static native float abs(float value);

    @Import(module = "teavmMath", name = "absDouble")
    static native double abs(double value);
}

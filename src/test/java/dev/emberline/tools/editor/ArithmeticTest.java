package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5|1.5",
                ".5|0.5",
                "360 / 8|45",
                "2+3*4|14",
                "(2+3)*4|20",
                "8-2-1|5",
                "0.1+0.2|0.3",
                "−2×−3|6",
                "1e3|1000"
            })
    void readsSums(String typed, double value) {
        assertThat(Arithmetic.evaluate(typed)).hasValue(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "abc", "1/0", "2+", "(1", "1 2", "1,000.5", "NaN", "1e999"})
    void refusesWhatHasNoFiniteValue(String typed) {
        assertThat(Arithmetic.evaluate(typed)).isEmpty();
    }

    @Test
    void refusesBracketsDeepEnoughToOverflowTheStack() {
        assertThat(Arithmetic.evaluate("(".repeat(100_000))).isEmpty();
    }
}

package dev.plumbline.inspectors.form;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.field.Unit;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5|1.5",
                "1.5|1.5",
                ",5|0.5",
                "−2|-2",
                "1e3|1000",
                "25 cm|0.25",
                "2 m|2",
                "(3 + 1) / 8|0.5",
                "1 + 2 * 3|7",
                "+=0,5|10.5",
                "*=2|20",
                "-3|-3"
            })
    void readsWhatDesignersType(String typed, double expected) {
        assertThat(Arithmetic.read(typed, Unit.METRES).apply(10.0)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NaN", "Infinity", "1e999", "1/0", "1,5,2", "1,000.5", "(1", "2 kg", "0x10", "1 2"})
    void refusesAllElse(String typed) {
        assertThatThrownBy(() -> Arithmetic.read(typed, Unit.METRES).apply(10.0))
                .isInstanceOf(Refusal.class);
    }
}

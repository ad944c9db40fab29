package dev.plumbline.scene.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.scene.Rounding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordsTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0 m",
        "0.0000004, 0.0004 mm",
        "0.004, 4 mm",
        "0.00996, 1 cm",
        "-0.032, -3.2 cm",
        "0.0996, 0.1 m",
        "5.5, 5.5 m",
        "1234.567, 1234.57 m",
        "Infinity, ∞ m"
    })
    void aLengthTakesTheUnitThatSuitsIt(double metres, String expected) {
        assertThat(Words.length(metres)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "1, body, 1 body",
        "2000, body, '2,000 bodies'",
        "2, key, 2 keys",
        "0, patch, 0 patches",
        "2, mesh, 2 meshes",
        "3, box, 3 boxes"
    })
    void aCountHasItsNounsPlural(long count, String noun, String expected) {
        assertThat(Words.count(count, noun)).isEqualTo(expected);
    }

    @Test
    void roundingLeavesShortDecimalsAndNoNegativeZero() {
        assertThat(Rounding.denoise(0.1 + 0.2)).isEqualTo(0.3);
        assertThat(Rounding.denoise(0.123456789)).isEqualTo(0.123456789);
        assertThat(Rounding.tidy(0.123456789)).isEqualTo(0.123457);
        assertThat(Double.toString(Rounding.tidy(-1e-9))).isEqualTo("0.0");
        assertThat(Rounding.toDecimals(1e300, 12)).isEqualTo(1e300);
    }
}

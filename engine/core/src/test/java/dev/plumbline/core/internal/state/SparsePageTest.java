package dev.plumbline.core.internal.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SparsePageTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 63, 64, 65, 1024})
    void keepsEveryBitAndIsSharedOnlyWhileNothingChanges(int length) {
        Random random = new Random(length);
        double[] choices = {0, 0, -0.0, 1.5, Double.MIN_VALUE};
        double[] values = random.ints(length + 3, 0, choices.length)
                .mapToDouble(i -> choices[i])
                .toArray();
        SparsePage page = (SparsePage) SparsePage.of(values, 3, values.length, null);

        double[] restored = random.doubles(length).toArray();
        page.copyTo(restored, 0);
        assertThat(Arrays.equals(restored, 0, length, values, 3, values.length)).isTrue();
        assertThat(SparsePage.of(values, 3, values.length, page)).isSameAs(page);
        assertThat(SparsePage.of(values, 3, values.length - 1, page)).isNotSameAs(page);
        for (int i = 3; i < values.length; i++) {
            values[i] = -values[i];
            assertThat(SparsePage.of(values, 3, values.length, page)).isNotSameAs(page);
            values[i] = -values[i];
        }
    }

    @Test
    void zerosTakeOneBitEach() {
        int[] values = new int[1024];
        values[700] = -9;
        SparsePage page = (SparsePage) SparsePage.of(values, 0, values.length, null);
        assertThat(page.bytes()).isEqualTo(1024 / 8 + Integer.BYTES);

        int[] restored = new Random(1).ints(1024).toArray();
        page.copyTo(restored, 0);
        assertThat(restored).isEqualTo(values);
    }
}

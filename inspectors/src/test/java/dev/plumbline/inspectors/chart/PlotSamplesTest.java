package dev.plumbline.inspectors.chart;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PlotSamplesTest {
    @Test
    void aGapOfAnyLengthHasNoFigures() {
        Samples.Builder builder = new Samples.Builder();
        builder.add(3, 1);
        builder.add(4, 2);
        builder.add(1_900_000_000, 7);
        Samples samples = builder.build();
        assertThat(samples.at(4)).isEqualTo(2);
        assertThat(samples.at(5)).isNaN();
        assertThat(samples.tickAfter(4)).isEqualTo(samples.last()).isEqualTo(1_900_000_000);
        assertThat(samples.over(4, Integer.MAX_VALUE).getSum()).isEqualTo(9);
    }
}

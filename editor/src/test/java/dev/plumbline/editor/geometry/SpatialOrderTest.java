package dev.plumbline.editor.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpatialOrderTest {
    @Test
    void aShuffledGridComesInSquares() {
        List<Vec3> points = new ArrayList<>(IntStream.range(0, 32 * 32)
                .mapToObj(i -> new Vec3(i % 32 - 16, 5, 1e8 + Math.floorDiv(i, 32)))
                .toList());
        Collections.shuffle(points, new Random(3));

        int[] order = SpatialOrder.ofPoints(points, 16);

        assertThat(Arrays.stream(order).sorted().toArray())
                .isEqualTo(IntStream.range(0, points.size()).toArray());
        for (int side : new int[] {4, 8, 16}) {
            for (int first = 0; first < order.length; first += side * side) {
                List<Vec3> run = Arrays.stream(order, first, first + side * side)
                        .mapToObj(points::get)
                        .toList();
                assertThat(Bounds.around(run).size()).isEqualTo(new Vec3(side - 1, 0, side - 1));
            }
        }
    }

    @Test
    void fewPointsAndEqualOnesKeepTheirOrder() {
        assertThat(SpatialOrder.ofPoints(List.of(), 4)).isEmpty();
        assertThat(SpatialOrder.ofPoints(List.of(Vec3.X, Vec3.ZERO, Vec3.Y), 4)).containsExactly(0, 1, 2);
        assertThat(SpatialOrder.ofPoints(Collections.nCopies(5, Vec3.X), 2)).containsExactly(0, 1, 2, 3, 4);
    }
}

package dev.plumbline.core.internal.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SteadyOrderTest {
    @Test
    void whateverCameBeforeItGivesTheSortedSet() {
        Random random = new Random(1);
        SteadyOrder order = new SteadyOrder();
        long[] keys = IntStream.range(0, 200).asLongStream().toArray();
        for (int round = 0; round < 300; round++) {
            for (int i = 0; i < 5; i++) {
                int value = random.nextInt(keys.length);
                keys[value] = 1000L * random.nextInt(1000) + value;
            }
            List<Integer> added =
                    random.ints(random.nextInt(600), 0, keys.length).boxed().toList();
            added.forEach(value -> order.add(keys[value], value));
            order.sort();
            assertThat(IntStream.range(0, order.size()).mapToObj(order::get).toList())
                    .isEqualTo(added.stream()
                            .distinct()
                            .sorted(Comparator.comparingLong(value -> keys[value]))
                            .toList());
        }
    }
}

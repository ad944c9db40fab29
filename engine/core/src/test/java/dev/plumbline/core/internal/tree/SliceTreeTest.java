package dev.plumbline.core.internal.tree;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SliceTreeTest {
    private final Random random = new Random(1);

    private Aabb box(double far, double size) {
        V3 centre = new V3().set(far + random.nextInt(100), random.nextInt(3), far + 100 * random.nextDouble());
        return new Aabb()
                .setAround(centre, size * random.nextDouble(), size * random.nextInt(2), size * random.nextDouble());
    }

    @ParameterizedTest
    @CsvSource({"0,0", "1,0", "64,0", "65,0", "1500,1e6", "9000,0"})
    void itYieldsInOrderAllThatBruteForceFindsAndFewOthers(int count, double far) {
        List<Aabb> boxes = IntStream.range(0, count)
                .mapToObj(i -> box(far, i % 500 == 0 ? 40 : 1))
                .toList();
        float[] stored = new float[6 * count];
        for (int i = 0; i < count; i++) {
            boxes.get(i).store(stored, 6 * i);
        }
        int[] items = IntStream.range(0, count).toArray();
        SliceTree tree = new SliceTree(TreeBuilder.build(stored, items, 4), stored, items);
        SliceWalk walk = new SliceWalk();
        for (int trial = 0; trial < 100; trial++) {
            Aabb probe = box(far, trial % 20 == 0 ? 30 : 2);
            List<Integer> yielded = new ArrayList<>();
            walk.begin(probe);
            for (int place = walk.next(tree); place != TreeWalk.DONE; place = walk.next(tree)) {
                yielded.add(place);
            }
            Set<Integer> wanted = IntStream.range(0, count)
                    .filter(place -> boxes.get(items[place]).overlaps(probe))
                    .boxed()
                    .collect(Collectors.toSet());
            assertThat(new HashSet<>(yielded).containsAll(wanted)).isTrue();
            assertThat(yielded).isSorted().doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(2 * wanted.size() + 20);
        }
    }
}

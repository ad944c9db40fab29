package dev.plumbline.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ItemsTest {
    @Test
    void randomEditsAndTheirDifferencesMatchAPlainMap() {
        Random random = new Random(1);
        Items<Marker> items = Items.empty();
        Map<String, Marker> model = new LinkedHashMap<>();
        for (int step = 0; step < 1000; step++) {
            Items<Marker> earlier = items;
            Map<String, Marker> before = new LinkedHashMap<>(model);
            List<Marker> markers = Stream.generate(
                            () -> Marker.of("m" + random.nextInt(600)).withPosition(Vec3.X.times(random.nextInt(3))))
                    .limit(1 + step % 3)
                    .toList();
            if (random.nextInt(5) == 0) {
                items = items.without(markers.stream().map(Marker::id).toList());
                markers.forEach(marker -> model.remove(marker.id()));
            } else {
                items = markers.size() == 1 ? items.with(markers.get(0)) : items.withAll(markers);
                markers.forEach(marker -> model.put(marker.id(), marker));
            }
            assertThat(List.copyOf(items)).isEqualTo(List.copyOf(model.values()));
            assertThat(List.copyOf(earlier)).isEqualTo(List.copyOf(before.values()));
            String id = "m" + random.nextInt(600);
            assertThat(items.find(id)).isEqualTo(model.get(id));
            assertThat(items.changesSince(earlier))
                    .isEqualTo(new Items.Changes<>(
                            model.values().stream()
                                    .filter(m -> !before.containsKey(m.id()))
                                    .toList(),
                            model.values().stream()
                                    .filter(m -> !m.equals(before.getOrDefault(m.id(), m)))
                                    .toList(),
                            before.values().stream()
                                    .filter(m -> !model.containsKey(m.id()))
                                    .toList()));
        }
        assertThat(items.size()).isGreaterThan(256);
    }

    @Test
    void appendingOneByOneKeepsEveryIdFindable() {
        Items<Marker> items = Items.empty();
        for (int i = 0; i < 300; i++) {
            items = items.with(Marker.of("m" + i));
            assertThat(items.positionOf("m" + i / 2)).isEqualTo(i / 2);
            assertThat(items.has("other")).isFalse();
        }
        Items<Marker> renamed = items.withAt(200, Marker.of("other"));
        assertThat(renamed.positionOf("other")).isEqualTo(200);
        assertThat(renamed.has("m200")).isFalse();
    }
}

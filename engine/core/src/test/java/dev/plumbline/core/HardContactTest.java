package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Thin stacks, and heavy loads on light bodies. */
class HardContactTest extends Stage {
    @ParameterizedTest
    @CsvSource({
        "30, 0.002, 0.025, 60, 9.81",
        "26, 0.0005, 0.08, 60, 9.81",
        "15, 0.02, 0.2, 30, 9.81",
        "12, 0.01, 0.1, 120, 30",
        "6, 0.3, 0.3, 60, 200"
    })
    void aStackKeepsItsHeightAndSleeps(int count, double thickness, double width, double rate, double gravity) {
        world = new World(rate);
        world.setGravity(v(0, -gravity, 0));
        floor();
        BodyId top = stack(count, thickness, width).get(count - 1);
        run(2);
        assertThat(world.position(top).y()).isCloseTo((count - 0.5) * thickness, within(0.04 * count * thickness));
        assertThat(world.isAsleep(top)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"10, 0.001, 0.02, 0.3", "20, 0.001, 0.016, 1.5", "8, 0.004, 0.05, 0.5", "5, 0.02, 0.15, 2"})
    void aDieLandsOnADeckAndLeavesItInOrder(int count, double thickness, double size, double drop) {
        floor();
        List<BodyId> cards = stack(count, thickness, 4 * size);
        BodyId die = world.add(dynamic(Shape.box(size, size, size)).position(size / 4, drop, size / 3));
        run(2);
        for (int i = 0; i < count; i++) {
            assertThat(world.position(cards.get(i)).y())
                    .as("card %d", i)
                    .isCloseTo((i + 0.5) * thickness, within(0.06 * (i + 2) * thickness));
        }
        assertThat(world.position(die).y()).isCloseTo(count * thickness + size / 2, within(thickness));
    }

    @ParameterizedTest
    @CsvSource({"30, 1, 1, 60", "250, 1, 4, 30", "1000, 2, 2, 60", "10000, 1, 0.5, 120", "100, 3, 3, 60"})
    void aHeavyLoadWithNoRestitutionStaysDown(double ratio, int lights, double drop, double rate) {
        world = new World(rate);
        world.setSleep(false);
        floor();
        BodyId light = stack(lights, 0.2, 0.3).get(0);
        double rest = 0.2 * lights + 0.4;
        BodyId load = world.add(
                dynamic(Shape.box(0.8, 0.8, 0.8)).position(0, rest + drop, 0).mass(ratio * world.mass(light)));
        run(Math.sqrt(2 * drop / G) + 2 / rate);
        run(1, () -> assertThat(world.position(load).y()).isBetween(rest - 0.04, rest + 0.02));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.04, 0.06, 0.2})
    void thinBarsThatFallTogetherLandInOrder(double spacing) {
        floor();
        List<BodyId> bars = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            bars.add(world.add(dynamic(Shape.box(0.2, 0.008, 0.1)).position(0, 1 + i * spacing, 0)));
        }
        run(2);
        for (int i = 0; i < 8; i++) {
            assertThat(world.position(bars.get(i)).y()).as("bar %d", i).isCloseTo(0.008 * (i + 0.5), within(0.003));
        }
    }

    @Test
    void aStackIsTheSameWhateverElseIsInTheWorld() {
        List<Vec3> ends = new ArrayList<>();
        for (int others = 0; others < 2; others++) {
            world = new World();
            floor();
            stack(6, 0.002, 0.1);
            BodyId die = world.add(dynamic(Shape.box(0.03, 0.03, 0.03)).position(0.01, 0.3, 0));
            for (int i = 0; i < 9 * others; i++) {
                world.add(dynamic(Shape.box(0.1, 0.002, 0.1)).position(5, 0.001 + 0.04 * i, 0));
            }
            run(0.5);
            ends.add(world.position(die));
        }
        assertThat(ends.get(1)).isEqualTo(ends.get(0));
    }

    private List<BodyId> stack(int count, double thickness, double width) {
        List<BodyId> all = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            all.add(world.add(dynamic(Shape.box(width, thickness, width))
                    .position(0, (i + 0.5) * thickness, 0)
                    .rotation(new Quat(0, 0.01 * i, 0, 1).normalized())));
        }
        return all;
    }
}

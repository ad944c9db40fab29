package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a set holds: groups, indices, memory and fingerprints. */
class ColliderSetTest {
    private final ColliderQuery query = new ColliderQuery();

    private static Collider cube(double x, double y, double z) {
        return Collider.box(v(x, y, z), v(x + 1, y + 1, z + 1));
    }

    private static List<Collider> row(int group, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> cube(2 * i, 0, 2 * group).withTag(100L * group + i))
                .toList();
    }

    @Test
    void anIndexMeansOneColliderForAsLongAsItLives() {
        Dice dice = new Dice(1);
        ColliderSet set = new ColliderSet();
        Map<Integer, Collider> live = new HashMap<>();
        for (int edit = 0; edit < 300; edit++) {
            int group = dice.below(12);
            int[] before = set.indices(group);
            if (dice.oneIn(3)) {
                assertThat(set.remove(group)).isEqualTo(before.length);
                assertThat(set.hasGroup(group)).isFalse();
                IntStream.of(before).forEach(live::remove);
            } else {
                List<Collider> added = row(group, dice.below(9));
                set.add(group, added);
                for (int i = 0; i < added.size(); i++) {
                    assertThat(live.put(set.indices(group)[before.length + i], added.get(i)))
                            .isNull();
                }
            }
            assertThat(set.liveCount()).isEqualTo(live.size());
            for (int index = -1; index <= set.capacity(); index++) {
                assertThat(set.isLive(index) ? set.collider(index) : null).isEqualTo(live.get(index));
            }
        }
    }

    @Test
    void collidersGivenAtConstructionStay() {
        List<Collider> fixed = row(0, 3);
        ColliderSet set = new ColliderSet(fixed);
        for (long group : new long[] {0, -1, Long.MIN_VALUE, Long.MAX_VALUE}) {
            set.add(group, row(1, 2));
            assertThat(set.remove(group)).isEqualTo(2);
        }
        assertThat(set.liveCount()).isEqualTo(3);
        assertThat(IntStream.range(0, 3).mapToObj(set::collider)).isEqualTo(fixed);
    }

    @Test
    void boundsShrinkWhenAGroupLeaves() {
        ColliderSet set = new ColliderSet();
        assertThat(set.bounds()).isEmpty();
        set.add(1, List.of(cube(0, 0, 0)));
        set.add(2, List.of(cube(-9, 5, 0)));
        assertThat(set.bounds()).contains(new Bounds(v(-9, 0, 0), v(1, 6, 1)));
        set.remove(2);
        assertThat(set.bounds()).contains(new Bounds(Vec3.ZERO, v(1, 1, 1)));
    }

    @Test
    void aTurnedShapeHasTightBounds() {
        Bounds bounds = Collider.of(Shape.cylinder(1, 2), v(5, 0, 0), Quat.aboutAxis(Vec3.Y, 45))
                .bounds();
        assertNear(bounds.min(), v(4, -1, -1), 1e-12);
        assertNear(bounds.max(), v(6, 1, 1), 1e-12);
    }

    @Test
    void aLongWalkHoldsNoMoreMemoryThanItsStart() {
        ColliderSet set = new ColliderSet();
        IntStream.range(0, 20).forEach(group -> set.add(group, row(group, 30)));
        long bytes = set.bytesHeld();
        int capacity = set.capacity();
        for (int group = 20; group < 3000; group++) {
            set.remove(group - 20);
            set.add(group, row(group, 30));
        }
        assertThat(set.bytesHeld()).isEqualTo(bytes).isGreaterThan(600 * 6 * Double.BYTES);
        assertThat(set.capacity()).isEqualTo(capacity);
    }

    @Test
    void theFingerprintTellsContentsApartAndIgnoresHistory() {
        Shape log = Shape.cylinder(1, 2);
        List<Collider> variants = List.of(
                cube(0, 0, 0),
                cube(0, 0, 1e-9),
                cube(0, 0, 0).withTag(1),
                cube(0, 0, 0).withLayer(1),
                cube(0, 0, 0).withMask(1),
                Collider.of(Shape.sphere(0.5), v(0.5, 0.5, 0.5), Quat.IDENTITY),
                Collider.of(log, Vec3.ZERO, Quat.aboutAxis(Vec3.X, 30)),
                Collider.of(log, Vec3.ZERO, Quat.aboutAxis(Vec3.X, -30)));
        assertThat(variants.stream().map(one -> new ColliderSet(List.of(one)).fingerprint()))
                .doesNotHaveDuplicates();

        ColliderSet streamed = new ColliderSet(List.of(), 1);
        streamed.add(7, row(3, 5));
        streamed.add(1, variants.subList(4, 8));
        streamed.remove(7);
        streamed.add(2, variants.subList(0, 4));
        assertThat(streamed.fingerprint()).isEqualTo(new ColliderSet(variants).fingerprint());
    }

    @Test
    void absorbingKeepsGroupsAndLeavesTheOtherSetAlone() {
        ColliderSet set = new ColliderSet(row(0, 2));
        set.add(1, row(1, 3));
        ColliderSet other = new ColliderSet(row(2, 4));
        other.add(9, row(9, 2));
        other.add(1, row(3, 5));
        other.remove(9);
        long otherBefore = other.fingerprint();

        int[] moved = set.absorb(other);

        assertThat(moved).hasSize(other.capacity());
        for (int index = 0; index < moved.length; index++) {
            assertThat(moved[index] < 0 ? null : set.collider(moved[index]))
                    .isEqualTo(other.isLive(index) ? other.collider(index) : null);
        }
        assertThat(set.nearest(v(8.5, 3, 6.5), 5, query)).isTrue();
        assertThat(set.collider(query.collider()).tag()).isEqualTo(304);
        assertThat(set.remove(1)).isEqualTo(8);
        List<Collider> fixed = new ArrayList<>(row(0, 2));
        fixed.addAll(row(2, 4));
        assertThat(set.fingerprint()).isEqualTo(new ColliderSet(fixed).fingerprint());
        assertThat(other.fingerprint()).isEqualTo(otherBefore);
        assertThat(other.indices(1)).hasSize(5);
    }

    @Test
    void meshesAndCompoundsAreRefusedWithTheReason() {
        Shape mesh = Solid.ground(2, 1, (x, z) -> 0).shape();
        Shape compound = Solid.random(Solid.Kind.COMPOUND, new Dice(1), 1).shape();
        assertRefused("a mesh has no inside", () -> Collider.of(mesh, Vec3.ZERO, Quat.IDENTITY));
        assertRefused("one collider for each child", () -> Collider.of(compound, Vec3.ZERO, Quat.IDENTITY));
    }

    @Test
    void badArgumentsAreRefusedByName() {
        ColliderSet set = new ColliderSet(row(0, 1));
        AxisBox box = new AxisBox(1, 1, 1);
        Vec3 bad = v(0, Double.NaN, 0);
        assertRefused("max", () -> Collider.box(Vec3.ZERO, v(1, 0, 1)));
        assertRefused("min", () -> Collider.box(bad, v(1, 1, 1)));
        assertRefused("position", () -> Collider.of(Shape.sphere(1), bad, Quat.IDENTITY));
        assertRefused("rotation", () -> Collider.of(Shape.sphere(1), Vec3.ZERO, new Quat(0, 0, 0, 0)));
        assertRefused("layer", () -> cube(0, 0, 0).withLayer(64));
        assertRefused("layer", () -> query.layer(-1));
        assertRefused("cellSize", () -> new ColliderSet(List.of(), 0));
        assertRefused("sizeY", () -> box.setSize(2, -1, 2));
        assertRefused("y", () -> box.setCentre(bad));
        assertRefused("distance", () -> set.move(box, Axis.X, Double.NaN, query));
        assertRefused("to", () -> set.castSegment(Vec3.ZERO, bad, query));
        assertRefused("maxDistance", () -> set.nearest(Vec3.ZERO, -1, query));
        assertRefused("point", () -> set.anyWithin(bad, 1, query));
        assertRefused("index 1", () -> set.collider(1));
        assertRefused("other", () -> set.absorb(set));
        assertRefused("cell size", () -> set.absorb(new ColliderSet(row(1, 1), 2)));
        assertThat(box.bounds()).isEqualTo(new Bounds(v(-0.5, -0.5, -0.5), v(0.5, 0.5, 0.5)));
        assertThat(set.liveCount()).isEqualTo(1);
    }
}

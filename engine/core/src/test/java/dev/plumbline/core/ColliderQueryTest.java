package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Questions to a collider set, with answers worked out on paper. */
class ColliderQueryTest {
    private static final Collider FLOOR = Collider.box(v(-50, -1, -50), v(50, 0, 50));
    private static final Collider WALL = Collider.box(v(3, 0, -5), v(4, 3, 5)).withTag(1);

    private final ColliderSet room = new ColliderSet(List.of(FLOOR, WALL));
    private final ColliderQuery query = new ColliderQuery();
    private final AxisBox box = new AxisBox(1, 2, 1).setCentre(0, 1, 0);

    @Test
    void aBoxStopsFlushAndSlidesAlongWhatItTouches() {
        assertThat(room.move(box, Axis.X, 1e6, query)).isCloseTo(2.5, within(1e-12));
        assertThat(room.collider(query.collider())).isEqualTo(WALL);
        assertNear(query.normal(), v(-1, 0, 0), 0);
        assertNear(query.point(), v(3, 1, 0), 1e-12);
        assertThat(room.move(box, Axis.Y, -1, query)).isCloseTo(0, within(1e-12));
        assertThat(query.normalY()).isEqualTo(1);
        assertThat(room.move(box, Axis.Z, -2, query)).isEqualTo(-2);
        assertThat(query.found()).isFalse();
        assertThat(room.overlaps(box, query)).isFalse();
        assertNear(box.centre(), v(2.5, 1, -2), 1e-12);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e6, 9e8})
    void seamsBetweenTilesStopNothing(double far) {
        Dice dice = new Dice(2);
        List<Collider> tiles = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            // A turn about Y that is no quarter turn makes every second tile a general convex shape.
            Quat turn = Quat.aboutAxis(Vec3.Y, i % 2 * 10);
            tiles.add(Collider.of(Shape.box(0.7, 1, 3), v(far + 0.7 * i, far - 0.5 + dice.between(0, 2e-4), 0), turn));
        }
        ColliderSet set = new ColliderSet(tiles);
        box.setCentre(far, far + 1, 0);
        for (int tick = 0; tick < 250; tick++) {
            set.move(box, Axis.Y, -0.01, query);
            assertThat(query.found()).isTrue();
            assertThat(set.move(box, Axis.X, 0.1, query)).isEqualTo(0.1);
        }
        assertThat(box.y()).isCloseTo(far + 1, within(3e-4));
    }

    @Test
    void aBoxLandsOnARampByItsEdge() {
        Collider ramp = Collider.of(Shape.box(20, 2, 20), Vec3.ZERO, Quat.aboutAxis(Vec3.Z, 30));
        ColliderSet set = new ColliderSet(List.of(ramp));
        set.move(box.setCentre(0, 9, 0), Axis.Y, -20, query);
        double angle = Math.toRadians(30);
        assertThat(box.y() - 1).isCloseTo(1 / Math.cos(angle) + 0.5 * Math.tan(angle), within(5e-4));
        assertNear(query.normal(), v(-Math.sin(angle), Math.cos(angle), 0), 1e-6);
        assertThat(set.move(box, Axis.Z, 3, query)).isEqualTo(3);
        assertThat(set.move(box, Axis.X, 3, query)).isCloseTo(0, within(1e-3));
        assertThat(set.move(box, Axis.X, -3, query)).isEqualTo(-3);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 20})
    void fromInsideABoxGoesAnyWayButDeeper(double turn) {
        ColliderSet set =
                new ColliderSet(List.of(Collider.of(Shape.box(50, 4, 50), v(0, -2, 0), Quat.aboutAxis(Vec3.Y, turn))));
        box.setCentre(0, 0.8, 0);
        assertThat(set.move(box, Axis.Y, -1, query)).isZero();
        assertThat(query.startedInside()).isTrue();
        assertThat(set.move(box, Axis.X, 1, query)).isEqualTo(1);
        assertThat(set.move(box, Axis.Y, 0.1, query)).isEqualTo(0.1);
    }

    @Test
    void aBoxInACornerLeavesBothSolidsTheShortWayAndSaysSo() {
        List<Ejection> events = new ArrayList<>();
        query.onEject(events::add);
        assertThat(room.eject(box.setCentre(2.8, 0.6, 0), query)).isTrue();
        assertNear(box.centre(), v(2.5, 1, 0), 1e-12);
        assertThat(query.distance()).isCloseTo(0.5, within(1e-12));
        assertNear(query.normal(), v(-0.6, 0.8, 0), 1e-12);
        assertThat(room.eject(box, query)).isFalse();
        assertThat(events).containsExactly(new Ejection(0, v(2.8, 0.6, 0), box.centre()));
    }

    @Test
    void aBoxInTooNarrowAGapLeavesByItsEnd() {
        room.add(1, List.of(Collider.box(v(1.2, 0, -5), v(2.2, 3, 5))));
        room.eject(box.setCentre(2.6, 1, 4.5), query);
        assertNear(box.centre(), v(2.6, 1, 5.5), 1e-12);
    }

    @Test
    void aBoxBuriedInVoxelsComesOutOnTop() {
        List<Collider> voxels = new ArrayList<>();
        for (int i = 0; i < 20 * 20 * 20; i++) {
            Vec3 min = v(i % 20 - 10, i / 20 % 20 - 10, i / 400 - 10);
            voxels.add(Collider.box(min, min.plus(v(1, 1, 1))));
        }
        ColliderSet set = new ColliderSet(voxels);
        set.eject(box.setSize(1, 1, 1).setCentre(0.3, 2.2, 0.1), query);
        assertThat(set.overlaps(box, query)).isFalse();
        assertNear(box.centre(), v(0.3, 10.5, 0.1), 1e-9);
    }

    @Test
    void aSegmentMeetsTheFirstSurface() {
        assertThat(room.castSegment(v(0, 4, 0), v(6, -4, 0), query)).isTrue();
        assertThat(query.distance()).isCloseTo(5, within(1e-9));
        assertThat(room.collider(query.collider()))
                .as("a tie goes to the lower tag")
                .isEqualTo(FLOOR);
        assertThat(room.castSegment(v(0, 1, 0), v(2.999, 1, 0), query)).isFalse();
        assertThat(room.castSegment(v(0, 1, 0), v(3, 1, 0), query)).isTrue();
        assertThat(room.castSegment(v(3.5, 1, 0), v(3.5, 1, 0), query)).isTrue();
        assertThat(query.startedInside()).isTrue();
        assertThat(room.castSegment(v(-9e8, 3, 0), v(9e8, 3, 0), query))
                .as("in a face's plane")
                .isTrue();
        assertNear(query.point(), v(3, 3, 0), 1e-6);
    }

    @Test
    void theNearestPointIsFoundFromAnyDistance() {
        assertThat(room.nearest(v(7, 7, 0), 5, query)).isTrue();
        assertNear(query.point(), v(4, 3, 0), 0);
        assertNear(query.normal(), v(0.6, 0.8, 0), 1e-12);
        assertThat(room.anyWithin(v(7, 7, 0), 5, query)).isTrue();
        assertThat(room.anyWithin(v(7, 7, 0), 4.999, query)).isFalse();
        assertThat(room.nearest(v(0, -9e8, 0), Double.POSITIVE_INFINITY, query)).isTrue();
        assertThat(query.distance()).isEqualTo(9e8 - 1);
        assertThat(room.nearest(v(3.5, 1, 0), 0, query)).isTrue();
        assertThat(query.startedInside()).isTrue();
        assertThat(room.nearest(Vec3.ZERO, Double.POSITIVE_INFINITY, query.mask(0)))
                .isFalse();
    }

    @Test
    void eitherMaskHidesACollider() {
        ColliderSet set = new ColliderSet(List.of(FLOOR.withLayer(63).withMask(1L << 5)));
        box.setCentre(Vec3.ZERO);
        assertThat(set.overlaps(box, query)).isTrue();
        assertThat(set.overlaps(box, query.layer(5))).isTrue();
        assertThat(set.overlaps(box, query.layer(6))).isFalse();
        assertThat(set.overlaps(box, query.noLayer().mask(1L << 63))).isTrue();
        query.mask(Long.MAX_VALUE);
        assertThat(set.eject(box, query)).isFalse();
        assertThat(set.move(box, Axis.Y, -5, query)).isEqualTo(-5);
        assertThat(set.castSegment(v(0, 5, 0), v(0, -5, 0), query)).isFalse();
    }
}

package dev.plumbline.core;

import static dev.plumbline.core.Checks.touched;
import static dev.plumbline.core.Response.BLOCK;
import static dev.plumbline.core.Response.IGNORE;
import static dev.plumbline.core.Response.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which bodies block, touch or are ignored, and the order of the hits. */
class QueryFilterTest {
    private static final Shape PANE = Shape.box(0.5, 2, 2);
    private static final int GLASS = 63;
    private static final int BULLET = 33;

    private final BodySet set = new BodySet();
    private final Hits hits = new Hits();
    private final Query ray = Query.ray().along(Vec3.X, 100);

    private BodyId pane(double x, int layer) {
        return set.add(BodyDef.of(PANE).position(x, 0, 0).layer(layer));
    }

    @Test
    void everyCombinationOfFiltersFollowsTheRule() {
        for (int bits = 0; bits < 64 * 9; bits++) {
            boolean ignored = (bits & 1) != 0;
            boolean inQueryMask = (bits & 2) != 0;
            boolean inBodyMask = (bits & 4) != 0;
            boolean hasLayer = (bits & 8) != 0;
            boolean touchLayer = (bits & 16) != 0;
            boolean sensor = (bits & 32) != 0;
            List<Response> weakestFirst = List.of(IGNORE, TOUCH, BLOCK);
            int matrix = bits / 64 % 3;
            int sensors = bits / 64 / 3;

            int expected = hasLayer ? matrix : 2;
            expected = touchLayer ? Math.min(expected, 1) : expected;
            expected = sensor ? Math.min(expected, sensors) : expected;
            expected = ignored || !inQueryMask || (hasLayer && !inBodyMask) ? 0 : expected;

            BodySet one = new BodySet();
            one.setResponse(GLASS, BULLET, weakestFirst.get(matrix));
            BodyId body = one.add(BodyDef.of(PANE)
                    .position(3, 0, 0)
                    .layer(GLASS)
                    .sensor(sensor)
                    .mask(inBodyMask ? -1L : ~(1L << BULLET)));
            Query overlap = Query.overlap(Shape.sphere(5));
            for (Query query :
                    List.of(Query.ray().along(Vec3.X, 9), Query.sweep(PANE).along(Vec3.X, 9), overlap)) {
                query.mask(inQueryMask ? -1L : ~(1L << GLASS))
                        .touchLayers(touchLayer ? 1L << GLASS : 1)
                        .sensors(weakestFirst.get(sensors));
                if (hasLayer) {
                    query.layer(BULLET);
                }
                if (ignored) {
                    query.ignore(body);
                }
                int actual = one.query(query, hits) ? 2 : hits.touchCount();
                assertThat(actual).as("case %d", bits).isEqualTo(query == overlap ? Math.min(1, expected) : expected);
                assertThat(one.any(query, hits)).as("case %d", bits).isEqualTo(expected == 2);
            }
        }
    }

    @Test
    void touchesEndAtTheBlockAndTiesGoToTheFirstAddedEvenInAReusedSlot() {
        BodyId gone = pane(50, 0);
        pane(9, GLASS);
        BodyId first = pane(4, GLASS);
        BodyId wall = pane(7, 0);
        pane(7, 0);
        set.remove(gone);
        BodyId second = pane(4, GLASS);
        BodyId near = pane(2, GLASS);
        BodyId level = pane(7, GLASS);
        set.query(ray.touchLayers(1L << GLASS), hits);
        assertThat(hits.block().body()).isEqualTo(wall);
        assertThat(touched(hits)).containsExactly(near, first, second, level);
    }

    @Test
    void overflowKeepsTheNearestAndCountsOnlyTouchesBeforeTheBlock() {
        List<BodyId> panes = new ArrayList<>();
        for (int x = 90; x > 0; x--) {
            panes.add(0, pane(x, x == 71 ? 0 : GLASS));
        }
        ray.touchLayers(1L << GLASS);
        for (int most : new int[] {0, 1, 64, 69, 70, 71, Integer.MAX_VALUE}) {
            hits.setMaxTouches(most);
            set.query(ray, hits);
            assertThat(hits.block().body()).isEqualTo(panes.get(70));
            assertThat(touched(hits)).isEqualTo(panes.subList(0, Math.min(most, 70)));
            assertThat(hits.overflow()).isEqualTo(most < 70);
        }
    }

    @Test
    void aBodyOfManyPartsIsTouchedOnceAtItsNearest() {
        Shape.Child far = new Shape.Child(PANE, Vec3.X.times(5), Quat.IDENTITY);
        Shape.Child near = new Shape.Child(PANE, Vec3.X.times(2), Quat.IDENTITY);
        set.add(BodyDef.of(Shape.compound(List.of(far, near))));
        set.query(ray.touchLayers(1), hits);
        assertThat(hits.touchCount()).isEqualTo(1);
        assertThat(hits.touch(0).child()).isEqualTo(1);
        assertThat(hits.touch(0).distance()).isEqualTo(1.75);
    }

    @Test
    void aCallbackHasTheLastWordAndTellsSceneryApart() {
        pane(1, 0);
        BodyId door = set.add(BodyDef.of(PANE).position(2, 0, 0).type(BodyType.KINEMATIC));
        BodyId glass = pane(3, GLASS);
        pane(4, 0);
        ray.touchLayers(1L << GLASS)
                .callback((hit, proposed) -> hit.distance() < 1 ? IGNORE : hit.isStatic() ? BLOCK : TOUCH);
        set.query(ray, hits);
        assertThat(touched(hits)).containsExactly(door);
        assertThat(hits.block().body()).isEqualTo(glass);
        assertThat(set.nearest(ray, hits)).isTrue();
        assertThat(hits.block().body()).isEqualTo(glass);
    }

    @Test
    void aBufferSurvivesACallbackThatMisusesIt() {
        pane(1, 0);
        ray.callback((hit, proposed) -> set.any(Query.ray(), hits) ? BLOCK : TOUCH);
        assertThatIllegalStateException().isThrownBy(() -> set.query(ray, hits));
        assertThat(set.query(ray.callback(null), hits)).isTrue();
    }

    @Test
    void ignoringARemovedBodyDoesNotHideItsSuccessor() {
        BodyId old = pane(1, 0);
        set.remove(old);
        BodyId successor = pane(1, 0);
        assertThat(successor.index()).isEqualTo(old.index());
        assertThat(set.query(ray.ignore(old), hits)).isTrue();
    }
}

package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.plumbline.core.Reference.Convex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random collider sets against the slow reference, and against the same colliders with another history. */
class ColliderPropertyTest {
    private static final List<Axis> AXES = List.of(Axis.values());
    private static final List<Vec3> UNITS = List.of(Vec3.X, Vec3.Y, Vec3.Z);

    private final Dice dice = new Dice(3);
    private final List<Collider> colliders = new ArrayList<>();
    private final List<Convex> solids = new ArrayList<>();
    private final ColliderQuery query = new ColliderQuery();

    private ColliderSet scatter(int count, double reach, Vec3 origin) {
        for (int i = 0; i < count; i++) {
            Solid solid = Solid.random(dice.pick(Solid.Kind.CONVEX), dice, dice.oneIn(12) ? 12 : 3);
            Vec3 position = dice.point(reach);
            Quat rotation = dice.oneIn(2) ? Quat.aboutAxis(dice.pick(UNITS), 90) : dice.rotation();
            colliders.add(Collider.of(solid.shape(), position.plus(origin), rotation));
            solids.add(solid.at(position, rotation));
        }
        return new ColliderSet(colliders, 1.5);
    }

    private double least(ToDoubleFunction<Convex> measure) {
        return solids.stream().mapToDouble(measure).min().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e6})
    void segmentsAndNearestPointsAgreeWithTheReference(double far) {
        Vec3 origin = v(far, -far, far);
        ColliderSet set = scatter(50, 10, origin);
        for (int i = 0; i < 150; i++) {
            Vec3 from = dice.point(14);
            Vec3 path = dice.point(14).minus(from);
            Convex point = Reference.point(from);
            double hit = least(solid -> Reference.cast(point, path.normalized(), path.length(), solid, 0));
            boolean found = set.castSegment(from.plus(origin), from.plus(path).plus(origin), query);
            assertThat(found ? query.distance() : Reference.MISS).isCloseTo(hit, within(1e-4));

            double gap = least(solid -> Reference.gap(point, solid).distance());
            assertThat(set.nearest(from.plus(origin), 100, query)).isTrue();
            assertThat(query.distance()).isCloseTo(gap, within(1e-6));
            assertNear(query.point().plus(query.normal().times(gap)), from.plus(origin), 1e-6);
            assertThat(set.anyWithin(from.plus(origin), 1, query)).isEqualTo(gap <= 1);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e6})
    void anEjectedBoxIsFreeAndThenMovesAsFarAsTheReference(double far) {
        Vec3 origin = v(far, -far, far);
        ColliderSet set = scatter(40, 6, origin);
        int ejected = 0;
        int stopped = 0;
        for (int i = 0; i < 150; i++) {
            Vec3 size = v(dice.between(0.2, 2), dice.between(0.2, 2), dice.between(0.2, 2));
            AxisBox box = new AxisBox(size.x(), size.y(), size.z())
                    .setCentre(dice.point(7).plus(origin));
            ejected += set.eject(box, query) ? 1 : 0;
            Convex core = Reference.box(size.minus(v(1.1e-3, 1.1e-3, 1.1e-3)))
                    .moved(box.centre().minus(origin));
            assertThat(least(solid -> Reference.gap(core, solid).distance())).isPositive();

            int axis = dice.below(3);
            double sign = dice.oneIn(2) ? 1 : -1;
            Vec3 along = UNITS.get(axis).times(sign);
            Convex whole = Reference.box(size).moved(box.centre().minus(origin));
            double atLeast = Math.min(8, least(solid -> Reference.cast(whole, along, 8, solid, 0)));
            double atMost = Math.min(8, least(solid -> Reference.cast(core, along, 8, solid, 0)));
            assertThat(sign * set.move(box, AXES.get(axis), sign * 8, query)).isBetween(atLeast - 1e-5, atMost);
            stopped += query.found() ? 1 : 0;
        }
        assertThat(ejected).isBetween(20, 130);
        assertThat(stopped).isBetween(20, 130);
    }

    @Test
    void aWanderingBoxNeverEndsUpInside() {
        ColliderSet set = scatter(120, 7, Vec3.ZERO);
        AxisBox box = new AxisBox(0.6, 1.2, 0.6);
        for (int walk = 0; walk < 300; walk++) {
            set.eject(box.setCentre(dice.point(6)), query);
            Vec3 velocity = dice.point(0.3);
            for (int step = 0; step < 120; step++) {
                set.move(box, AXES.get(step % 3), velocity.dot(UNITS.get(step % 3)), query);
                assertThat(set.overlaps(box, query))
                        .as("walk %d, step %d", walk, step)
                        .isFalse();
            }
        }
    }

    @Test
    void answersDependOnNeitherHistoryNorCellSizeNorThread() {
        scatter(60, 8, Vec3.ZERO);
        // Boxes on a lattice, all with one tag, make ties.
        for (int i = 0; i < 200; i++) {
            Vec3 min = v(dice.below(12) - 6, dice.below(3), dice.below(12) - 6);
            colliders.add(Collider.box(min, min.plus(v(1 + dice.below(2), 1, 1 + i * 1e-3))));
        }
        ColliderSet streamed = new ColliderSet(List.of(), 0.3);
        for (int i = colliders.size() - 1; i >= 0; i--) {
            streamed.add(-1, List.of(Collider.box(dice.point(5), v(9, 9, 9))));
            streamed.add(i % 7, List.of(colliders.get(i)));
            if (i % 5 == 0) {
                streamed.remove(-1);
            }
        }
        List<Object> fresh = answers(new ColliderSet(colliders, 7));
        assertThat(IntStream.range(0, 4).parallel().mapToObj(thread -> answers(streamed)))
                .allSatisfy(answers -> assertThat(answers).isEqualTo(fresh));
    }

    private static List<Object> answers(ColliderSet set) {
        Dice dice = new Dice(4);
        ColliderQuery query = new ColliderQuery();
        AxisBox box = new AxisBox(1, 1, 1);
        List<Object> answers = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            Vec3 at = v(dice.below(14) - 7, dice.below(8) - 2, dice.below(14) - 7);
            switch (i % 4) {
                case 0 -> set.eject(box.setCentre(at), query);
                case 1 -> set.move(box, dice.pick(AXES), dice.between(-9, 9), query);
                case 2 -> set.castSegment(at, dice.point(8), query);
                default -> set.nearest(at, 6, query);
            }
            answers.add(List.of(box.centre(), query.distance(), query.point(), query.normal()));
            answers.add(query.found() ? set.collider(query.collider()) : "nothing");
        }
        return answers;
    }

    @Test
    void warmQuestionsAllocateNothing() {
        ColliderSet set = scatter(80, 6, Vec3.ZERO);
        AxisBox box = new AxisBox(1, 1, 1);
        assertThat(Allocation.whenWarm(() -> {
                    for (double x = -6; x < 6; x += 0.25) {
                        set.eject(box.setCentre(x, 0, -x), query);
                        set.move(box, Axis.Y, x, query);
                        set.castSegment(x, 9, 0, -x, -9, 1, query);
                        set.nearest(x, 1, x, 20, query);
                        set.anyWithin(x, 1, x, 1, query);
                    }
                }))
                .isZero();
    }
}

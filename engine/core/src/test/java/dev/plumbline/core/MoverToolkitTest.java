package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.MoverProbe.SKIN;
import static dev.plumbline.core.Yard.between;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class MoverToolkitTest {
    private final BodySet level = new BodySet();
    private final MoverPlanes planes = new MoverPlanes();

    @Test
    void castsGathersSolvesAndClips() {
        BodyId floor = level.add(between("floor", v(-9, -1, -9), v(9, 0, 9)));
        BodyId wall = level.add(between("wall", v(2, 0, -9), v(3, 3, 9)).layer(1));
        level.add(between("zone", v(1, 0, -9), v(1.2, 3, 9)).sensor(true));
        MoverProbe probe = new MoverProbe(level, Shape.capsule(0.5, 2));
        assertThat(probe.cast(v(0, 1, 0), v(4, 0, 0))).isCloseTo((1.5 - SKIN) / 4, within(1e-6));
        probe.gather(v(1.6, 1 + SKIN, 0), planes);
        assertThat(List.of(planes.body(0), planes.body(1))).containsExactly(floor, wall);
        assertThat(planes.gap(1)).isCloseTo(-0.1, within(1e-6));
        assertNear(planes.solve(v(1, -1, 2)), v(-0.1 - SKIN, 0, 2), 1e-6);
        assertNear(planes.clip(v(1, 3, 2)), v(0, 3, 2), 1e-6);
        assertThat(probe.ignore(wall).cast(v(0, 1, 0), v(4, 0, 0))).isEqualTo(1);
        assertThat(probe.ignore(null).mask(1).cast(v(0, 1, 0), v(4, 0, 0))).isEqualTo(1);
        assertRefused("convex", () -> new MoverProbe(level, Yard.profile(0, 0, 1, 0)));
    }

    @Test
    void aSqueezedMoverGoesNoFurtherIn() {
        planes.add(Vec3.X, -0.1);
        planes.add(v(-1, 0, 0), -0.1);
        assertNear(planes.solve(v(1, 2, 3)), v(0, 2, 3), 1e-9);
    }

    /** Dykstra's alternating projections reach the same nearest point by another road. */
    @Test
    void solvesAsAlternatingProjectionsDo() {
        for (int seed = 0; seed < 300; seed++) {
            Dice dice = new Dice(seed);
            planes.clear();
            int count = 1 + dice.below(7);
            for (int i = 0; i < count; i++) {
                planes.add(
                        dice.oneIn(3) ? dice.gridRotation().rotate(Vec3.X) : dice.direction(), dice.between(0.01, 0.5));
            }
            Vec3 wanted = dice.point(2);
            Vec3 nearest = wanted;
            double[] pushes = new double[count];
            for (int round = 0; round < 3000 * count; round++) {
                int i = round % count;
                Vec3 free = nearest.minus(planes.normal(i).times(pushes[i]));
                pushes[i] = Math.max(0, SKIN - planes.gap(i) - free.dot(planes.normal(i)));
                nearest = free.plus(planes.normal(i).times(pushes[i]));
            }
            assertNear(planes.solve(wanted), nearest, 1e-5);
        }
    }

    @Test
    void castsAsASweepOfAShapeGrownByTheSkinDoes() {
        Hits hits = new Hits();
        int blocked = 0;
        for (int seed = 0; seed < 400; seed++) {
            Dice dice = new Dice(seed);
            BodySet set = new BodySet();
            double[] corners = new double[9];
            Arrays.setAll(corners, i -> dice.between(-1, 1));
            Shape solid = dice.pick(List.of(
                    Shape.mesh(corners, new int[] {0, 1, 2}),
                    Shape.box(1, 2, 0.3),
                    Shape.cylinder(0.6, 1),
                    Shape.sphere(1)));
            set.add(BodyDef.of(solid).rotation(dice.rotation()));
            Vec3 from = dice.direction().times(4);
            Vec3 move = dice.point(1.2).minus(from).times(2);
            Quat turn = dice.rotation();
            Query sweep = Query.sweep(Shape.capsule(0.3 + SKIN, 1.5 + 2 * SKIN))
                    .from(from)
                    .rotation(turn)
                    .along(move, move.length());
            boolean hit = set.nearest(sweep, hits);
            blocked += hit ? 1 : 0;
            assertThat(new MoverProbe(set, Shape.capsule(0.3, 1.5))
                            .rotation(turn)
                            .cast(from, move))
                    .as("seed %d", seed)
                    .isCloseTo(hit ? hits.block().fraction() : 1, within(1e-4));
        }
        assertThat(blocked).isBetween(150, 390);
    }
}

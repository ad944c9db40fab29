package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Loading, unloading and streaming. */
class GroupTest extends Stage {
    @Test
    void anUnloadedBodyIsOutOfTheWorldAndComesBackAsItLeft() {
        Group wing = world.addGroup("wing");
        BodyId ball = world.add(dynamic(BALL).group("wing").velocity(v(1, 2, 3)).angularVelocity(Vec3.Y));
        BodyPath path = BodyPath.through(List.of(new BodyPath.Key(0, v(0, 9, 0)), new BodyPath.Key(9, v(9, 9, 0))));
        BodyId lift = world.add(kinematic(CUBE).group("wing").path(path));
        run(0.5);
        List<Object> left =
                List.of(world.position(ball), world.rotation(ball), world.velocity(ball), world.position(lift));
        wing.unload();
        assertThat(world.any(Query.overlap(Shape.sphere(99)), new Hits())).isFalse();
        run(2);
        wing.load();
        assertThat(List.<Object>of(
                        world.position(ball), world.rotation(ball), world.velocity(ball), world.position(lift)))
                .isEqualTo(left);
        assertThat(world.any(Query.overlap(BALL).from(world.position(ball)), new Hits()))
                .isTrue();
        run(0.5);
        assertNear(world.velocity(ball), v(1, 2 - G, 3), 1e-9);
        assertNear(world.position(lift), v(1, 9, 0), 1e-9);
    }

    @Test
    void unloadingDropsASleeperThatStoodOrHungThere() {
        Group wing = world.addGroup("wing");
        BodyId shelf = world.add(BodyDef.of(CUBE).group("wing"));
        BodyId standing = world.add(dynamic(CUBE).position(0, 1, 0));
        BodyId hanging = world.add(dynamic(CUBE).position(0, -3, 0));
        world.add(JointDef.of(JointType.DISTANCE, hanging).to(shelf));
        run(1);
        assertThat(List.of(standing, hanging)).allMatch(world::isAsleep);
        wing.unload();
        run(0.5);
        assertThat(List.of(standing, hanging))
                .allMatch(body -> world.velocity(body).y() < -4.8);
    }

    @Test
    void aJointWithinAGroupHoldsAfterAReload() {
        Group wing = world.addGroup("wing");
        BodyId bob = world.add(dynamic(BALL).group("wing").position(2, 0, 0));
        world.add(JointDef.of(JointType.BALL, bob).anchor(Vec3.ZERO));
        run(0.3);
        wing.unload();
        run(1);
        wing.load();
        run(1, () -> assertThat(world.position(bob).length()).isCloseTo(2, within(0.01)));
    }

    @Test
    void streamingLoadsAtTheRadiusAndUnloadsAQuarterBeyond() {
        Group region = world.addStreamedGroup("region");
        world.add(BodyDef.of(Shape.box(2, 2, 2)).group("region").position(21, 0, 0));
        BodyId walker = world.add(kinematic(BALL));
        world.stream(walker, 8);
        List<Boolean> loaded = new ArrayList<>();
        for (double x : new double[] {11.9, 12.1, 10.1, 9.9, 11.9, 29.9, 32.1}) {
            world.move(walker, v(x, 0, 0), MoveKind.TELEPORT);
            world.step();
            loaded.add(region.isLoaded());
        }
        assertThat(loaded).containsExactly(false, true, true, false, false, true, false);
    }

    @Test
    void aBodyThatRollsOverManyRegionsNeverNotices() {
        Shape tile = Solid.ground(10, 5, (x, z) -> 0).shape();
        for (int i = 0; i < 64; i++) {
            world.addStreamedGroup("region" + i);
            world.add(
                    BodyDef.of(tile).group("region" + i).position(10 * i, 0, 0).friction(0));
        }
        BodyId ball = world.add(dynamic(BALL).position(0, 0.5, 0.3).velocity(v(40, 0, 0)));
        world.stream(ball, 5);
        run(15, () -> assertThat(world.position(ball).y()).isCloseTo(0.5, within(0.005)));
        assertThat(world.position(ball).x()).isCloseTo(600, within(0.1));
        assertThat(world.bodies()).filteredOn(world::isLoaded).hasSizeLessThanOrEqualTo(4);
    }
}

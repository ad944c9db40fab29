package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.G;
import static dev.plumbline.core.Yard.SKIN;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;

/** Slopes, walls, corners and flight, at every tick rate and for both shapes. */
class MoverSlideTest {
    @AtEveryRate
    void keepsItsLevelSpeedOnASlopeOfItsLimitAndDoesNotCreep(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().ramp(1, 45).with(mover(box));
        assertThat(yard.groundsOfWalk(3, 1, 2)).containsOnly(Ground.WALKABLE);
        assertThat(yard.x()).isCloseTo(6, within(0.005));
        assertNear(yard.hero.velocity(), v(3, 3, 1), 0.01);
        assertNear(yard.hero.groundNormal(), v(-1, 1, 0).normalized(), 1e-6);
        Vec3 stopped = yard.hero.position();
        assertThat(yard.walk(0, 0, 1).hero.position()).isEqualTo(stopped);
        assertThat(yard.groundsOfWalk(-12, 0, 0.5)).containsOnly(Ground.WALKABLE);
        assertNear(yard.hero.position(), v(0, 0, 2), 0.01);
    }

    @AtEveryRate
    void treatsASlopeJustPastItsLimitAsAWall(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().ramp(1, 46).with(mover(box));
        yard.hero.walk(5, 0, 2);
        assertThat(yard.peak(1.5)).isLessThan(0.005);
        assertThat(yard.hero.position().z()).isCloseTo(3, within(0.005));
    }

    @AtEveryRate
    void findsNoStepsInASteepSlopeThatIsBuiltOfSlices(int rate, boolean box) {
        Yard yard = new Yard(rate).floor();
        for (int i = 0; i < 12; i++) {
            List<Vec3> corners = new ArrayList<>();
            for (int k = 0; k < 4; k++) {
                double y = 0.1 * (i + k % 2);
                corners.addAll(List.of(v(1 + 0.6 * y, y, k < 2 ? -3 : 3), v(5, y, k < 2 ? -3 : 3)));
            }
            yard.world.add(BodyDef.of(Yard.hull(corners)));
        }
        yard.with(mover(box)).hero.walk(2, 0, 0);
        assertThat(yard.peak(2)).isLessThan(0.005);
    }

    @AtEveryRate
    void slidesDownASteepSlopeAsIfOnIceAndCannotJumpThere(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().ramp(0, 60).with(mover(box).position(5, 9.4, 0));
        while (yard.hero.ground() == Ground.AIR) {
            yard.world.step();
        }
        yard.hero.jump();
        assertThat(yard.groundsOfWalk(3, 0, 0.2)).containsOnly(Ground.STEEP);
        double before = yard.hero.velocity().y();
        assertThat(yard.groundsOfWalk(0, 0, 0.5)).containsOnly(Ground.STEEP);
        // g sin 60° along the slope, of which sin 60° is downwards.
        assertThat(yard.hero.velocity().y() - before).isCloseTo(-0.5 * G * 0.75, within(0.02));
        assertThat(yard.run(2).hero.ground()).isEqualTo(Ground.WALKABLE);
    }

    @AtEveryRate
    void standsInACreviceAndJumpsOutOfIt(int rate, boolean box) {
        Yard yard = new Yard(rate).terrain(-9, 1.2, -0.7, 1.2, 0, 0, 0.7, 1.2, 9, 1.2);
        yard.with(mover(box).position(0.1, 2, 0)).run(1.5);
        assertThat(yard.hero.ground()).isEqualTo(Ground.WALKABLE);
        assertThat(yard.groundsOfWalk(0, 2, 0.5)).containsOnly(Ground.WALKABLE);
        assertThat(yard.hero.position().z()).isCloseTo(1, within(0.01));
        yard.hero.jump();
        assertThat(yard.walk(2, 0, 1.5).y()).isCloseTo(1.2, within(SKIN));
    }

    @AtEveryRate
    void restsInAnyCornerAndWalksOutAgain(int rate, boolean box) {
        for (double angle : new double[] {10, 30, 90, 150}) {
            Yard yard = new Yard(rate).floor();
            for (int side = -1; side <= 1; side += 2) {
                Quat turn = Quat.aboutAxis(Vec3.Y, side * angle / 2);
                yard.world.add(
                        BodyDef.of(Shape.box(20, 4, 1)).rotation(turn).position(turn.rotate(v(-9, 2, side * 0.5))));
            }
            Vec3 wedged = yard.with(mover(box).position(-6, 0, 0.05))
                    .walk(6, 0.1, 2)
                    .hero
                    .position();
            yard.run(0.3, () -> assertNear(yard.hero.position(), wedged, 1e-6));
            assertThat(yard.walk(-2, 0, 0.5).x()).isCloseTo(wedged.x() - 1, within(1e-3));
        }
    }

    @AtEveryRate
    void catchesOnNoSeamOfBoxesOrTrianglesFarFromTheOrigin(int rate, boolean box) {
        Vec3 origin = v(1e6, 0, -1e6);
        Quat turn = Quat.aboutAxis(Vec3.Y, 31);
        Shape cubeOfTriangles = Shape.mesh(
                new double[] {
                    -0.5, 0.5, -0.5, -0.5, 0.5, 0.5, 0.5, 0.5, -0.5, 0.5, 0.5, 0.5, -0.5, -0.5, -0.5, 0.5, -0.5, -0.5
                },
                new int[] {0, 1, 2, 2, 1, 3, 0, 2, 4, 4, 2, 5});
        for (Shape tile : List.of(Shape.box(1, 1, 1), cubeOfTriangles)) {
            Yard yard = new Yard(rate);
            for (int i = -1; i < 9; i++) {
                for (Vec3 at : List.of(v(i, -0.5, 0), v(i, 0.5, 1), v(i, 1.5, 1))) {
                    yard.world.add(BodyDef.of(tile).rotation(turn).position(origin.plus(turn.rotate(at))));
                }
            }
            yard.with(mover(box).position(origin).rotation(turn)).hero.walk(turn.rotate(v(3, 0, 2)));
            yard.run(
                    2,
                    () -> assertThat(turn.inverse().rotate(yard.hero.velocity()).x())
                            .isCloseTo(3, within(0.01)));
            assertNear(yard.hero.position(), origin.plus(turn.rotate(v(6, 0, 0.15))), 0.01);
        }
    }

    @AtEveryRate
    void passesThroughNeitherSideOfAMeshAtAnySpeed(int rate, boolean box) {
        for (int side = -1; side <= 1; side += 2) {
            Yard yard =
                    new Yard(rate).floor().terrain(0, 0, 0, 3).with(mover(box).position(-side, 0, 0));
            assertThat(yard.walk(500 * side, 0, 0.1).x()).isCloseTo(-0.35 * side, within(SKIN));
        }
    }

    @AtEveryRate
    void jumpsAsHighAsItsSpeedGivesAndStopsAtACeiling(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().with(mover(box));
        yard.hero.jump();
        assertThat(yard.peak(1.2)).isCloseTo(25 / (2 * G), within(0.01));
        yard.block("roof", v(-2, 2.3, -2), v(2, 3, 2));
        yard.hero.jump();
        assertThat(yard.peak(0.5)).isCloseTo(0.5, within(SKIN));
        assertThat(yard.hero.ground()).isEqualTo(Ground.WALKABLE);
    }

    @AtEveryRate
    void stopsUnderASlopingRoofWithoutSinking(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().terrain(0, 2.2, 10, 0).with(mover(box));
        assertThat(yard.groundsOfWalk(4, 0, 1.5)).containsOnly(Ground.WALKABLE);
        assertThat(yard.y()).isCloseTo(0, within(0.005));
        assertThat(yard.x()).isBetween(1.3, 1.82);
    }

    @AtEveryRate
    void crouchesAtOnceAndStandsOnlyWhereThereIsRoom(int rate, boolean box) {
        Yard yard = new Yard(rate).floor().with(mover(box));
        yard.block("roof", v(1, 1.2, -2), v(3, 2, 2));
        assertThat(yard.walk(2, 0, 1).x()).isLessThan(0.7);
        assertThat(yard.hero.resize(1)).isTrue();
        assertThat(yard.run(0.5).hero.resize(1.8)).isFalse();
        assertThat(yard.hero.height()).isEqualTo(1);
        assertThat(yard.run(1).hero.resize(1.8)).isTrue();
        assertThat(yard.world.bounds(yard.hero.body()).max().y()).isCloseTo(1.8, within(SKIN));
    }

    @AtEveryRate
    void behavesTheSameWithAnyUp(int rate, boolean box) {
        for (Quat turn : List.of(Quat.aboutAxis(Vec3.X, 180), Quat.fromAngles(70, 20, -130))) {
            Yard yard = new Yard(rate);
            yard.world.setGravity(turn.rotate(v(0, -G, 0)));
            for (Vec3 at : List.of(v(0, -5, 0), v(6, -4.7, 0), v(8, 1, 0))) {
                yard.world.add(BodyDef.of(Shape.box(10, 10, 10)).rotation(turn).position(turn.rotate(at)));
            }
            yard.with(mover(box).up(turn.rotate(Vec3.Y)).rotation(box ? turn : Quat.IDENTITY));
            yard.hero.walk(turn.rotate(v(2, 7, 0.5)));
            assertNear(yard.run(2).hero.position(), turn.rotate(v(2.65, 0.3, 1)), SKIN);
            assertNear(yard.world.rotation(yard.hero.body()).rotate(Vec3.Y), turn.rotate(Vec3.Y), 1e-9);
        }
    }

    @AtEveryRate
    void getsOutOfWhatItWasPutIn(int rate, boolean box) {
        Yard sunk = new Yard(rate)
                .terrain(-3, 0, -0.1, 0, 0.1, 0, 3, 0)
                .with(mover(box).position(0, -0.6, 0));
        assertNear(sunk.run(0.1).hero.position(), Vec3.ZERO, SKIN);
        Yard walled = new Yard(rate).floor().ledge(0.1, 3).with(mover(box));
        assertNear(walled.run(0.1).hero.position(), v(-0.25, 0, 0), SKIN);
        Yard sloped = new Yard(rate).ramp(0, 30).with(mover(box).position(3, Math.sqrt(3), 0));
        assertThat(sloped.run(0.1).x()).isCloseTo(3, within(1e-6));
    }
}

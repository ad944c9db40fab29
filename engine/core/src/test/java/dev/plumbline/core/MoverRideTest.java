package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.G;
import static dev.plumbline.core.Yard.SKIN;
import static dev.plumbline.core.Yard.between;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;

/** Movers among things that move, at every tick rate and for both shapes. */
class MoverRideTest {
    private static BodyDef platform() {
        return between("platform", v(-4, -0.1, -4), v(4, 0, 4)).type(BodyType.KINEMATIC);
    }

    private static BodyDef crate(double mass) {
        return between("crate", v(0.5, 0, -0.6), v(1.7, 0.8, 0.6))
                .type(BodyType.DYNAMIC)
                .mass(mass);
    }

    private static BodyPath path(Vec3 from, Vec3 to, double seconds) {
        return BodyPath.through(List.of(new BodyPath.Key(0, from, null), new BodyPath.Key(seconds, to, null)));
    }

    @AtEveryRate
    void ridesAFastLiftBothWays(int rate, boolean box) {
        Yard yard = new Yard(rate);
        BodyId lift = yard.world.add(platform().path(path(v(0, -0.05, 0), v(6, 20, 0), 1)));
        yard.with(mover(box)).run(2, () -> {
            assertNear(yard.hero.position(), yard.world.position(lift).plus(v(0, 0.05, 0)), 0.005);
            assertThat(yard.hero.groundBody()).isEqualTo(lift);
        });
        assertNear(yard.hero.velocity(), v(-6, -20.05, 0), 0.01);
    }

    @AtEveryRate
    void goesRoundOnATurntableAndTurnsWithIt(int rate, boolean box) {
        Yard yard = new Yard(rate);
        yard.world.add(platform().spin(v(0, Math.PI / 2, 0)));
        yard.with(mover(box).position(3, 0, 0)).run(1);
        assertNear(yard.hero.position(), v(0, 0, -3), 0.005);
        assertNear(yard.world.rotation(yard.hero.body()).rotate(Vec3.X), v(0, 0, -1), 1e-6);
    }

    @AtEveryRate
    void walksAgainstAConveyorAndKeepsItsSpeedInAJump(int rate, boolean box) {
        Yard yard = new Yard(rate);
        yard.world.add(platform().velocity(v(1, 0, 0)));
        assertThat(yard.with(mover(box)).walk(-3, 0, 1).x()).isCloseTo(-2, within(1e-3));
        yard.hero.jump();
        assertThat(yard.walk(0, 0, 2).x()).isCloseTo(0, within(0.04));
    }

    @AtEveryRate
    void jumpsRelativeToALift(int rate, boolean box) {
        for (double speed : new double[] {-7, 7}) {
            Yard yard = new Yard(rate);
            yard.world.add(platform().path(path(v(0, -0.05, 0), v(0, 10 * speed - 0.05, 0), 10)));
            yard.with(mover(box)).run(0.2).hero.jump();
            assertThat(yard.run(0.5).y() - 0.7 * speed).isCloseTo(2.5 - G / 8, within(0.01));
            assertThat(yard.hero.ground()).isEqualTo(Ground.AIR);
            assertThat(yard.run(0.8).y() - 1.5 * speed).isCloseTo(0, within(0.01));
            assertThat(yard.hero.ground()).isEqualTo(Ground.WALKABLE);
        }
    }

    @AtEveryRate
    void isPushedAheadOfAThinWallSlowOrFast(int rate, boolean box) {
        for (double speed : new double[] {1, 20, 200}) {
            Yard yard = new Yard(rate).floor();
            yard.world.add(between("wall", v(0, 0, -3), v(0.05, 2, 3))
                    .type(BodyType.KINEMATIC)
                    .ccd(speed > 20)
                    .path(path(v(-0.4, 1, 0), v(-0.4 + 0.3 * speed, 1, 0), 0.3).withMode(BodyPath.Mode.ONCE)));
            assertNear(yard.with(mover(box)).run(0.4).hero.position(), v(0.3 * speed - 0.025, 0, 0), SKIN);
        }
    }

    @AtEveryRate
    void isNeverSqueezedThroughScenery(int rate, boolean box) {
        Yard yard = new Yard(rate).terrain(-9, 0, 1, 0, 1, 3);
        yard.world.add(between("ram", v(0, 0, -3), v(1, 2, 3))
                .type(BodyType.KINEMATIC)
                .path(path(v(-1, 1, 0), v(3, 1, 0), 1)));
        yard.world.add(platform().path(path(v(0, 6, 0), v(0, 0.5, 0), 1.5)));
        yard.with(mover(box)).run(3, () -> {
            assertThat(yard.x()).isLessThan(0.651);
            assertThat(yard.y()).isGreaterThan(-0.001);
        });
    }

    @AtEveryRate
    void pushesWithItsForceAndNoMore(int rate, boolean box) {
        Yard yard = new Yard(rate).floor();
        BodyId crate = yard.world.add(crate(1000).friction(0));
        yard.with(mover(box).position(0.146, 0, 0)).walk(3, 0, 2);
        assertNear(yard.world.velocity(crate), v(500 / 1000.0 * 2, 0, 0), 0.01);
        assertThat(yard.world.angularVelocity(crate).length()).isLessThan(0.01);
    }

    @AtEveryRate
    void pushesALightCrateNoFasterThanItWalks(int rate, boolean box) {
        Yard yard = new Yard(rate).floor();
        BodyId crate = yard.world.add(crate(5));
        yard.with(mover(box)).hero.walk(1.5, 0, 0);
        yard.run(2, () -> assertThat(yard.world.velocity(crate).length()).isLessThan(1.55));
        assertThat(yard.x()).isGreaterThan(2.5);
    }

    @AtEveryRate
    void isNotShovedByACrate(int rate, boolean box) {
        Yard yard = new Yard(rate).floor();
        BodyId crate = yard.world.add(crate(5000).velocity(v(-6, 0, 0)));
        assertNear(yard.with(mover(box)).run(1).hero.position(), Vec3.ZERO, 0.005);
        assertThat(yard.world.position(crate).x()).isGreaterThan(0.9);
    }

    @AtEveryRate
    void standsStillOnALightCrateWhichFallsAsleep(int rate, boolean box) {
        Yard yard = new Yard(rate).floor();
        BodyId crate = yard.world.add(crate(5));
        yard.with(mover(box).position(1.2, 0.9, 0)).run(2);
        assertNear(yard.hero.position(), v(1.2, 0.8, 0), SKIN);
        assertThat(yard.hero.groundBody()).isEqualTo(crate);
        assertThat(yard.world.isAsleep(crate)).isTrue();
    }

    @AtEveryRate
    void ridesADynamicLiftAndWeighsOnASpring(int rate, boolean box) {
        Yard lifted = new Yard(rate);
        BodyId lift = lifted.world.add(platform().type(BodyType.DYNAMIC).mass(200));
        lifted.world.add(JointDef.of(JointType.SLIDER, lift).axis(Vec3.Y).motor(1.5, 1e5));
        assertThat(lifted.with(mover(box)).groundsOfWalk(0.5, 0, 2)).containsOnly(Ground.WALKABLE);
        assertNear(lifted.hero.position(), v(1, 3, 0), 0.03);

        Yard sprung = new Yard(rate);
        sprung.world.setSleep(false);
        BodyId plank = sprung.world.add(platform().type(BodyType.DYNAMIC).mass(70));
        sprung.world.add(JointDef.of(JointType.SLIDER, plank).axis(Vec3.Y).spring(1, 1));
        // Its weight doubles the sag of g / ω².
        assertThat(sprung.with(mover(box)).run(3).y()).isCloseTo(-2 * G / Math.pow(2 * Math.PI, 2), within(0.04));
    }

    @AtEveryRate
    void isBlockedByOtherCharactersHiddenOrNot(int rate, boolean box) {
        for (CharacterType type : CharacterType.values()) {
            Yard yard = new Yard(rate).floor().with(mover(box).pushForce(0));
            CharacterBody other =
                    yard.world.add(CharacterDef.of(type).position(1, 0, 0).innerBody(false));
            assertThat(yard.walk(2, 0, 0.5).x()).isCloseTo(0.3, within(SKIN));
            assertNear(other.position(), v(1, 0, 0), SKIN);
        }
    }

    @AtEveryRate
    void fallsWhenItsGroundIsUnloaded(int rate, boolean box) {
        Yard yard = new Yard(rate);
        Group bridge = yard.world.addGroup("bridge");
        yard.world.add(between("deck", v(-1, -1, -1), v(1, 0, 1)).group("bridge"));
        yard.with(mover(box)).run(0.1);
        bridge.unload();
        yard.hero.jump();
        assertThat(yard.hero.groundBody()).isNull();
        assertThat(yard.run(0.5).y()).isCloseTo(-G / 8, within(0.01));
    }
}

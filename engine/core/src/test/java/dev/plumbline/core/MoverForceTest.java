package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static dev.plumbline.core.Yard.G;
import static dev.plumbline.core.Yard.between;
import static dev.plumbline.core.Yard.mover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a mover's weight and push do through other bodies, and what a knock does to a character. */
class MoverForceTest {
    @ParameterizedTest
    @CsvSource({"30, 0.5, 70", "60, 2, 200", "240, 20, 40"})
    void aSpringBearsItsWholeWeight(int rate, double plateMass, double mass) {
        Yard yard = new Yard(rate);
        BodyId plate = yard.world.add(between("plate", v(-1, -0.1, -1), v(1, 0, 1))
                .type(BodyType.DYNAMIC)
                .mass(plateMass));
        double stiffness = 8000;
        yard.world.add(
                JointDef.of(JointType.SLIDER, plate).spring(Math.sqrt(stiffness / plateMass) / (2 * Math.PI), 1));
        yard.with(mover(false).mass(mass)).run(3);
        assertThat(yard.y()).isCloseTo(-(mass + plateMass) * G / stiffness, within(0.01));
    }

    /** The crate needs 0.6 × 50 × 9.81 = 294 N. */
    @ParameterizedTest
    @CsvSource({"30, 2, 500, true", "60, 0.2, 350, true", "240, 1, 500, true", "60, 1, 270, false"})
    void itsPushGoesThroughALightBox(int rate, double cartonMass, double pushForce, boolean moves) {
        Yard yard = new Yard(rate).floor();
        yard.world.add(between("carton", v(0.5, 0, -0.5), v(1.3, 0.8, 0.5))
                .type(BodyType.DYNAMIC)
                .mass(cartonMass));
        BodyId crate = yard.world.add(between("crate", v(1.3, 0, -0.5), v(2.3, 1, 0.5))
                .type(BodyType.DYNAMIC)
                .mass(50));
        yard.with(mover(false).pushForce(pushForce)).walk(1, 0, 2);
        assertThat(yard.world.position(crate).x() - 1.8).isCloseTo(moves ? 1.5 : 0, within(moves ? 0.4 : 0.02));
    }

    @ParameterizedTest
    @CsvSource({"0.01", "0.2", "3"})
    void aLightBoxBearsItAndSleeps(double mass) {
        Yard yard = new Yard(60).floor();
        BodyId box = yard.world.add(between("box", v(-0.2, 0, -0.2), v(0.2, 0.2, 0.2))
                .type(BodyType.DYNAMIC)
                .mass(mass));
        yard.with(mover(false).position(0.1, 1, 0.05)).run(2);
        assertNear(yard.world.position(box), v(0, 0.1, 0), 0.01);
        assertThat(yard.world.isAsleep(box)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"30, MOVER, 0", "60, MOVER, 0", "1000, MOVER, 0", "60, AXIS, 0", "240, MOVER, 0.3", "240, AXIS, 0.3"})
    void aKnockSlidesItAsFarAsFrictionLets(int rate, CharacterType type, double hop) {
        for (boolean byImpulse : new boolean[] {false, true}) {
            Yard yard = new Yard(rate).floor().with(CharacterDef.of(type)).run(0.1);
            if (byImpulse) {
                yard.world.applyImpulse(yard.hero.body(), v(8, hop, 0).times(70));
            } else {
                yard.world.setVelocity(yard.hero.body(), v(8, hop, 0));
            }
            yard.run(2);
            double landed = 8 - 0.6 * hop;
            double expected = 8 * 2 * hop / G + landed * landed / (2 * 0.6 * G);
            assertThat(yard.x()).isCloseTo(expected, within(hop == 0 ? 1e-6 : 0.1));
            assertNear(yard.hero.velocity(), Vec3.ZERO, 1e-9);
        }
    }

    @Test
    void aWallEndsAKnockAndItCanJumpWhileItSlides() {
        Yard yard = new Yard(60).floor().ledge(2, 0.6).with(mover(false)).run(0.1);
        yard.world.setVelocity(yard.hero.body(), v(8, 0, 3));
        assertThat(yard.hero.ground()).isEqualTo(Ground.WALKABLE);
        yard.run(0.3).hero.jump();
        assertThat(yard.peak(1.5)).isGreaterThan(1.2);
        assertThat(yard.x()).isCloseTo(1.65, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"30, MOVER, false", "240, MOVER, true", "60, AXIS, true"})
    void aLandingTellsItsSpeedAndItsChild(int rate, CharacterType type, boolean box) {
        Yard yard = new Yard(rate);
        Shape tile = Shape.box(2, 1, 2);
        Shape tiles = Shape.compound(List.of(
                new Shape.Child(tile, v(-2, 0, 0), Quat.IDENTITY), new Shape.Child(tile, Vec3.ZERO, Quat.IDENTITY)));
        yard.world.add(BodyDef.of(type == CharacterType.AXIS ? tile : tiles).position(0, -0.5, 0));
        CharacterDef def = CharacterDef.of(type).position(0, 3, 0);
        Events events = landing(yard.with(box ? def.box(0.35, 1.8) : def));
        assertThat(events.speed(0)).isCloseTo(Math.sqrt(2 * G * 3), within(0.02));
        assertThat(events.childA(0)).isEqualTo(type == CharacterType.AXIS ? -1 : 1);
    }

    @Test
    void aLandingOnAMeshTellsItsTriangle() {
        Yard yard = new Yard(60).terrain(-5, 0, 0, 0, 5, 0).with(mover(false).position(1, 1, 5));
        Hits hits = new Hits();
        yard.world.query(Query.ray().from(1, 0.5, 5).along(0, -1, 0, 2), hits);
        assertThat(landing(yard).triangle(0)).isEqualTo(hits.block().triangle()).isGreaterThan(1);
    }

    private static Events landing(Yard yard) {
        while (yard.world.events().size() == 0 && yard.world.tick() < 1000) {
            yard.world.step();
        }
        assertThat(yard.world.events().kind(0)).isEqualTo(EventKind.ENTER);
        return yard.world.events();
    }
}

package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A world that version 1 of the format saved. The file is never written again, and every release must load it whole. */
class FrozenWorldTest {
    private final World world = new World();
    private LoadReport report;

    @BeforeEach
    void load() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/frozen/version-1.plworld")) {
            report = world.load(Objects.requireNonNull(in).readAllBytes());
        }
    }

    private BodyId body(String name) {
        return Objects.requireNonNull(world.find(name), name);
    }

    private JointId joint(String name) {
        return Objects.requireNonNull(world.findJoint(name), name);
    }

    @Test
    void itHasItsSettingsGroupsAndFilters() {
        assertThat(List.of((double) world.tick(), world.tickRate(), world.sleepSpeed(), world.bounceSpeed()))
                .containsExactly(60.0, 50.0, 0.06, 0.5);
        assertThat(world.gravity()).isEqualTo(v(0.01, -9, 0.02));
        assertThat(world.response(63, 2)).isEqualTo(Response.TOUCH);
        assertThat(world.group("near").bodies()).containsExactly(body("crate"), body("lid"));
        assertThat(world.bodies())
                .hasSize(24)
                .filteredOn(body -> !world.isLoaded(body))
                .extracting(BodyId::name)
                .containsExactly("scrap", "stored", "tower \uD83C\uDFF0 \uD800");
        assertThat(world.mask(body("zone"))).isEqualTo(0b100001);
        assertThat(world.isIgnored(body("toy"), body("crate"))).isTrue();
        assertThat(report.withoutUserData()).containsExactly(body("crate"));
        assertThat(report.withoutContactFilter()).containsExactly(body("shelf"));
        assertThat(report.withoutListener()).containsExactly(body("hero"));
    }

    @Test
    void itHasItsBodiesAndShapes() {
        BodyId toy = body("toy");
        assertNear(world.position(toy), v(-9.040145631, 16.881047618, 3.021113551), 1e-8);
        assertNear(world.velocity(toy), v(0.005702746, -5.089661815, 0.011315065), 1e-8);
        assertThat(world.centreOfMass(toy)).isEqualTo(v(0.1, 0.2, 0.3));
        assertThat(List.of(
                        world.friction(toy),
                        world.restitution(toy),
                        world.rollingResistance(toy),
                        world.gravityScale(toy)))
                .containsExactly(0.3, 0.4, 0.05, 0.5);
        assertThat(world.restitutionCombine(toy)).isEqualTo(Combine.MULTIPLY);
        // A hull of three tetrahedra of 0.7 / 6 each, and a capsule.
        assertThat(world.mass(toy)).isCloseTo(1000 * (0.35 + Math.PI * (0.005 + 0.004 / 3)), within(1e-6));
        assertThat(world.mass(body("crate"))).isEqualTo(40);
        assertThat(world.density(body("lid"))).isEqualTo(50);
        assertThat(world.isAsleep(body("lid"))).isTrue();
        Hits hits = new Hits();
        assertThat(world.query(Query.ray().from(-21, 9, 18.5).along(0, -1, 0, 20), hits))
                .isTrue();
        assertNear(hits.block().point(), v(-21, 1.5, 18.5), 1e-9);
    }

    @Test
    void itHasItsJointsAndCharacters() {
        assertThat(world.joints())
                .extracting(JointId::name)
                .containsExactly("BALL", "HINGE", "SLIDER", "DISTANCE", "FIXED", "thread", "hook");
        assertThat(world.isBroken(joint("thread"))).isTrue();
        assertThat(world.jointPosition(joint("HINGE"))).isCloseTo(24, within(0.01));
        assertThat(world.characters())
                .extracting(CharacterBody::type)
                .containsExactly(CharacterType.MOVER, CharacterType.RIGID, CharacterType.AXIS);
        CharacterBody hero = world.character(body("hero"));
        assertThat(List.of(hero.height(), hero.stepHeight(), hero.pushForce())).containsExactly(1.2, 0.4, 400.0);
        assertThat(hero.groundBody()).isEqualTo(body("belt"));
    }

    @Test
    void itGoesOnWithWhatWasUnderWay() {
        world.step();
        Events events = world.events();
        int exits = 0;
        for (int i = 0; i < events.size(); i++) {
            assertThat(events.kind(i)).isNotEqualTo(EventKind.ENTER);
            exits += events.b(i).name().equals("doomed") && events.cause(i) == ExitCause.REMOVED ? 1 : 0;
        }
        assertThat(exits).isOne();
        assertNear(world.velocity(body("door")), v(-5, 10, -15), 1e-9);
        assertThat(world.velocity(body("hero")).y()).isGreaterThan(3.5);
        for (int tick = 61; tick < 100; tick++) {
            world.step();
        }
        assertNear(world.position(body("lift")), v(12, 4, 11), 1e-9);
        assertThat(world.position(body("lamp")).distanceTo(v(12, 4, 11))).isCloseTo(Math.sqrt(3), within(1e-9));
        assertThat(world.jointPosition(joint("HINGE"))).isCloseTo(40, within(0.5));
    }
}

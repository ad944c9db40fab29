package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.plumbline.core.PairRuling.Rule;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Drives every kind of thing into every other, and holds the ruling against what the run does. */
class PairRulingTest {
    private static final double SPEED = 3;
    private static final int TICKS = 80;
    private static final Vec3 START = new Vec3(-2, 0, 0);
    private static final Vec3 VELOCITY = new Vec3(SPEED, 0, 0);

    enum Kind {
        STATIC,
        MESH,
        KINEMATIC,
        DYNAMIC,
        STATIC_SENSOR,
        KINEMATIC_SENSOR,
        DYNAMIC_SENSOR,
        MOVER,
        RIGID,
        AXIS,
        MOVER_HOLLOW,
        RIGID_HOLLOW,
        AXIS_HOLLOW;

        BodyId add(World world, Vec3 feet, double mass, int layer) {
            String type = name().split("_")[0];
            if (compareTo(MOVER) >= 0) {
                return world.add(CharacterDef.of(CharacterType.valueOf(type))
                                .box(0.4, 2)
                                .position(feet)
                                .mass(mass)
                                .layer(layer)
                                .innerBody(!name().endsWith("HOLLOW")))
                        .body();
            }
            BodyDef def = this == MESH
                    ? BodyDef.of(Shape.mesh(new double[] {0, -9, -9, 0, -9, 9, 0, 9, 0}, new int[] {0, 1, 2}))
                    : BodyDef.of(Shape.box(1, 2, 1))
                            .type(BodyType.valueOf(type))
                            .mass(mass)
                            .linearDamping(0);
            return world.add(def.position(feet.plus(Vec3.Y))
                    .sensor(name().endsWith("SENSOR"))
                    .layer(layer));
        }
    }

    enum Setting {
        PLAIN,
        MATRIX_TOUCH,
        MATRIX_IGNORE,
        FIRST_MASK,
        SECOND_MASK,
        JOINED
    }

    @ParameterizedTest
    @EnumSource(Setting.class)
    void saysWhatARunDoes(Setting setting) {
        for (Kind first : Kind.values()) {
            for (Kind second : Kind.values()) {
                if (first != Kind.MESH) {
                    check(first, second, setting);
                }
            }
        }
    }

    private static void check(Kind first, Kind second, Setting setting) {
        World world = new World();
        world.setGravity(Vec3.ZERO);
        // Moving a static body would take along what is joined to it, so it starts where they meet.
        boolean fixed = first == Kind.STATIC || first == Kind.STATIC_SENSOR;
        BodyId a = first.add(world, fixed ? new Vec3(-0.3, 0, 0) : START, 10, 1);
        BodyId b = second.add(world, Vec3.ZERO, 1e7, 2);
        apply(setting, world, a, b);
        PairRuling ruling = world.ruling(a, b);
        String what = first + " into " + second + ": " + ruling;

        boolean walks = world.isCharacter(a);
        boolean placed = !walks && world.type(a) != BodyType.DYNAMIC;
        if (!walks && !placed) {
            world.setVelocity(a, VELOCITY);
        }
        boolean events = false;
        for (int tick = 0; tick < TICKS; tick++) {
            if (walks) {
                world.character(a).walk(VELOCITY);
            } else if (placed && !fixed) {
                world.move(a, world.position(a).plus(VELOCITY.times(1.0 / 60)), MoveKind.PLAIN);
            }
            world.step();
            events |= world.events().size() > 0;
        }
        boolean stopped = !fixed && world.position(a).x() < START.x() + SPEED * TICKS / 60 - 0.5;
        assertThat(ruling.stopsFirst()).as(what).isEqualTo(stopped);
        assertThat(ruling.raisesEvents()).as(what).isEqualTo(events);
        assertThat(ruling.stopsSecond()).as(what).isEqualTo(world.ruling(b, a).stopsFirst());
        if (ruling.response() != Response.BLOCK || !events) {
            assertThat(ruling.rules()).as(what).isNotEmpty();
        } else {
            assertThat(ruling.rules()).as(what).isSubsetOf(Rule.AXIS_CHARACTER);
        }
    }

    private static void apply(Setting setting, World world, BodyId a, BodyId b) {
        switch (setting) {
            case PLAIN -> {}
            case MATRIX_TOUCH -> world.setResponse(1, 2, Response.TOUCH);
            case MATRIX_IGNORE -> world.setResponse(1, 2, Response.IGNORE);
            case FIRST_MASK -> world.setMask(a, ~(1L << 2));
            case SECOND_MASK -> world.setMask(b, ~(1L << 1));
            // The rope is slack all the way.
            case JOINED -> world.add(JointDef.of(JointType.DISTANCE, a).to(b).limits(0, 100));
        }
    }

    @Test
    void namesEachRule() {
        Set<Rule> seen = EnumSet.of(Rule.UNLOADED);
        expect(seen, Kind.DYNAMIC, Kind.STATIC, Setting.PLAIN);
        expect(seen, Kind.RIGID_HOLLOW, Kind.RIGID, Setting.PLAIN);
        expect(seen, Kind.DYNAMIC, Kind.STATIC, Setting.FIRST_MASK, Rule.FIRST_MASK);
        expect(seen, Kind.DYNAMIC, Kind.STATIC_SENSOR, Setting.SECOND_MASK, Rule.SECOND_MASK, Rule.SENSOR);
        expect(seen, Kind.KINEMATIC, Kind.STATIC, Setting.MATRIX_TOUCH, Rule.MATRIX);
        expect(seen, Kind.STATIC, Kind.STATIC, Setting.MATRIX_TOUCH, Rule.MATRIX, Rule.NO_DYNAMIC);
        expect(seen, Kind.STATIC, Kind.STATIC_SENSOR, Setting.MATRIX_TOUCH, Rule.SENSOR, Rule.NOT_SENSED);
        expect(seen, Kind.DYNAMIC, Kind.STATIC, Setting.JOINED, Rule.JOINED);
        expect(seen, Kind.DYNAMIC, Kind.STATIC_SENSOR, Setting.JOINED, Rule.SENSOR);
        expect(seen, Kind.MOVER_HOLLOW, Kind.STATIC_SENSOR, Setting.PLAIN, Rule.SENSOR, Rule.NO_INNER_BODY);
        expect(seen, Kind.MESH, Kind.AXIS, Setting.PLAIN, Rule.AXIS_CHARACTER);
        World world = new World();
        BodyId crate = world.add(BodyDef.of(Shape.sphere(1)).type(BodyType.DYNAMIC));
        BodyId aura = world.add(BodyDef.of(Shape.sphere(2)).sensor(true));
        world.setParent(aura, crate);
        assertThat(world.ruling(aura, crate).response()).isEqualTo(Response.IGNORE);
        BodyId ghost = world.add(BodyDef.of(Shape.sphere(1)).type(BodyType.DYNAMIC));
        world.setContactFilter(ghost, contact -> false);
        world.step();
        seen.addAll(world.ruling(crate, ghost).rules());
        world.setIgnored(crate, aura, true);
        world.setEnabled(aura, false);
        seen.addAll(world.ruling(crate, aura).rules());
        assertThat(seen).containsExactly(Rule.values());
    }

    private static void expect(Set<Rule> seen, Kind first, Kind second, Setting setting, Rule... rules) {
        World world = new World();
        BodyId a = first.add(world, START, 1, 1);
        BodyId b = second.add(world, Vec3.ZERO, 1, 2);
        apply(setting, world, a, b);
        assertThat(world.ruling(a, b).rules()).containsExactly(rules);
        seen.addAll(world.ruling(a, b).rules());
    }

    @Test
    void anUnloadedBodyIsIgnored() {
        World world = new World();
        Group room = world.addGroup("room");
        BodyId wall = world.add(BodyDef.of(Shape.box(1, 1, 1)).group("room"));
        BodyId hero = Kind.MOVER.add(world, START, 70, 0);
        assertThat(world.ruling(hero, wall).response()).isEqualTo(Response.BLOCK);
        room.unload();
        assertThat(world.ruling(hero, wall).response()).isEqualTo(Response.IGNORE);
        assertThat(world.ruling(hero, wall).rules()).containsExactly(Rule.UNLOADED);
        assertThatIllegalArgumentException().isThrownBy(() -> world.ruling(hero, hero));
    }
}

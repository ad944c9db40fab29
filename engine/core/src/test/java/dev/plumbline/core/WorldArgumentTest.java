package dev.plumbline.core;

import static dev.plumbline.core.Checks.assertNear;
import static dev.plumbline.core.Checks.assertRefused;
import static dev.plumbline.core.Checks.v;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Solid.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A bad argument is refused by name, and leaves the world as it was. */
class WorldArgumentTest extends Stage {
    private static final Vec3 NAN = v(0, Double.NaN, 0);
    private static final Quat NO_TURN = new Quat(0, 0, 0, 0);

    private final BodyId crate = world.add(dynamic(CUBE).name("crate"));
    private final BodyId door = world.add(kinematic(CUBE).position(3, 0, 0));

    private void assertHarmless(String name, Runnable call) {
        long before = world.hash();
        assertRefused(name, call::run);
        assertThat(world.hash()).as("the hash after refusing " + name).isEqualTo(before);
    }

    @Test
    void numbersThatMeanNothing() {
        world.step();
        assertHarmless("ticksPerSecond", () -> new World(0));
        assertHarmless("gravity", () -> world.setGravity(NAN));
        assertHarmless("velocity", () -> world.setVelocity(crate, NAN));
        assertHarmless("angularVelocity", () -> world.setAngularVelocity(crate, v(Double.NEGATIVE_INFINITY, 0, 0)));
        assertHarmless("impulse", () -> world.applyImpulse(crate, NAN));
        assertHarmless("at", () -> world.applyImpulse(crate, Vec3.X, NAN));
        assertHarmless("position", () -> world.move(door, NAN, MoveKind.PLAIN));
        assertHarmless("rotation", () -> world.move(door, Vec3.X, NO_TURN, MoveKind.PLAIN));
        assertHarmless("layer", () -> world.setLayer(crate, 64));
        assertHarmless("layerB", () -> world.setResponse(0, -1, Response.TOUCH));
        assertHarmless("radius", () -> world.stream(crate, -1));
    }

    @Test
    void definitionsAndQueries() {
        assertHarmless("mass", () -> dynamic(CUBE).mass(0));
        assertHarmless("density", () -> dynamic(CUBE).density(Double.NaN));
        assertHarmless("friction", () -> dynamic(CUBE).friction(-1));
        assertHarmless("restitution", () -> dynamic(CUBE).restitution(2));
        assertHarmless("group", () -> world.add(dynamic(CUBE).group("nowhere")));
        assertHarmless("axis", () -> JointDef.of(JointType.HINGE, crate).axis(Vec3.ZERO));
        assertHarmless("min", () -> JointDef.of(JointType.HINGE, crate).limits(9, 1));
        assertHarmless("maxForce", () -> JointDef.of(JointType.HINGE, crate).motor(1, -1));
        assertHarmless("direction", () -> Query.ray().along(Vec3.ZERO, 1));
        assertHarmless("distance", () -> Query.ray().along(Vec3.X, -1));
        assertHarmless("origin", () -> Query.ray().from(NAN));
        assertHarmless("maxTouches", () -> new Hits(-1));
    }

    @Test
    void whatTheRulesForbid() {
        BodyPath path = BodyPath.through(List.of(new BodyPath.Key(0, Vec3.ZERO, Quat.IDENTITY)));
        BodyId lift = world.add(kinematic(CUBE).path(path));
        BodyId terrain = world.add(kinematic(Solid.regular(Kind.MESH, 1).shape()));
        world.addGroup("wing");
        world.step();
        assertHarmless("path", () -> world.move(lift, Vec3.X, MoveKind.TELEPORT));
        assertHarmless("spin", () -> world.add(kinematic(CUBE).path(path).spin(Vec3.Y)));
        assertHarmless("mesh", () -> world.move(terrain, Vec3.X, MoveKind.SWEEP));
        assertHarmless("mesh", () -> world.setType(terrain, BodyType.DYNAMIC));
        assertHarmless("name", () -> world.addGroup("wing"));
    }

    @Test
    void aHandleOutlivesOtherBodiesAndIsStaleAfterItsOwn() {
        world.remove(crate);
        BodyId successor = world.add(dynamic(CUBE).name("crate"));
        assertThat(successor.index()).isEqualTo(crate.index());
        assertNear(world.position(door), v(3, 0, 0), 0);
        assertHarmless("stale", () -> world.position(crate));
        assertHarmless("stale", () -> world.remove(crate));
        assertHarmless("stale", () -> world.move(crate, Vec3.X, MoveKind.PLAIN));
        assertHarmless(
                "stale", () -> world.add(JointDef.of(JointType.BALL, door).to(crate)));
    }
}

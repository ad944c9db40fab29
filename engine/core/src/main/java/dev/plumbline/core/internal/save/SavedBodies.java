package dev.plumbline.core.internal.save;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyPath;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Combine;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodySpec;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.move.Route;
import dev.plumbline.core.internal.world.Physics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What each body is, in the order that they were added. */
final class SavedBodies {
    private final Physics physics;
    private final Bodies bodies;
    private final Handles handles;
    private final SavedShapes shapes;
    private final SavedCharacters characters;
    private final V3 v = new V3();

    SavedBodies(Physics physics, Handles handles, SavedShapes shapes) {
        this.physics = physics;
        this.handles = handles;
        this.shapes = shapes;
        bodies = physics.bodies;
        characters = new SavedCharacters(physics);
    }

    /** The living bodies, in the order that they were added. */
    static List<Integer> inOrder(Bodies bodies) {
        return IntStream.range(0, bodies.table.size())
                .filter(body -> bodies.is(body, Bodies.LIVE))
                .boxed()
                .sorted(Comparator.comparingLong(bodies::order))
                .toList();
    }

    /** The body that a property names by its index. */
    static int named(PropertyReader in, String name, Bodies bodies) {
        return living(bodies, name, in.index(name, bodies.table.size()));
    }

    static int living(Bodies bodies, String name, int body) {
        if (!bodies.is(body, Bodies.LIVE)) {
            throw Require.refusal(name, "the index of a body", body);
        }
        return body;
    }

    void write(PropertyWriter out) {
        Places.write(out, "bodies", bodies.table, bodies.added());
        out.records("bodies", inOrder(bodies), body -> write(out, body));
    }

    void read(PropertyReader world) {
        Places places = new Places(world, "bodies", bodies.table);
        world.records("bodies", in -> read(in, places.next(in)));
        bodies.setAdded(places.finish());
    }

    private void write(PropertyWriter out, int body) {
        handles.of(bodies.ids.get(body)).write(out);
        out.whole("shape", shapes.place(bodies.shape(body)));
        out.choice("type", bodies.bodyType(body));
        out.pose("position", "rotation", bodies.poses.values, Bodies.POSE * body);
        out.vector("velocity", physics.motion.velocities.values, 6 * body);
        out.vector("angularVelocity", physics.motion.velocities.values, 6 * body + 3);
        out.vector("spin", physics.paths.spin(body, v));
        out.flag("sensor", bodies.is(body, Bodies.SENSOR));
        out.flag("ccd", bodies.is(body, Bodies.CCD));
        out.flag("lockRotation", bodies.is(body, Bodies.LOCK_ROTATION));
        out.flag("noInnerBody", bodies.is(body, Bodies.NO_INNER_BODY));
        out.flag("disabled", bodies.is(body, Bodies.DISABLED));
        out.whole("layer", bodies.layer(body));
        out.whole("mask", bodies.mask(body));
        if (physics.groups.groupOf(body) != Groups.NONE) {
            out.whole("group", physics.groups.groupOf(body));
        }
        if (bodies.is(body, Bodies.OWN_CENTRE)) {
            bodies.centre(body, v);
            out.numbers("centreOfMass", new double[] {v.x, v.y, v.z});
        }
        writeMaterial(out, physics.materials.read(body, new BodySpec(bodies.shape(body))));
        Route route = physics.paths.route(body);
        if (route != null) {
            out.record("path", () -> writePath(out, route));
        }
        if (physics.paths.clock(body) != 0) {
            out.whole("pathClock", physics.paths.clock(body));
        }
        if (bodies.is(body, Bodies.CHARACTER)) {
            out.record("character", () -> characters.write(out, body));
        }
    }

    private void read(PropertyReader in, Handles.Parts handle) {
        BodySpec spec = new BodySpec(shapes.of(in));
        spec.type = in.choice("type", BodyType.STATIC);
        if (spec.type == BodyType.DYNAMIC && spec.geometry.hasMesh()) {
            throw Require.refusal("type", "static or kinematic for a mesh", spec.type);
        }
        in.vector("position", spec.position);
        in.rotation("rotation", spec.rotation);
        in.vector("velocity", spec.velocity);
        in.vector("angularVelocity", spec.angularVelocity);
        in.vector("spin", spec.spin);
        spec.setFlag(Bodies.SENSOR, in.flag("sensor"));
        spec.setFlag(Bodies.CCD, in.flag("ccd"));
        spec.setFlag(Bodies.LOCK_ROTATION, in.flag("lockRotation"));
        spec.setFlag(Bodies.NO_INNER_BODY, in.flag("noInnerBody"));
        spec.setFlag(Bodies.DISABLED, in.flag("disabled"));
        spec.setFlag(Bodies.CHARACTER, in.count("character") > 0);
        spec.layer = (int) in.whole("layer", 0, 0, Require.LAYERS - 1);
        spec.mask = in.whole("mask", -1);
        spec.centre = in.has("centreOfMass") ? in.vector("centreOfMass", new V3()) : null;
        readMaterial(in, spec);
        int group = in.has("group") ? in.index("group", physics.groups.count()) : Groups.NONE;

        bodies.setAdded(handle.serial() - 1);
        int body = physics.lifecycle.add(spec, null, group);
        BodyId id = handles.body(handle);
        bodies.ids.set(body, id);
        long clock = in.whole("pathClock", 0, 0, Long.MAX_VALUE);
        physics.paths.resume(body, null, clock);
        in.record("path", path -> physics.paths.resume(body, readPath(path, spec), clock));
        in.record("character", character -> characters.read(character, body));
    }

    private static void writeMaterial(PropertyWriter out, BodySpec spec) {
        out.number(spec.mass > 0 ? "mass" : "density", spec.mass > 0 ? spec.mass : spec.density);
        out.number("friction", spec.friction);
        out.number("restitution", spec.restitution);
        out.number("rollingResistance", spec.rollingResistance);
        out.number("linearDamping", spec.linearDamping);
        out.number("angularDamping", spec.angularDamping);
        out.number("gravityScale", spec.gravityScale);
        out.choice("frictionCombine", spec.frictionCombine);
        out.choice("restitutionCombine", spec.restitutionCombine);
    }

    private static void readMaterial(PropertyReader in, BodySpec spec) {
        if (in.has("mass")) {
            spec.mass = in.positive("mass");
        } else {
            spec.density = in.positive("density");
        }
        spec.friction = in.number("friction", spec.friction, 0, Require.LARGEST);
        spec.restitution = in.number("restitution", spec.restitution, 0, 1);
        spec.rollingResistance = in.notNegative("rollingResistance", spec.rollingResistance);
        spec.linearDamping = in.notNegative("linearDamping", spec.linearDamping);
        spec.angularDamping = in.notNegative("angularDamping", spec.angularDamping);
        spec.gravityScale = in.number("gravityScale", spec.gravityScale);
        spec.frictionCombine = readRule(in, "frictionCombine");
        spec.restitutionCombine = readRule(in, "restitutionCombine");
    }

    private static @Nullable Combine readRule(PropertyReader in, String name) {
        return in.has(name) ? in.choice(name, Combine.AVERAGE) : null;
    }

    private static void writePath(PropertyWriter out, Route route) {
        out.choice("mode", route.mode);
        out.choice("moves", MoveKind.of(route.teleport, route.sweep));
        out.flag("smooth", route.smooth);
        out.flag("turns", route.turns);
        out.numbers("times", route.times());
        out.numbers("poses", route.poses());
    }

    private static Route readPath(PropertyReader in, BodySpec body) {
        double[] times = in.unchecked("times");
        double[] poses = in.numbers("poses", Bodies.POSE * times.length);
        boolean turns = in.flag("turns");
        List<BodyPath.Key> keys = new ArrayList<>();
        for (int i = 0; i < times.length; i++) {
            Q4 rotation = PropertyReader.unit("each rotation", new Q4().load(poses, Bodies.POSE * i + 3));
            keys.add(new BodyPath.Key(
                    times[i], new V3().load(poses, Bodies.POSE * i).toVec3(), turns ? rotation.toQuat() : null));
        }
        MoveKind kind = in.choice("moves", MoveKind.PLAIN);
        if (kind.sweeps() && body.geometry.hasMesh()) {
            throw Require.refusal("moves", "unswept for a mesh", kind);
        }
        return new Route(
                BodyPath.through(keys).keys(),
                in.choice("mode", BodyPath.Mode.PINGPONG),
                in.flag("smooth"),
                kind,
                new Q4().load(poses, 3));
    }
}

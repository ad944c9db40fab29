package dev.plumbline.core.internal.save;

import dev.plumbline.core.Response;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Exemptions;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.state.Edges;
import dev.plumbline.core.internal.world.Physics;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that a world is, as named properties that say nothing of how the engine keeps it. This is the part that later
 * releases must read, so a name never changes its meaning or its default. One of these writes once or reads once.
 */
final class Description {
    private final Physics physics;
    private final Bodies bodies;
    private final WorldSettings settings;
    private final Groups groups;
    private final SavedShapes shapes;
    private final SavedBodies savedBodies;
    private final SavedJoints savedJoints;
    private final SavedActivity activity;

    Description(Physics physics, Handles handles) {
        this.physics = physics;
        bodies = physics.bodies;
        settings = physics.settings;
        groups = physics.groups;
        shapes = new SavedShapes(handles);
        savedBodies = new SavedBodies(physics, handles, shapes);
        savedJoints = new SavedJoints(physics, handles);
        activity = new SavedActivity(physics, handles);
    }

    ByteBuffer write(Attachments attachments) {
        PropertyWriter out = new PropertyWriter();
        writeSettings(out);
        writeGroups(out);
        savedBodies.write(out);
        shapes.write(out);
        writeLinks(out);
        savedJoints.write(out);
        activity.write(out);
        attachments.write(out);
        return out.finish();
    }

    /** Builds a world that is empty so far. It cannot be stepped until {@link #resume}. */
    Attachments read(ByteBuffer bytes) {
        PropertyReader in = PropertyReader.of(bytes);
        readSettings(in);
        readGroups(in);
        shapes.read(in);
        savedBodies.read(in);
        readLinks(in);
        savedJoints.read(in);
        activity.read(in);
        Attachments attachments = Attachments.read(in, bodies);
        in.end();
        return attachments;
    }

    void resume() {
        activity.resume();
    }

    /** The objects of the world that has been written or read, in an order that is the same for both. */
    List<Object> objects() {
        List<Object> objects = new ArrayList<>(shapes.all);
        for (int body : SavedBodies.inOrder(bodies)) {
            objects.add(bodies.ids.get(body));
            if (physics.paths.hasPath(body)) {
                objects.add(physics.paths.route(body));
            }
            if (bodies.is(body, Bodies.CHARACTER)) {
                objects.add(physics.characters.table.spec(body));
            }
        }
        SavedJoints.inOrder(physics.joints).forEach(joint -> objects.add(physics.joints.ids.get(joint)));
        return objects;
    }

    /** The place of each object of the world that has been written. */
    IdentityHashMap<Object, Integer> places() {
        IdentityHashMap<Object, Integer> places = new IdentityHashMap<>(shapes.places);
        List<Object> objects = objects();
        for (int i = 0; i < objects.size(); i++) {
            places.putIfAbsent(objects.get(i), i);
        }
        return places;
    }

    private void writeSettings(PropertyWriter out) {
        out.whole("tick", settings.tick());
        out.number("tickRate", settings.tickRate());
        out.vector("gravity", settings.gravity(new V3()));
        out.flag("sleep", settings.sleep());
        out.number("sleepSpeed", settings.sleepSpeed());
        out.number("bounceSpeed", settings.bounceSpeed());
        int layers = Require.LAYERS;
        List<Integer> cells = IntStream.range(0, layers * layers)
                .filter(cell -> cell / layers <= cell % layers)
                .filter(cell -> bodies.matrix.get(cell / layers, cell % layers) != Response.BLOCK)
                .boxed()
                .toList();
        out.records("matrix", cells, cell -> {
            out.whole("a", cell / layers);
            out.whole("b", cell % layers);
            out.choice("response", bodies.matrix.get(cell / layers, cell % layers));
        });
    }

    private void readSettings(PropertyReader in) {
        settings.setClock(
                in.whole("tick", 0, 0, Long.MAX_VALUE), in.number("tickRate", settings.tickRate(), 1e-9, 1e9));
        settings.setGravity(in.vector("gravity", new V3()));
        settings.setSleep(in.flag("sleep"));
        settings.setSleepSpeed(in.notNegative("sleepSpeed", settings.sleepSpeed()));
        settings.setBounceSpeed(in.notNegative("bounceSpeed", settings.bounceSpeed()));
        in.records(
                "matrix",
                cell -> bodies.matrix.set(
                        cell.index("a", Require.LAYERS),
                        cell.index("b", Require.LAYERS),
                        cell.choice("response", Response.BLOCK)));
    }

    private void writeGroups(PropertyWriter out) {
        out.records("groups", rows(Limits.require("groups", groups.count(), Limits.ITEMS)), group -> {
            out.text("name", groups.name(group));
            out.flag("loaded", groups.isLoaded(group));
            out.flag("streamed", groups.isStreamed(group));
        });
    }

    private void readGroups(PropertyReader world) {
        Limits.require("groups", world.count("groups"), Limits.ITEMS);
        world.records("groups", in -> {
            String name = in.text("name");
            if (groups.find(name) != Groups.NONE) {
                throw Require.refusal("name", "that of no other group", name);
            }
            groups.add(name, in.flag("loaded"), in.flag("streamed"));
        });
    }

    /** What ties bodies together, other than joints. */
    private void writeLinks(PropertyWriter out) {
        if (groups.followed() != Groups.NONE) {
            out.whole("follow", groups.followed());
            out.number("radius", groups.radius());
        }
        List<Integer> children = SavedBodies.inOrder(bodies).stream()
                .filter(body -> bodies.hierarchy.parent(body) != Bodies.NONE)
                .toList();
        out.records("children", children, child -> {
            out.whole("body", child);
            out.whole("parent", bodies.hierarchy.parent(child));
            out.pose("position", "rotation", bodies.hierarchy.offset(child), 0);
        });
        Exemptions exemptions = bodies.exemptions;
        Edges edges = exemptions.edges;
        List<Integer> exempt = rows(edges.table.size()).stream()
                .filter(row -> exemptions.has(row, ~0))
                .toList();
        out.records("passing", exempt, row -> {
            out.whole("a", edges.a(row));
            out.whole("b", edges.b(row));
            out.flag("ignored", exemptions.has(row, Exemptions.IGNORED));
            out.flag("filtered", exemptions.has(row, Exemptions.FILTERED));
        });
    }

    private void readLinks(PropertyReader world) {
        if (world.has("follow")) {
            groups.follow(SavedBodies.named(world, "follow", bodies), world.notNegative("radius", 0));
        }
        world.records("children", in -> {
            int child = SavedBodies.named(in, "body", bodies);
            if (bodies.type(child) != Bodies.KINEMATIC || bodies.is(child, Bodies.CHARACTER)) {
                throw Require.refusal("body", "a kinematic body", bodies.ids.get(child));
            }
            double[] offset = new double[Bodies.POSE];
            in.pose("position", "rotation", offset, 0);
            bodies.hierarchy.attach(child, SavedBodies.named(in, "parent", bodies), offset);
        });
        if (!bodies.hierarchy.isSound()) {
            throw new IllegalArgumentException("in children, a body rides on itself");
        }
        world.records("passing", in -> {
            int a = SavedBodies.named(in, "a", bodies);
            int b = SavedBodies.named(in, "b", bodies);
            int reasons =
                    (in.flag("ignored") ? Exemptions.IGNORED : 0) | (in.flag("filtered") ? Exemptions.FILTERED : 0);
            if (a == b || reasons == 0) {
                throw new IllegalArgumentException("it must name two bodies and a reason");
            }
            bodies.exemptions.add(a, b, reasons);
        });
    }

    private static List<Integer> rows(int count) {
        return IntStream.range(0, count).boxed().toList();
    }
}

package dev.plumbline.core.internal.save;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.EventLog;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.world.Physics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * What is under way: who sleeps, what has been done to bodies since the last tick, which pairs have had their enter, and
 * the exits that are due. Reading only checks it. It is put into a world whose contacts have been found anew.
 */
final class SavedActivity {
    private static final List<Map.Entry<String, Integer>> FLAGS = List.of(
            Map.entry("disturbed", Motion.DISTURBED),
            Map.entry("teleported", Motion.TELEPORTED),
            Map.entry("moved", Motion.MOVED),
            Map.entry("turned", Motion.TURNED),
            Map.entry("unswept", Motion.UNSWEPT));

    private static final List<String> KINDS = List.of("contact", "touch", "sensor");

    private final Physics physics;
    private final Bodies bodies;
    private final Motion motion;
    private final Pairs pairs;
    private final Handles handles;
    private final List<Runnable> steps = new ArrayList<>();

    SavedActivity(Physics physics, Handles handles) {
        this.physics = physics;
        this.handles = handles;
        bodies = physics.bodies;
        motion = physics.motion;
        pairs = physics.pairs;
    }

    void write(PropertyWriter out) {
        List<Integer> all = SavedBodies.inOrder(bodies);
        List<Integer> active = all.stream()
                .filter(body ->
                        bodies.type(body) != Bodies.STATIC || motion.dirty.contains(body) || physics.forces.actOn(body))
                .toList();
        out.records("activity", active, body -> writeBody(out, body));
        out.records("sleepers", islands(all), island -> out.wholes("bodies", island));
        List<Integer> met = IntStream.range(0, pairs.edges.table.size())
                .filter(pair -> pairs.is(pair, Pairs.MET))
                .boxed()
                .toList();
        out.records("meetings", met, pair -> {
            boolean asStored = pairs.is(pair, Pairs.A_FIRST);
            out.whole("a", asStored ? pairs.edges.a(pair) : pairs.edges.b(pair));
            out.whole("b", asStored ? pairs.edges.b(pair) : pairs.edges.a(pair));
            out.text("kind", KINDS.get(pairs.kind(pair) - Pairs.BLOCKING));
        });
        out.records("exits", physics.events.waitingExits(), exit -> {
            out.records(
                    "bodies",
                    List.of(exit.a(), exit.b()),
                    body -> handles.of(body).write(out));
            out.text("kind", KINDS.get(exit.pairKind() - Pairs.BLOCKING));
            out.choice("cause", exit.cause());
        });
    }

    void read(PropertyReader world) {
        world.records("activity", this::readBody);
        world.records("sleepers", this::readIsland);
        world.records("meetings", this::readMeeting);
        world.records("exits", this::readExit);
    }

    /** Finds the contacts of a world that has been built from its description, and then takes up what was read. */
    void resume() {
        physics.findContacts();
        for (int pair = 0; pair < pairs.edges.table.size(); pair++) {
            pairs.set(pair, Pairs.MET, false);
        }
        steps.forEach(Runnable::run);
    }

    private void writeBody(PropertyWriter out, int body) {
        V3 v = new V3();
        out.whole("body", body);
        FLAGS.forEach(flag -> out.flag(flag.getKey(), motion.has(body, flag.getValue())));
        if (motion.has(body, Motion.DRIVEN)) {
            out.pose("startPosition", "startRotation", motion.starts.values, Bodies.POSE * body);
            out.vector("travel", motion.travels.values, 6 * body);
            out.vector("turn", motion.travels.values, 6 * body + 3);
        }
        if (bodies.type(body) == Bodies.KINEMATIC) {
            out.vector("seenVelocity", motion.velocity(body, v));
            out.vector("seenAngularVelocity", motion.angularVelocity(body, v));
        }
        out.number("stillFor", motion.stillness.values[body]);
        out.vector("force", physics.forces.force(body, v));
        out.vector("torque", physics.forces.torque(body, v));
    }

    private void readBody(PropertyReader in) {
        int body = SavedBodies.named(in, "body", bodies);
        int flags = FLAGS.stream()
                .mapToInt(flag -> in.flag(flag.getKey()) ? flag.getValue() : 0)
                .sum();
        boolean kinematic = bodies.type(body) == Bodies.KINEMATIC;
        if (kinematic && (flags & Motion.DRIVEN) != 0) {
            in.pose("startPosition", "startRotation", motion.starts.values, Bodies.POSE * body);
            in.vector("travel", new V3()).store(motion.travels.values, 6 * body);
            in.vector("turn", new V3()).store(motion.travels.values, 6 * body + 3);
        } else if ((flags & Motion.DRIVEN) != 0) {
            throw new IllegalArgumentException("only a kinematic body can have moved plainly");
        }
        if (kinematic) {
            in.product("seenVelocity", new V3()).store(motion.contactVelocities.values, 6 * body);
            in.product("seenAngularVelocity", new V3()).store(motion.contactVelocities.values, 6 * body + 3);
        }
        double stillFor = in.notNegative("stillFor", 0);
        physics.forces.addForce(body, in.product("force", new V3()), null);
        physics.forces.addTorque(body, in.product("torque", new V3()));
        steps.add(() -> {
            motion.stillness.values[body] = stillFor;
            // The next tick lets a kinematic body's velocity fall back, and gives its meetings their stays.
            if (kinematic || flags != 0) {
                motion.markDirty(body, flags == 0 ? 0 : flags | Motion.SEARCH);
            }
        });
    }

    /** The bodies that fell asleep together. */
    private List<List<Integer>> islands(List<Integer> all) {
        List<List<Integer>> islands = new ArrayList<>();
        boolean[] listed = new boolean[bodies.table.size()];
        for (int body : all) {
            List<Integer> island = new ArrayList<>();
            for (int member = body; motion.isAsleep(member) && !listed[member]; member = motion.nextAsleep(member)) {
                listed[member] = true;
                island.add(member);
            }
            if (!island.isEmpty()) {
                islands.add(island);
            }
        }
        return islands;
    }

    private void readIsland(PropertyReader in) {
        int[] island = in.indices("bodies", bodies.table.size());
        if (!Arrays.stream(island).allMatch(motion.awake::contains)) {
            throw new IllegalArgumentException("only a dynamic body that is in the world can sleep");
        }
        steps.add(() -> {
            for (int body : island) {
                if (!motion.isAsleep(body)) {
                    motion.sleep(body, island[0]);
                }
            }
        });
    }

    private void readMeeting(PropertyReader in) {
        int a = SavedBodies.named(in, "a", bodies);
        int b = SavedBodies.named(in, "b", bodies);
        int kind = readKind(in);
        if (a == b || !bodies.is(a, Bodies.PRESENT) || !bodies.is(b, Bodies.PRESENT)) {
            throw new IllegalArgumentException("a and b must be two bodies that are in the world");
        }
        steps.add(() -> {
            if (physics.filter.kind(a, b) != kind) {
                addExit(new EventLog.Exit(bodies.ids.get(a), bodies.ids.get(b), kind, ExitCause.FILTERED));
                return;
            }
            // A search costs as much as its first body has pairs, and a floor has very many.
            int pair = bodies.type(a) >= bodies.type(b) ? pairs.find(a, b) : pairs.find(b, a);
            pairs.set(pair == Pairs.NONE ? pairs.add(a, b, kind) : pair, Pairs.MET, true);
        });
    }

    private void readExit(PropertyReader in) {
        List<BodyId> ends = new ArrayList<>();
        in.records("bodies", body -> ends.add(handles.body(Handles.Parts.read(body, Limits.ITEMS))));
        if (ends.size() != 2) {
            throw Require.refusal("the length of bodies", "2", ends.size());
        }
        EventLog.Exit exit =
                new EventLog.Exit(ends.get(0), ends.get(1), readKind(in), in.choice("cause", ExitCause.PARTED));
        steps.add(() -> addExit(exit));
    }

    private void addExit(EventLog.Exit exit) {
        physics.events.addExit(
                exit,
                Pairs.key(handles.of(exit.a()).serial(), handles.of(exit.b()).serial()));
    }

    private static int readKind(PropertyReader in) {
        String kind = in.text("kind");
        if (!KINDS.contains(kind)) {
            throw Require.refusal("kind", "one of " + KINDS, kind);
        }
        return Pairs.BLOCKING + KINDS.indexOf(kind);
    }
}

package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Events;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointType;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/** The code of docs/engine.md. */
final class EngineSnippets {
    private EngineSnippets() {}

    static void world(PrintStream out) {
        // snippet: world
        World world = new World();
        world.add(BodyDef.of(Shape.box(20, 1, 20)).name("floor").position(0, -0.5, 0));
        BodyDef box = BodyDef.of(Shape.box(1, 1, 1));
        BodyId crate = world.add(box.name("crate").type(BodyType.DYNAMIC).position(0, 3, 0));

        while (!world.isAsleep(crate)) {
            world.step();
        }
        out.println(Math.round(100 * world.position(crate).y()) + " cm"); // 50 cm
        // end snippet

        // snippet: events
        world.add(BodyDef.of(Shape.sphere(2)).name("alarm").sensor(true));
        world.step();
        Events events = world.events();
        for (int i = 0; i < events.size(); i++) {
            if (events.kind(i) == EventKind.ENTER && events.isSensor(i)) {
                out.println(events.a(i) + " sees " + events.b(i)); // alarm sees crate
            }
        }
        // end snippet

        // snippet: move
        BodyId door = world.add(box.name("door").type(BodyType.KINEMATIC).position(-5, 0.5, 0));
        if (!world.move(door, new Vec3(5, 0.5, 0), MoveKind.SWEEP)) {
            out.println(Math.round(100 * world.position(door).x()) + " cm"); // -101 cm
        }
        // end snippet

        // snippet: joint
        BodyId fan = world.add(box.name("fan").type(BodyType.DYNAMIC).position(5, 3, 0));
        world.add(JointDef.of(JointType.HINGE, fan).axis(Vec3.Y).motor(90, 1e5));
        world.step();
        out.println(Math.round(Math.toDegrees(world.angularVelocity(fan).y()))); // 90
        // end snippet

        // snippet: snapshot
        World copy = new World();
        copy.restore(world.snapshot());
        copy.setThreads(2);
        for (World each : List.of(world, copy)) {
            each.applyImpulse(crate, new Vec3(2000, 3000, 0));
            each.step();
        }
        out.println(copy.hash() == world.hash()); // true
        // end snippet

        // snippet: batch
        List<Query> eyes = List.of(
                Query.ray().from(0, 9, 0).along(Vec3.Y, 20),
                Query.ray().from(8, 9, 0).along(0, -1, 0, 20));
        boolean[] blocked = new boolean[eyes.size()];
        copy.queryBatch(eyes.size(), (i, hits) -> blocked[i] = copy.any(eyes.get(i), hits));
        out.println(Arrays.toString(blocked)); // [false, true]
        // end snippet
    }
}

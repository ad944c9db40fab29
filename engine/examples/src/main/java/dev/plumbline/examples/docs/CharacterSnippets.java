package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterState;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.MoverPlanes;
import dev.plumbline.core.MoverProbe;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;

/** The code in the page on characters. */
final class CharacterSnippets {
    private CharacterSnippets() {}

    static void all(PrintStream out) {
        // snippet: walking
        World world = new World();
        BodyDef floor = BodyDef.of(Shape.box(40, 1, 40)).name("floor").position(0, -0.5, 0);
        world.add(floor);
        world.add(BodyDef.of(Shape.box(2, 0.47, 40)).name("kerb").position(3, 0.235, 0));
        CharacterBody hero = world.add(
                CharacterDef.of(CharacterType.MOVER).capsule(0.35, 1.8).stepHeight(0.35));
        world.traceCharacters(true);
        hero.walk(4, 0, 0);
        for (int tick = 0; tick < 60; tick++) {
            world.step();
        }
        out.println(hero.ground() + " on " + hero.groundBody()); // WALKABLE on floor
        out.println(hero.decisions().get(0).text()); // kerb is 0.47 m high, and stepHeight is 0.35 m
        // end snippet

        // snippet: listener
        BodyId shelf = world.add(BodyDef.of(Shape.box(2, 0.1, 2)).name("shelf").position(1, 1, 0));
        // The shelf bears it from above, and lets it through from below.
        hero.setListener(
                contact -> !contact.body().equals(shelf) || (contact.normal().y() > 0.9 && contact.gap() > -0.01));
        hero.walk(0, 0, 0);
        hero.jump();
        for (int tick = 0; tick < 60; tick++) {
            world.step();
        }
        out.println(hero.groundBody()); // shelf
        // end snippet

        // snippet: correction
        World server = new World();
        World client = new World();
        server.add(floor);
        client.add(floor);
        CharacterBody real = server.add(CharacterDef.of(CharacterType.MOVER));
        CharacterBody predicted = client.add(CharacterDef.of(CharacterType.MOVER));
        List<Vec3> inputs = new ArrayList<>();
        byte[] message = {};
        for (int tick = 0; tick < 40; tick++) {
            inputs.add(new Vec3(4, 0, tick / 10.0));
            predicted.walk(inputs.get(tick));
            client.step();
            real.walk(inputs.get(tick));
            if (tick == 20) {
                server.setVelocity(real.body(), new Vec3(0, 4, -3)); // a blast that the client did not see
            }
            server.step();
            message = tick == 20 ? real.save().toBytes() : message;
        }
        out.println(predicted.save().equals(real.save())); // false

        // The server's state after tick 20 arrives 19 ticks late.
        predicted.restore(CharacterState.fromBytes(message));
        for (Vec3 input : inputs.subList(21, 40)) {
            predicted.walk(input);
            predicted.advance();
        }
        out.println(predicted.save().equals(real.save())); // true
        // end snippet

        // snippet: toolkit
        MoverProbe probe = new MoverProbe(world, Shape.sphere(0.2));
        MoverPlanes planes = new MoverPlanes();
        Vec3 position = new Vec3(0, 0.2, 0);
        Vec3 velocity = new Vec3(3, -1, 1);
        Vec3 target = position.plus(velocity);
        for (int i = 0; i < 4; i++) {
            probe.gather(position, planes);
            Vec3 move = planes.solve(target.minus(position));
            position = position.plus(move.times(probe.cast(position, move)));
        }
        velocity = planes.clip(velocity);
        out.println(Math.round(100 * position.x()) + " cm, " + Math.round(velocity.length()) + " m/s"); // 180 cm, 1 m/s
        // end snippet
    }
}

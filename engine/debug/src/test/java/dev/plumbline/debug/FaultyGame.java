package dev.plumbline.debug;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterDef;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.Group;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Query;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import java.io.IOException;
import java.nio.file.Path;

/** A game with one fault in each lane along Z. */
final class FaultyGame {
    private FaultyGame() {}

    private static BodyDef box(String name, double x, double y, double z) {
        return BodyDef.of(Shape.box(x, y, z)).name(name);
    }

    private static CharacterBody mover(World world, String name, double x, double y, double z) {
        return world.add(CharacterDef.of(CharacterType.MOVER).name(name).position(x, y, z));
    }

    static void record(Path file) throws IOException {
        World world = new World();
        world.add(box("floor", 30, 1, 30).position(0, -0.5, 10));

        BodyId shelf = world.add(box("shelf", 2, 0.1, 2).position(0, 3, 0));
        mover(world, "player", 0, 3.5, 0).setListener(contact -> !contact.body().equals(shelf));

        BodyId grate = world.add(box("grate", 2, 0.1, 2).position(6, 1, 0));
        BodyId key = world.add(box("key", 0.3, 0.3, 0.3).type(BodyType.DYNAMIC).position(6, 2, 0));
        world.setContactFilter(key, contact -> !contact.other().equals(grate));

        BodyId door =
                world.add(box("door", 0.1, 2, 1).type(BodyType.DYNAMIC).mass(20).position(0, 1.05, 5));
        JointId hinge = world.add(JointDef.of(JointType.HINGE, door)
                .anchor(new Vec3(0, 1, 4.5))
                .axis(Vec3.Y)
                .name("hinge")
                .limits(-10, 90));
        world.setMotor(hinge, 60, 900);
        CharacterBody guard = mover(world, "guard", -2, 0, 5.2);

        BodyId lamp = world.add(
                box("lamp", 0.4, 0.4, 0.4).type(BodyType.DYNAMIC).mass(10).position(0, 3, 10));
        BodyId beam = world.add(box("beam", 2, 0.2, 0.2).position(0, 4, 10));
        world.setBreakForce(
                world.add(JointDef.of(JointType.BALL, lamp)
                        .to(beam)
                        .anchor(new Vec3(0, 3.9, 10))
                        .name("hook")),
                500);

        BodyId drone = world.add(box("drone", 0.2, 0.5, 0.5)
                .type(BodyType.DYNAMIC)
                .gravityScale(0)
                .position(5, 2, 17.4));

        Group east = world.addGroup("east");
        world.add(box("bridge", 4, 0.2, 4).position(20, -0.1, 10).group("east"));
        mover(world, "scout", 20, 0, 10);

        Hits hits = new Hits();
        try (Recorder recorder = Recorder.start(world, file)) {
            guard.walk(2, 0, 0);
            for (int tick = 1; tick <= 240; tick++) {
                if (tick == 45) {
                    world.setMotor(hinge, -120, 900);
                } else if (tick == 30) {
                    world.applyImpulse(lamp, new Vec3(0, -40, 0));
                } else if (tick == 40) {
                    world.setVelocity(drone, new Vec3(0, 0, -60));
                    world.add(BodyDef.of(Shape.sphere(0.03))
                            .name("bullet")
                            .type(BodyType.DYNAMIC)
                            .position(-3, 2, 15)
                            .velocity(new Vec3(200, 0, 0)));
                } else if (tick == 44) {
                    world.setVelocity(drone, Vec3.ZERO);
                } else if (tick == 50) {
                    east.unload();
                }
                world.step();
                world.query(Query.ray().name("sight").from(-5, 1, 5).along(Vec3.X, 12), hits);
                for (int i = 0; i < (tick == 60 ? 20 : 0); i++) {
                    world.query(Query.ray().name("shard").from(2, 1, 5).along(Math.cos(i), -0.1, Math.sin(i), 8), hits);
                }
            }
            recorder.flush();
        }
    }
}

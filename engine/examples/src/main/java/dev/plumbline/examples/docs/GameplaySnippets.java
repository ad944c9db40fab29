package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Hits;
import dev.plumbline.core.JointDef;
import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.MovedBodies;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.SavedWorldException;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.Simulation;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The code of docs/gameplay.md. */
final class GameplaySnippets {
    private GameplaySnippets() {}

    /** The folder is the top one of a checkout or an archive. */
    static void all(Path folder, PrintStream out) {
        try {
            World world = bodies(folder, out);
            car(world, out);
            filters(world, out);
            joints(world, out);
            saving(world, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static World bodies(Path folder, PrintStream out) throws IOException {
        // snippet: level
        Path file = folder.resolve("engine/examples/rally.scene.json");
        World world = Simulation.of(SceneFiles.read(file).scene()).world();
        BodyDef box = BodyDef.of(Shape.box(1, 1, 1)).type(BodyType.DYNAMIC).mass(20);
        BodyId drone = world.add(box.name("drone").position(0, 5, 0).userData("blue team"));
        out.println(world.find("ground") + ", " + world.userData(drone)); // ground, blue team
        // end snippet

        // snippet: force
        for (int tick = 0; tick < 600; tick++) {
            world.applyForce(drone, 0, 20 * 9.81, 0);
            world.step();
        }
        out.println(Math.round(1000 * world.position(drone).y()) + " mm"); // 5000 mm
        // end snippet

        // snippet: change
        world.setShape(drone, Shape.sphere(0.25));
        world.setRestitution(drone, 0.8);
        out.println(world.mass(drone) + " kg"); // 20.0 kg
        // end snippet

        // snippet: draw
        world.step();
        double[] drawn = new double[7];
        MovedBodies moved = world.moved();
        for (int i = 0; i < moved.size(); i++) {
            moved.readPose(i, 0.5, drawn, 0);
            out.println(moved.body(i) + " at " + Math.round(1000 * drawn[1])); // drone at 4999
        }
        // end snippet
        return world;
    }

    private static void car(World world, PrintStream out) {
        // snippet: car
        BodyDef chassis = BodyDef.of(Shape.box(2, 0.4, 4)).type(BodyType.DYNAMIC);
        BodyId car = world.add(chassis.mass(1000).position(-10, 0.7, 0));
        List<Vec3> mounts = List.of(new Vec3(-1, 0, 2), new Vec3(1, 0, 2), new Vec3(-1, 0, -2), new Vec3(1, 0, -2));
        Query ray = Query.ray().ignore(car);
        Hits hits = new Hits();
        for (int tick = 0; tick < 180; tick++) {
            Pose pose = world.pose(car);
            Vec3 up = pose.axis(1);
            for (Vec3 mount : mounts) {
                if (world.nearest(ray.from(pose.apply(mount)).along(up.negated(), 0.7), hits)) {
                    Vec3 at = hits.block().point();
                    double spring = 25_000 * (0.7 - hits.block().distance());
                    double damper = 2_500 * world.velocityAt(car, at).dot(up);
                    world.applyForce(car, up.times(Math.max(0, spring - damper)), at);
                }
            }
            world.step();
        }
        out.println(Math.round(100 * world.position(car).y()) + " cm"); // 60 cm
        // end snippet
    }

    private static void filters(World world, PrintStream out) {
        // snippet: filter
        BodyId ledge = world.add(BodyDef.of(Shape.box(4, 0.2, 4)).position(-20, 2.9, 0));
        world.setContactFilter(ledge, contact -> contact.normalAlong(Vec3.Y) > 0.7);

        BodyDef round = BodyDef.of(Shape.sphere(0.5)).type(BodyType.DYNAMIC);
        BodyId ball = world.add(round.position(-20, 1, 0).velocity(new Vec3(0, 10, 0)));
        while (!world.isAsleep(ball)) {
            world.step();
        }
        out.println(Math.round(100 * world.position(ball).y()) + " cm"); // 350 cm
        // end snippet

        // snippet: ignore
        world.setIgnored(ball, ledge, true);
        out.println(world.ruling(ball, ledge).rules()); // [IGNORED_PAIR]
        // end snippet
    }

    private static void joints(World world, PrintStream out) {
        // snippet: ragdoll
        BodyDef bone = BodyDef.of(Shape.capsule(0.05, 1)).type(BodyType.DYNAMIC).mass(3);
        BodyId upperArm = world.add(bone.position(5, 4.5, 0));
        BodyId forearm = world.add(bone.position(5, 3.5, 0));
        Vec3 pivot = new Vec3(5, 4, 0);
        JointId elbow = world.add(
                JointDef.of(JointType.HINGE, forearm).to(upperArm).anchor(pivot).axis(Vec3.Z));
        Pose bent = Pose.turning(pivot, Quat.aboutAxis(Vec3.Z, 60)).times(world.pose(forearm));
        world.place(forearm, bent.position(), bent.rotation());
        out.println(Math.round(world.jointPosition(elbow)) + " degrees"); // 60 degrees
        // end snippet

        // snippet: break
        BodyId sign = world.add(bone.position(-5, 3, 0));
        world.add(JointDef.of(JointType.FIXED, sign).name("bracket").breakForce(500));
        world.applyForce(sign, 900, 0, 0);
        world.step();
        out.println(world.breaks()); // [bracket]
        // end snippet
    }

    private static void saving(World world, PrintStream out) throws SavedWorldException {
        // snippet: resume
        World resumed = new World();
        resumed.load(world.save());
        JointId bracket = Objects.requireNonNull(resumed.findJoint("bracket"));
        out.println(resumed.isBroken(bracket)); // true
        // end snippet
    }
}

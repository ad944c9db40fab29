package dev.plumbline.examples.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.ClosestConvexResultCallback;
import com.badlogic.gdx.physics.bullet.collision.ClosestRayResultCallback;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btGhostPairCallback;
import com.badlogic.gdx.physics.bullet.collision.btPairCachingGhostObject;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btStaticPlaneShape;
import com.badlogic.gdx.physics.bullet.dynamics.btDefaultVehicleRaycaster;
import com.badlogic.gdx.physics.bullet.dynamics.btKinematicCharacterController;
import com.badlogic.gdx.physics.bullet.dynamics.btPoint2PointConstraint;
import com.badlogic.gdx.physics.bullet.dynamics.btRaycastVehicle;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.jme3.bullet.PhysicsSoftSpace;
import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.EmptyShape;
import com.jme3.bullet.collision.shapes.PlaneCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.control.BetterCharacterControl;
import com.jme3.bullet.control.RigidBodyControl;
import com.jme3.bullet.joints.Point2PointJoint;
import com.jme3.bullet.objects.PhysicsCharacter;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsSoftBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.math.Plane;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.util.BufferUtils;
import dev.plumbline.core.EventKind;
import dev.plumbline.debug.Recording;
import dev.plumbline.debug.Why;
import dev.plumbline.plugins.gdx.GdxRecorder;
import dev.plumbline.plugins.minie.MinieRecorder;
import dev.plumbline.plugins.minie.RecordedSpace;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that loads no level of ours is recorded too, with its characters, vehicles and ghosts. */
class OwnWorldsTest {

    static {
        MinieGame.loadNatives();
    }

    @TempDir
    Path folder;

    /** Both games below do the same. */
    private static void assertTheStory(Recording run, double heroX, double carY) {
        Frame last = run.frameAt(90);
        assertThat(heroX).isGreaterThan(3);
        assertThat(last.bodies().get("hero").position().x()).isCloseTo(heroX, within(1e-5));
        assertThat(last.bodies().get("car").position().y()).isCloseTo(carY, within(1e-5));
        assertThat(carY).as("on its wheels").isGreaterThan(0.4);
        assertThat(IntStream.rangeClosed(1, 90)
                        .mapToObj(run::frameAt)
                        .flatMap(frame -> frame.events().stream())
                        .filter(event ->
                                event.a().equals("trap") && event.b().equals("hero") && event.kind() != EventKind.STAY)
                        .map(Frame.Event::kind))
                .containsExactly(EventKind.ENTER, EventKind.EXIT);
        assertThat(run.sceneAt(29).bodies().require("ball").shape()).isEqualTo(new ShapeDef.Sphere(0.5));
        assertThat(run.sceneAt(31).bodies().require("ball").shape()).isEqualTo(new ShapeDef.Sphere(1));
        assertThat(run.frameAt(61).bodies()).doesNotContainKey("ball");
        assertThat(last.bodies()).as("it keeps its name when it is back").containsKey("ball");
        assertThat(last.queries()).containsOnlyKeys("ray", "sweep");
        assertThat(last.queries().get("ray").block().distance()).isCloseTo(5, within(0.01));
        assertThat(last.queries().get("sweep").block().distance()).isCloseTo(4.5, within(0.05));
        assertThat(Why.query(run.sceneAt(90), last, "ray", "ground").reason()).isEqualTo("block");
        assertThat(Why.query(run.sceneAt(90), last, "sweep", "ground").reason()).isEqualTo("block");
        assertThat(Traces.warnings(run).toString()).contains("endless plane", "joints");
    }

    @Test
    void onMinie() throws IOException {
        PhysicsSpace space = new RecordedSpace(PhysicsSpace.BroadphaseType.DBVT);
        RigidBodyControl ground = new RigidBodyControl(new PlaneCollisionShape(new Plane(Vector3f.UNIT_Y, 0)), 0);
        new Node("ground").addControl(ground);
        ground.setPhysicsSpace(space);
        PhysicsCharacter hero = new PhysicsCharacter(new CapsuleCollisionShape(0.3f, 1.2f), 0.3f);
        hero.setPhysicsLocation(new Vector3f(0, 0.95f, 0));
        hero.setWalkDirection(new Vector3f(0.05f, 0, 0));
        hero.setUserObject("hero");
        PhysicsGhostObject trap = new PhysicsGhostObject(new SphereCollisionShape(0.5f));
        trap.setPhysicsLocation(new Vector3f(2, 1, 0));
        trap.setApplicationData("trap");
        PhysicsVehicle car = new PhysicsVehicle(new BoxCollisionShape(1, 0.2f, 2), 100);
        car.setSuspensionStiffness(40);
        for (int i = 0; i < 4; i++) {
            car.addWheel(
                    new Vector3f(i % 2 * 2 - 1, 0, i < 2 ? -1.5f : 1.5f),
                    new Vector3f(0, -1, 0),
                    new Vector3f(-1, 0, 0),
                    0.4f,
                    0.3f,
                    i < 2);
        }
        car.setPhysicsLocation(new Vector3f(0, 0.7f, 8));
        car.setUserObject("car");
        PhysicsRigidBody ball = new PhysicsRigidBody(new SphereCollisionShape(0.5f), 1);
        ball.setPhysicsLocation(new Vector3f(-5, 3, 0));
        ball.setUserObject("ball");
        PhysicsRigidBody lamp = new PhysicsRigidBody(new SphereCollisionShape(0.1f), 1);
        lamp.setPhysicsLocation(new Vector3f(-9, 3, 0));
        List.of(hero, trap, car, ball, lamp, new PhysicsRigidBody(new EmptyShape(true), 0))
                .forEach(space::add);
        space.add(new Point2PointJoint(lamp, Vector3f.UNIT_Y));
        Path file = folder.resolve("own.pltrace");
        MinieRecorder recorder = MinieRecorder.start(file, space);
        for (int tick = 1; tick <= 90; tick++) {
            switch (tick) {
                case 30 -> {
                    ball.getCollisionShape().setScale(2);
                    ball.setCollisionShape(ball.getCollisionShape());
                }
                case 60 -> space.remove(ball);
                case 70 -> space.add(ball);
                default -> {}
            }
            space.update(1 / 60f, 0);
        }
        space.rayTest(new Vector3f(20, 5, 0), new Vector3f(20, -5, 0));
        space.sweepTest(
                new CapsuleCollisionShape(0.5f, 1, 0),
                new Transform(new Vector3f(20, 5, 0)),
                new Transform(new Vector3f(20, -5, 0)));
        recorder.close();
        try (Recording run = Recording.open(file)) {
            assertTheStory(run, hero.getPhysicsLocation().x, car.getPhysicsLocation().y);
            assertThat(Traces.warnings(run).toString()).contains("its wheels");
        }
    }

    @Test
    void aCharactersSweepShowsItsGroundAndNotItself() throws IOException {
        PhysicsSpace space = new RecordedSpace(PhysicsSpace.BroadphaseType.DBVT);
        space.add(new PhysicsRigidBody(new BoxCollisionShape(5, 0.5f, 5), 0));
        Node player = new Node("player");
        player.setLocalTranslation(0, 0.5f, 0);
        player.addControl(new BetterCharacterControl(0.3f, 1.8f, 70));
        space.add(player);
        Path file = folder.resolve("player.pltrace");
        MinieRecorder recorder = MinieRecorder.start(file, space);
        space.update(0.06f);
        recorder.close();
        try (Recording run = Recording.open(file)) {
            assertThat(Why.query(run.sceneAt(2), run.frameAt(2), "sweep", "body")
                            .reason())
                    .isEqualTo("block");
            assertThat(Why.query(run.sceneAt(2), run.frameAt(2), "sweep", "player")
                            .reason())
                    .isEqualTo("ignored");
        }
    }

    @Test
    void aWorldThatHasGoneWrongIsStillRecorded() throws IOException {
        try (GdxStage stage = new GdxStage(Scene.empty())) {
            btRigidBody rocket = rigid("rocket", new btSphereShape(0.5f), 1, 0, 3, 0);
            btRigidBody flat = rigid("flat", new btSphereShape(0.5f), 0, 9, 0, 0);
            flat.setWorldTransform(new Matrix4().translate(9, 0, 0).scale(0, 0, 0));
            List.of(rocket, flat, rigid("dot", new btSphereShape(0), 0, -9, 0, 0))
                    .forEach(stage.world::addRigidBody);
            Path file = folder.resolve("wrong.pltrace");
            try (GdxRecorder recorder = GdxRecorder.start(file, stage.world)) {
                stage.run(1);
                Vector3 nowhere = new Vector3(Float.NaN, 0, 0);
                rocket.setLinearVelocity(nowhere);
                rocket.setAngularVelocity(nowhere);
                recorder.rayTest(
                        "lost", nowhere, Vector3.X, GdxStage.keep(new ClosestRayResultCallback(nowhere, Vector3.X)));
                recorder.rayTest(
                        "short",
                        Vector3.X,
                        Vector3.X,
                        GdxStage.keep(new ClosestRayResultCallback(Vector3.X, Vector3.X)));
                stage.run(3);
            }
            try (Recording run = Recording.open(file)) {
                assertThat(run.lastTick()).isEqualTo(4);
                assertThat(run.frameAt(1).queries()).containsOnlyKeys("short");
                assertThat(Traces.warnings(run).toString())
                        .contains("\"rocket\"", "\"lost\"", "\"dot\"", "\"flat\"", "the scale in its transform");
            }
        }
    }

    @Test
    void staticBodiesOfALargeWorldTakeTurnsAndALateChangeSaysSo() throws IOException {
        PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
        BoxCollisionShape box = new BoxCollisionShape(0.5f);
        List<PhysicsRigidBody> walls = new ArrayList<>();
        for (int i = 0; i < 2500; i++) {
            PhysicsRigidBody wall = new PhysicsRigidBody(box, 0);
            wall.setUserObject("wall " + i);
            wall.setPhysicsLocation(new Vector3f(2 * i, 0, 0));
            space.add(wall);
            walls.add(wall);
        }
        Path file = folder.resolve("large.pltrace");
        try (MinieRecorder recorder = MinieRecorder.start(file, space)) {
            for (int tick = 1; tick <= 9; tick++) {
                if (tick == 5 || tick == 8) {
                    for (int i = 0; i < walls.size(); i++) {
                        walls.get(i).setPhysicsLocation(new Vector3f(2 * i, tick, 0));
                    }
                } else if (tick == 9) {
                    space.remove(walls.get(1));
                    space.add(new PhysicsRigidBody(box, 0));
                }
                space.update(1 / 60f, 0);
                for (int i = 0; tick == 5 && i < 10; i++) {
                    recorder.rayTest("down", new Vector3f(2 * i, 9, 0), new Vector3f(2 * i, -9, 0));
                }
            }
        }
        try (Recording run = Recording.open(file)) {
            assertThat(run.frameAt(5).bodies()).hasSizeLessThan(1000);
            assertThat(IntStream.range(0, 10))
                    .as("what is hit goes first")
                    .allMatch(i ->
                            run.frameAt(5).bodies().get("wall " + i).position().y() == 5);
            assertThat(run.remarks()).anyMatch(text -> text.contains("may date from tick"));
            assertThat(run.frameAt(7).bodies().values())
                    .hasSize(2500)
                    .allMatch(body -> body.position().y() == 5);
            assertThat(run.frameAt(8).bodies().values())
                    .allMatch(body -> body.position().y() == 8);
            assertThat(run.frameAt(9).removedBodies()).containsExactly("wall 1");
            assertThat(run.frameAt(9).addedBodies()).containsKey("body");
        }
    }

    @Test
    void aSoftBodyIsListedAndLeftOut() {
        PhysicsSoftSpace space = new PhysicsSoftSpace(PhysicsSpace.BroadphaseType.DBVT);
        PhysicsSoftBody cloth = new PhysicsSoftBody();
        cloth.appendNodes(BufferUtils.createFloatBuffer(HandBuilt.WEDGE));
        cloth.setUserObject("cloth");
        space.add(cloth);
        assertThat(MinieRecorder.dump(space).scene().bodies()).isEmpty();
        assertThat(MinieRecorder.dump(space).losses().toString()).contains("cloth", "soft body");
    }

    private static <T extends btCollisionObject> T placed(
            T object, String name, btCollisionShape shape, float x, float y, float z) {
        object.setCollisionShape(GdxStage.keep(shape));
        object.setWorldTransform(new Matrix4().translate(x, y, z));
        object.userData = name;
        return GdxStage.keep(object);
    }

    private static btRigidBody rigid(String name, btCollisionShape shape, float mass, float x, float y, float z) {
        return placed(new btRigidBody(mass, null, shape, new Vector3(mass, mass, mass)), name, shape, x, y, z);
    }

    @Test
    void onLibGdx() throws IOException {
        try (GdxStage stage = new GdxStage(Scene.empty())) {
            stage.world.getPairCache().setInternalGhostPairCallback(GdxStage.keep(new btGhostPairCallback()));
            stage.world.addRigidBody(rigid("ground", new btStaticPlaneShape(Vector3.Y, 0), 0, 0, 0, 0));
            btCapsuleShape capsule = new btCapsuleShape(0.3f, 1.2f);
            btPairCachingGhostObject hero = placed(new btPairCachingGhostObject(), "hero", capsule, 0, 0.95f, 0);
            hero.setCollisionFlags(btCollisionObject.CollisionFlags.CF_CHARACTER_OBJECT);
            stage.world.addCollisionObject(hero, 32, -1);
            btKinematicCharacterController walker =
                    GdxStage.keep(new btKinematicCharacterController(hero, capsule, 0.3f, Vector3.Y));
            walker.setWalkDirection(new Vector3(0.05f, 0, 0));
            btPairCachingGhostObject trap =
                    placed(new btPairCachingGhostObject(), "trap", new btSphereShape(0.5f), 2, 1, 0);
            trap.setCollisionFlags(btCollisionObject.CollisionFlags.CF_NO_CONTACT_RESPONSE);
            stage.world.addCollisionObject(trap, 16, -1);
            btRigidBody car = rigid("car", new btBoxShape(new Vector3(1, 0.2f, 2)), 100, 0, 0.7f, 8);
            stage.world.addRigidBody(car);
            btRaycastVehicle.btVehicleTuning tuning = GdxStage.keep(new btRaycastVehicle.btVehicleTuning());
            tuning.setSuspensionStiffness(40);
            btRaycastVehicle vehicle = GdxStage.keep(
                    new btRaycastVehicle(tuning, car, GdxStage.keep(new btDefaultVehicleRaycaster(stage.world))));
            vehicle.setCoordinateSystem(0, 1, 2);
            for (int i = 0; i < 4; i++) {
                vehicle.addWheel(
                        new Vector3(i % 2 * 2 - 1, 0, i < 2 ? -1.5f : 1.5f),
                        new Vector3(0, -1, 0),
                        new Vector3(-1, 0, 0),
                        0.4f,
                        0.3f,
                        tuning,
                        i < 2);
            }
            stage.world.addAction(vehicle);
            btRigidBody cone = rigid("cone", new btSphereShape(0.5f), 0, 0, 0.5f, 8);
            stage.world.addRigidBody(cone);
            car.setIgnoreCollisionCheck(cone, true);
            btRigidBody ball = rigid("ball", new btSphereShape(0.5f), 1, -5, 3, 0);
            btRigidBody lamp = rigid(null, new btSphereShape(0.1f), 1, -9, 3, 0);
            List.of(ball, lamp).forEach(stage.world::addRigidBody);
            stage.world.addConstraint(GdxStage.keep(new btPoint2PointConstraint(lamp, Vector3.Y)));
            Path file = folder.resolve("own.pltrace");
            GdxRecorder recorder = GdxRecorder.start(file, stage.world);
            // The character comes after the recorder, and must not be a step behind in the trace.
            stage.world.addAction(walker);
            for (int tick = 1; tick <= 90; tick++) {
                switch (tick) {
                    case 30 -> ball.getCollisionShape().setLocalScaling(new Vector3(2, 2, 2));
                    case 60 -> stage.world.removeRigidBody(ball);
                    case 70 -> stage.world.addRigidBody(ball);
                    default -> {}
                }
                stage.run(1);
            }
            Vector3 from = new Vector3(20, 5, 0);
            Vector3 to = new Vector3(20, -5, 0);
            stage.world.rayTest(from, to, GdxStage.keep(new ClosestRayResultCallback(from, to)));
            stage.world.convexSweepTest(
                    GdxStage.keep(new btBoxShape(new Vector3(1, 0.5f, 1))),
                    new Matrix4().translate(from),
                    new Matrix4().translate(to),
                    GdxStage.keep(new ClosestConvexResultCallback(from, to)));
            recorder.close();
            try (Recording run = Recording.open(file)) {
                assertTheStory(
                        run, hero.getWorldTransform().val[Matrix4.M03], car.getWorldTransform().val[Matrix4.M13]);
                assertThat(run.remarks())
                        .anyMatch(text -> text.contains("\"car\": its wheels"))
                        .anyMatch(text -> text.contains("joints, but for"))
                        .filteredOn(text -> text.contains("that it ignores"))
                        .singleElement()
                        .asString()
                        .contains("\"car\"");
            }
        }
    }
}

package dev.plumbline.benchmarks;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.PhysicsRayTestResult;
import com.jme3.bullet.collision.PhysicsSweepTestResult;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;

/** A scene on Bullet 3, through Libbulletjme. */
final class BulletTrial implements Trial {
    static final String LIBRARY = "/native/linux/x86_64/libbulletjme.so";

    /** Metres. Its default of 4 cm would grow hulls and meshes beyond what the others are given. */
    private static final float MARGIN = 0.001f;

    static {
        Natives.load(LIBRARY);
        NativeLibrary.setStartupMessageEnabled(false);
        PhysicsRigidBody.logger2.setLevel(java.util.logging.Level.WARNING);
    }

    private final Scene scene;
    private final PhysicsSpace world = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final Map<ShapeDef, CollisionShape> shapes = new HashMap<>();
    private final List<PhysicsRigidBody> dynamic = new ArrayList<>();
    private final List<IntSupplier> queries;
    private final List<PhysicsRayTestResult> rayHits = new ArrayList<>();
    private final List<PhysicsSweepTestResult> sweepHits = new ArrayList<>();
    private final Set<PhysicsCollisionObject> overlapped = new HashSet<>();

    BulletTrial(Scene scene) {
        this.scene = scene;
        scene.bodies().forEach(this::add);
        queries = scene.queries().stream().map(this::prepare).toList();
    }

    private void add(Body body) {
        boolean moves = body.type() == BodyType.DYNAMIC;
        double mass = moves ? body.density() * Shapes.build(scene, body.shape()).volume() : 0;
        PhysicsRigidBody made = new PhysicsRigidBody(shape(body.shape()), (float) mass);
        Quat q = body.rotation().quat();
        made.setPhysicsLocation(vector(body.position()));
        made.setPhysicsRotation(new Quaternion((float) q.x(), (float) q.y(), (float) q.z(), (float) q.w()));
        // It multiplies the two bodies' values.
        made.setFriction((float) Math.sqrt(body.friction()));
        made.setRestitution((float) (moves ? body.restitution() : 1));
        if (moves) {
            made.setEnableSleep(scene.settings().sleep());
            made.setAngularDamping((float) body.angularDamping());
            dynamic.add(made);
        }
        world.addCollisionObject(made);
    }

    private IntSupplier prepare(SceneQuery query) {
        Vector3f from = vector(query.origin());
        Vector3f to = vector(query.origin().plus(query.direction().normalized().times(query.distance())));
        ShapeDef shape = query.shape();
        if (shape == null) {
            return () -> world.rayTestRaw(from, to, rayHits).isEmpty() ? 0 : 1;
        }
        ConvexShape probe = (ConvexShape) shape(shape);
        if (query.type() == SceneQuery.Type.SWEEP) {
            Transform start = new Transform(from, new Quaternion());
            Transform end = new Transform(to, new Quaternion());
            return () -> world.sweepTest(probe, start, end, sweepHits, 0).isEmpty() ? 0 : 1;
        }
        PhysicsGhostObject ghost = new PhysicsGhostObject(probe);
        ghost.setPhysicsLocation(from);
        return () -> {
            overlapped.clear();
            world.contactTest(ghost, event -> {
                if (event.getDistance1() <= 0) {
                    overlapped.add(ghost.equals(event.getObjectA()) ? event.getObjectB() : event.getObjectA());
                }
            });
            return overlapped.size();
        };
    }

    private CollisionShape shape(ShapeDef shape) {
        return shapes.computeIfAbsent(scene.resolve(shape), BulletTrial::build);
    }

    private static CollisionShape build(ShapeDef shape) {
        if (shape instanceof ShapeDef.Box box) {
            return new BoxCollisionShape(vector(box.size().times(0.5)));
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return new SphereCollisionShape((float) sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return new CapsuleCollisionShape(
                    (float) capsule.radius(), (float) (capsule.height() - 2 * capsule.radius()));
        }
        CollisionShape made;
        if (shape instanceof ShapeDef.Mesh mesh) {
            made = new MeshCollisionShape(true, new IndexedMesh(points(mesh.vertices()), mesh.triangles()));
        } else if (shape instanceof ShapeDef.Hull hull) {
            made = new HullCollisionShape(points(hull.points()));
        } else {
            throw new IllegalArgumentException("the trial takes no " + shape);
        }
        made.setMargin(MARGIN);
        return made;
    }

    private static Vector3f[] points(double[] coordinates) {
        return IntStream.range(0, coordinates.length / 3)
                .mapToObj(i -> vector(Vec3.at(coordinates, i)))
                .toArray(Vector3f[]::new);
    }

    private static Vector3f vector(Vec3 v) {
        return new Vector3f((float) v.x(), (float) v.y(), (float) v.z());
    }

    @Override
    public void step() {
        world.update((float) (1 / scene.settings().tickRate()), 0);
    }

    @Override
    public int ask() {
        int count = 0;
        for (IntSupplier query : queries) {
            count += query.getAsInt();
        }
        return count;
    }

    @Override
    public double meanHeight() {
        return dynamic.stream()
                .mapToDouble(body -> body.getPhysicsLocation(null).y)
                .average()
                .orElse(0);
    }

    @Override
    public void close() {
        world.destroy();
    }
}

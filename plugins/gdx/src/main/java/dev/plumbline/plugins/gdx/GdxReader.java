package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btBroadphasePair;
import com.badlogic.gdx.physics.bullet.collision.btBroadphasePairArray;
import com.badlogic.gdx.physics.bullet.collision.btBroadphaseProxy;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObjectArray;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btCompoundShape;
import com.badlogic.gdx.physics.bullet.collision.btConcaveShape;
import com.badlogic.gdx.physics.bullet.collision.btConvexHullShape;
import com.badlogic.gdx.physics.bullet.collision.btConvexShape;
import com.badlogic.gdx.physics.bullet.collision.btCylinderShape;
import com.badlogic.gdx.physics.bullet.collision.btDispatcher;
import com.badlogic.gdx.physics.bullet.collision.btEmptyShape;
import com.badlogic.gdx.physics.bullet.collision.btHeightfieldTerrainShape;
import com.badlogic.gdx.physics.bullet.collision.btManifoldPoint;
import com.badlogic.gdx.physics.bullet.collision.btPersistentManifold;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btStaticPlaneShape;
import com.badlogic.gdx.physics.bullet.collision.btTriangleCallback;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.physics.bullet.linearmath.LinearMath;
import com.badlogic.gdx.physics.bullet.linearmath.btVector3;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.bullet.binding.ReadShape;
import dev.plumbline.plugins.bullet.binding.ShapeKey;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@link btDynamicsWorld}. */
final class GdxReader implements WorldReader<btCollisionObject> {
    /** How many directions find the surface of a convex shape that a scene has no kind for. */
    private static final int SAMPLES = 256;

    /** The size of a native vector, which has four floats. */
    private static final int VECTOR_BYTES = 16;

    private static final int PAIRS_PER_STEP = 200;

    private final btDynamicsWorld world;
    private int lastPair;

    GdxReader(btDynamicsWorld world) {
        this.world = world;
    }

    /** The binding wraps even a null handle. */
    static boolean isInWorld(btCollisionObject object) {
        return object.getBroadphaseHandle().getCPointer() != 0;
    }

    @Override
    public String engine() {
        return "libGDX with Bullet " + LinearMath.btGetVersion() / 100.0;
    }

    @Override
    public FilterRule rule() {
        return FilterRule.BOTH;
    }

    @Override
    public Vec3 gravity() {
        return GdxMath.ours(world.getGravity());
    }

    @Override
    public List<btCollisionObject> bodies() {
        btCollisionObjectArray all = world.getCollisionObjectArray();
        return IntStream.range(0, all.size()).mapToObj(all::atConst).toList();
    }

    @Override
    public @Nullable String label(btCollisionObject body) {
        return body.userData instanceof String text ? text : null;
    }

    @Override
    public Pose pose(btCollisionObject body) {
        return GdxMath.ours(body.getWorldTransform());
    }

    @Override
    public Motion motion(btCollisionObject object) {
        return object instanceof btRigidBody body && !body.isStaticOrKinematicObject()
                ? new Motion(
                        pose(body),
                        GdxMath.ours(body.getLinearVelocity()),
                        GdxMath.ours(body.getAngularVelocity()),
                        !body.isActive())
                : new Motion(pose(object), Vec3.ZERO, Vec3.ZERO, false);
    }

    @Override
    public Traits traits(btCollisionObject object) {
        BodyType type = object.isStaticObject() && !object.isKinematicObject() ? BodyType.STATIC : BodyType.KINEMATIC;
        double mass = 0;
        Drag drag = null;
        if (object instanceof btRigidBody body && !body.isStaticOrKinematicObject() && body.getInvMass() > 0) {
            type = BodyType.DYNAMIC;
            mass = 1 / body.getInvMass();
            drag = new Drag(
                    body.getLinearDamping(),
                    body.getAngularDamping(),
                    GdxMath.ours(body.getGravity()),
                    body.getAngularFactor().isZero());
        }
        btBroadphaseProxy handle = object.getBroadphaseHandle();
        return new Traits(
                type,
                !object.hasContactResponse(),
                handle.getCollisionFilterGroup(),
                handle.getCollisionFilterMask(),
                mass,
                object.getFriction(),
                object.getRestitution(),
                drag);
    }

    @Override
    public boolean isHelper(btCollisionObject body) {
        return BodyPlan.HELPER.equals(body.userData);
    }

    @Override
    public ShapeKey shapeKey(btCollisionObject body) {
        btCollisionShape shape = body.getCollisionShape();
        return shape == null
                ? ShapeKey.NONE
                : new ShapeKey(
                        shape,
                        GdxMath.ours(shape.getLocalScaling()),
                        shape instanceof btCompoundShape compound ? compound.getUpdateRevision() : 0);
    }

    @Override
    public void shape(btCollisionObject body, ReadShape into) {
        if (body.getCollisionShape() == null) {
            into.unknown("soft body");
        } else {
            read(body.getCollisionShape(), Pose.IDENTITY, into);
        }
    }

    /** Bullet gives sizes with the scale in them. */
    static void read(btCollisionShape shape, Pose pose, ReadShape into) {
        if (shape instanceof btCompoundShape compound) {
            for (int i = 0; i < compound.getNumChildShapes(); i++) {
                read(compound.getChildShape(i), pose.times(GdxMath.ours(compound.getChildTransform(i))), into);
            }
        } else if (shape instanceof btBoxShape box) {
            into.box(pose, GdxMath.ours(box.getHalfExtentsWithMargin()));
        } else if (shape instanceof btSphereShape sphere) {
            into.sphere(pose, sphere.getRadius());
        } else if (shape instanceof btCapsuleShape capsule) {
            into.capsule(pose, capsule.getUpAxis(), capsule.getRadius(), 2 * capsule.getHalfHeight());
        } else if (shape instanceof btCylinderShape cylinder) {
            into.cylinder(pose, cylinder.getUpAxis(), GdxMath.ours(cylinder.getHalfExtentsWithMargin()));
        } else if (shape instanceof btConvexHullShape hull) {
            into.hull(
                    pose,
                    IntStream.range(0, hull.getNumPoints())
                            .mapToObj(i -> GdxMath.ours(hull.getScaledPoint(i)))
                            .toList(),
                    hull.getMargin());
        } else if (shape instanceof btStaticPlaneShape plane) {
            into.plane(pose, GdxMath.ours(plane.getPlaneNormal()), plane.getPlaneConstant());
        } else if (shape instanceof btConvexShape convex) {
            into.sampled(pose, surface(convex), shape.className);
        } else if (shape instanceof btEmptyShape) {
            return;
        } else if (shape instanceof btConcaveShape concave) {
            into.mesh(pose, triangles(concave), shape instanceof btHeightfieldTerrainShape ? 1 : -1);
        } else {
            into.unknown(shape.className);
        }
    }

    /** The farthest points along the axes, and along a spiral of evenly spread directions. */
    private static List<Vec3> surface(btConvexShape shape) {
        Stream<Vec3> axes = Stream.of(Vec3.X, Vec3.Y, Vec3.Z).flatMap(axis -> Stream.of(axis, axis.negated()));
        Stream<Vec3> spiral = IntStream.range(0, SAMPLES).mapToObj(i -> {
            double y = 1 - (2 * i + 1.0) / SAMPLES;
            double angle = i * Math.PI * (3 - Math.sqrt(5));
            return new Vec3(Math.cos(angle) * Math.sqrt(1 - y * y), y, Math.sin(angle) * Math.sqrt(1 - y * y));
        });
        return Stream.concat(axes, spiral)
                .map(way -> GdxMath.ours(shape.localGetSupportingVertex(GdxMath.of(way))))
                .toList();
    }

    private static double[] triangles(btConcaveShape shape) {
        List<Vec3> corners = new ArrayList<>();
        btTriangleCallback callback = new btTriangleCallback() {
            @Override
            public void processTriangle(btVector3 first, int part, int index) {
                // The binding hands over only the first of an array of three.
                for (int i = 0; i < 3; i++) {
                    btVector3 corner = new btVector3(first.getCPointer() + (long) i * VECTOR_BYTES, false);
                    corners.add(new Vec3(corner.getX(), corner.getY(), corner.getZ()));
                }
            }
        };
        Vector3 min = new Vector3();
        Vector3 max = new Vector3();
        shape.getAabb(new Matrix4(), min, max);
        shape.processAllTriangles(callback, min.sub(1), max.add(1));
        callback.dispose();
        return Vec3.flatten(corners);
    }

    /** A model's transform often has a scale, which Bullet applies in some of its tests and not in others. */
    @Override
    public List<String> unread(btCollisionObject body) {
        List<String> unread = new ArrayList<>();
        if (!body.getWorldTransform().getScale(new Vector3()).epsilonEquals(1, 1, 1, 1e-3f)) {
            unread.add("the scale in its transform, which Bullet does not support");
        }
        if (world instanceof RecordedWorld recorded && recorded.hasWheels(body)) {
            unread.add("its wheels");
        }
        return unread;
    }

    /** The binding does not show a body's list, so the pairs whose bounds overlap are asked, in turn. */
    @Override
    public List<List<btCollisionObject>> ignoredPairs() {
        btBroadphasePairArray pairs = world.getPairCache().getOverlappingPairArray();
        int count = pairs.size();
        List<List<btCollisionObject>> ignored = new ArrayList<>();
        for (int i = 0; i < Math.min(count, PAIRS_PER_STEP); i++) {
            lastPair = (lastPair + 1) % count;
            btBroadphasePair pair = pairs.at(lastPair);
            btCollisionObject a =
                    btCollisionObject.getInstance(pair.getPProxy0().getClientObject());
            btCollisionObject b =
                    btCollisionObject.getInstance(pair.getPProxy1().getClientObject());
            if (a != null && b != null && !(a.checkCollideWith(b) && b.checkCollideWith(a))) {
                ignored.add(List.of(a, b));
            }
        }
        return ignored;
    }

    @Override
    public int constraintCount() {
        return world.getNumConstraints();
    }

    @Override
    public List<Contact<btCollisionObject>> contacts() {
        List<Contact<btCollisionObject>> contacts = new ArrayList<>();
        btDispatcher dispatcher = world.getDispatcher();
        Vector3 position = new Vector3();
        Vector3 normal = new Vector3();
        for (int i = 0; i < dispatcher.getNumManifolds(); i++) {
            btPersistentManifold manifold = dispatcher.getManifoldByIndexInternal(i);
            for (int j = 0; j < manifold.getNumContacts(); j++) {
                btManifoldPoint point = manifold.getContactPoint(j);
                point.getPositionWorldOnB(position);
                point.getNormalWorldOnB(normal);
                contacts.add(new Contact<>(
                        manifold.getBody1(),
                        manifold.getBody0(),
                        GdxMath.ours(position),
                        GdxMath.ours(normal),
                        -point.getDistance(),
                        point.getAppliedImpulse()));
            }
        }
        return contacts;
    }

    @Override
    public Runnable listen(Steps steps) {
        return GdxSteps.listen(world, steps);
    }
}

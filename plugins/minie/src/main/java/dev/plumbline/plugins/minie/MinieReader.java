package dev.plumbline.plugins.minie;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.PhysicsTickListener;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.ConvexShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.EmptyShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.PlaneCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.ChildCollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.objects.PhysicsVehicle;
import com.jme3.bullet.util.DebugShapeFactory;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Vector3f;
import com.jme3.scene.Spatial;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.FilterRule;
import dev.plumbline.plugins.bullet.binding.ReadShape;
import dev.plumbline.plugins.bullet.binding.ShapeKey;
import dev.plumbline.plugins.bullet.binding.WorldReader;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a {@link PhysicsSpace}. */
final class MinieReader implements WorldReader<PhysicsCollisionObject> {
    private final PhysicsSpace space;
    private List<PhysicsCollisionObject> bodies = List.of();

    MinieReader(PhysicsSpace space) {
        this.space = space;
    }

    @Override
    public String engine() {
        return "jMonkeyEngine with Minie, Libbulletjme " + NativeLibrary.versionNumber();
    }

    @Override
    public FilterRule rule() {
        return FilterRule.EITHER;
    }

    @Override
    public Vec3 gravity() {
        return MinieMath.ours(space.getGravity(null));
    }

    @Override
    public List<PhysicsCollisionObject> bodies() {
        // The space sorts its list anew each time, which takes about as long as a step.
        if (bodies.size() != space.countCollisionObjects() || !bodies.stream().allMatch(space::contains)) {
            bodies = List.copyOf(space.getPcoList());
        }
        return bodies;
    }

    @Override
    public @Nullable String label(PhysicsCollisionObject body) {
        if (body.getUserObject() instanceof Spatial spatial && spatial.getName() != null) {
            return spatial.getName();
        }
        return body.getUserObject() instanceof String text
                ? text
                : body.getApplicationData() instanceof String data ? data : null;
    }

    @Override
    public Pose pose(PhysicsCollisionObject body) {
        return MinieMath.ours(body.getPhysicsLocation(null), body.getPhysicsRotation(null));
    }

    @Override
    public Motion motion(PhysicsCollisionObject object) {
        return object instanceof PhysicsRigidBody body && body.isDynamic()
                ? new Motion(
                        pose(body),
                        MinieMath.ours(body.getLinearVelocity(null)),
                        MinieMath.ours(body.getAngularVelocity(null)),
                        !body.isActive())
                : new Motion(pose(object), Vec3.ZERO, Vec3.ZERO, false);
    }

    @Override
    public Traits traits(PhysicsCollisionObject object) {
        BodyType type = BodyType.KINEMATIC;
        double mass = 0;
        Drag drag = null;
        if (object instanceof PhysicsRigidBody body && !body.isKinematic()) {
            type = body.isDynamic() ? BodyType.DYNAMIC : BodyType.STATIC;
            mass = body.getMass();
            if (type == BodyType.DYNAMIC) {
                drag = new Drag(
                        body.getLinearDamping(),
                        body.getAngularDamping(),
                        MinieMath.ours(body.getGravity(null)),
                        body.getAngularFactor(null).lengthSquared() == 0);
            }
        }
        return new Traits(
                type,
                !object.isContactResponse(),
                object.getCollisionGroup(),
                object.getCollideWithGroups() & 0xffff,
                mass,
                object.getFriction(),
                object.getRestitution(),
                drag);
    }

    @Override
    public boolean isHelper(PhysicsCollisionObject body) {
        return BodyPlan.HELPER.equals(body.getApplicationData());
    }

    @Override
    public ShapeKey shapeKey(PhysicsCollisionObject body) {
        CollisionShape shape = body.getCollisionShape();
        return shape == null
                ? ShapeKey.NONE
                : new ShapeKey(
                        shape,
                        MinieMath.ours(shape.getScale(null)),
                        shape instanceof CompoundCollisionShape compound ? compound.countChildren() : 0);
    }

    @Override
    public void shape(PhysicsCollisionObject body, ReadShape into) {
        if (body.getCollisionShape() == null) {
            into.unknown("soft body");
        } else {
            read(body.getCollisionShape(), Pose.IDENTITY, into);
        }
    }

    static void read(CollisionShape shape, Pose pose, ReadShape into) {
        Vec3 scale = MinieMath.ours(shape.getScale(null));
        if (shape instanceof CompoundCollisionShape compound) {
            for (ChildCollisionShape child : compound.listChildren()) {
                read(
                        child.getShape(),
                        pose.times(MinieMath.ours(
                                child.copyOffset(null).multLocal(MinieMath.of(scale)), child.copyRotation(null))),
                        into);
            }
        } else if (shape instanceof BoxCollisionShape box) {
            into.box(pose, MinieMath.ours(box.getHalfExtents(null)).scaled(scale));
        } else if (shape instanceof SphereCollisionShape sphere) {
            into.sphere(pose, sphere.getRadius() * scale.x());
        } else if (shape instanceof CapsuleCollisionShape capsule) {
            into.capsule(pose, capsule.getAxis(), capsule.getRadius() * scale.x(), capsule.getHeight() * scale.x());
        } else if (shape instanceof CylinderCollisionShape cylinder) {
            into.cylinder(
                    pose,
                    cylinder.getAxis(),
                    MinieMath.ours(cylinder.getHalfExtents(null)).scaled(scale));
        } else if (shape instanceof HullCollisionShape hull) {
            into.hull(
                    pose,
                    Vec3.listOf(MinieMath.doubles(FloatBuffer.wrap(hull.copyHullVertices()))).stream()
                            .map(scale::scaled)
                            .toList(),
                    hull.getMargin());
        } else if (shape instanceof PlaneCollisionShape plane) {
            into.plane(
                    pose,
                    MinieMath.ours(plane.getPlane().getNormal()),
                    plane.getPlane().getConstant());
        } else if (shape instanceof ConvexShape) {
            into.sampled(
                    pose,
                    Vec3.listOf(MinieMath.doubles(
                            DebugShapeFactory.debugVertices(shape, DebugShapeFactory.highResolution))),
                    shape.getClass().getSimpleName());
        } else if (!(shape instanceof EmptyShape)) {
            into.mesh(
                    pose,
                    MinieMath.doubles(DebugShapeFactory.getDebugTriangles(shape, DebugShapeFactory.lowResolution)),
                    shape instanceof HeightfieldCollisionShape field ? field.upAxis() : -1);
        }
    }

    @Override
    public List<String> unread(PhysicsCollisionObject body) {
        List<String> unread = new ArrayList<>();
        if (body instanceof PhysicsVehicle) {
            unread.add("its wheels");
        }
        if (body.countIgnored() > 0) {
            unread.add("the list of objects that it ignores");
        }
        return unread;
    }

    @Override
    public int constraintCount() {
        return space.countJoints();
    }

    @Override
    public List<Contact<PhysicsCollisionObject>> contacts() {
        List<Contact<PhysicsCollisionObject>> contacts = new ArrayList<>();
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        for (long manifold : space.listManifoldIds()) {
            for (long id : PersistentManifolds.listPointIds(manifold)) {
                ManifoldPoints.getPositionWorldOnB(id, point);
                ManifoldPoints.getNormalWorldOnB(id, normal);
                contacts.add(new Contact<>(
                        PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyBId(manifold)),
                        PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyAId(manifold)),
                        MinieMath.ours(point),
                        MinieMath.ours(normal),
                        -ManifoldPoints.getDistance1(id),
                        ManifoldPoints.getAppliedImpulse(id)));
            }
        }
        return contacts;
    }

    @Override
    public Runnable listen(Steps steps) {
        PhysicsTickListener listener = new PhysicsTickListener() {
            @Override
            public void prePhysicsTick(PhysicsSpace stepped, float seconds) {
                steps.before(seconds);
            }

            @Override
            public void physicsTick(PhysicsSpace stepped, float seconds) {
                steps.after(seconds);
            }
        };
        space.addTickListener(listener);
        return () -> space.removeTickListener(listener);
    }
}

package dev.plumbline.plugins.gdx;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.physics.bullet.BulletBase;
import com.badlogic.gdx.physics.bullet.collision.CollisionConstants;
import com.badlogic.gdx.physics.bullet.collision.btBoxShape;
import com.badlogic.gdx.physics.bullet.collision.btBvhTriangleMeshShape;
import com.badlogic.gdx.physics.bullet.collision.btCapsuleShape;
import com.badlogic.gdx.physics.bullet.collision.btCollisionObject;
import com.badlogic.gdx.physics.bullet.collision.btCollisionShape;
import com.badlogic.gdx.physics.bullet.collision.btCompoundShape;
import com.badlogic.gdx.physics.bullet.collision.btConvexHullShape;
import com.badlogic.gdx.physics.bullet.collision.btCylinderShape;
import com.badlogic.gdx.physics.bullet.collision.btEmptyShape;
import com.badlogic.gdx.physics.bullet.collision.btGhostObject;
import com.badlogic.gdx.physics.bullet.collision.btSphereShape;
import com.badlogic.gdx.physics.bullet.collision.btTriangleMesh;
import com.badlogic.gdx.physics.bullet.dynamics.btConeTwistConstraint;
import com.badlogic.gdx.physics.bullet.dynamics.btDynamicsWorld;
import com.badlogic.gdx.physics.bullet.dynamics.btGeneric6DofSpring2Constraint;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBody;
import com.badlogic.gdx.physics.bullet.dynamics.btRigidBodyFlags;
import com.badlogic.gdx.physics.bullet.dynamics.btTypedConstraint;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.ConstraintPlan;
import dev.plumbline.plugins.bullet.binding.WorldBuilder;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes a level's bodies and constraints in a {@link btDynamicsWorld}. */
final class GdxBuilder implements WorldBuilder<btCollisionObject, btTypedConstraint> {
    private final btDynamicsWorld world;
    private final IdentityHashMap<ShapeDef, btCollisionShape> shapes = new IdentityHashMap<>();
    /** Native memory is freed by hand, the latest first, as later things point to earlier ones. */
    private final Deque<BulletBase> made = new ArrayDeque<>();

    GdxBuilder(btDynamicsWorld world) {
        this.world = world;
    }

    private <T extends BulletBase> T own(T thing) {
        made.push(thing);
        return thing;
    }

    @Override
    public void setGravity(Vec3 gravity) {
        world.setGravity(GdxMath.of(gravity));
    }

    @Override
    public btCollisionObject create(BodyPlan plan) {
        btCollisionShape shape = shape(plan);
        btCollisionObject object = own(plan.ghost() ? new btGhostObject() : rigidBody(plan.dynamics(), shape));
        object.setCollisionShape(shape);
        int flags =
                switch (plan.type()) {
                    case STATIC -> btCollisionObject.CollisionFlags.CF_STATIC_OBJECT;
                    case KINEMATIC -> btCollisionObject.CollisionFlags.CF_KINEMATIC_OBJECT;
                    case DYNAMIC -> 0;
                };
        object.setCollisionFlags(flags | (plan.sensor() ? btCollisionObject.CollisionFlags.CF_NO_CONTACT_RESPONSE : 0));
        if (plan.type() == BodyType.KINEMATIC) {
            object.setActivationState(CollisionConstants.DISABLE_DEACTIVATION);
        } else if (plan.still()) {
            object.setActivationState(CollisionConstants.ISLAND_SLEEPING);
        }
        object.setFriction((float) plan.friction());
        object.setRestitution((float) plan.restitution());
        place(object, plan.pose());
        object.userData = plan.isHelper() ? BodyPlan.HELPER : plan.id();
        return object;
    }

    private static btRigidBody rigidBody(BodyPlan.@Nullable Dynamics dynamics, btCollisionShape shape) {
        if (dynamics == null) {
            return new btRigidBody(0, null, shape, new Vector3());
        }
        btRigidBody body = new btRigidBody((float) dynamics.mass(), null, shape, GdxMath.of(dynamics.inertia()));
        body.setAngularFactor(dynamics.lockRotation() ? 0 : 1);
        body.setLinearVelocity(GdxMath.of(dynamics.velocity()));
        body.setAngularVelocity(GdxMath.of(dynamics.angularVelocity()));
        body.setDamping((float) dynamics.linearDamping(), (float) dynamics.angularDamping());
        body.setSleepingThresholds((float) dynamics.sleepSpeed(), (float) dynamics.sleepSpeed());
        body.setCcdSweptSphereRadius((float) dynamics.sweptRadius());
        body.setCcdMotionThreshold((float) dynamics.sweptRadius());
        if (dynamics.gravity() != null) {
            body.setFlags(body.getFlags() | btRigidBodyFlags.BT_DISABLE_WORLD_GRAVITY);
            body.setGravity(GdxMath.of(dynamics.gravity()));
        }
        return body;
    }

    private btCollisionShape shape(BodyPlan plan) {
        if (plan.isHelper()) {
            return own(new btEmptyShape());
        } else if (plan.isPlain()) {
            return shared(plan.parts().get(0).shape());
        }
        List<btCollisionShape> children =
                plan.parts().stream().map(part -> shared(part.shape())).toList();
        btCompoundShape compound = own(new btCompoundShape(true, children.size()));
        for (int i = 0; i < children.size(); i++) {
            compound.addChildShape(GdxMath.of(plan.parts().get(i).pose()), children.get(i));
        }
        return compound;
    }

    private btCollisionShape shared(ShapeDef shape) {
        return shapes.computeIfAbsent(shape, key -> own(leaf(key)));
    }

    private btCollisionShape leaf(ShapeDef shape) {
        if (shape instanceof ShapeDef.Sphere sphere) {
            return new btSphereShape((float) sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return new btCapsuleShape(
                    (float) capsule.radius(), (float) Math.max(0, capsule.height() - 2 * capsule.radius()));
        } else if (shape instanceof ShapeDef.Box box) {
            return withMargin(new btBoxShape(GdxMath.of(box.size().times(0.5))), BodyPlan.innerMargin(shape));
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return withMargin(
                    new btCylinderShape(
                            GdxMath.of(new Vec3(cylinder.radius(), cylinder.height() / 2, cylinder.radius()))),
                    BodyPlan.innerMargin(shape));
        } else if (shape instanceof ShapeDef.Hull hull) {
            btConvexHullShape convex = new btConvexHullShape();
            convex.setMargin(BodyPlan.OUTER_MARGIN);
            Vec3.listOf(hull.points()).forEach(point -> convex.addPoint(GdxMath.of(point), false));
            convex.recalcLocalAabb();
            return convex;
        }
        ShapeDef.Mesh mesh = Tessellator.FINE.mesh(shape);
        if (mesh.triangleCount() == 0) {
            return new btEmptyShape();
        }
        btTriangleMesh triangles = own(new btTriangleMesh(true, false));
        Vec3.listOf(mesh.vertices()).forEach(vertex -> triangles.findOrAddVertex(GdxMath.of(vertex), false));
        int[] corners = mesh.triangles();
        for (int i = 0; i < corners.length; i += 3) {
            triangles.addTriangleIndices(corners[i], corners[i + 1], corners[i + 2]);
        }
        return withMargin(
                new btBvhTriangleMeshShape(triangles, mesh.triangleCount() < BodyPlan.MAX_COMPRESSED_TRIANGLES),
                BodyPlan.OUTER_MARGIN);
    }

    private static btCollisionShape withMargin(btCollisionShape shape, float margin) {
        shape.setMargin(margin);
        return shape;
    }

    @Override
    public void add(btCollisionObject object, BodyPlan plan) {
        if (object instanceof btRigidBody body) {
            world.addRigidBody(body, plan.group(), plan.mask());
            body.activate();
        } else {
            world.addCollisionObject(object, plan.group(), plan.mask());
        }
    }

    @Override
    public void remove(btCollisionObject object) {
        if (!world.isDisposed() && GdxReader.isInWorld(object)) {
            world.removeCollisionObject(object);
        }
    }

    @Override
    public void wakeAll() {
        new GdxReader(world).bodies().forEach(btCollisionObject::activate);
    }

    @Override
    public void place(btCollisionObject object, Pose pose) {
        Matrix4 transform = GdxMath.of(pose);
        object.setWorldTransform(transform);
        object.setInterpolationWorldTransform(transform);
        if (object instanceof btRigidBody body) {
            body.updateInertiaTensor();
        }
        if (GdxReader.isInWorld(object)) {
            world.updateSingleAabb(object);
        }
    }

    @Override
    public void drive(btCollisionObject object, Vec3 velocity, Vec3 angularVelocity) {
        if (object instanceof btRigidBody body) {
            body.setLinearVelocity(GdxMath.of(velocity));
            body.setAngularVelocity(GdxMath.of(angularVelocity));
        }
    }

    @Override
    public void ignore(btCollisionObject a, btCollisionObject b, boolean ignored) {
        // Bullet's list would take a pair twice.
        if (a.checkCollideWith(b) == ignored) {
            a.setIgnoreCollisionCheck(b, ignored);
            b.setIgnoreCollisionCheck(a, ignored);
        }
    }

    @Override
    public btTypedConstraint join(btCollisionObject a, btCollisionObject b, ConstraintPlan plan) {
        ConstraintPlan.Cone cone = plan.cone();
        btTypedConstraint constraint;
        if (cone != null) {
            btConeTwistConstraint joint = new btConeTwistConstraint(
                    (btRigidBody) a, (btRigidBody) b, GdxMath.of(plan.frameA()), GdxMath.of(plan.frameB()));
            joint.setLimit((float) cone.swing(), (float) cone.swing(), (float) cone.twist());
            constraint = joint;
        } else {
            btGeneric6DofSpring2Constraint joint = new btGeneric6DofSpring2Constraint(
                    (btRigidBody) a, (btRigidBody) b, GdxMath.of(plan.frameA()), GdxMath.of(plan.frameB()));
            for (int axis = 0; axis < 6; axis++) {
                set(joint, axis, plan.axes().get(axis));
            }
            constraint = joint;
        }
        constraint.setOverrideNumSolverIterations(ConstraintPlan.ITERATIONS);
        world.addConstraint(constraint, false);
        return constraint;
    }

    private static void set(btGeneric6DofSpring2Constraint joint, int axis, ConstraintPlan.Freedom freedom) {
        joint.setLimit(axis, (float) freedom.lower(), (float) freedom.upper());
        if (freedom.stiffness() > 0) {
            joint.enableSpring(axis, true);
            joint.setStiffness(axis, (float) freedom.stiffness(), false);
            joint.setDamping(axis, (float) freedom.damping(), false);
        }
        Joint.Motor motor = freedom.motor();
        if (motor != null) {
            joint.enableMotor(axis, true);
            joint.setTargetVelocity(axis, (float) motor.speed());
            if (motor.target() != null) {
                joint.setServo(axis, true);
                joint.setServoTarget(axis, motor.target().floatValue());
            }
        }
    }

    @Override
    public void setStep(btTypedConstraint constraint, ConstraintPlan plan, double seconds) {
        constraint.setBreakingImpulseThreshold(plan.breakImpulse(seconds));
        for (int axis = 0; axis < plan.axes().size(); axis++) {
            Joint.Motor motor = plan.axes().get(axis).motor();
            if (motor != null) {
                // Bullet 2.87 takes a motor's force as an impulse.
                ((btGeneric6DofSpring2Constraint) constraint)
                        .setMaxMotorForce(axis, (float) (motor.maxForce() * seconds));
            }
        }
    }

    @Override
    public boolean isBroken(btTypedConstraint constraint) {
        return !constraint.isEnabled();
    }

    @Override
    public void part(btTypedConstraint constraint) {
        if (!world.isDisposed()) {
            world.removeConstraint(constraint);
        }
        constraint.dispose();
    }

    @Override
    public void dispose() {
        made.forEach(BulletBase::dispose);
        made.clear();
        shapes.clear();
    }
}

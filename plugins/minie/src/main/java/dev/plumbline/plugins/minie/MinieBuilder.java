package dev.plumbline.plugins.minie;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.RotationOrder;
import com.jme3.bullet.collision.Activation;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.CylinderCollisionShape;
import com.jme3.bullet.collision.shapes.EmptyShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.joints.ConeJoint;
import com.jme3.bullet.joints.Constraint;
import com.jme3.bullet.joints.New6Dof;
import com.jme3.bullet.joints.motors.MotorParam;
import com.jme3.bullet.objects.PhysicsGhostObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import com.jme3.util.BufferUtils;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.ConstraintPlan;
import dev.plumbline.plugins.bullet.binding.WorldBuilder;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Tessellator;
import java.util.IdentityHashMap;

/** Makes a level's bodies and constraints in a {@link PhysicsSpace}. */
final class MinieBuilder implements WorldBuilder<PhysicsCollisionObject, Constraint> {
    private final PhysicsSpace space;
    private final IdentityHashMap<ShapeDef, CollisionShape> shapes = new IdentityHashMap<>();

    MinieBuilder(PhysicsSpace space) {
        this.space = space;
    }

    /** A ghost that is asleep is not tested against the static bodies around it at every step. */
    private static final class StillGhost extends PhysicsGhostObject {
        StillGhost(CollisionShape shape) {
            super(shape);
            setActivationState(nativeId(), Activation.sleeping);
        }
    }

    @Override
    public void setGravity(Vec3 gravity) {
        space.setGravity(MinieMath.of(gravity));
    }

    @Override
    public PhysicsCollisionObject create(BodyPlan plan) {
        CollisionShape shape = shape(plan);
        PhysicsCollisionObject object;
        if (plan.ghost()) {
            object = plan.still() ? new StillGhost(shape) : new PhysicsGhostObject(shape);
        } else {
            object = rigidBody(plan, shape);
        }
        place(object, plan.pose());
        object.setApplicationData(plan.isHelper() ? BodyPlan.HELPER : plan.id());
        object.setCollisionGroup(plan.group() == 0 ? PhysicsCollisionObject.COLLISION_GROUP_16 : plan.group());
        object.setCollideWithGroups(plan.mask());
        object.setFriction((float) plan.friction());
        object.setRestitution((float) plan.restitution());
        return object;
    }

    private static PhysicsRigidBody rigidBody(BodyPlan plan, CollisionShape shape) {
        BodyPlan.Dynamics dynamics = plan.dynamics();
        PhysicsRigidBody body = new PhysicsRigidBody(shape, dynamics == null ? 0 : (float) dynamics.mass());
        if (plan.type() == BodyType.KINEMATIC) {
            // Only a rebuild takes the mark of a static body away.
            body.setKinematic(true);
            body.rebuildRigidBody();
        }
        body.setContactResponse(!plan.sensor());
        if (dynamics != null) {
            body.setInverseInertiaLocal(MinieMath.of(dynamics.inertia().map(moment -> 1 / moment)));
            body.setAngularFactor(dynamics.lockRotation() ? 0 : 1);
            body.setLinearVelocity(MinieMath.of(dynamics.velocity()));
            body.setAngularVelocity(MinieMath.of(dynamics.angularVelocity()));
            body.setDamping((float) dynamics.linearDamping(), (float) dynamics.angularDamping());
            body.setSleepingThresholds((float) dynamics.sleepSpeed(), (float) dynamics.sleepSpeed());
            body.setCcdSweptSphereRadius((float) dynamics.sweptRadius());
            body.setCcdMotionThreshold((float) dynamics.sweptRadius());
            if (dynamics.gravity() != null) {
                body.setProtectGravity(true);
                body.setGravity(MinieMath.of(dynamics.gravity()));
            }
        }
        return body;
    }

    private CollisionShape shape(BodyPlan plan) {
        if (plan.isHelper()) {
            // Minie lets no dynamic body be empty.
            return plan.dynamics() == null ? new EmptyShape(true) : new SphereCollisionShape(1e-5f);
        } else if (plan.isPlain()) {
            return shapes.computeIfAbsent(plan.parts().get(0).shape(), MinieBuilder::leaf);
        }
        CompoundCollisionShape compound =
                new CompoundCollisionShape(plan.parts().size());
        compound.setMargin(BodyPlan.OUTER_MARGIN);
        for (Leaf part : plan.parts()) {
            compound.addChildShape(
                    shapes.computeIfAbsent(part.shape(), MinieBuilder::leaf),
                    MinieMath.of(part.pose().position()),
                    MinieMath.basis(part.pose()));
        }
        return compound;
    }

    private static CollisionShape leaf(ShapeDef shape) {
        if (shape instanceof ShapeDef.Sphere sphere) {
            return new SphereCollisionShape((float) sphere.radius());
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            return new CapsuleCollisionShape(
                    (float) capsule.radius(), (float) Math.max(0, capsule.height() - 2 * capsule.radius()));
        } else if (shape instanceof ShapeDef.Box box) {
            return withMargin(new BoxCollisionShape(MinieMath.of(box.size().times(0.5))), BodyPlan.innerMargin(shape));
        } else if (shape instanceof ShapeDef.Cylinder cylinder) {
            return withMargin(
                    new CylinderCollisionShape(
                            (float) cylinder.radius(), (float) cylinder.height(), PhysicsSpace.AXIS_Y),
                    BodyPlan.innerMargin(shape));
        } else if (shape instanceof ShapeDef.Hull hull) {
            return withMargin(new HullCollisionShape(MinieMath.floats(hull.points())), BodyPlan.OUTER_MARGIN);
        }
        ShapeDef.Mesh mesh = Tessellator.FINE.mesh(shape);
        if (mesh.triangleCount() == 0) {
            return new EmptyShape(true);
        }
        IndexedMesh indexed = new IndexedMesh(
                BufferUtils.createFloatBuffer(MinieMath.floats(mesh.vertices())),
                BufferUtils.createIntBuffer(mesh.triangles()));
        return withMargin(
                new MeshCollisionShape(mesh.triangleCount() < BodyPlan.MAX_COMPRESSED_TRIANGLES, indexed),
                BodyPlan.OUTER_MARGIN);
    }

    private static CollisionShape withMargin(CollisionShape shape, float margin) {
        shape.setMargin(margin);
        return shape;
    }

    @Override
    public void add(PhysicsCollisionObject body, BodyPlan plan) {
        space.addCollisionObject(body);
        if (plan.dynamics() != null) {
            body.activate(true);
        }
    }

    @Override
    public void remove(PhysicsCollisionObject body) {
        if (space.contains(body)) {
            space.removeCollisionObject(body);
        }
    }

    @Override
    public void wakeAll() {
        space.getRigidBodyList().stream().filter(PhysicsRigidBody::isDynamic).forEach(PhysicsRigidBody::activate);
    }

    @Override
    public void place(PhysicsCollisionObject object, Pose pose) {
        if (object instanceof PhysicsRigidBody body) {
            body.setPhysicsLocation(MinieMath.of(pose.position()));
            body.setPhysicsRotation(MinieMath.of(pose.rotation()));
        } else if (object instanceof PhysicsGhostObject ghost) {
            ghost.setPhysicsLocation(MinieMath.of(pose.position()));
            ghost.setPhysicsRotation(MinieMath.of(pose.rotation()));
        }
    }

    @Override
    public void drive(PhysicsCollisionObject object, Vec3 velocity, Vec3 angularVelocity) {
        if (object instanceof PhysicsRigidBody body) {
            body.setLinearVelocity(MinieMath.of(velocity));
            body.setAngularVelocity(MinieMath.of(angularVelocity));
        }
    }

    @Override
    public void ignore(PhysicsCollisionObject a, PhysicsCollisionObject b, boolean ignored) {
        if (ignored) {
            a.addToIgnoreList(b);
        } else {
            a.removeFromIgnoreList(b);
        }
    }

    @Override
    public Constraint join(PhysicsCollisionObject a, PhysicsCollisionObject b, ConstraintPlan plan) {
        Vector3f pivotA = MinieMath.of(plan.frameA().position());
        Vector3f pivotB = MinieMath.of(plan.frameB().position());
        ConstraintPlan.Cone cone = plan.cone();
        Constraint constraint;
        if (cone != null) {
            ConeJoint joint = new ConeJoint(
                    (PhysicsRigidBody) a,
                    (PhysicsRigidBody) b,
                    pivotA,
                    pivotB,
                    MinieMath.basis(plan.frameA()),
                    MinieMath.basis(plan.frameB()));
            joint.setLimit((float) cone.swing(), (float) cone.swing(), (float) cone.twist());
            constraint = joint;
        } else {
            New6Dof joint = new New6Dof(
                    (PhysicsRigidBody) a,
                    (PhysicsRigidBody) b,
                    pivotA,
                    pivotB,
                    MinieMath.basis(plan.frameA()),
                    MinieMath.basis(plan.frameB()),
                    RotationOrder.XYZ);
            for (int axis = 0; axis < 6; axis++) {
                set(joint, axis, plan.axes().get(axis));
            }
            constraint = joint;
        }
        constraint.overrideIterations(ConstraintPlan.ITERATIONS);
        space.addJoint(constraint);
        return constraint;
    }

    private static void set(New6Dof joint, int axis, ConstraintPlan.Freedom freedom) {
        joint.set(MotorParam.LowerLimit, axis, (float) freedom.lower());
        joint.set(MotorParam.UpperLimit, axis, (float) freedom.upper());
        if (freedom.stiffness() > 0) {
            joint.enableSpring(axis, true);
            joint.setStiffness(axis, (float) freedom.stiffness(), false);
            joint.setDamping(axis, (float) freedom.damping(), false);
        }
        Joint.Motor motor = freedom.motor();
        if (motor == null) {
            return;
        }
        joint.set(MotorParam.TargetVelocity, axis, (float) motor.speed());
        joint.set(MotorParam.MaxMotorForce, axis, (float) motor.maxForce());
        if (motor.target() != null) {
            joint.set(MotorParam.ServoTarget, axis, motor.target().floatValue());
        }
        if (axis < 3) {
            joint.getTranslationMotor().setMotorEnabled(axis, true);
            joint.getTranslationMotor().setServoEnabled(axis, motor.target() != null);
        } else {
            joint.getRotationMotor(axis - 3).setMotorEnabled(true);
            joint.getRotationMotor(axis - 3).setServoEnabled(motor.target() != null);
        }
    }

    @Override
    public void setStep(Constraint constraint, ConstraintPlan plan, double seconds) {
        constraint.setBreakingImpulseThreshold(plan.breakImpulse(seconds));
    }

    @Override
    public boolean isBroken(Constraint constraint) {
        return !constraint.isEnabled();
    }

    @Override
    public void part(Constraint constraint) {
        if (space.contains(constraint)) {
            space.removeJoint(constraint);
        }
        constraint.destroy();
    }

    /** Minie frees native objects once nothing refers to them. */
    @Override
    public void dispose() {
        shapes.clear();
    }
}

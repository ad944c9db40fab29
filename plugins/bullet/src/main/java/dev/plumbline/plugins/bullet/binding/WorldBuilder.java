package dev.plumbline.plugins.bullet.binding;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;

/**
 * Makes and moves things in one engine's world.
 *
 * @param <B> the engine's collision object
 * @param <J> the engine's constraint
 */
public interface WorldBuilder<B, J> {
    void setGravity(Vec3 gravity);

    /** Makes a body that is not yet in the world. With no parts it has no shape. */
    B create(BodyPlan plan);

    void add(B body, BodyPlan plan);

    void remove(B body);

    /** Bullet leaves a sleeping body in the air when its floor is removed. */
    void wakeAll();

    void place(B body, Pose pose);

    /** Sets the velocity that others feel of a kinematic body in the coming step. A ghost has none. */
    void drive(B body, Vec3 velocity, Vec3 angularVelocity);

    void ignore(B a, B b, boolean ignored);

    /** Makes a constraint between two rigid bodies, and adds it to the world. */
    J join(B a, B b, ConstraintPlan plan);

    /** Sets what the engine takes as an impulse, and so depends on the length of a step in seconds. */
    void setStep(J constraint, ConstraintPlan plan, double seconds);

    boolean isBroken(J constraint);

    /** Takes a constraint out of the world for good. */
    void part(J constraint);

    /** Frees all that it made, none of which is in the world. */
    void dispose();
}

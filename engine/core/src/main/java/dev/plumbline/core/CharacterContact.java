package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.character.MoverContact;

/** Where a mover meets a body. It is valid only during the call of a {@link CharacterListener}. */
public final class CharacterContact {
    private final Bodies bodies;
    private MoverContact contact = new MoverContact();

    CharacterContact(Bodies bodies) {
        this.bodies = bodies;
    }

    boolean isAcceptedBy(CharacterListener listener, MoverContact shown) {
        contact = shown;
        return listener.accept(this);
    }

    public BodyId body() {
        return bodies.ids.get(contact.body);
    }

    /** Which child of a compound it is, or -1. */
    public int child() {
        return contact.child;
    }

    /** Which triangle of a mesh it is, or -1. */
    public int triangle() {
        return contact.triangle;
    }

    public Vec3 point() {
        return contact.point.toVec3();
    }

    /** Of unit length, from the body towards the mover. */
    public Vec3 normal() {
        return contact.normal.toVec3();
    }

    /** In metres, and negative if they overlap. */
    public double gap() {
        return contact.gap;
    }

    /** That of the body's surface there, in m/s. */
    public Vec3 velocity() {
        return contact.velocity.toVec3();
    }

    /** Makes the mover feel another: ground carries it at that velocity, and a wall pushes it away. */
    public void setVelocity(Vec3 velocity) {
        contact.velocity.set(Require.vector("velocity", velocity));
        contact.velocityChanged = true;
    }
}

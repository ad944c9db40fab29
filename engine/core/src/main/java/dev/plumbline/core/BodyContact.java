package dev.plumbline.core;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.ccd.ContactFilters;
import dev.plumbline.core.internal.math.V3;

/** Two bodies that touch, or are about to. It is valid only during the call of a {@link ContactFilter}. */
public final class BodyContact {
    private final Bodies bodies;
    private final ContactFilters.Question question;

    BodyContact(Bodies bodies, ContactFilters.Question question) {
        this.bodies = bodies;
        this.question = question;
    }

    /** The body whose filter is asked. */
    public BodyId body() {
        return bodies.ids.get(question.body);
    }

    public BodyId other() {
        return bodies.ids.get(question.other);
    }

    /** Of unit length, from the body towards the other. If they touch in several places, it is that of the deepest. */
    public Vec3 normal() {
        return question.normal.toVec3();
    }

    /** The dot product of the normal and a direction, which allocates nothing. */
    public double normalAlong(Vec3 direction) {
        V3 normal = question.normal;
        return normal.dot(direction.x(), direction.y(), direction.z());
    }
}

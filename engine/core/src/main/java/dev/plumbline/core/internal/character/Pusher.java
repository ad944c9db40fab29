package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Pose;
import dev.plumbline.core.internal.math.V3;

/** What a mover does to dynamic bodies: it pushes those in its way, and weighs on the one that it stands on. */
final class Pusher {
    /** The most that its weight may speed up its ground, in multiples of gravity, so that a pebble does not shoot off. */
    private static final double HEAVIEST = 10;

    private final WorldSettings settings;
    private final Motion motion;
    private final Impulses impulses;
    private final Pairs pairs;
    private final Bodies bodies;
    private final Walker walker;
    private final Trace trace;
    private final Pose pose = new Pose();
    private final V3 direction = new V3();
    private final V3 point = new V3();
    private final V3 scratch = new V3();

    Pusher(Dynamics dynamics, Pairs pairs, Walker walker, Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        impulses = dynamics.impulses();
        this.pairs = pairs;
        this.walker = walker;
        this.trace = trace;
    }

    /** Brings what it walks against up to its own velocity, as far as its force allows in all. */
    void push(Contacts contacts, V3 velocity) {
        double left = walker.spec.pushForce * settings.tickLength();
        for (int i = 0; i < contacts.size() && left > 0; i++) {
            Contact contact = contacts.get(i);
            if (bodies.type(contact.body) != Bodies.DYNAMIC
                    || contact.body == walker.groundBody
                    || walker.isWalkable(contact.normal)) {
                continue;
            }
            direction.set(contact.normal).flatten(walker.up).negate().normalize();
            aim(contact);
            double lag = velocity.dot(direction)
                    - Math.max(
                            0, impulses.velocityAt(contact.body, point, scratch).dot(direction));
            if (lag > 0 && walker.walk.dot(direction) > 0) {
                double impulse = Math.min(left, lag * impulses.massAt(contact.body, point, direction));
                left -= impulse;
                impulses.apply(contact.body, direction.scale(impulse), point);
                // What it pushes may be well ahead by the end of the tick, and has been met all the same.
                int pair = pairs.find(walker.body, contact.body);
                if (pair != Pairs.NONE) {
                    pairs.impulses.values[pair] += impulse;
                }
                if (trace.on) {
                    trace.decide(
                            "pushed",
                            contact.body,
                            "it pushes %s with %.0f N, and pushForce is %.0f N",
                            trace.name(contact.body),
                            impulse * settings.tickRate(),
                            walker.spec.pushForce);
                }
            }
        }
    }

    /** A body that has fallen asleep under it has found its balance, and is left alone. */
    void weigh(double gravity) {
        int body = walker.groundBody;
        if (!motion.isAsleep(body)) {
            double mass = Math.min(walker.spec.mass, HEAVIEST * impulses.massAt(body, bearing(), walker.up));
            direction.set(walker.up).scale(-mass * gravity * settings.tickLength());
            impulses.applyQuietly(body, direction, point);
        }
    }

    private V3 bearing() {
        if (!walker.spec.box) {
            return point.set(walker.support);
        }
        return nearestToCentre(walker.groundBody, walker.support, walker.groundNormal);
    }

    /** Where flat meets flat, the contact's point is any corner, and a push there would spin the body. */
    private void aim(Contact contact) {
        if (Math.abs(contact.normal.dot(walker.up)) < 0.05) {
            nearestToCentre(contact.body, contact.point, contact.normal);
        } else {
            point.set(contact.point);
        }
    }

    /** The point of the contact's plane, on the mover's side, that is nearest to the body's centre of mass. */
    private V3 nearestToCentre(int body, V3 onPlane, V3 normal) {
        pose.setRotation(walker.rotation).position.set(walker.position);
        pose.toLocal(impulses.pivot(body, point));
        double side = walker.spec.box ? walker.spec.radius : 0;
        double end = walker.spec.radius - side;
        point.set(
                Math.max(-side, Math.min(side, point.x)),
                Math.max(end, Math.min(walker.height - end, point.y)),
                Math.max(-side, Math.min(side, point.z)));
        pose.toWorld(point);
        return point.addScaled(normal, scratch.setDifference(onPlane, point).dot(normal));
    }
}

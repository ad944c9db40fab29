package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** What a mover does to dynamic bodies: it pushes those in its way, and weighs on the one that it stands on. */
final class BodyPusher {
    /** The most that its weight may speed up its ground, in multiples of gravity, so that a pebble does not shoot off. */
    private static final double HEAVIEST = 10;

    private final WorldSettings settings;
    private final Motion motion;
    private final Impulses impulses;
    private final Pairs pairs;
    private final Bodies bodies;
    private final Trace trace;
    private final Transform pose = new Transform();
    private final V3 direction = new V3();
    private final V3 point = new V3();
    private final V3 scratch = new V3();

    BodyPusher(Dynamics dynamics, Pairs pairs, Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        impulses = dynamics.impulses();
        this.pairs = pairs;
        this.trace = trace;
    }

    /** Brings what the mover walks against up to its {@code velocity}, with at most its push force in all. */
    void push(Stance stance, MoverContacts contacts, V3 walk, V3 velocity) {
        double left = stance.spec.pushForce * settings.tickLength();
        for (int i = 0; i < contacts.size() && left > 0; i++) {
            MoverContact contact = contacts.get(i);
            if (bodies.type(contact.body) != Bodies.DYNAMIC
                    || contact.body == stance.groundBody
                    || stance.isWalkable(contact.normal)) {
                continue;
            }
            direction.set(contact.normal).flatten(stance.up).negate().normalize();
            aim(stance, contact);
            double lag = velocity.dot(direction)
                    - Math.max(
                            0, impulses.velocityAt(contact.body, point, scratch).dot(direction));
            if (lag > 0 && walk.dot(direction) > 0) {
                double impulse = Math.min(left, lag * impulses.massAt(contact.body, point, direction));
                left -= impulse;
                impulses.apply(contact.body, direction.scale(impulse), point);
                // The pushed body may be well ahead by the end of the tick. The impulse still raises their contact
                // event.
                int pair = pairs.find(stance.body, contact.body);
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
                            stance.spec.pushForce);
                }
            }
        }
    }

    /** Presses the ground with the mover's weight. A ground that has fallen asleep has found its balance, and is left alone. */
    void weigh(Stance stance, double gravity) {
        int body = stance.groundBody;
        if (!motion.isAsleep(body)) {
            double mass = Math.min(stance.spec.mass, HEAVIEST * impulses.massAt(body, bearing(stance), stance.up));
            direction.set(stance.up).scale(-mass * gravity * settings.tickLength());
            impulses.applyQuietly(body, direction, point);
        }
    }

    private V3 bearing(Stance stance) {
        if (!stance.spec.box) {
            return point.set(stance.support);
        }
        return nearestToCentre(stance, stance.groundBody, stance.support, stance.groundNormal);
    }

    /** Where flat meets flat, the contact's point is any corner, and a push there would spin the body. */
    private void aim(Stance stance, MoverContact contact) {
        if (Math.abs(contact.normal.dot(stance.up)) < 0.05) {
            nearestToCentre(stance, contact.body, contact.point, contact.normal);
        } else {
            point.set(contact.point);
        }
    }

    /** The point of the contact's plane, on the mover's side, that is nearest to the body's centre of mass. */
    private V3 nearestToCentre(Stance stance, int body, V3 onPlane, V3 normal) {
        pose.setRotation(stance.rotation).position.set(stance.position);
        pose.toLocal(impulses.pivot(body, point));
        double side = stance.spec.box ? stance.spec.radius : 0;
        double end = stance.spec.radius - side;
        point.set(
                Math.max(-side, Math.min(side, point.x)),
                Math.max(end, Math.min(stance.height - end, point.y)),
                Math.max(-side, Math.min(side, point.z)));
        pose.toWorld(point);
        return point.addScaled(normal, scratch.setDifference(onPlane, point).dot(normal));
    }
}

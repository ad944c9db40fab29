package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Dynamics;
import dev.plumbline.core.internal.body.Impulses;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.body.Presses;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.contact.Pairs;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;

/** What a mover does to dynamic bodies: it pushes those in its way, and weighs on the one that it stands on. */
final class BodyPusher {
    /** The most that a press may be, in m/s² of its body's mass. Contacts would let a harder one crush a pebble into the floor. */
    private static final double HARDEST = 6000;

    private final WorldSettings settings;
    private final Motion motion;
    private final Impulses impulses;
    private final Materials materials;
    private final Presses presses;
    private final MovingFrame frame;
    private final Pairs pairs;
    private final Bodies bodies;
    private final Trace trace;
    private final Transform pose = new Transform();
    private final V3 direction = new V3();
    private final V3 point = new V3();
    private final V3 lead = new V3();
    private final V3 scratch = new V3();

    BodyPusher(Dynamics dynamics, Pairs pairs, MovingFrame frame, Trace trace) {
        bodies = dynamics.bodies();
        settings = dynamics.settings();
        motion = dynamics.motion();
        impulses = dynamics.impulses();
        materials = dynamics.materials();
        presses = dynamics.presses();
        this.frame = frame;
        this.pairs = pairs;
        this.trace = trace;
    }

    /** Brings what the mover walks against up to its {@code velocity}, with at most its push force in all. */
    void push(Stance stance, MoverContacts contacts, V3 walk, V3 velocity) {
        for (int i = 0; i < contacts.size() && stance.spec.pushForce > 0; i++) {
            MoverContact contact = contacts.get(i);
            if (bodies.type(contact.body) != Bodies.DYNAMIC
                    || contact.body == stance.groundBody
                    || stance.isWalkable(contact.normal)) {
                continue;
            }
            direction.set(contact.normal).flatten(stance.up).negate().normalize();
            if (walk.dot(direction) > 0) {
                frame.lead(contact.body, lead);
                aim(stance, contact);
                motion.wake(contact.body);
                press(stance, contact.body, false, stance.spec.pushForce).speed = velocity.dot(direction);
            }
        }
    }

    /**
     * Presses the ground with the mover's weight, but no faster than the mover would fall. A ground that has fallen asleep
     * has found its balance, and is left alone.
     */
    void weigh(Stance stance, double gravity) {
        int body = stance.groundBody;
        if (motion.awake.contains(body)) {
            frame.lead(body, lead);
            bearing(stance);
            direction.set(stance.up).negate();
            Presses.Press press = press(stance, body, true, stance.spec.mass * gravity);
            press.speed = impulses.velocityAt(body, press.point, scratch).dot(direction);
            press.acceleration = gravity;
        }
    }

    /** Reports the forces that the solver found for the pushes. */
    void settle() {
        for (int i = 0; i < presses.size(); i++) {
            Presses.Press press = presses.get(i);
            if (press.weighs || press.force == 0) {
                continue;
            }
            // The pushed body may be well ahead by the end of the tick. The impulse still raises their contact event.
            int pair = pairs.find(press.mover, press.body);
            if (pair != Pairs.NONE) {
                pairs.impulses.values[pair] += press.force * settings.tickLength();
            }
            if (trace.on) {
                trace.begin(press.mover);
                String text = "it pushes %s with %.0f N, and pushForce is %.0f N";
                trace.decide("pushed", press.body, text, trace.name(press.body), press.force, press.givenForce);
            }
        }
    }

    private Presses.Press press(Stance stance, int body, boolean weighs, double force) {
        Presses.Press press = presses.add(stance.body, body, weighs);
        press.point.setDifference(point, lead);
        press.direction.set(direction);
        press.acceleration = 0;
        press.givenForce = force;
        press.mostForce = Math.min(force, HARDEST / materials.inverseMass(body));
        return press;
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
        pose.toLocal(impulses.pivot(body, point).add(lead));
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

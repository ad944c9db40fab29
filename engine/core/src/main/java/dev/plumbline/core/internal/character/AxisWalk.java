package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.colliders.Axes;
import dev.plumbline.core.internal.colliders.BoxSearch;
import dev.plumbline.core.internal.colliders.Ejector;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;

/** The axis character: a box that moves along one axis at a time on a collider set, the level axes first. */
final class AxisWalk {
    private static final int MAX_EJECTIONS = 16;
    /** How far below it ground counts as under its feet. */
    private static final double FEEL = 1e-3;

    private final WorldSettings settings;
    private final Walker walker;
    private final Trace trace;
    private final Scenery scenery;
    private final BoxSearch boxes;
    private final Ejector ejector;
    private final Contact contact = new Contact();
    private final Aabb region = new Aabb();
    private final V3 centre = new V3();
    private final V3 half = new V3();
    private final V3 start = new V3();
    private final V3 direction = new V3();

    AxisWalk(Bodies bodies, WorldSettings settings, Walker walker, Sieve sieve, Trace trace) {
        this.settings = settings;
        this.walker = walker;
        this.trace = trace;
        scenery = new Scenery(bodies, sieve);
        boxes = new BoxSearch(scenery.search);
        ejector = new Ejector(scenery.search, boxes);
    }

    void update() {
        double dt = settings.tickLength();
        double gravity = settings.gravity(direction).length();
        int vertical = Axes.longest(walker.up);
        double upward = Axes.part(walker.up, vertical);
        eject();
        trace.jump(walker, walker.jump);
        if (walker.jump > 0 && walker.isGrounded()) {
            walker.rise = walker.jump;
        }
        walker.jump = 0;
        start.set(walker.position);
        for (int axis = 0; axis < 3; axis++) {
            double speed = Axes.part(walker.walk, axis) + Axes.part(walker.drift, axis);
            if (axis != vertical && move(axis, speed * dt) && trace.on) {
                String text = "%s is in the way along %c, and an axis character takes no steps";
                trace.decide("blocked", contact.body, text, trace.name(contact.body), "XYZ".charAt(axis));
            }
        }
        boolean stopped = move(vertical, upward * (walker.rise - gravity * dt / 2) * dt);
        walker.rise = stopped ? 0 : walker.rise - gravity * dt;
        walker.velocity.setDifference(walker.position, start).flatten(walker.up).scale(1 / dt);
        walker.velocity.addScaled(walker.up, walker.rise);
        sense();
    }

    /** Whatever is under it bears it, however steep: it never slides. */
    void sense() {
        if (walker.rise <= 0 && isBlocked(-FEEL)) {
            walker.standOn(contact, Ground.WALKABLE);
            walker.drift.zero();
        } else {
            walker.leaveGround();
        }
    }

    /** The first body in the way of its growing by so much, or {@link Bodies#NONE}. */
    int blockerOfGrowth(double growth) {
        return isBlocked(growth) ? contact.body : Bodies.NONE;
    }

    private boolean isBlocked(double rise) {
        int vertical = Axes.longest(walker.up);
        double distance = rise * Axes.part(walker.up, vertical);
        return travel(vertical, distance) < Math.abs(distance);
    }

    private void eject() {
        start.set(walker.position);
        int buriedIn = Bodies.NONE;
        // The way out may lead into solids that were too far away to be in the set.
        for (int i = 0; i < MAX_EJECTIONS; i++) {
            scenery.cover(placeBox().grow(i == 0 ? 0 : (i + 1) * walker.height));
            if (!boxes.overlaps(scenery.store, centre, half)) {
                break;
            }
            buriedIn = i == 0 ? scenery.met() : buriedIn;
            scenery.cover(placeBox().grow((i + 1) * walker.height));
            ejector.eject(scenery.store, centre, half);
            walker.position.set(centre).addScaled(walker.up, -walker.height / 2);
        }
        if (buriedIn != Bodies.NONE && trace.on) {
            double length = direction.setDifference(walker.position, start).normalize();
            trace.cast(CastPurpose.PUSH_OUT, start, direction, length, length, contact);
            trace.decide(
                    "ejected",
                    buriedIn,
                    "it was inside %s, and is moved %s",
                    trace.name(buriedIn),
                    Trace.metres(length));
        }
    }

    /** Says whether something stopped it. */
    private boolean move(int axis, double distance) {
        if (distance == 0) {
            return false;
        }
        double travelled = travel(axis, distance);
        trace.cast(CastPurpose.MOVE, walker.position, direction, Math.abs(distance), travelled, contact);
        walker.position.addScaled(direction, travelled);
        return travelled < Math.abs(distance);
    }

    /** How far it could go, without its sign. What stops it is then the contact. */
    private double travel(int axis, double distance) {
        Axes.unit(axis, Math.signum(distance), direction);
        scenery.cover(placeBox().extend(direction, Math.abs(distance)).grow(FEEL));
        double travelled = Math.abs(boxes.move(scenery.store, centre, half, axis, distance));
        if (travelled < Math.abs(distance)) {
            contact.body = scenery.met();
            contact.child = Parts.NONE;
            contact.triangle = Parts.NONE;
            contact.point.set(scenery.search.point);
            contact.surface.set(contact.normal.set(scenery.search.normal));
        }
        return travelled;
    }

    private Aabb placeBox() {
        double radius = walker.spec.radius;
        double more = walker.height / 2 - radius;
        V3 up = walker.up;
        half.set(radius + more * Math.abs(up.x), radius + more * Math.abs(up.y), radius + more * Math.abs(up.z));
        return region.setAround(centre.set(walker.position).addScaled(up, walker.height / 2), half.x, half.y, half.z);
    }
}

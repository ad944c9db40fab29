package dev.plumbline.core.internal.character;

import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.Ground;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.colliders.BoxSearch;
import dev.plumbline.core.internal.colliders.Ejector;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;

/** The axis character: a box that moves along one axis at a time on a collider set, the level axes first. */
final class AxisController {
    private static final int MAX_EJECTIONS = 16;
    /** How far below it ground counts as under its feet. */
    private static final double GROUND_PROBE = 1e-3;

    private final WorldSettings settings;
    private final ActiveCharacter character;
    private final KnockBack knockBack;
    private final Trace trace;
    private final AxisColliders colliders;
    private final BoxSearch boxes;
    private final Ejector ejector;
    private final MoverContact contact = new MoverContact();
    private final Aabb region = new Aabb();
    private final V3 centre = new V3();
    private final V3 half = new V3();
    private final V3 start = new V3();
    private final V3 direction = new V3();

    AxisController(
            Bodies bodies,
            WorldSettings settings,
            ActiveCharacter character,
            ObstacleFilter obstacleFilter,
            KnockBack knockBack,
            Trace trace) {
        this.settings = settings;
        this.character = character;
        this.knockBack = knockBack;
        this.trace = trace;
        colliders = new AxisColliders(bodies, obstacleFilter);
        boxes = new BoxSearch(colliders.search);
        ejector = new Ejector(colliders.search, boxes);
    }

    /** Runs a tick, and writes the velocity at which the character met things in it. */
    void update(V3 approach) {
        double dt = settings.tickLength();
        double gravity = settings.gravity(direction).length();
        int vertical = character.up.longestAxis();
        double upward = character.up.get(vertical);
        eject();
        trace.jump(character, character.jumpSpeed);
        if (character.jumpSpeed > 0 && character.isGrounded()) {
            character.verticalSpeed = character.jumpSpeed;
        }
        character.jumpSpeed = 0;
        start.set(character.position);
        boolean slides = character.isGrounded() && character.verticalSpeed <= 0;
        (slides ? knockBack.slide(character, approach) : approach.set(character.inheritedVelocity)).add(character.walk);
        for (int axis = 0; axis < 3; axis++) {
            boolean blocked = axis != vertical && move(axis, approach.get(axis) * dt);
            if (blocked && character.knocked) {
                character.inheritedVelocity.flatten(direction);
            }
            if (blocked && trace.on) {
                String text = "%s is in the way along %c, and an axis character takes no steps";
                trace.decide("blocked", contact.body, text, trace.name(contact.body), "XYZ".charAt(axis));
            }
        }
        boolean stopped = move(vertical, upward * (character.verticalSpeed - gravity * dt / 2) * dt);
        double fallen = direction.setDifference(start, character.position).dot(character.up);
        double squared = character.verticalSpeed * character.verticalSpeed + 2 * gravity * fallen;
        double speed = Math.sqrt(Math.max(0, squared));
        approach.addScaled(character.up, fallen < 0 ? speed : -speed);
        character.verticalSpeed = stopped ? 0 : character.verticalSpeed - gravity * dt;
        character
                .velocity
                .setDifference(character.position, start)
                .flatten(character.up)
                .scale(1 / dt);
        character.velocity.addScaled(character.up, character.verticalSpeed);
        findGround();
        if (character.isGrounded() && !slides) {
            knockBack.land(character, speed);
        }
    }

    /** Finds the ground where the character has been put. */
    void sense() {
        findGround();
        if (character.isGrounded()) {
            character.knocked = false;
            character.inheritedVelocity.zero();
        }
    }

    /** Whatever is under it bears it, however steep: it never slides. */
    private void findGround() {
        if (character.verticalSpeed <= 0 && isBlocked(-GROUND_PROBE)) {
            character.standOn(contact, Ground.WALKABLE);
        } else {
            character.leaveGround();
        }
    }

    /** The first body in the way of its growing by so much, or {@link Bodies#NONE}. */
    int blockerOfGrowth(double growth) {
        return isBlocked(growth) ? contact.body : Bodies.NONE;
    }

    private boolean isBlocked(double rise) {
        int vertical = character.up.longestAxis();
        double distance = rise * character.up.get(vertical);
        return travel(vertical, distance) < Math.abs(distance);
    }

    private void eject() {
        start.set(character.position);
        int buriedIn = Bodies.NONE;
        // The way out may lead into solids that were too far away to be in the set.
        for (int i = 0; i < MAX_EJECTIONS; i++) {
            colliders.cover(placeBox().grow(i == 0 ? 0 : (i + 1) * character.height));
            if (!boxes.overlaps(colliders.store, centre, half)) {
                break;
            }
            buriedIn = i == 0 ? colliders.met() : buriedIn;
            colliders.cover(placeBox().grow((i + 1) * character.height));
            ejector.eject(colliders.store, centre, half);
            character.position.set(centre).addScaled(character.up, -character.height / 2);
        }
        if (buriedIn != Bodies.NONE && trace.on) {
            double length = direction.setDifference(character.position, start).normalize();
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
        trace.cast(CastPurpose.MOVE, character.position, direction, Math.abs(distance), travelled, contact);
        character.position.addScaled(direction, travelled);
        return travelled < Math.abs(distance);
    }

    /** How far it could go, without its sign. What stops it is then the contact. */
    private double travel(int axis, double distance) {
        direction.setAlong(axis, Math.signum(distance));
        colliders.cover(placeBox().extend(direction, Math.abs(distance)).grow(GROUND_PROBE));
        double travelled = Math.abs(boxes.move(colliders.store, centre, half, axis, distance));
        if (travelled < Math.abs(distance)) {
            contact.body = colliders.met();
            contact.child = Parts.NONE;
            contact.triangle = Parts.NONE;
            contact.point.set(colliders.search.point);
            contact.surface.set(contact.normal.set(colliders.search.normal));
        }
        return travelled;
    }

    private Aabb placeBox() {
        double radius = character.spec.radius;
        double more = character.height / 2 - radius;
        V3 up = character.up;
        half.set(radius + more * Math.abs(up.x), radius + more * Math.abs(up.y), radius + more * Math.abs(up.z));
        return region.setAround(
                centre.set(character.position).addScaled(up, character.height / 2), half.x, half.y, half.z);
    }
}

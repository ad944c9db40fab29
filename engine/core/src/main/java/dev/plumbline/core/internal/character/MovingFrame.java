package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.WorldSettings;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.V3;

/**
 * What a mover travels with in this tick, such as a carriage and its load. Kinematic bodies have made their move when a
 * mover makes its own, and dynamic ones have not. So the mover first makes the frame's move, and then sees the dynamic
 * bodies of the frame as if they had made it too. All in the frame then stands to it as it would at rest.
 */
final class MovingFrame {
    /** In m/s. */
    private static final double SLOWEST = 0.1;

    /** How far the frame goes in this tick. It is zero if the mover travels with nothing. */
    final V3 shift = new V3();

    private final Bodies bodies;
    private final WorldSettings settings;
    private final SurfaceMotion surfaces;
    private final Aabb below = new Aabb();
    private final Aabb box = new Aabb();
    private final V3 scratch = new V3();
    private final V3 place = new V3();
    private final V3 travel = new V3();
    /** The square of how far a body's move may differ from the frame's, if it is to be part of it. */
    private double slack;

    MovingFrame(Bodies bodies, WorldSettings settings, SurfaceMotion surfaces) {
        this.bodies = bodies;
        this.settings = settings;
        this.surfaces = surfaces;
    }

    void clear() {
        shift.zero();
    }

    void set(Stance stance, V3 newShift) {
        shift.set(newShift);
        place.set(stance.position);
        // Within half its radius, no wall can get past the mover's middle.
        slack = Math.min(shift.lengthSquared(), stance.spec.radius * stance.spec.radius) / 4;
    }

    /**
     * Takes the move of the body around that is most like the mover's own flight, of those that it travels with. Says
     * whether anything around moves.
     */
    boolean choose(Stance stance, V3 flight, Surroundings around) {
        clear();
        boolean moves = false;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < around.bodyCount(); i++) {
            int body = around.body(i);
            if (isBrisk(surfaces.travel(body, stance.position, travel))) {
                double difference = travel.distanceSquared(flight);
                if (difference < least && (difference < flight.lengthSquared() || isLift(stance, body, flight))) {
                    least = difference;
                    set(stance, travel);
                }
            }
            moves |= !travel.isZero();
        }
        return moves;
    }

    /** Whether a tick's move is fast enough to make a frame. What only settles or jitters is not. */
    boolean isBrisk(V3 move) {
        return move.length() > SLOWEST * settings.tickLength();
    }

    /** Whether the body is under the mover and keeps up with its level flight, however fast the two rise and fall. */
    private boolean isLift(Stance stance, int body, V3 flight) {
        double apart = scratch.setDifference(travel, flight).flatten(stance.up).length();
        return apart <= scratch.set(flight).flatten(stance.up).length() + SLOWEST * settings.tickLength()
                && below.setAround(stance.position, 0, 0, 0)
                        .extend(stance.up, -stance.height)
                        .overlaps(box.load(bodies.boxes.values, 6 * body));
    }

    boolean holds(int body) {
        return !shift.isZero() && surfaces.travel(body, place, travel).distanceSquared(shift) < slack;
    }

    /** Writes how far ahead of its pose the mover sees a body. */
    V3 lead(int body, V3 out) {
        return bodies.type(body) == Bodies.DYNAMIC && holds(body) ? out.set(shift) : out.zero();
    }
}

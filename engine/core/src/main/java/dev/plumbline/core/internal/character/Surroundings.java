package dev.plumbline.core.internal.character;

import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.BodyWalk;
import dev.plumbline.core.internal.collision.Gjk;
import dev.plumbline.core.internal.collision.Parts;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.state.KeyedList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The convex parts near a mover, gathered once for all the casts of an update, and again only if it leaves their
 * region. Positions are those of the mover's origin, from which its centre lies along its own Y.
 */
public final class Surroundings {
    /** A gap within this of the skin counts as the skin, so that rounding makes no work. */
    public static final double TOUCH = 2e-4;

    public static final double TOUCHING = Tolerances.SKIN + TOUCH;

    /** A cast that would sink into the skin by less than this passes, so that no seam stops it. */
    private static final double GRAZE = 5e-5;

    private static final double REGROWTH = 0.15;
    private static final double ARRIVED = 1e-6;
    private static final int MAX_ADVANCES = 32;

    private final Bodies bodies;
    private final ObstacleFilter obstacleFilter;
    private final ObstacleDistance gaps = new ObstacleDistance();
    private final BodyWalk walk = new BodyWalk();
    private final KeyedList found = new KeyedList();
    private final Parts parts = new Parts();
    private final Convex regionShape = new Convex();
    private final Convex dot = new Convex().shaped(Convex.SPHERE, 0, 0, 0, Tolerances.REST_GAP);
    private final Gjk gjk = new Gjk();
    private final Transform upright = new Transform();
    private final Transform pose = new Transform();
    private final Aabb own = new Aabb();
    private final Aabb region = new Aabb();
    private final Aabb grown = new Aabb();
    private final Aabb box = new Aabb();
    private final MoverContact trial = new MoverContact();
    private final MoverContact further = new MoverContact();
    private final V3 up = new V3();
    private final V3 lift = new V3();
    private final V3 centre = new V3();
    private final V3 moved = new V3();
    private final V3 scratch = new V3();
    private Obstacle[] obstacles = new Obstacle[0];
    private int count;
    private @Nullable MovingFrame frame;

    /** The last answer of {@link #touching}, and its arguments. */
    private final MoverContacts touching = new MoverContacts();

    private final V3 touchingAt = new V3();
    private long touchingSkip;
    private boolean touchingKnown;

    public Surroundings(Bodies bodies, ObstacleFilter obstacleFilter) {
        this.bodies = bodies;
        this.obstacleFilter = obstacleFilter;
    }

    /** Forgets what it has gathered, and takes up a shape whose centre is so far above its origin. */
    public void begin(Convex shape, Q4 rotation, double centreHeight) {
        gaps.set(shape, rotation);
        gaps.pose.position.set(lift.set(gaps.pose.axis(1, up)).scale(centreHeight));
        shape.boundsAt(gaps.pose, own).grow(TOUCHING + TOUCH);
        enter(null);
    }

    /** Forgets what it has gathered, and from now on sees bodies as a frame says, or with null where they are. */
    void enter(@Nullable MovingFrame newFrame) {
        frame = newFrame;
        region.clear();
        count = 0;
        touchingKnown = false;
    }

    /** How many bodies are in the region that has been covered. */
    int bodyCount() {
        return found.size();
    }

    int body(int index) {
        return found.value(index);
    }

    /** Writes a box around the mover and its skin. */
    Aabb boundsAt(V3 position, Aabb out) {
        out.set(own);
        out.min.add(position);
        out.max.add(position);
        return out;
    }

    /** Makes sure that all within a box has been gathered. */
    void cover(Aabb wanted) {
        if (!region.isEmpty() && region.contains(wanted)) {
            return;
        }
        // A mover that has left its region once is climbing or being pushed, and would soon leave a tight one again.
        region.include(region.isEmpty() ? wanted : grown.set(wanted).grow(REGROWTH));
        found.clear();
        walk.begin(bodies, frame == null ? region : grown.set(region).extend(frame.shift, -1), obstacleFilter.layers());
        for (int body = walk.next(0); body != BodyWalk.DONE; body = walk.next(0)) {
            if (obstacleFilter.blocks(body)) {
                found.add(bodies.order(body), body);
            }
        }
        // The order of the walk depends on the tree's history, which a snapshot does not keep.
        found.sort();
        scratch.setDifference(region.max, region.min).scale(0.5);
        regionShape.shaped(Convex.BOX, scratch.x, scratch.y, scratch.z, 0);
        upright.position.set(region.min).add(scratch);
        count = 0;
        for (int i = 0; i < found.size(); i++) {
            int body = found.value(i);
            bodies.pose(body, pose);
            if (frame != null) {
                pose.position.add(frame.lead(body, scratch));
            }
            boolean framed = frame != null && frame.holds(body);
            parts.begin(bodies.shape(body), pose, regionShape, upright, 0);
            while (parts.next(0)) {
                Obstacle obstacle = addObstacle();
                obstacle.take(body, parts, scratch);
                obstacle.framed = framed;
                gaps.prime(obstacle, upright.position);
            }
        }
    }

    /** What the mover's skin touches at a position. The list holds until it is asked for with other arguments. */
    public MoverContacts touching(V3 position, long skip) {
        if (!touchingKnown || touchingSkip != skip || touchingAt.distanceSquared(position) != 0) {
            touch(touchingAt.set(position), TOUCHING, skip, touching);
            touchingSkip = skip;
            touchingKnown = true;
        }
        return touching;
    }

    MoverContacts touching(V3 position) {
        return touching(position, Skip.NOTHING);
    }

    /** Lists the contacts whose gap is at most {@code reach}. */
    void touch(V3 position, double reach, long skip, MoverContacts out) {
        cover(boundsAt(position, box).grow(Math.max(0, reach - TOUCHING)));
        centre.set(position).add(lift);
        out.clear();
        for (int i = 0; i < count; i++) {
            Obstacle obstacle = obstacles[i];
            if (obstacle.plane.dot(centre) - obstacle.offset <= reach
                    && isMet(obstacle, skip)
                    && gaps.measure(obstacle, centre, trial) <= reach) {
                gaps.leaveByFace(obstacle, centre, trial);
                if (!meets(obstacle, out.add().set(trial))) {
                    out.dropLast();
                }
            }
        }
    }

    /**
     * How far the mover goes along a unit direction until its skin touches something, written to {@code hit}. The whole
     * length means that nothing is in the way. What it is already too near stops only a move further in.
     */
    public double cast(V3 position, V3 direction, double length, long skip, MoverContact hit) {
        cover(boundsAt(position, box).extend(direction, length));
        centre.set(position).add(lift);
        double limit = length;
        for (int i = 0; i < count && limit > 0; i++) {
            Obstacle obstacle = obstacles[i];
            double gain = obstacle.plane.dot(direction) * limit;
            double least = obstacle.plane.dot(centre) - obstacle.offset + 0.5 * (gain - Math.abs(gain));
            if (least < Tolerances.SKIN - GRAZE && isMet(obstacle, skip)) {
                double distance = advance(obstacle, direction, limit);
                if (distance < limit && meets(obstacle, trial)) {
                    limit = distance;
                    hit.set(trial);
                }
            }
        }
        return limit;
    }

    /** How far a point falls, at most {@code length}, before it meets something, which is then {@code out}. */
    double drop(V3 point, double length, long skip, MoverContact out) {
        cover(box.setAround(point, TOUCH, TOUCH, TOUCH).extend(up, -length));
        double limit = length;
        upright.position.set(point);
        for (int i = 0; i < count; i++) {
            Obstacle obstacle = obstacles[i];
            if (isMet(obstacle, skip)) {
                moved.set(up).negate();
                if (!obstacle.isTriangle()) {
                    obstacle.frame.unrotate(moved);
                }
                double distance = gjk.cast(dot, obstacle.relative(upright, pose), obstacle.shape, moved, limit, 0);
                obstacle.read(gjk, trial);
                trial.gap = 0;
                if (distance >= 0 && distance < limit && accept(obstacle, trial)) {
                    limit = distance;
                    out.set(trial);
                }
            }
        }
        return limit;
    }

    /**
     * The gap is a convex function of the distance gone, so Newton's steps never pass the place where it equals the
     * skin. From there it goes on only to learn whether the obstacle is really in the way, or just grazed.
     */
    private double advance(Obstacle obstacle, V3 direction, double limit) {
        double gap = gaps.measure(obstacle, centre, trial);
        double least = Math.min(Tolerances.SKIN, gap) - GRAZE;
        double distance = 0;
        double touchedAt = -1;
        MoverContact latest = trial;
        for (int i = 0; i < MAX_ADVANCES; i++) {
            double closing = -latest.normal.dot(direction);
            if (closing <= 0 || gap - closing * (limit - distance) >= least) {
                return limit;
            }
            if (touchedAt < 0 && gap <= Tolerances.SKIN + ARRIVED) {
                touchedAt = distance;
                latest = further;
            }
            if (touchedAt >= 0 && (closing > 0.5 || gap <= least + ARRIVED)) {
                break;
            }
            distance += (gap - (touchedAt < 0 ? Tolerances.SKIN : least)) / closing;
            gap = gaps.measure(obstacle, moved.set(centre).addScaled(direction, distance), latest);
        }
        return touchedAt < 0 ? distance : touchedAt;
    }

    private boolean isMet(Obstacle obstacle, long skip) {
        return box.overlaps(obstacle.bounds)
                && !Skip.has(skip, bodies, obstacle.body)
                && !(obstacle.framed && (skip & Skip.FRAME) != 0);
    }

    /** The same as {@link #accept}, for a contact of the mover itself and not of a point that looks for ground. */
    private boolean meets(Obstacle obstacle, MoverContact contact) {
        boolean accepted = accept(obstacle, contact);
        if (!accepted) {
            obstacleFilter.passed(contact, up);
        }
        return accepted;
    }

    private boolean accept(Obstacle obstacle, MoverContact contact) {
        obstacle.describe(contact, up, moved, scratch);
        return obstacleFilter.accepts(contact);
    }

    private Obstacle addObstacle() {
        if (count == obstacles.length) {
            obstacles = Arrays.copyOf(obstacles, Math.max(64, 2 * count));
            Arrays.setAll(obstacles, i -> i < count ? obstacles[i] : new Obstacle());
        }
        return obstacles[count++];
    }
}

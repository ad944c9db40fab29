package dev.plumbline.scene.surface;

import dev.plumbline.core.Vec3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a ball can get to among some walls, which stop it from both sides. It comes from far away, from the given
 * starts, and from inside any closed room. It remembers what it has found, so only one thread may use it.
 */
public final class Reach {
    /** What {@link #shelter} gives for a point that the ball gets to. */
    public static final double REACHED = -1;

    /** The ball fits where this share of its radius is clear, so that pushing it out of walls comes to an end. */
    private static final double FITS = 0.99;

    private static final int PUSHES = 6;

    /** Rays in these directions graze no edge of art that is built on a grid. */
    private static final List<Vec3> RAYS = List.of(
            new Vec3(0.1372, 0.9713, 0.1941), new Vec3(-0.8317, -0.2143, 0.5122), new Vec3(0.4729, -0.3167, -0.8222));

    private final Surface walls;
    private final @Nullable Surface solids;
    private final double radius;
    private final FreeSpace space;

    /** For a ball of this radius, in metres, whose centre may also start at any of these points where it fits. */
    public Reach(Surface walls, double radius, List<Vec3> starts) {
        this.walls = walls;
        this.radius = radius;
        List<Polygon> closed = new Shells(walls.faces()).closed();
        solids = closed.isEmpty() ? null : closed.size() == walls.faces().size() ? walls : new Surface(closed);
        space = new FreeSpace(
                walls,
                radius,
                point -> RAYS.stream()
                                .filter(ray -> walls.winding(point, ray) > 0)
                                .count()
                        < 2);
        for (Vec3 start : starts) {
            if (walls.bounds().contains(start) && walls.nearest(start).distance() >= radius && !isSolid(start)) {
                space.open(start);
            }
        }
    }

    public Surface walls() {
        return walls;
    }

    public double radius() {
        return radius;
    }

    /** A point in each closed space that has so far been found to hold the ball. */
    public List<Vec3> rooms() {
        return space.rooms();
    }

    /** Whether the ball can cover or touch a point, which is on a face with this normal. */
    public boolean reaches(Vec3 point, Vec3 normal) {
        return shelter(point, normal, walls.nearest(point)) == REACHED;
    }

    /** Whether the ball can touch a point of the walls squarely, from the side that the direction points to. */
    public boolean touches(Vec3 point, Vec3 direction) {
        return blocked(point.plus(direction.times(radius))) == REACHED;
    }

    /**
     * How far around a point, on its face, the ball is known not to get, or {@link #REACHED}.
     *
     * @param nearest the walls' nearest point to it
     */
    double shelter(Vec3 point, Vec3 normal, Surface.Nearest nearest) {
        double clearance = nearest.distance();
        if (clearance < 1e-4 * radius) {
            return shelterOnWall(point, normal);
        } else if (isSolid(point)) {
            return clearance;
        } else if (clearance >= FITS * radius) {
            return space.isOpen(point) ? REACHED : clearance;
        }
        Vec3 centre = nearest.point().lerp(point, radius / clearance);
        double blocked = blocked(centre);
        if (blocked == REACHED || rollsTo(point, point.plus(normal.times(radius)))) {
            return REACHED;
        } else if (blocked >= FITS * radius && walls.nearest(centre).distance() >= FITS * radius) {
            // The ball fits there, but in a space that it cannot get into.
            return clearance;
        }
        return rollsTo(point, centre) ? REACHED : 0;
    }

    /** The same for a point of the walls. */
    double shelterOnWall(Vec3 point, Vec3 normal) {
        double shelter = Double.POSITIVE_INFINITY;
        for (int side = 1; side >= -1; side -= 2) {
            Vec3 centre = point.plus(normal.times(side * radius));
            double blocked = blocked(centre);
            // A ball that nearly fits may still touch an edge or a peak.
            if (blocked == REACHED || (blocked < radius / 3 && rollsTo(point, centre))) {
                return REACHED;
            }
            shelter = Math.min(shelter, blocked);
        }
        return shelter;
    }

    /** How far around a point the ball's centre is known not to get, or {@link #REACHED}. */
    private double blocked(Vec3 centre) {
        double clearance = walls.nearest(centre).distance();
        if (isSolid(centre)) {
            return clearance + radius;
        } else if (clearance < FITS * radius) {
            return radius - clearance;
        }
        return space.isOpen(centre) ? REACHED : clearance;
    }

    /** Pushes the ball out of the walls, while it keeps hold of the point. */
    private boolean rollsTo(Vec3 point, Vec3 start) {
        Vec3 centre = start;
        double before = 0;
        for (int push = 0; push < PUSHES; push++) {
            Surface.Nearest nearest = walls.nearest(centre);
            if (nearest.distance() >= FITS * radius) {
                return !isSolid(centre) && space.isOpen(centre);
            } else if (nearest.distance() <= before) {
                return false;
            }
            before = push == 0 ? 0 : nearest.distance();
            Vec3 offset = nearest.point()
                    .lerp(centre, 1.02 * radius / nearest.distance())
                    .minus(point);
            centre = point.plus(offset.times(Math.min(1, radius / offset.length())));
        }
        return false;
    }

    /** Whether a point is in a watertight part. That is far quicker to find than that a flood cannot get out. */
    private boolean isSolid(Vec3 point) {
        return solids != null && solids.winding(point, RAYS.get(0)) > 0;
    }
}

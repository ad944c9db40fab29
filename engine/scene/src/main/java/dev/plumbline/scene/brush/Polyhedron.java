package dev.plumbline.scene.brush;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A convex solid with flat faces. Immutable.
 *
 * <p>It is kept as its faces. A plane cuts each face in two, and the points on the plane close the cut as a new face.
 * Every other operation is a series of such cuts. Two rules keep the results usable. A cut that would leave a piece
 * thinner than {@link #SLIVER} is not made, so no piece is flat and none is dropped from between two others. And
 * where rounding for a file would move the corners of a cut, its two pieces overlap by {@link #SEAM}.
 */
public final class Polyhedron {
    /** In metres. No cut leaves a piece that is thinner than this. */
    public static final double SLIVER = 1e-3;

    /** In metres. It is more than rounding moves a corner, and more than the engine's hulls leave out as noise. */
    static final double SEAM = 2e-5;

    /** In metres. Corners that are nearer to each other than this are one corner to the user. */
    public static final double SAME = 1e-4;

    /** In metres. A corner that is this near to a plane is on it. */
    private static final double ON_PLANE = 1e-7;

    /** The side of the cube that planes are cut from, in metres. */
    private static final double WORLD = 0x1p21;

    /** Round shapes get 16 sides, whose faces are within 2% of a radius of them. */
    private static final Tessellator FACETS = new Tessellator(16);

    /** What lies on each side of a plane. */
    public record Halves(
            @Nullable Polyhedron front, @Nullable Polyhedron back) {}

    /** A part of a hollowed solid, with the outward normal of the face that it lies behind. */
    public record Wall(Polyhedron solid, Vec3 normal) {}

    private final List<Polygon> faces;
    private final List<Vec3> corners;

    private Polyhedron(List<Polygon> faces) {
        this.faces = List.copyOf(faces);
        corners = faces.stream()
                .flatMap(face -> face.corners().stream())
                .distinct()
                .toList();
    }

    public static Polyhedron of(Bounds box) {
        List<Polygon> faces = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            int axis = i / 2;
            boolean low = i % 2 == 0;
            double level = (low ? box.min() : box.max()).get(axis);
            faces.add(face(
                    box.corners().stream().filter(at -> at.get(axis) == level).toList(),
                    Vec3.ZERO.with(axis, low ? -1 : 1)));
        }
        return new Polyhedron(faces);
    }

    /** A convex leaf's shape, in its own frame. A round shape gets flat faces, whose corners lie on it. */
    public static Polyhedron of(ShapeDef convex) {
        if (convex instanceof ShapeDef.Box box) {
            return of(Bounds.ofSize(box.size()));
        }
        ShapeDef hull = convex instanceof ShapeDef.Hull
                ? convex
                : new ShapeDef.Hull(FACETS.mesh(convex).vertices());
        return ofFans(Vec3.listOf(Shapes.build(hull).hullTriangles()));
    }

    /** The convex hull of some points, or null if they enclose no volume. */
    public static @Nullable Polyhedron around(List<Vec3> points) {
        try {
            return ofFans(Vec3.listOf(Shape.hull(Vec3.flatten(points)).hullTriangles()));
        } catch (IllegalArgumentException flat) {
            return null;
        }
    }

    /** What a convex polygon passes through on a straight way, or null if that is no volume. */
    public static @Nullable Polyhedron swept(List<Vec3> polygon, Vec3 way) {
        return around(
                Stream.concat(polygon.stream(), polygon.stream().map(way::plus)).toList());
    }

    /** All that is behind every plane. Null if that is nothing, or reaches further than 1,000 km from the origin. */
    public static @Nullable Polyhedron behind(List<Plane> planes) {
        Polyhedron solid = of(Bounds.ofSize(new Vec3(WORLD, WORLD, WORLD))).clipped(planes);
        return solid == null || solid.corners.stream().anyMatch(at -> at.abs().maxComponent() > WORLD / 2 - 1)
                ? null
                : solid;
    }

    /** The engine gives each face of a hull as a fan of triangles about its first corner. */
    private static Polyhedron ofFans(List<Vec3> triangles) {
        List<Polygon> faces = new ArrayList<>();
        for (int i = 0; i < triangles.size(); ) {
            List<Vec3> fan = new ArrayList<>(triangles.subList(i, i + 3));
            Vec3 hub = fan.get(0);
            Vec3 area = fan.get(1).minus(hub).cross(fan.get(2).minus(hub));
            for (i += 3; i < triangles.size(); i += 3) {
                Vec3 last = fan.get(fan.size() - 1);
                Vec3 next = triangles.get(i + 2);
                Vec3 grown = area.plus(last.minus(hub).cross(next.minus(hub)));
                Plane plane = Plane.through(hub, grown.normalized());
                if (!triangles.get(i).equals(hub)
                        || !triangles.get(i + 1).equals(last)
                        || grown.length() <= area.length()
                        || Math.abs(plane.height(next)) > SEAM
                        || fan.stream().anyMatch(at -> Math.abs(plane.height(at)) > SEAM)) {
                    break;
                }
                fan.add(next);
                area = grown;
            }
            faces.add(new Polygon(fan, area.normalized()));
        }
        return new Polyhedron(faces);
    }

    /** The polygon that has these corners, which may come in any order. */
    private static Polygon face(List<Vec3> corners, Vec3 normal) {
        Vec3 centre = new Polygon(corners, normal).centre();
        Vec3 u = normal.perpendicular();
        Vec3 v = normal.cross(u);
        return new Polygon(
                corners.stream()
                        .sorted(Comparator.comparingDouble(at -> StrictMath.atan2(
                                at.minus(centre).dot(v), at.minus(centre).dot(u))))
                        .toList(),
                normal);
    }

    public List<Polygon> faces() {
        return faces;
    }

    /** Each corner once. */
    public List<Vec3> corners() {
        return corners;
    }

    public List<Plane> planes() {
        return faces.stream().map(Polygon::plane).toList();
    }

    /** The two ends of each edge. */
    public List<List<Vec3>> edges() {
        Set<List<Vec3>> edges = new LinkedHashSet<>();
        for (Polygon face : faces) {
            Vec3 from = face.corners().get(face.corners().size() - 1);
            for (Vec3 to : face.corners()) {
                if (!edges.contains(List.of(to, from))) {
                    edges.add(List.of(from, to));
                }
                from = to;
            }
        }
        return List.copyOf(edges);
    }

    public Bounds bounds() {
        return Bounds.around(corners);
    }

    public double volume() {
        return faces.stream()
                .mapToDouble(face -> -face.area() * face.plane().height(corners.get(0)) / 3)
                .sum();
    }

    /** The least distance from a face to the corner that is furthest behind it. */
    public double thickness() {
        return faces.stream()
                .mapToDouble(face -> reach(face.plane().flipped()))
                .min()
                .orElse(0);
    }

    /** How far it reaches in front of a plane. */
    private double reach(Plane plane) {
        double most = Double.NEGATIVE_INFINITY;
        for (Vec3 corner : corners) {
            most = Math.max(most, plane.height(corner));
        }
        return most;
    }

    public Polyhedron transformed(Pose pose) {
        return new Polyhedron(faces.stream()
                .map(face -> new Polygon(
                        face.corners().stream().map(pose::apply).toList(),
                        pose.rotation().rotate(face.normal())))
                .toList());
    }

    /** Exactly what is behind a plane, however thin, or null if nothing is. */
    private @Nullable Polyhedron clipped(Plane plane) {
        if (reach(plane) <= ON_PLANE) {
            return this;
        } else if (reach(plane.flipped()) <= ON_PLANE) {
            return null;
        }
        List<Polygon> kept = new ArrayList<>();
        for (Polygon face : faces) {
            Stream.ofNullable(face.split(plane, ON_PLANE).back()).forEach(kept::add);
        }
        List<Vec3> cut = new Polyhedron(kept).cornersOn(plane);
        if (cut.size() >= 3) {
            kept.add(face(cut, plane.normal()));
        }
        return new Polyhedron(kept);
    }

    private @Nullable Polyhedron clipped(List<Plane> planes) {
        Polyhedron rest = this;
        for (int i = 0; i < planes.size() && rest != null; i++) {
            rest = rest.clipped(planes.get(i));
        }
        return rest;
    }

    private List<Vec3> cornersOn(Plane plane) {
        return corners.stream()
                .filter(at -> Math.abs(plane.height(at)) <= ON_PLANE)
                .toList();
    }

    private static boolean isThin(@Nullable Polyhedron solid) {
        return solid == null || solid.thickness() < SLIVER - ON_PLANE;
    }

    /** Cuts it in two. If one piece would be a sliver, the whole solid is given as the other. */
    public Halves split(Plane given) {
        Plane plane = squared(given);
        Polyhedron front = clipped(plane.flipped());
        Polyhedron back = clipped(plane);
        if (front == null || back == null || isThin(front) || isThin(back)) {
            boolean ahead = back == null || (front != null && front.volume() > back.volume());
            return ahead ? new Halves(this, null) : new Halves(null, this);
        }
        // Rounding keeps a cut that is square to an axis in one plane.
        boolean survivesRounding = plane.normal().abs().maxComponent() == 1
                || back.cornersOn(plane).stream().allMatch(Polyhedron::isRound);
        return new Halves(front, survivesRounding ? back : clipped(plane.shifted(SEAM)));
    }

    /** Whether rounding for a file leaves a point where it is. */
    static boolean isRound(Vec3 point) {
        return Rounding.tidy(point).distanceTo(point) < 1e-9;
    }

    /** A plane that misses being square to an axis only by the rounding of angles is made square. */
    private static Plane squared(Plane plane) {
        Vec3 axis = plane.normal().nearestAxis();
        return axis.distanceTo(plane.normal()) < 1e-7 ? new Plane(axis, Rounding.tidy(plane.offset())) : plane;
    }

    /** What it shares with another, or null if that is no more than a sliver. */
    public @Nullable Polyhedron intersection(Polyhedron other) {
        Polyhedron shared = clipped(other.planes());
        return isThin(shared) ? null : shared;
    }

    /**
     * What is left without another's room: a piece for each face of the other that is inside. If they share no more than
     * a sliver, the one piece is this solid itself.
     *
     * @param up faces that look along this cut last, so that a doorway leaves two whole pieces of wall and a lintel
     */
    public List<Polyhedron> minus(Polyhedron cutter, Vec3 up) {
        Polyhedron hole = intersection(cutter);
        if (hole == null) {
            return List.of(this);
        }
        List<Plane> cuts = new ArrayList<>(cutter.planes());
        cuts.removeIf(plane -> hole.cornersOn(plane).size() < 3);
        List<Polyhedron> pieces = new ArrayList<>();
        for (Polyhedron rest = this; rest != null && !cuts.isEmpty(); ) {
            // The deepest cut comes first, which leaves large pieces and few needles.
            Plane next = Collections.max(
                    cuts,
                    Comparator.<Plane, Boolean>comparing(
                                    plane -> Math.abs(plane.normal().dot(up)) < 0.999)
                            .thenComparingDouble(rest::reach));
            cuts.remove(next);
            Halves halves = rest.split(next);
            if (halves.front() != null && halves.back() != null) {
                pieces.add(halves.front());
                rest = halves.back();
            }
        }
        return pieces;
    }

    /**
     * A wall of this thickness behind each face, or none if no room would be left inside.
     *
     * @param up the floor and then the ceiling are cut first, so that the other walls stand between them
     */
    public List<Wall> hollowed(double thickness, Vec3 up) {
        List<Plane> inner = planes().stream()
                .map(plane -> plane.shifted(-thickness))
                .sorted(Comparator.comparingInt(plane ->
                        plane.normal().dot(up) < -0.999 ? 0 : plane.normal().dot(up) > 0.999 ? 1 : 2))
                .toList();
        if (isThin(clipped(inner))) {
            return List.of();
        }
        List<Wall> walls = new ArrayList<>();
        Polyhedron rest = this;
        for (Plane plane : inner) {
            Halves halves = rest.split(plane);
            if (halves.front() != null && halves.back() != null) {
                walls.add(new Wall(halves.front(), plane.normal()));
                rest = halves.back();
            }
        }
        return walls;
    }

    /** Whether a face lies in a plane, and looks the same way. */
    public static boolean liesIn(Polygon face, Plane plane) {
        return face.normal().dot(plane.normal()) > 0.999
                && face.corners().stream().allMatch(at -> Math.abs(plane.height(at)) < SAME);
    }

    /**
     * Moves the face that lies in a plane outwards, between the planes of its neighbours. Null if no more than a sliver
     * is left, and this solid itself if it has no such face.
     */
    public @Nullable Polyhedron withFaceMoved(Plane plane, double metres) {
        if (faces.stream().noneMatch(face -> liesIn(face, plane))) {
            return this;
        }
        Polyhedron moved = behind(faces.stream()
                .map(face -> liesIn(face, plane) ? face.plane().shifted(metres) : face.plane())
                .toList());
        return isThin(moved) ? null : moved;
    }

    /** As a scene holds it, about its own middle: a box if it is one, at any angle, and otherwise a hull. */
    public ShapeDef.Child toShape() {
        ShapeDef.Child box = BoxFinder.of(corners, faces);
        if (box != null) {
            return box;
        }
        Vec3 centre = Rounding.toDecimals(bounds().centre(), 3);
        return new ShapeDef.Child(toHull(centre), centre, Rotation.NONE);
    }

    /** As a hull about an origin, with no corner that the engine would leave out. */
    public ShapeDef.Hull toHull(Vec3 origin) {
        List<Vec3> rounded = corners.stream()
                .map(at -> Rounding.tidy(at.minus(origin)))
                .distinct()
                .toList();
        Polyhedron clean = around(rounded);
        return new ShapeDef.Hull(Vec3.flatten(
                clean == null
                        ? rounded
                        : rounded.stream()
                                .filter(Set.copyOf(clean.corners)::contains)
                                .toList()));
    }
}

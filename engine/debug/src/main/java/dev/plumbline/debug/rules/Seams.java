package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Leaf;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.geometry.SurfaceKind;
import dev.plumbline.scene.geometry.Tessellator;
import dev.plumbline.scene.geometry.Triangle;
import dev.plumbline.scene.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A thin crack or a low lip where two floors were meant to be flush. It samples the rim of each floor with rays. */
final class Seams implements Rule {
    /** In metres. Less is flush, and more is taken for a gap or a step that was meant. */
    private static final double LEAST = 0.002;

    private static final double WIDEST_CRACK = 0.05;
    private static final double HIGHEST_LIP = 0.03;

    /** The top of anything narrower is a wall's or a rail's, and no floor. */
    private static final double NARROWEST_FLOOR = 0.6;

    private static final double NUDGE = 0.0005;
    private static final double SPACING = 0.5;
    private static final double ABOVE = 0.1;
    private static final int MOST_SAMPLES = 64;

    /** Cosines of 30° and of 2°. */
    private static final double FLOOR = 0.866;

    private static final double PARALLEL = 0.9994;

    /** A place on the rim of a floor, and the way off it. */
    private record RimPoint(Body body, Vec3 point, Vec3 normal, Vec3 out) {
        Vec3 beyond(double distance) {
            return point.plus(out.times(distance));
        }
    }

    private final Set<List<String>> told = new HashSet<>();

    @Override
    public void check(StartLayout layout, Consumer<Finding> found) {
        Vec3 up = layout.up();
        for (Body body : layout.solids(BodyType.STATIC)) {
            for (Leaf leaf : Leaves.inWorld(layout.scene(), body)) {
                if (leaf.surface() == SurfaceKind.ROUND) {
                    continue;
                }
                List<Triangle> tops = trianglesAtRim(leaf).stream()
                        .filter(triangle -> triangle.normal().dot(up) > FLOOR)
                        .toList();
                Edge.boundary(tops).forEach((edge, triangle) -> {
                    Vec3 along = edge.to().minus(edge.from());
                    Vec3 out = along.cross(triangle.normal()).normalized();
                    int samples = (int) Math.min(MOST_SAMPLES, Math.round(along.length() / SPACING));
                    for (int i = 0; i < samples; i++) {
                        // From the middle outwards, so that a finding is placed where it is easy to see.
                        double share = ((i + samples / 2) % samples + 0.5) / samples;
                        probe(
                                layout,
                                new RimPoint(body, edge.from().plus(along.times(share)), triangle.normal(), out),
                                found);
                    }
                });
            }
        }
    }

    /** A height field has no crack or lip within it, so only the triangles at its border and its holes are wanted. */
    private static List<Triangle> trianglesAtRim(Leaf leaf) {
        if (!(leaf.shape() instanceof ShapeDef.HeightField field)) {
            return leaf.triangles(Tessellator.FINE);
        }
        HeightGrid grid = field.grid();
        int[] corners = grid.triangles();
        byte[] uses = new byte[grid.columns() * grid.rows()];
        for (int corner : corners) {
            uses[corner]++;
        }
        IntFunction<Vec3> point =
                at -> leaf.pose().apply(grid.point(corners[at] % grid.columns(), corners[at] / grid.columns()));
        // Six triangles meet at every other point.
        return IntStream.iterate(0, at -> at < corners.length, at -> at + 3)
                .filter(at -> uses[corners[at]] + uses[corners[at + 1]] + uses[corners[at + 2]] < 3 * 6)
                .mapToObj(at -> new Triangle(point.apply(at), point.apply(at + 1), point.apply(at + 2)))
                .toList();
    }

    private void probe(StartLayout layout, RimPoint rim, Consumer<Finding> found) {
        StartLayout.BodyHit beside = under(layout, rim, NUDGE);
        double gap = 0;
        for (double across = LEAST + NUDGE; beside == null && gap <= WIDEST_CRACK; across = across * 4) {
            gap = Math.min(across, WIDEST_CRACK + NUDGE);
            beside = under(layout, rim, gap);
        }
        if (beside == null || !isFloor(beside, rim)) {
            return;
        }
        for (double open = 0; gap - open > NUDGE / 8; ) {
            double middle = (open + gap) / 2;
            if (under(layout, rim, middle) == null) {
                open = middle;
            } else {
                gap = middle;
            }
        }
        Body body = rim.body();
        Body other = beside.body();
        double drop = beside.distance() - ABOVE;
        boolean crack = gap > LEAST;
        if ((!crack && (drop < LEAST || liesOn(layout, rim, other)))
                || !isFloor(under(layout, rim, -NUDGE), rim)
                || !isFloor(under(layout, rim, -NARROWEST_FLOOR), rim)
                || !isFloor(under(layout, rim, gap + NARROWEST_FLOOR), rim)
                || !told.add(Stream.of(body.id(), other.id()).sorted().toList())) {
            return;
        }
        List<String> ids = Stream.of(body.id(), other.id()).distinct().toList();
        if (crack) {
            String where = ids.size() == 1 ? "in " + body.id() : "between " + body.id() + " and " + other.id();
            found.accept(Repair.offer(
                    Finding.of(
                            "crack", "a crack " + Words.length(gap) + " wide runs " + where, rim.beyond(gap / 2), ids),
                    faceMoved(layout, "Stretch " + body.id() + " across it", body, rim.out(), gap)));
        } else {
            boolean smaller = layout.bounds(body).size().length()
                    <= layout.bounds(other).size().length();
            Body moved = smaller ? body : other;
            found.accept(Repair.offer(
                    Finding.of(
                            "lip",
                            body.id() + " stands " + Words.length(drop) + " proud of " + other.id(),
                            rim.point(),
                            ids),
                    faceMoved(layout, "Make " + moved.id() + " flush", moved, rim.normal(), smaller ? -drop : drop)));
        }
    }

    /** What is there at about the floor's height, or above it, so far beyond the rim. */
    private static StartLayout.@Nullable BodyHit under(StartLayout layout, RimPoint rim, double beyond) {
        return layout.ray(
                rim.beyond(beyond).plus(rim.normal().times(ABOVE)),
                rim.normal().negated(),
                ABOVE + HIGHEST_LIP + NUDGE,
                body -> body.type() != BodyType.DYNAMIC);
    }

    private static boolean isFloor(StartLayout.@Nullable BodyHit met, RimPoint rim) {
        return met != null
                && met.body().type() == BodyType.STATIC
                && met.distance() >= ABOVE - HIGHEST_LIP - NUDGE
                && met.normal().dot(rim.normal()) > PARALLEL;
    }

    /** A mat or a plate that has the other floor under it too was put there on purpose. */
    private static boolean liesOn(StartLayout layout, RimPoint rim, Body other) {
        Vec3 from = rim.beyond(-NARROWEST_FLOOR).plus(rim.normal().times(ABOVE));
        return !other.id().equals(rim.body().id())
                && layout.ray(
                                from,
                                rim.normal().negated(),
                                2 * ABOVE,
                                body -> body.id().equals(other.id()))
                        != null;
    }

    private static @Nullable Repair faceMoved(StartLayout layout, String name, Body body, Vec3 face, double by) {
        if (!(layout.scene().resolve(body.shape()) instanceof ShapeDef.Box box)) {
            return null;
        }
        Vec3 local = body.rotation().quat().inverse().rotate(face);
        Vec3 size = Rounding.toDecimals(box.size().plus(local.abs().times(by)), 4);
        return size.minComponent() < LEAST
                ? null
                : Repair.of(
                        name,
                        body.withShape(new ShapeDef.Box(size))
                                .withPosition(
                                        Rounding.toDecimals(body.position().plus(face.times(by / 2)), 4)));
    }
}

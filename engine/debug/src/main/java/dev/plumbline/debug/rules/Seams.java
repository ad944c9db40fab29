package dev.plumbline.debug.rules;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A thin crack or a low lip where two floors were meant to be flush. It feels along the rim of each floor with rays. */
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
    private record Brink(Body body, Vec3 point, Vec3 normal, Vec3 out) {
        Vec3 beyond(double distance) {
            return point.plus(out.times(distance));
        }
    }

    private final Set<List<String>> told = new HashSet<>();

    @Override
    public void check(Layout layout, Consumer<Finding> found) {
        Vec3 up = layout.up();
        for (Body body : layout.solids(BodyType.STATIC)) {
            for (Part part : Part.of(layout.scene(), body)) {
                List<Triangle> tops = part.triangles().stream()
                        .filter(triangle -> triangle.normal().dot(up) > FLOOR)
                        .toList();
                Triangle.rim(tops).forEach((edge, triangle) -> {
                    Vec3 along = edge.to().minus(edge.from());
                    Vec3 out = along.cross(triangle.normal()).normalized();
                    int samples = (int) Math.min(MOST_SAMPLES, Math.round(along.length() / SPACING));
                    for (int i = 0; i < samples; i++) {
                        // From the middle outwards, so that a finding is placed where it is easy to see.
                        double share = ((i + samples / 2) % samples + 0.5) / samples;
                        feel(
                                layout,
                                new Brink(body, edge.from().plus(along.times(share)), triangle.normal(), out),
                                found);
                    }
                });
            }
        }
    }

    private void feel(Layout layout, Brink brink, Consumer<Finding> found) {
        Layout.Meeting beside = under(layout, brink, NUDGE);
        double gap = 0;
        for (double across = LEAST + NUDGE; beside == null && gap <= WIDEST_CRACK; across = across * 4) {
            gap = Math.min(across, WIDEST_CRACK + NUDGE);
            beside = under(layout, brink, gap);
        }
        if (beside == null || !isFloor(beside, brink)) {
            return;
        }
        for (double open = 0; gap - open > NUDGE / 8; ) {
            double middle = (open + gap) / 2;
            if (under(layout, brink, middle) == null) {
                open = middle;
            } else {
                gap = middle;
            }
        }
        Body body = brink.body();
        Body other = beside.body();
        double drop = beside.distance() - ABOVE;
        boolean crack = gap > LEAST;
        if ((!crack && (drop < LEAST || liesOn(layout, brink, other)))
                || !isFloor(under(layout, brink, -NUDGE), brink)
                || !isFloor(under(layout, brink, -NARROWEST_FLOOR), brink)
                || !isFloor(under(layout, brink, gap + NARROWEST_FLOOR), brink)
                || !told.add(Stream.of(body.id(), other.id()).sorted().toList())) {
            return;
        }
        List<String> ids = Stream.of(body.id(), other.id()).distinct().toList();
        if (crack) {
            String where = ids.size() == 1 ? "in " + body.id() : "between " + body.id() + " and " + other.id();
            found.accept(Repair.offer(
                    Finding.of(
                            "crack",
                            "a crack " + Words.length(gap) + " wide runs " + where,
                            brink.beyond(gap / 2),
                            ids),
                    faceMoved(layout, "Stretch " + body.id() + " across it", body, brink.out(), gap)));
        } else {
            boolean smaller = layout.bounds(body).size().length()
                    <= layout.bounds(other).size().length();
            Body moved = smaller ? body : other;
            found.accept(Repair.offer(
                    Finding.of(
                            "lip",
                            body.id() + " stands " + Words.length(drop) + " proud of " + other.id(),
                            brink.point(),
                            ids),
                    faceMoved(layout, "Make " + moved.id() + " flush", moved, brink.normal(), smaller ? -drop : drop)));
        }
    }

    /** What is there at about the floor's height, or above it, so far beyond the rim. */
    private static Layout.@Nullable Meeting under(Layout layout, Brink brink, double beyond) {
        return layout.ray(
                brink.beyond(beyond).plus(brink.normal().times(ABOVE)),
                brink.normal().times(-1),
                ABOVE + HIGHEST_LIP + NUDGE,
                body -> body.type() != BodyType.DYNAMIC);
    }

    private static boolean isFloor(Layout.@Nullable Meeting met, Brink brink) {
        return met != null
                && met.body().type() == BodyType.STATIC
                && met.distance() >= ABOVE - HIGHEST_LIP - NUDGE
                && met.normal().dot(brink.normal()) > PARALLEL;
    }

    /** A mat or a plate that has the other floor under it too was put there on purpose. */
    private static boolean liesOn(Layout layout, Brink brink, Body other) {
        Vec3 from = brink.beyond(-NARROWEST_FLOOR).plus(brink.normal().times(ABOVE));
        return !other.id().equals(brink.body().id())
                && layout.ray(
                                from,
                                brink.normal().times(-1),
                                2 * ABOVE,
                                body -> body.id().equals(other.id()))
                        != null;
    }

    private static @Nullable Repair faceMoved(Layout layout, String name, Body body, Vec3 face, double by) {
        if (!(layout.scene().resolve(body.shape()) instanceof ShapeDef.Box box)) {
            return null;
        }
        Vec3 local = body.rotation().quat().inverse().rotate(face);
        Vec3 size = Rounding.toDecimals(
                box.size().plus(new Vec3(Math.abs(local.x()), Math.abs(local.y()), Math.abs(local.z())).times(by)), 4);
        return Math.min(size.x(), Math.min(size.y(), size.z())) < LEAST
                ? null
                : Repair.of(
                        name,
                        body.withShape(new ShapeDef.Box(size))
                                .withPosition(
                                        Rounding.toDecimals(body.position().plus(face.times(by / 2)), 4)));
    }
}

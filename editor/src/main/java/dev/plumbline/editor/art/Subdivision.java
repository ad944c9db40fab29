package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.surface.BodySurfaces;
import dev.plumbline.scene.surface.BodySurfaces.Member;
import dev.plumbline.scene.surface.BodySurfaces.Nearest;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Cuts a body's faces into triangles that are small wherever their distance from other bodies changes. */
final class Subdivision {
    /** A point in the body's frame, and what is nearest to it, if anything is within reach. */
    record Corner(Vec3 local, @Nullable Nearest nearest) {
        double distance() {
            return nearest == null ? Disagreement.FULL : nearest.distance();
        }
    }

    private final Member body;
    private final BodySurfaces others;
    private final List<Member> near;
    private final double step;
    private final Map<Vec3, Corner> known = new HashMap<>();
    private final List<Corner> corners = new ArrayList<>();

    private Subdivision(Member body, BodySurfaces others, List<Member> near, double step) {
        this.body = body;
        this.others = others;
        this.near = near;
        this.step = step;
    }

    /** Three corners for each triangle. No edge that is shorter than the step, in metres, is cut. */
    static List<Corner> of(Member body, List<Polygon> faces, BodySurfaces others, List<Member> near, double step) {
        Subdivision subdivision = new Subdivision(body, others, near, step);
        for (Polygon face : faces) {
            List<Corner> ring = face.corners().stream().map(subdivision::corner).toList();
            for (int i = 2; i < ring.size(); i++) {
                subdivision.cut(ring.get(0), ring.get(i - 1), ring.get(i));
            }
        }
        return subdivision.corners;
    }

    private Corner corner(Vec3 local) {
        return known.computeIfAbsent(
                local, key -> new Corner(local, others.nearest(body.pose().apply(local), Disagreement.FULL, near)));
    }

    private void cut(Corner a, Corner b, Corner c) {
        WorkerThread.stopIfInterrupted();
        double ab = a.local.distanceTo(b.local);
        if (b.local.distanceTo(c.local) > ab || c.local.distanceTo(a.local) > ab) {
            cut(b, c, a);
        } else if (ab <= step || isEven(a, b, c, ab)) {
            corners.addAll(List.of(a, b, c));
        } else {
            Corner middle = corner(a.local.plus(b.local).times(0.5));
            cut(a, middle, c);
            cut(middle, b, c);
        }
    }

    /** Whether a triangle is out of reach, small and at one distance, or on one face, as it is if its corners are. */
    private boolean isEven(Corner a, Corner b, Corner c, double longest) {
        Vec3 centre = body.pose().apply(a.local.plus(b.local).plus(c.local).times(1.0 / 3));
        Nearest nearest = others.nearest(centre, Disagreement.FULL + longest * 2 / 3, near);
        return nearest == null
                || (longest <= 3 * step
                        && List.of(a, b, c).stream()
                                .allMatch(corner -> corner.nearest != null
                                        && Math.abs(corner.nearest.distance() - nearest.distance())
                                                < Disagreement.AGREES / 4))
                || List.of(a, b, c).stream().allMatch(corner -> {
                    Vec3 there =
                            nearest.member().pose().inverse().apply(body.pose().apply(corner.local));
                    return nearest.face().nearest(there).distanceTo(there) <= Disagreement.AGREES;
                });
    }
}

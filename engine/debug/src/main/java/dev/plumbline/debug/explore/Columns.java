package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Finds the surfaces that face up in a vertical line, from the faces that are known to be near it. */
final class Columns {
    /** Surfaces that are closer than this, in metres, are one. */
    private static final double APART = 0.005;

    private record Crossing(int face, Sheet sheet, double height) {}

    private Columns() {}

    /**
     * The ground in the middle of a square, or at the point of a lane that is nearest to the start, except for what is inside something.
     *
     * @param wanted takes the numbers of sheets
     * @param roomy takes the numbers of those on which the character is known to fit
     */
    static List<GroundSample> at(
            SearchWorker worker, Faces faces, int[] near, Tile tile, IntPredicate wanted, IntPredicate roomy) {
        AuditLevel level = worker.level;
        Vec3 point = tile.lanes() == null
                ? tile.centre()
                : tile.closestOn(tile.middleOffset(), level.gridStart, level.cell / 2);
        List<Crossing> crossings = new ArrayList<>(4);
        for (int face : near) {
            double height = faces.heightAt(face, point.x(), point.z());
            if (!Double.isNaN(height) && faces.sheet(face).isSolid()) {
                int at = crossings.size();
                while (at > 0 && crossings.get(at - 1).height < height) {
                    at--;
                }
                crossings.add(at, new Crossing(face, faces.sheet(face), height));
            }
        }
        List<GroundSample> samples = new ArrayList<>(1);
        double last = Double.POSITIVE_INFINITY;
        for (Crossing crossing : crossings) {
            if (!crossing.sheet.isGround() || crossing.height > last - APART) {
                continue;
            }
            last = crossing.height;
            int number = faces.sheetNumber(crossing.face);
            if (!wanted.test(number) || isInside(level, faces, crossings, last)) {
                continue;
            }
            Crossing roof = roof(level, crossings, last);
            double room = roof == null ? Double.POSITIVE_INFINITY : roof.height - last;
            boolean underBack = roof != null
                    && !roof.sheet.isConvex()
                    && faces.normal(roof.face).y() > 0;
            if (!underBack || room > level.hero.height()) {
                double headroom = Math.min(room, level.hero.height());
                Vec3 spot = level.toWorld(point.with(1, last));
                Vec3 normal = level.frame.rotate(faces.normal(crossing.face));
                Vec3 feet = level.above(spot, lift(level, normal));
                boolean walkable = crossing.sheet.slope() == Sheet.Slope.WALKABLE;
                boolean fits = walkable
                        && headroom >= level.crouched - 0.02
                        && (roomy.test(number) || worker.fits(level.above(feet, crossing.sheet.slack()), false));
                samples.add(new GroundSample(
                        spot,
                        normal,
                        tile,
                        level.solids.get(crossing.sheet.solid()).body().id(),
                        walkable,
                        feet,
                        headroom,
                        fits,
                        underBack));
            }
        }
        return samples;
    }

    private static boolean isAbove(AuditLevel level, Crossing crossing, double height) {
        return crossing.height > height + APART
                && level.solids.get(crossing.sheet.solid()).layer() != AuditLevel.STOP;
    }

    private static @Nullable Crossing roof(AuditLevel level, List<Crossing> crossings, double height) {
        Crossing roof = null;
        for (Crossing crossing : crossings) {
            roof = isAbove(level, crossing, height) ? crossing : roof;
        }
        return roof;
    }

    /** Whether a convex solid has its top above a height, and not its bottom. */
    private static boolean isInside(AuditLevel level, Faces faces, List<Crossing> crossings, double height) {
        for (Crossing crossing : crossings) {
            if (isAbove(level, crossing, height)
                    && crossing.sheet.isConvex()
                    && faces.normal(crossing.face).y() > 0
                    && !endsAbove(faces, crossings, crossing.sheet.leaf(), height)) {
                return true;
            }
        }
        return false;
    }

    private static boolean endsAbove(Faces faces, List<Crossing> crossings, int leaf, double height) {
        for (Crossing crossing : crossings) {
            if (crossing.sheet.leaf() == leaf
                    && crossing.height > height + APART
                    && faces.normal(crossing.face).y() < 0) {
                return true;
            }
        }
        return false;
    }

    /** How far above a slope the character's lowest point is. */
    private static double lift(AuditLevel level, Vec3 normal) {
        double cosine = normal.dot(level.up);
        double sideways = Math.abs(normal.dot(level.east)) + Math.abs(normal.dot(level.south));
        return level.hero.radius() * (level.isBox() ? sideways / cosine : 1 / cosine - 1);
    }
}

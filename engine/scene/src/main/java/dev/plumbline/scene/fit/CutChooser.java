package dev.plumbline.scene.fit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import dev.plumbline.scene.surface.Surface;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses where to cut a piece that no one part can stand for.
 *
 * <p>A dent is a spot of the piece that its hull buries. Its depth is how far the piece reaches out in front of it, which
 * is 0 all over a convex piece. A cut is as good as the depth that it takes from the dents, by putting what is in front
 * of them on its other side. That needs no hulls, so many cuts can be tried: the planes of the dents themselves, which
 * suit built things, and planes between dents that face each other, which suit curved ones.
 */
final class CutChooser {
    private static final int SAMPLES = 192;
    private static final int MAX_DENTS = 64;
    private static final int MAX_GAPS = 12;

    /** {@code ahead} numbers the marks that are in front of it, farthest first, and {@code costs} prices each. */
    @SuppressWarnings("ArrayRecordComponent") // Dents are never compared.
    private record Dent(Plane plane, Vec3 point, int[] ahead, double[] costs) {}

    private final Judge judge;
    private final Piece piece;
    private final List<Surface.Sample> samples;

    /** Points that stand for the piece, each a little behind its face, so that a cut along the face takes it along. */
    private final List<Vec3> marks = new ArrayList<>();

    private final List<Dent> dents = new ArrayList<>();

    CutChooser(Judge judge, Piece piece) {
        this.judge = judge;
        this.piece = piece;
        samples = Surface.samples(piece.faces(), SAMPLES);
        for (int i = 0; i < samples.size(); i++) {
            Polygon face = samples.get(i).face();
            Vec3 corner = face.corners().get(i % face.corners().size());
            marks.add(behind(i % 2 == 0 ? samples.get(i).point() : corner.lerp(face.centre(), 0.05), face.normal()));
        }
        // Small faces get few samples, but may be all that sticks out.
        int stride = 1 + piece.faces().size() / 64;
        for (int i = 0; i < piece.faces().size(); i += stride) {
            marks.add(behind(piece.faces().get(i).centre(), piece.faces().get(i).normal()));
        }
        findDents();
    }

    /**
     * The most promising cuts, best first. There are none if no cut takes anything from a dent.
     *
     * @param ownPlaneBonus how many times as much as one of the art's own planes another cut must gain
     */
    List<Plane> best(int count, double ownPlaneBonus) {
        List<Plane> cuts = new ArrayList<>();
        dents.forEach(dent -> addNew(cuts, dent.plane));
        int own = cuts.size();
        addCutsBetweenDents(cuts);
        addCutsAcross(cuts);
        double[] gains = new double[cuts.size()];
        for (int i = 0; i < gains.length; i++) {
            gains[i] = gain(cuts.get(i)) * (i < own ? ownPlaneBonus : 1);
        }
        return IntStream.range(0, gains.length)
                .filter(i -> gains[i] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -gains[i]))
                .limit(count)
                .map(cuts::get)
                .toList();
    }

    private Vec3 behind(Vec3 point, Vec3 normal) {
        return point.minus(normal.times(judge.detail / 2));
    }

    private void findDents() {
        List<Plane> sides = new ArrayList<>();
        List<Vec3> points = new ArrayList<>();
        for (Surface.Sample sample : samples) {
            for (Vec3 out :
                    List.of(sample.face().normal(), sample.face().normal().negated())) {
                if (piece.hull().contains(sample.point().plus(out.times(judge.tolerance)), judge.detail)) {
                    sides.add(Plane.through(sample.point(), out));
                    points.add(behind(sample.point(), sample.face().normal()));
                }
            }
        }
        int count = Math.min(points.size(), MAX_DENTS);
        for (int i = 0; i < count; i++) {
            int pick = i * points.size() / count;
            Plane side = sides.get(pick);
            Vec3 point = points.get(pick);
            if (judge.reach.touches(point.minus(side.normal().times(side.height(point))), side.normal())) {
                addDent(side, point, 1);
            }
        }
        if (dents.size() >= MAX_DENTS / 4) {
            return;
        }
        // A hole in a sheet buries no face, and a small notch may get no sample. The hull's own faces show both.
        for (Vec3 gap : judge.forbidden(piece.hull(), MAX_GAPS)) {
            Vec3 rim = gap;
            Vec3 normal = Vec3.Y;
            double least = Double.POSITIVE_INFINITY;
            for (Polygon face : piece.faces()) {
                Vec3 nearest = face.nearest(gap);
                if (nearest.distanceTo(gap) < least) {
                    least = nearest.distanceTo(gap);
                    rim = nearest;
                    normal = face.normal();
                }
            }
            Vec3 out = gap.minus(rim).normalized();
            if (Math.abs(out.dot(normal)) < 0.5) {
                out = out.minus(normal.times(out.dot(normal))).normalized();
            }
            addDent(Plane.through(rim, out), behind(rim, out), 0.5);
        }
    }

    private void addDent(Plane plane, Vec3 point, double weight) {
        // Heights and numbers are packed together, since sorting longs is many times quicker than sorting objects.
        long[] packed = new long[marks.size()];
        int count = 0;
        for (int i = 0; i < packed.length; i++) {
            double height = plane.height(marks.get(i));
            if (height > judge.tolerance / 2) {
                packed[count++] = (long) Float.floatToIntBits((float) height) << 32 | i;
            }
        }
        long[] sorted = Arrays.copyOf(packed, count);
        Arrays.sort(sorted);
        int[] ahead = new int[sorted.length];
        double[] costs = new double[sorted.length];
        for (int i = 0; i < sorted.length; i++) {
            ahead[i] = (int) sorted[sorted.length - 1 - i];
            // The root makes it worth more to clear a few dents than to make many a little shallower.
            costs[i] = weight * Math.sqrt(plane.height(marks.get(ahead[i])));
        }
        dents.add(new Dent(plane, point, ahead, costs));
    }

    /** For two dents in front of each other, the plane that halves the angle between them. */
    private void addCutsBetweenDents(List<Plane> cuts) {
        for (int i = 0; i < dents.size(); i++) {
            Dent one = dents.get(i);
            int added = 0;
            for (int step = 0; step < dents.size() && added < 2; step++) {
                Dent other = dents.get((i + dents.size() / 3 + 7 * step) % dents.size());
                Vec3 normal = one.plane.normal().minus(other.plane.normal());
                if (normal.length() > 0.05 && one.plane.height(other.point) > 0 && other.plane.height(one.point) > 0) {
                    addNew(
                            cuts,
                            new Plane(
                                    normal.normalized(),
                                    (one.plane.offset() - other.plane.offset()) / normal.length()));
                    added++;
                }
            }
        }
    }

    /** Planes through dents that are square to the piece's length, or parallel to some of its faces. */
    private void addCutsAcross(List<Plane> cuts) {
        addNew(cuts, piece.middle());
        for (int i = 0; i < dents.size() && !samples.isEmpty(); i++) {
            Vec3 normal = i % 4 == 0
                    ? piece.hull().longest().normalized()
                    : samples.get(i * 61 % samples.size()).face().normal();
            addNew(cuts, Plane.through(dents.get(i).point, normal));
        }
    }

    private void addNew(List<Plane> cuts, Plane plane) {
        Vec3 on = plane.normal().times(plane.offset());
        for (Plane cut : cuts) {
            if (Math.abs(cut.normal().dot(plane.normal())) > 1 - 1e-9 && Math.abs(cut.height(on)) < judge.detail / 4) {
                return;
            }
        }
        cuts.add(plane);
    }

    private double gain(Plane cut) {
        double gain = 0;
        boolean[] inFront = new boolean[marks.size()];
        for (int i = 0; i < inFront.length; i++) {
            inFront[i] = cut.height(marks.get(i)) > 0;
        }
        for (Dent dent : dents) {
            boolean side = cut.height(dent.point) > 0;
            int first = 0;
            while (first < dent.ahead.length && inFront[dent.ahead[first]] != side) {
                first++;
            }
            if (first > 0) {
                gain += dent.costs[0] - (first < dent.costs.length ? dent.costs[first] : 0);
            }
        }
        return gain;
    }
}

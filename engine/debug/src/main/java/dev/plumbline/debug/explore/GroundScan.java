package dev.plumbline.debug.explore;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds every surface that faces up, in squares that are as large as it is flat and alike: the ground to paint. */
final class GroundScan {
    /** A square lies within so many metres of its ground. */
    private static final double FLAT = 0.03;

    /** Along a straight edge, and on a plain that is not flat, a tile is cut into no more than so many squares a side. */
    private static final int MOST_AT_EDGE = 64;

    private static final int MOST_ON_PLAIN = 256;

    /** A square to look at, which is cut into none under {@code finest} cells a side. It fills {@code samples}. */
    @SuppressWarnings("ArrayRecordComponent") // Jobs are never compared.
    private record Job(Tile tile, int[] faces, Set<Integer> settled, int finest, List<GroundSample> samples) {}

    private final AuditLevel level;
    private final Faces faces;

    private GroundScan(AuditLevel level, Faces faces) {
        this.level = level;
        this.faces = faces;
    }

    static List<GroundSample> of(AuditLevel level, WorkerPool pool, Faces faces) {
        List<GroundSample> spots = new ArrayList<>();
        pool.descend(
                new Job(Survey.whole(level), faces.all(), Set.of(), 0, new ArrayList<>()),
                new GroundScan(level, faces)::look,
                job -> {
                    spots.addAll(job.samples);
                    return spots.size() < PlaceGraph.MOST_PLACES;
                },
                job -> job.tile.closest(level.gridStart).distanceTo(level.gridStart));
        return spots;
    }

    private List<Job> look(SearchWorker worker, Job job) {
        Tile tile = job.tile;
        Layers layers = new Layers(faces, job.faces, tile, Plain.WIDE_MARGIN * level.cell);
        Set<Integer> flat = new HashSet<>();
        boolean done = true;
        boolean plain = true;
        for (Layers.Layer layer : layers.all) {
            if (layer.sheet.isGround() && !job.settled.contains(layer.number)) {
                double height = level.hero.height();
                boolean alike = layers.isWhole(layer)
                        && (layers.isClear(layer, height, height) || layers.isCovered(layer, level.crouched));
                plain &= alike;
                if (alike && (tile.span() <= job.finest || layers.slab(layer).thickness() < FLAT)) {
                    flat.add(layer.number);
                } else {
                    done = false;
                }
            }
        }
        int[] near = layers.faces();
        job.samples.addAll(Columns.at(worker, faces, near, tile, flat::contains, sheet -> true));
        Set<Integer> settled = new HashSet<>(job.settled);
        settled.addAll(flat);
        if (done || tile.span() <= job.finest) {
            return List.of();
        } else if (tile.span() == Plain.WIDE) {
            for (Tile cell : tile.parts(true)) {
                job.samples.addAll(
                        Columns.at(worker, faces, near, cell, sheet -> !settled.contains(sheet), sheet -> false));
            }
            return List.of();
        }
        int finest = job.finest > 0
                ? job.finest
                : plain
                        ? tile.span() / MOST_ON_PLAIN
                        : tile.span() > MOST_AT_EDGE && Lanes.of(layers) != null ? tile.span() / MOST_AT_EDGE : 0;
        return tile.parts(false).stream()
                .map(part -> new Job(part, near, settled, finest, new ArrayList<>()))
                .toList();
    }
}

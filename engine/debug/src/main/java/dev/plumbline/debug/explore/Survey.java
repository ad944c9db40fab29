package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Parts a level's plan into a tree of tiles, by its faces alone: {@linkplain Plain plains}, {@linkplain Lanes lanes}, and
 * single cells wherever something may happen. So its size follows the level's features, and not its area. Any thread may read
 * it.
 */
final class Survey {
    /** A smaller square, in cells, is not worth ruling. */
    static final int LEAST_RULED = 16;

    /** It ends so many cells from the start. */
    private static final int FURTHEST = 1 << 24;

    private static final class Node {
        private static final Plain[] NO_PLAINS = {};
        private static final Node[] NO_PARTS = {};

        private Tile tile;
        private Plain[] plains = NO_PLAINS;
        private List<GroundSample> samples = List.of();

        /** In the order of its tile's parts, or none. */
        private Node[] parts = NO_PARTS;

        Node(Tile tile) {
            this.tile = tile;
        }

        @Nullable
        Node partAt(Vec3 point, int column, int row) {
            return parts.length == 0 ? null : parts[tile.partAt(point, column, row, hasFinestParts())];
        }

        boolean hasFinestParts() {
            return tile.width() < 2 * Plain.WIDE;
        }
    }

    /** A node that has yet to be looked at, with the faces near it and the sheets that larger tiles have dealt with. */
    @SuppressWarnings("ArrayRecordComponent") // Jobs are never compared.
    private record Job(Node node, int[] faces, Set<Integer> settled) {}

    /**
     * What is known at a point.
     *
     * @param plain the plain that it is on, if any
     * @param lane its lane, if it is in one and on no wide plain
     */
    record Site(@Nullable Plain plain, @Nullable Tile lane) {
        private static final Site CELL = new Site(null, null);

        /** The tile of the place that covers the point, or null if that is a cell. */
        @Nullable
        Tile tile() {
            return plain != null && plain.isWide() ? plain.tile() : lane;
        }
    }

    final Faces faces;

    /** In each cell and lane, the spots with room to stand. */
    final List<GroundSample> spots = new ArrayList<>();

    /** Whether it stopped at its limit, so that some ground is not known. */
    final boolean isPartial;

    private final AuditLevel level;
    private final Node root;

    Survey(AuditLevel level, WorkerPool pool) {
        this.level = level;
        faces = new Faces(level);
        root = new Node(whole(level));
        isPartial = !pool.descend(
                new Job(root, faces.all(), Set.of()),
                this::look,
                job -> {
                    for (Node part : job.node.parts) {
                        spots.addAll(part.samples);
                    }
                    return spots.size() < PlaceGraph.MOST_PLACES;
                },
                job -> job.node.tile.closest(level.gridStart).distanceTo(level.gridStart));
    }

    /** A square around the level, with the start in the middle. */
    static Tile whole(AuditLevel level) {
        double furthest = level.extent.corners().stream()
                .mapToDouble(corner -> level.toGrid(level.frame.rotate(corner))
                        .with(1, 0)
                        .abs()
                        .maxComponent())
                .max()
                .orElseThrow();
        int half = 2 * Integer.highestOneBit((int) Math.min(FURTHEST - 1, furthest / level.cell + LEAST_RULED));
        return Tile.square(level.cell, -half, -half, 2 * half);
    }

    private List<Job> look(SearchWorker worker, Job job) {
        Node node = job.node;
        Layers layers = new Layers(faces, job.faces, node.tile, Plain.WIDE_MARGIN * level.cell);
        Set<Integer> settled = job.settled;
        boolean done = true;
        for (Layers.Layer layer : layers.all) {
            if (!layer.sheet.bears() || job.settled.contains(layer.number)) {
                continue;
            }
            if (addPlain(node, layers, layer, level.apex)
                    || (layers.isWhole(layer) && layers.isCovered(layer, level.crouched))) {
                settled = new HashSet<>(settled);
                settled.add(layer.number);
            } else {
                done = false;
            }
        }
        if (done) {
            return List.of();
        }
        int[] near = layers.faces();
        if (node.tile.lanes() == null && node.tile.span() >= LEAST_RULED) {
            // Whatever a jump from a lane could meet must be the same all along it too.
            boolean ruled = Lanes.of(layers) != null;
            int[] around =
                    ruled || node.tile.span() > LEAST_RULED ? faces.near(job.faces, node.tile, level.flight) : near;
            Lanes lanes = ruled ? Lanes.of(new Layers(faces, around, node.tile, level.flight)) : null;
            node.tile = lanes == null ? node.tile : node.tile.ruled(lanes);
            near = lanes == null && node.tile.span() > LEAST_RULED ? around : near;
        }
        node.parts =
                node.tile.parts(node.hasFinestParts()).stream().map(Node::new).toArray(Node[]::new);
        if (node.hasFinestParts() && node.tile.lanes() == null) {
            near = faces.near(near, node.tile, Plain.narrowMargin(level));
        }
        List<Job> jobs = new ArrayList<>();
        for (Node part : node.parts) {
            if (node.hasFinestParts()) {
                sample(worker, part, near, settled);
            } else {
                jobs.add(new Job(part, near, settled));
            }
        }
        return jobs;
    }

    private boolean addPlain(Node node, Layers layers, Layers.Layer layer, double overhead) {
        double headroom = level.hero.height() + Plain.SPARE;
        if (!layer.sheet.isStill() || !layers.isWhole(layer) || !layers.isClear(layer, headroom + overhead, headroom)) {
            return false;
        }
        Plain plain = new Plain(node.tile, layers.slab(layer), layer.sheet.solid());
        if (level.hero.type() == SceneCharacter.Type.AXIS && !(layer.sheet.isConvex() && plain.isLevel())) {
            return false;
        }
        node.plains = Arrays.copyOf(node.plains, node.plains.length + 1);
        node.plains[node.plains.length - 1] = plain;
        return true;
    }

    private void sample(SearchWorker worker, Node node, int[] among, Set<Integer> settled) {
        int[] near = among;
        List<Integer> roomy = new ArrayList<>(1);
        if (node.tile.lanes() == null) {
            Layers layers = new Layers(faces, near, node.tile, Plain.narrowMargin(level));
            near = layers.faces();
            for (Layers.Layer layer : layers.all) {
                if (layer.sheet.bears() && !settled.contains(layer.number) && addPlain(node, layers, layer, 0)) {
                    roomy.add(layer.number);
                }
            }
        }
        List<GroundSample> samples =
                Columns.at(worker, faces, near, node.tile, sheet -> !settled.contains(sheet), roomy::contains);
        samples.removeIf(sample -> !sample.isStandable());
        node.samples = List.copyOf(samples);
    }

    /** What is at a point of the grid, where the character's feet are within so many metres of its height. */
    Site at(Vec3 point, double within) {
        Node last = null;
        int column = level.cellAt(point.x());
        int row = level.cellAt(point.z());
        for (Node node = rootAt(point); node != null; node = node.partAt(point, column, row)) {
            for (Plain plain : node.plains) {
                if (plain.distance(level, point) < within) {
                    return new Site(plain, null);
                }
            }
            last = node;
        }
        return last == null || last.tile.lanes() == null
                ? Site.CELL
                : new Site(null, last.tile.lane(last.tile.laneAt(point)));
    }

    /** The spots in the cell or lane of a point of the grid. */
    List<GroundSample> spotsAt(Vec3 point) {
        List<GroundSample> samples = List.of();
        int column = level.cellAt(point.x());
        int row = level.cellAt(point.z());
        for (Node node = rootAt(point); node != null; node = node.partAt(point, column, row)) {
            samples = node.samples;
        }
        return samples;
    }

    private @Nullable Node rootAt(Vec3 point) {
        return root.tile.contains(point, -level.cell) ? root : null;
    }
}

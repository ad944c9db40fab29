package dev.plumbline.scene.surface;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.algorithm.UnionFind;
import dev.plumbline.scene.geometry.Welder;
import java.util.List;
import java.util.stream.IntStream;

/** How faces hang together. Corners are matched by where they are, so art need not be welded. */
public final class Shells {
    /** Corners are matched on a grid with this share of the art's size, which is coarser than a float's rounding. */
    private static final double GRID = 1e-5;

    private final List<Polygon> faces;

    /** For each face, one that is joined to it along edges that only two faces share. */
    private final int[] shell;

    /** The same along any edges. */
    private final int[] part;

    /** Whether a face has an edge that more faces run along one way than the other. */
    private final boolean[] atRim;

    public Shells(List<Polygon> faces) {
        this.faces = faces;
        shell = UnionFind.apart(faces.size());
        part = shell.clone();
        atRim = new boolean[faces.size()];
        List<Vec3> corners =
                faces.stream().flatMap(face -> face.corners().stream()).toList();
        Bounds bounds = Bounds.around(corners);
        double cell = GRID * bounds.size().maxComponent();
        Welder vertices = new Welder();
        int[] numbers = corners.stream()
                .map(corner -> corner.minus(bounds.min()).map(value -> Math.rint(value / cell + 0.137)))
                .mapToInt(at -> vertices.vertex(at.x(), at.y(), at.z()))
                .toArray();
        // An edge is numbered as the point whose coordinates are the numbers of its ends.
        Welder edges = new Welder();
        int[] uses = new int[numbers.length];
        int[] balance = new int[numbers.length];
        int[] first = new int[numbers.length];
        int[] last = new int[numbers.length];
        for (int face = 0, start = 0; face < faces.size(); face++) {
            int count = faces.get(face).corners().size();
            for (int i = 0; i < count; i++) {
                int from = numbers[start + i];
                int to = numbers[start + (i + 1) % count];
                if (from != to) {
                    int edge = edges.vertex(Math.min(from, to), Math.max(from, to), 0);
                    if (uses[edge]++ == 0) {
                        first[edge] = face;
                    }
                    last[edge] = face;
                    balance[edge] += from < to ? 1 : -1;
                    UnionFind.join(part, first[edge], face);
                }
            }
            start += count;
        }
        for (int edge = 0; edge < uses.length; edge++) {
            if (uses[edge] == 2) {
                UnionFind.join(shell, first[edge], last[edge]);
            }
            atRim[first[edge]] |= balance[edge] != 0;
        }
    }

    /** The groups of faces that share edges. */
    public List<List<Polygon>> looseParts() {
        return UnionFind.sets(part, faces);
    }

    /** The same, but parted where more than two faces meet at an edge, as they do where solids are welded together. */
    public List<List<Polygon>> shells() {
        return UnionFind.sets(shell, faces);
    }

    /** The faces of the loose parts that are watertight. */
    List<Polygon> closed() {
        boolean[] open = new boolean[faces.size()];
        for (int face = 0; face < open.length; face++) {
            open[UnionFind.root(part, face)] |= atRim[face];
        }
        return IntStream.range(0, open.length)
                .filter(face -> !open[UnionFind.root(part, face)])
                .mapToObj(faces::get)
                .toList();
    }
}

package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.SpatialOrder;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.geometry.Meshes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a surface into patches, each of one region. JavaFX has no vertex colours, so a coloured triangle gets a cell of 2 by 2 pixels in a picture
 * that is made for its patch. With a corner at the middle of three of them, smoothing blends the colours across it.
 */
public final class Patches {
    private static final int MOST_TRIANGLES = 10_000;
    private static final int WHITE = 0xFFFFFFFF;

    private final double[] xyz;
    private final int[] vertices;
    private final float[] normals;

    /** The mesh's number for each triangle, in the order of the patches. */
    private final int[] order;

    private record Cell(int a, int b, int c) {}

    private Patches(ShapeDef.Mesh mesh, float[] normals) {
        this.xyz = mesh.vertices();
        int[] given = mesh.triangles();
        order = SpatialOrder.ofTriangles(xyz, given, MOST_TRIANGLES);
        vertices = new int[given.length];
        Arrays.setAll(vertices, corner -> given[asGiven(corner)]);
        this.normals = normals;
    }

    private int asGiven(int corner) {
        return 3 * order[corner / 3] + corner % 3;
    }

    /**
     * A mesh with a colour at each corner of each triangle, blended between them.
     *
     * @param colour gives 0xFFRRGGBB for a corner's place in the mesh's {@code triangles()}
     */
    public static List<Patch> painted(ShapeDef.Mesh mesh, IntUnaryOperator colour) {
        Patches patches = new Patches(mesh, new float[0]);
        return patches.coloured(
                corner -> colour.applyAsInt(patches.asGiven(corner)), new Coat(WHITE, null, false, true));
    }

    /** @param picture the material's, from {@link Textures} */
    static List<Patch> of(Submesh surface, @Nullable Pixels picture) {
        Patches patches = new Patches(surface.mesh(), surface.normals());
        Material material = surface.material();
        Material.ColourMap map = material.map();
        boolean blended = material.alpha() == Material.Alpha.BLEND;
        float[] colours = surface.colours();
        if (colours.length > 0 && picture == null) {
            return patches.coloured(
                    corner -> colour(material, colours, patches.vertices[corner]),
                    new Coat(WHITE, null, blended, material.doubleSided()));
        }
        // A picture takes the only texture coordinates, so the vertices' colours can only tint the whole of it.
        int tint = Textures.MISSING.equals(picture) ? WHITE : colour(material, mean(colours), 0);
        Coat coat = new Coat(
                picture != null && !blended ? tint | 0xFF000000 : tint, picture, blended, material.doubleSided());
        float[] uv = surface.uv();
        List<Patch> made = new ArrayList<>();
        for (int first = 0; first < patches.vertices.length; first += 3 * MOST_TRIANGLES) {
            made.add(patches.patch(first, coat, corner -> {
                int at = 2 * patches.vertices[corner];
                return map == null || picture == null || uv.length == 0
                        ? Vec3.ZERO
                        : new Vec3(
                                wrapped(uv[at], map.wrapU(), picture.width()),
                                wrapped(uv[at + 1], map.wrapV(), picture.height()),
                                0);
            }));
        }
        return made;
    }

    /** JavaFX only repeats. A clamped coordinate stays half a pixel inside, or the far edge would bleed in. */
    private static double wrapped(double coordinate, Material.Wrap wrap, int pixels) {
        return switch (wrap) {
            case REPEAT -> coordinate;
            case MIRROR -> coordinate / 2;
            case CLAMP -> Math.max(0.5 / pixels, Math.min(1 - 0.5 / pixels, coordinate));
        };
    }

    private static float[] mean(float[] colours) {
        double[] sums = new double[4];
        for (int i = 0; i < colours.length; i++) {
            sums[i % 4] += colours[i];
        }
        float[] mean = new float[4];
        for (int k = 0; k < 4; k++) {
            mean[k] = colours.length == 0 ? 1 : (float) (4 * sums[k] / colours.length);
        }
        return mean;
    }

    private static int colour(Material material, float[] colours, int vertex) {
        double opacity = material.opacity() * colours[4 * vertex + 3];
        int argb = level(
                switch (material.alpha()) {
                    case OPAQUE -> 1;
                    case MASK -> opacity >= material.cutoff() ? 1 : 0;
                    case BLEND -> opacity;
                });
        for (int k = 0; k < 3; k++) {
            argb = argb << 8 | level(Material.toSrgb(material.colour().get(k) * colours[4 * vertex + k]));
        }
        return argb;
    }

    private static int level(double fraction) {
        return (int) Math.max(0, Math.min(255, Math.round(255 * fraction)));
    }

    private List<Patch> coloured(IntUnaryOperator colour, Coat plain) {
        List<Patch> made = new ArrayList<>();
        for (int first = 0; first < vertices.length; first += 3 * MOST_TRIANGLES) {
            Map<Cell, Integer> cells = new HashMap<>();
            int start = first;
            int[] cellOf = new int[(end(first) - first) / 3];
            for (int t = 0; t < cellOf.length; t++) {
                int at = first + 3 * t;
                cellOf[t] = cells.computeIfAbsent(
                        new Cell(colour.applyAsInt(at), colour.applyAsInt(at + 1), colour.applyAsInt(at + 2)),
                        key -> cells.size());
            }
            int columns = Integer.highestOneBit(2 * (int) Math.ceil(Math.sqrt(cells.size())) - 1);
            Coat coat = new Coat(plain.colour(), atlas(cells, columns), plain.blended(), plain.doubleSided());
            made.add(patch(first, coat, corner -> {
                int cell = cellOf[(corner - start) / 3];
                int x = 2 * (cell % columns) + (corner % 3 == 1 ? 1 : 0);
                int y = 2 * (cell / columns) + (corner % 3 == 2 ? 1 : 0);
                return new Vec3(x + 0.5, y + 0.5, 0).times(0.5 / columns);
            }));
        }
        return made;
    }

    private static Pixels atlas(Map<Cell, Integer> cells, int columns) {
        int side = 2 * columns;
        int[] argb = new int[side * side];
        cells.forEach((cell, number) -> {
            int at = 2 * (number / columns * side + number % columns);
            argb[at] = cell.a;
            argb[at + 1] = cell.b;
            argb[at + side] = cell.c;
            // The fourth pixel lies in the plane of the other three, so that the blend is linear.
            for (int shift = 0; shift < 32; shift += 8) {
                int level = (cell.b >> shift & 0xFF) + (cell.c >> shift & 0xFF) - (cell.a >> shift & 0xFF);
                argb[at + side + 1] |= level(level / 255.0) << shift;
            }
        });
        return new Pixels(side, side, argb);
    }

    private int end(int first) {
        return Math.min(vertices.length, first + 3 * MOST_TRIANGLES);
    }

    private Patch patch(int first, Coat coat, IntFunction<Vec3> uvOfCorner) {
        return new Patch(
                (end(first) - first) / 3,
                i -> new Patch.Corner(
                        Vec3.at(xyz, vertices[first + i]), normal(first + i), uvOfCorner.apply(first + i)),
                normals.length > 0,
                coat);
    }

    /** The file's, or else the face's. */
    private Vec3 normal(int corner) {
        int at = 3 * vertices[corner];
        return normals.length == 0
                ? Meshes.normal(xyz, vertices, corner - corner % 3).normalized()
                : new Vec3(normals[at], normals[at + 1], normals[at + 2]);
    }
}

package dev.plumbline.debug.explore;

import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sheets over a tile and a margin around it, and how they lie to each other there. */
final class Layers {
    /** A face that stands no more than this above another, in metres, is flush with it. */
    private static final double FLUSH = 1e-4;

    /** What there is of one sheet. */
    static final class Layer {
        final Sheet sheet;
        final int number;

        /** Where its faces are in {@link Layers#found}. */
        private final int from;

        private int to;
        private double low = Double.POSITIVE_INFINITY;
        private double high = Double.NEGATIVE_INFINITY;
        private double area;
        private int widest;
        private double widestArea = -1;

        /** Three times a face, plus a corner: an edge at which the sheet ends, or -1. */
        private int border = -1;

        private @Nullable Slab slab;

        private Layer(Sheet sheet, int number, int from) {
            this.sheet = sheet;
            this.number = number;
            this.from = from;
        }
    }

    final List<Layer> all = new ArrayList<>();

    private final Faces faces;
    private final Tile tile;
    private final double margin;
    private final Window window;
    private final int[] found;
    private int count;

    /** @param among in rising order, faces that include all that are there */
    Layers(Faces faces, int[] among, Tile tile, double margin) {
        this.faces = faces;
        this.tile = tile;
        this.margin = margin;
        window = new Window(tile, margin);
        found = new int[among.length];
        Window view = window;
        Layer layer = null;
        for (int i = 0; i < among.length; i++) {
            int face = among[i];
            int number = faces.sheetNumber(face);
            if (i == 0 || number != faces.sheetNumber(among[i - 1])) {
                view = viewOf(faces.sheet(face));
            }
            if (view == window && !faces.isNear(face, tile, margin)) {
                continue;
            }
            faces.load(face, 0, 3, view.xyz);
            int corners = view.cut(3);
            if (corners > 0) {
                if (layer == null || layer.number != number) {
                    layer = new Layer(faces.sheet(face), number, count);
                    all.add(layer);
                }
                take(layer, face, view, corners);
            }
        }
    }

    private Window viewOf(Sheet sheet) {
        return sheet.slack() == 0 ? window : new Window(tile, margin + sheet.slack());
    }

    private void take(Layer layer, int face, Window view, int corners) {
        found[count++] = face;
        layer.to = count;
        for (int at = 1; at < 3 * corners; at += 3) {
            layer.low = view.xyz[at] < layer.low ? view.xyz[at] : layer.low;
            layer.high = view.xyz[at] > layer.high ? view.xyz[at] : layer.high;
        }
        double area = view.area(corners);
        layer.area += area;
        if (area > layer.widestArea) {
            layer.widestArea = area;
            layer.widest = face;
        }
        for (int corner = 0; corner < 3 && layer.border < 0; corner++) {
            layer.border = cutBorder(face, corner) > 0 ? 3 * face + corner : -1;
        }
    }

    /** Cuts an edge to the window if its sheet ends there, and says how many corners are left. */
    private int cutBorder(int face, int corner) {
        if (!faces.isBorder(face, corner)) {
            return 0;
        }
        faces.load(face, corner, 2, window.xyz);
        return window.cut(2);
    }

    /** Its faces, in rising order. */
    int[] faces() {
        return Arrays.copyOf(found, count);
    }

    /** The side of its square with the margin, in metres. */
    double side() {
        return window.side();
    }

    /** Whether a sheet covers it all, once. */
    boolean isWhole(Layer layer) {
        return layer.border < 0
                && layer.sheet.slack() == 0
                && layer.sheet.slope() != Sheet.Slope.WALL
                && Math.abs(layer.area / window.area() - 1) < 0.5;
    }

    /** The space that a sheet keeps within. It must be no wall. */
    Slab slab(Layer layer) {
        if (layer.slab == null) {
            Vec3 normal = faces.normal(layer.widest);
            layer.slab = around(layer, -normal.x() / normal.y(), -normal.z() / normal.y());
        }
        return layer.slab;
    }

    private Slab around(Layer layer, double slopeX, double slopeZ) {
        double slack = layer.sheet.slack();
        boolean level = slopeX == 0 && slopeZ == 0;
        double under = level ? layer.low : Double.POSITIVE_INFINITY;
        double over = level ? layer.high : Double.NEGATIVE_INFINITY;
        Window view = viewOf(layer.sheet);
        for (int i = layer.from; i < layer.to && !level; i++) {
            faces.load(found[i], 0, 3, view.xyz);
            for (int at = 3 * view.cut(3) - 3; at >= 0; at -= 3) {
                double height = view.xyz[at + 1] - slopeX * view.xyz[at] - slopeZ * view.xyz[at + 2];
                under = height < under ? height : under;
                over = height > over ? height : over;
            }
        }
        double tilted = slack * (1 + Math.abs(slopeX) + Math.abs(slopeZ));
        return new Slab(layer.low - slack, layer.high + slack, slopeX, slopeZ, under - tilted, over + tilted);
    }

    /**
     * Whether there is nothing within so many metres above a whole sheet. A whole ceiling has no edge to jump at, so it need
     * only be {@code headroom} above, and hides all that is higher.
     */
    boolean isClear(Layer ground, double metres, double headroom) {
        double ceiling = Double.POSITIVE_INFINITY;
        double other = Double.POSITIVE_INFINITY;
        for (Layer layer : all) {
            double slack = layer.sheet.slack();
            if (layer == ground
                    || layer.high + slack <= ground.low + FLUSH
                    || layer.low - slack >= ground.high + metres) {
                continue;
            }
            Slab own = slab(ground);
            Slab theirs = around(layer, own.slopeX(), own.slopeZ());
            double room = theirs.above(own);
            if (own.above(theirs) >= -FLUSH) {
                continue;
            }
            if (room < headroom) {
                return false;
            } else if (isRoof(layer)) {
                ceiling = Math.min(ceiling, room);
            } else {
                other = Math.min(other, room);
            }
        }
        return other >= Math.min(metres, ceiling);
    }

    /** Whether another sheet lies over all of a whole one, and everywhere less than so many metres above it. */
    boolean isCovered(Layer ground, double metres) {
        for (Layer layer : all) {
            if (layer != ground && layer.high > ground.low && layer.low < ground.high + metres && isRoof(layer)) {
                Slab own = slab(ground);
                Slab theirs = around(layer, own.slopeX(), own.slopeZ());
                if (theirs.above(own) > FLUSH && -own.above(theirs) < metres) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isRoof(Layer layer) {
        return layer.sheet.isSolid() && layer.sheet.isStill() && isWhole(layer);
    }

    /** The only unit direction in which it could be the same everywhere: along a border, or where two planes meet. */
    @Nullable
    Vec3 direction() {
        for (Layer layer : all) {
            if (layer.border >= 0) {
                return edge(layer.border / 3, layer.border % 3);
            }
        }
        for (int i = 1; i < count; i++) {
            Vec3 crease = faces.normal(found[0]).cross(faces.normal(found[i]));
            if (crease.length() > 1e-6) {
                return crease.normalized();
            }
        }
        return null;
    }

    private Vec3 edge(int face, int corner) {
        return faces.corner(face, corner + 1).minus(faces.corner(face, corner)).normalized();
    }

    /** Whether all faces and borders run along a unit direction, to within an angle in radians, and none can move. */
    boolean runAlong(Vec3 line, double tolerance) {
        for (int i = 0; i < count; i++) {
            int face = found[i];
            Sheet sheet = faces.sheet(face);
            if (sheet.slack() > 0
                    || !sheet.isStill()
                    || Math.abs(faces.normal(face).dot(line)) > tolerance) {
                return false;
            }
            for (int corner = 0; corner < 3; corner++) {
                if (cutBorder(face, corner) > 0
                        && edge(face, corner).cross(line).length() > tolerance) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * How uneven the ground is, if it is one walkable sheet that ends at one straight line as seen from above, with nothing
     * else there but whole kill zones below it. Otherwise 0.
     *
     * @param tolerance how far from the line the sheet may end, in metres
     */
    double reliefAtRim(Vec3 across, double tolerance) {
        Layer ground =
                all.stream().filter(layer -> layer.sheet.isSolid()).findFirst().orElse(null);
        if (ground == null
                || ground.border < 0
                || !ground.sheet.bears()
                || !ground.sheet.isStill()
                || ground.sheet.slack() > 0
                || all.stream()
                        .anyMatch(layer -> layer != ground
                                && (layer.sheet.isSolid() || !isWhole(layer) || layer.high >= ground.low))) {
            return 0;
        }
        double offset = faces.corner(ground.border / 3, ground.border % 3).dot(across);
        for (int i = 3 * ground.from; i < 3 * ground.to; i++) {
            for (int end = cutBorder(found[i / 3], i % 3) - 1; end >= 0; end--) {
                if (Math.abs(Vec3.at(window.xyz, end).dot(across) - offset) > tolerance) {
                    return 0;
                }
            }
        }
        double oneSide = window.area(window.keep(window.outline(), across.x(), across.z(), offset));
        double error = Math.min(Math.abs(ground.area - oneSide), Math.abs(ground.area + oneSide - window.area()));
        return error < 4 * tolerance * side() ? ground.high - ground.low : 0;
    }
}

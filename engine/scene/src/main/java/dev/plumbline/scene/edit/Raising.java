package dev.plumbline.scene.edit;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.brush.Footprint;
import dev.plumbline.scene.brush.Polyhedron;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What a polygon that is drawn on level ground can be raised into. */
public enum Raising {
    /** A floor, with walls on it. */
    ROOM("Room"),
    /** A slab under the polygon. */
    FLOOR("Floor"),
    SOLID("Solid"),
    /** A body along each side. The line need not be closed. */
    WALLS("Walls");

    private final String title;

    Raising(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    /**
     * The new bodies. Walls stand inside the line.
     *
     * @param points the corners, at the level of the first
     * @param height downwards if it is negative. A floor has the thickness instead
     */
    public List<Body> bodies(Scene scene, List<Vec3> points, boolean closed, double height, DrawOptions options) {
        Footprint footprint = new Footprint(points, closed || this != WALLS);
        if (!footprint.isSimple()) {
            throw new Refusal("The line must have enough corners, and must not cross or touch itself.");
        }
        double level = points.get(0).y();
        String name = this == ROOM ? BrushNames.room(scene, options.name()) : options.name();
        IdAllocator ids = new IdAllocator(scene);
        List<Body> bodies = new ArrayList<>();
        if (this == SOLID) {
            bodies.add(raised(ids.fresh(name.isEmpty() ? "block" : name), footprint.pieces(), level, height));
        } else if (this != WALLS) {
            double top = this == ROOM ? level + Math.min(0, height) : level;
            bodies.add(
                    raised(ids.fresh(BrushNames.joined(name, "floor")), footprint.pieces(), top, -options.thickness()));
        }
        if (this == ROOM || this == WALLS) {
            List<Footprint.Side> walls = footprint.walls(options.thickness());
            if (walls.isEmpty()) {
                throw new Refusal("A side is too short, or a corner too sharp, for walls of "
                        + Words.dimension(options.thickness()) + ".");
            }
            for (Footprint.Side wall : walls) {
                String id = ids.fresh(BrushNames.joined(name, BrushNames.ofRoom(wall.outwards())));
                bodies.add(raised(id, List.of(wall.plan()), level, height));
            }
        }
        return bodies;
    }

    private static Body raised(String id, List<List<Vec3>> plans, double level, double height) {
        List<Polyhedron> solids = plans.stream()
                .flatMap(plan -> Stream.ofNullable(Polyhedron.swept(
                        plan.stream().map(at -> at.with(1, level)).toList(), Vec3.Y.times(height))))
                .toList();
        if (solids.isEmpty() || Math.abs(height) < Sizes.LEAST) {
            throw new Refusal("A shape needs a length, a width and a height.");
        }
        return Brushes.body(id, solids);
    }
}

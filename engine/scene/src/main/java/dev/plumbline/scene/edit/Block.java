package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Arcs;
import dev.plumbline.scene.brush.Stairs;
import java.util.List;

/** What can be dragged out or added: each kind makes a body that fills a box, with its origin in the middle. */
public enum Block {
    BOX("Box", "box", 1, 1, 1),
    SPHERE("Sphere", "sphere", 1, 1, 1),
    CAPSULE("Capsule", "capsule", 1, 2, 1),
    CYLINDER("Cylinder", "cylinder", 1, 2, 1),
    HULL("Hull", "hull", 1, 1, 1),
    MESH("Mesh", "mesh", 2, 0.5, 2),
    RAMP("Ramp", "ramp", 3, 1, 2),
    STAIRS("Stairs", "stairs", 2, 1, 2),
    SPIRAL_STAIRS("Spiral stairs", "spiral-stairs", 4, 3, 4),
    ARCH("Arch", "arch", 3, 3, 0.5),
    CURVED_WALL("Curved wall", "curved-wall", 6, 3, 6),
    CRATE("Dynamic crate", "crate", 0.75, 0.75, 0.75),
    BALL("Dynamic ball", "ball", 0.75, 0.75, 0.75),
    SENSOR("Sensor", "sensor", 2, 2, 2),
    KILL_ZONE("Kill zone", "kill-zone", 2, 1, 2),
    WALL("Kinematic wall", "sliding-wall", 0.5, 2, 3),
    LIFT("Lift", "lift", 2, 0.25, 2);

    private final String title;
    private final String stem;
    private final double width;
    private final double height;
    private final double depth;

    Block(String title, String stem, double width, double height, double depth) {
        this.title = title;
        this.stem = stem;
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    public String title() {
        return title;
    }

    public Vec3 usualSize() {
        return new Vec3(width, height, depth);
    }

    /** Whether it rises along its own X. */
    public boolean climbs() {
        return this == RAMP || this == STAIRS;
    }

    /** Whether it goes round its own Y, beginning on its X. Its box is the one around the whole circle. */
    public boolean circles() {
        return this == SPIRAL_STAIRS || this == CURVED_WALL;
    }

    public Body body(Scene scene, Pose centre, Vec3 size) {
        return body(scene, centre, size, DrawOptions.DEFAULT);
    }

    /** A box is named after what its proportions suit: a floor, a wall, a pillar or a beam. */
    public Body body(Scene scene, Pose centre, Vec3 size, DrawOptions options) {
        String kind = this == BOX ? BrushNames.ofBox(size) : stem;
        String name = kind.equals(BOX.stem) && !options.name().isEmpty()
                ? options.name()
                : BrushNames.joined(options.name(), kind);
        Vec3 position = Rounding.tidy(centre.position());
        Body body = Body.of(Ids.fresh(scene, name), shape(Rounding.tidy(size), options))
                .withPosition(position)
                .withRotation(Poses.rotation(centre.rotation()));
        return switch (this) {
            case CRATE, BALL -> body.withType(BodyType.DYNAMIC).withDensity(100);
            case SENSOR -> body.withSensor(true);
            case KILL_ZONE -> body.withSensor(true).withKillZone(true);
            case WALL ->
                PathEdits.started(body, centre.axis(size.x() > size.z() ? 0 : 2).times(Math.max(size.x(), size.z())));
            case LIFT -> PathEdits.waiting(PathEdits.started(body, new Vec3(0, 3, 0)));
            default -> body;
        };
    }

    private ShapeDef shape(Vec3 size, DrawOptions options) {
        double radius = Math.min(size.x(), size.z()) / 2;
        List<Vec3> corners = Bounds.ofSize(size).corners();
        List<Vec3> pyramid =
                List.of(corners.get(0), corners.get(1), corners.get(5), corners.get(4), new Vec3(0, size.y() / 2, 0));
        return switch (this) {
            case SPHERE, BALL -> new ShapeDef.Sphere(Math.min(radius, size.y() / 2));
            case CAPSULE -> new ShapeDef.Capsule(Math.min(radius, size.y() / 2), size.y());
            case CYLINDER -> new ShapeDef.Cylinder(radius, size.y());
            case HULL -> new ShapeDef.Hull(Vec3.flatten(pyramid));
            case MESH -> new ShapeDef.Mesh(Vec3.flatten(pyramid), new int[] {1, 0, 4, 2, 1, 4, 3, 2, 4, 0, 3, 4});
            case RAMP ->
                new ShapeDef.Hull(Vec3.flatten(
                        corners.stream().filter(c -> c.y() < 0 || c.x() > 0).toList()));
            case STAIRS -> new Stairs.Straight(size).shape();
            case SPIRAL_STAIRS ->
                new Stairs.Spiral(radius, size.y(), options.degrees(), Math.min(options.thickness(), radius / 2))
                        .shape();
            case ARCH -> Arcs.arch(size, options.thickness(), options.segments());
            case CURVED_WALL ->
                Arcs.curvedWall(
                        radius,
                        size.y(),
                        options.thickness(),
                        Math.max(-360, Math.min(360, options.degrees())),
                        options.segments());
            default -> new ShapeDef.Box(size);
        };
    }
}

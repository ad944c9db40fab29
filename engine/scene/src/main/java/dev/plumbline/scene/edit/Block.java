package dev.plumbline.scene.edit;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import java.util.ArrayList;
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
    CRATE("Dynamic crate", "crate", 0.75, 0.75, 0.75),
    BALL("Dynamic ball", "ball", 0.75, 0.75, 0.75),
    SENSOR("Sensor", "sensor", 2, 2, 2),
    KILL_ZONE("Kill zone", "kill-zone", 2, 1, 2),
    WALL("Kinematic wall", "sliding-wall", 0.5, 2, 3),
    LIFT("Lift", "lift", 2, 0.25, 2);

    /** The highest step that stairs get, in metres. The default character climbs 0.35. */
    private static final double RISE = 0.25;

    private static final int MOST_STEPS = 500;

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

    public Body body(Scene scene, Pose centre, Vec3 size) {
        Vec3 position = Rounding.tidy(centre.position());
        Body body = Body.of(new IdAllocator(scene).fresh(stem), shape(Rounding.tidy(size)))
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

    private ShapeDef shape(Vec3 size) {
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
            case STAIRS -> stairs(size);
            default -> new ShapeDef.Box(size);
        };
    }

    private static ShapeDef stairs(Vec3 size) {
        int steps = (int) Math.max(1, Math.min(MOST_STEPS, Math.ceil(size.y() / RISE - 1e-6)));
        double run = size.x() / steps;
        List<ShapeDef.Child> children = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            double top = size.y() * (i + 1) / steps;
            children.add(new ShapeDef.Child(
                    new ShapeDef.Box(Rounding.tidy(new Vec3(run, top, size.z()))),
                    Rounding.tidy(new Vec3((i + 0.5) * run - size.x() / 2, (top - size.y()) / 2, 0)),
                    Rotation.NONE));
        }
        return new ShapeDef.Compound(children);
    }
}

package dev.plumbline.editor.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.edit.Moves;
import dev.plumbline.scene.edit.Poses;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Scales things by editing their shapes' dimensions. A named shape is copied first, so nothing else changes. */
public final class Sizes {
    /** The least length that a tool gives a shape, in metres. */
    public static final double LEAST = 0.01;

    private Sizes() {}

    /** Scales along the axes of a frame, about its origin. */
    public static Scene scaled(Scene scene, Collection<String> ids, Pose frame, Vec3 factors) {
        if (factors.equals(new Vec3(1, 1, 1))) {
            return scene;
        }
        Pose into = frame.inverse();
        Map<String, Pose> motions = new LinkedHashMap<>();
        List<Item> resized = new ArrayList<>();
        for (Item item : Poses.items(scene, ids)) {
            Pose pose = Poses.of(scene, item);
            Pose local = into.times(pose);
            Vec3 landed = frame.apply(local.position().scaled(factors));
            motions.put(item.id(), Pose.at(landed.minus(pose.position())));
            resized.add(resized(scene, item, along(local, factors)));
        }
        return Moves.moved(Poses.withAll(scene, resized), motions);
    }

    /** How much each of a pose's own axes is stretched. A shape cannot be sheared, so this is the nearest thing. */
    private static Vec3 along(Pose pose, Vec3 factors) {
        return new Vec3(
                pose.axis(0).scaled(factors).length(),
                pose.axis(1).scaled(factors).length(),
                pose.axis(2).scaled(factors).length());
    }

    private static Item resized(Scene scene, Item item, Vec3 factors) {
        if (item instanceof Body body) {
            return body.withShape(scaled(Solids.expanded(scene, body.shape()), factors));
        } else if (item instanceof SceneQuery query && query.shape() != null) {
            return query.withShape(scaled(Solids.expanded(scene, query.shape()), factors));
        } else if (item instanceof SceneCharacter character) {
            double radius = length(character.radius() * boldest(factors.x(), factors.z()));
            double height = Math.max(2 * radius, length(character.height() * factors.y()));
            return character
                    .withRadius(radius)
                    .withHeight(height)
                    .withCrouchHeight(Math.min(height, Math.max(2 * radius, character.crouchHeight())));
        }
        return item;
    }

    public static ShapeDef scaled(ShapeDef shape, Vec3 factors) {
        double round = boldest(factors.x(), factors.z());
        if (shape instanceof ShapeDef.Box box) {
            return new ShapeDef.Box(box.size().zip(factors, (size, by) -> by == 1 ? size : length(size * by)));
        } else if (shape instanceof ShapeDef.Sphere sphere) {
            return new ShapeDef.Sphere(length(sphere.radius() * boldest(round, factors.y())));
        } else if (shape instanceof ShapeDef.Capsule capsule) {
            double radius = length(capsule.radius() * round);
            return new ShapeDef.Capsule(radius, Math.max(2 * radius, length(capsule.height() * factors.y())));
        } else if (shape instanceof ShapeDef.Cylinder can) {
            return new ShapeDef.Cylinder(length(can.radius() * round), length(can.height() * factors.y()));
        } else if (shape instanceof ShapeDef.Hull hull) {
            Vec3 size = Solids.bounds(hull, Pose.IDENTITY).size();
            return new ShapeDef.Hull(scaled(hull.points(), factors.zip(size, (by, s) -> Math.max(by, LEAST / s))));
        } else if (shape instanceof ShapeDef.Mesh mesh) {
            return new ShapeDef.Mesh(scaled(mesh.vertices(), factors), mesh.triangles());
        }
        return new ShapeDef.Compound(((ShapeDef.Compound) shape)
                .children().stream()
                        .map(child -> new ShapeDef.Child(
                                scaled(child.shape(), along(Solids.poseOf(child), factors)),
                                Rounding.tidy(child.position().scaled(factors)),
                                child.rotation()))
                        .toList());
    }

    /** Moves one face of the box around a body's shape outwards, and keeps the opposite face where it is. */
    public static Scene faceMoved(Scene scene, Body body, int axis, int side, double by) {
        if (by == 0) {
            return scene;
        }
        ShapeDef shape = Solids.expanded(scene, body.shape());
        Bounds before = Solids.bounds(shape, Pose.IDENTITY);
        double size = before.size().get(axis);
        ShapeDef resized = scaled(shape, new Vec3(1, 1, 1).with(axis, Math.max(LEAST, size + by) / size));
        Bounds after = Solids.bounds(resized, Pose.IDENTITY);
        double drift =
                (side > 0 ? before.min().minus(after.min()) : before.max().minus(after.max())).get(axis);
        Pose back = Pose.at(Poses.of(scene, body).axis(axis).times(drift));
        return scene.with(Moves.moved(body.withShape(resized), back));
    }

    private static double[] scaled(double[] xyz, Vec3 factors) {
        return IntStream.range(0, xyz.length)
                .mapToDouble(i -> Rounding.tidy(xyz[i] * factors.get(i % 3)))
                .toArray();
    }

    /** Of two factors for one radius, the one that changes it more. */
    private static double boldest(double a, double b) {
        return Math.abs(Math.log(a)) >= Math.abs(Math.log(b)) ? a : b;
    }

    private static double length(double metres) {
        return Math.max(LEAST, Rounding.tidy(metres));
    }
}

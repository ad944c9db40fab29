package dev.plumbline.scene.edit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaves;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.shape.Placeholder;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Scales things by editing their shapes' dimensions. A named shape is copied first, so nothing else changes. */
public final class Sizes {
    /** The least length that a tool gives a shape, in metres. */
    public static final double LEAST = 0.01;

    private Sizes() {}

    /** Scales along the axes of a frame, about its origin. Art that rides on a body is scaled with it. */
    public static Scene scaled(Scene scene, Collection<String> ids, Pose frame, Vec3 factors) {
        if (factors.equals(new Vec3(1, 1, 1))) {
            return scene;
        }
        Pose into = frame.inverse();
        Map<String, Pose> motions = new LinkedHashMap<>();
        List<Item> resized = new ArrayList<>();
        for (Item item : SceneItems.items(scene, ids)) {
            Pose pose = Poses.of(scene, item);
            Pose local = into.times(pose);
            Vec3 landed = frame.apply(local.position().scaled(factors));
            motions.put(item.id(), Pose.at(landed.minus(pose.position())));
            Item sized = resized(scene, item, along(local, factors));
            // Scenery is sheared so that a room stays closed. A prop keeps its right angles.
            resized.add(
                    item instanceof Body body && SceneItems.isScenery(body)
                            ? ((Body) sized).withShape(ShapeKind.stretched(scene, body.shape(), local, factors))
                            : sized);
        }
        List<Body> art = new ArrayList<>();
        List<String> carriers =
                resized.stream().filter(Body.class::isInstance).map(Item::id).toList();
        for (Body rider : Family.around(scene, carriers).descendants(carriers)) {
            if (rider.reference() && !motions.containsKey(rider.id())) {
                Pose local = into.times(rider.startPose());
                art.add(scaled(scene, rider, along(local, factors))
                        .withPosition(
                                Rounding.denoise(frame.apply(local.position().scaled(factors)))));
            }
        }
        return SceneItems.withAll(Moves.moved(SceneItems.withAll(scene, resized), motions), art);
    }

    /** How much each of a pose's own axes is stretched. For what cannot be sheared, this is the nearest thing. */
    static Vec3 along(Pose pose, Vec3 factors) {
        return new Vec3(
                pose.axis(0).scaled(factors).length(),
                pose.axis(1).scaled(factors).length(),
                pose.axis(2).scaled(factors).length());
    }

    /** Scales a body's shape, its centre of mass and its art along its own axes. */
    public static Body scaled(Scene scene, Body body, Vec3 factors) {
        Art art = body.art();
        Body resized = body.withShape(ShapeKind.scaled(scene, body.shape(), factors))
                .withCentreOfMass(
                        body.centreOfMass() == null
                                ? null
                                : Rounding.denoise(body.centreOfMass().scaled(factors)));
        return art == null ? resized : resized.withArt(art.scaled(factors));
    }

    /** The body with other art, and its shape scaled as much as that is. */
    public static Body withArt(Scene scene, Body body, @Nullable Art art) {
        Art old = body.art();
        if (old == null
                || art == null
                || art.scale().x() * art.scale().y() * art.scale().z() == 0) {
            return body.withArt(art);
        }
        Vec3 factors = art.scale().scaled(old.scale().map(factor -> 1 / factor));
        Bounds box = Leaves.of(scene, body.shape(), Pose.IDENTITY).bounds();
        return body.withArt(art)
                .withShape(Placeholder.around(Bounds.around(
                        List.of(box.min().scaled(factors), box.max().scaled(factors)))));
    }

    private static Item resized(Scene scene, Item item, Vec3 factors) {
        if (item instanceof Body body) {
            return scaled(scene, body, factors);
        } else if (item instanceof SceneQuery query && query.shape() != null) {
            return query.withShape(ShapeKind.scaled(scene, query.shape(), factors));
        } else if (item instanceof Instance instance) {
            // An instance has one scale for all axes.
            double factor = boldest(boldest(factors.x(), factors.z()), factors.y());
            return instance.withScale(length(instance.scale() * factor));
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

    /** Moves one face of the box around a body's shape outwards, and keeps the opposite face where it is. */
    public static Scene faceMoved(Scene scene, Body body, int axis, int side, double by) {
        if (by == 0) {
            return scene;
        }
        ShapeDef shape = Shapes.expand(scene, body.shape());
        Bounds before = Leaves.of(shape, Pose.IDENTITY).bounds();
        double size = before.size().get(axis);
        Body resized = scaled(scene, body, new Vec3(1, 1, 1).with(axis, Math.max(LEAST, size + by) / size));
        Bounds after =
                Leaves.of(Shapes.expand(scene, resized.shape()), Pose.IDENTITY).bounds();
        double drift =
                (side > 0 ? before.min().minus(after.min()) : before.max().minus(after.max())).get(axis);
        Pose back = Pose.at(Poses.of(scene, body).axis(axis).times(drift));
        return scene.with(Moves.moved(resized, back));
    }

    /** Of two factors for one radius, the one that changes it more. */
    static double boldest(double a, double b) {
        return Math.abs(Math.log(a)) >= Math.abs(Math.log(b)) ? a : b;
    }

    static double length(double metres) {
        return Math.max(LEAST, Rounding.tidy(metres));
    }
}

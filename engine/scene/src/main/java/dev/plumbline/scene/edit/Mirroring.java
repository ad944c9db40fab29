package dev.plumbline.scene.edit;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.brush.Stairs;
import dev.plumbline.scene.geometry.Meshes;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Mirrors things in a plane that is square to an axis of the world. A pose cannot hold a reflection, so a shape is
 * mirrored along one of its own axes, and its pose is the rotation that does the rest.
 */
public final class Mirroring {
    private final Scene scene;
    private final int axis;
    private final double level;

    private Mirroring(Scene scene, int axis, double level) {
        this.scene = scene;
        this.axis = axis;
        this.level = level;
    }

    /** Paths, children, attached queries and the joints among the things go with them. */
    public static Scene mirrored(Scene scene, Collection<String> ids, int axis, Vec3 through) {
        Mirroring mirror = new Mirroring(scene, axis, through.get(axis));
        List<Item> items = Copies.withDependants(scene, ids);
        // An instance has no mirror image, so its parts get theirs as overrides.
        List<Item> parts = SceneItems.withParts(scene, items).stream()
                .filter(item -> !(item instanceof Instance))
                .toList();
        Set<String> all = SceneItems.idsWithParts(scene, items);
        List<Instance> instances = SceneItems.only(Instance.class, items).stream()
                .map(instance -> instance.withPosition(mirror.point(instance.position()))
                        .withRotation(mirror.turn(instance.rotation(), axis)))
                .toList();
        return SceneItems.withAll(
                SceneItems.withAll(scene, instances),
                parts.stream().map(item -> mirror.item(item, all)).toList());
    }

    private static Vec3 flipped(Vec3 v, int along) {
        return v.with(along, 0 - v.get(along));
    }

    /** An axis of turning keeps its sense only if it is reversed as well. */
    private static Vec3 flippedSpin(Vec3 spin, int along) {
        return Vec3.ZERO.minus(flipped(spin, along));
    }

    private Vec3 point(Vec3 point) {
        return point.with(axis, Rounding.denoise(2 * level - point.get(axis)));
    }

    private Rotation turn(Rotation rotation, int own) {
        return turn(rotation, axis, own);
    }

    /** The rotation of a mirror image along {@code outer}, for a shape that is mirrored along its {@code own} axis. */
    private static Rotation turn(Rotation rotation, int outer, int own) {
        IntFunction<Vec3> image = i -> flipped(rotation.quat().rotate(flipped(Vec3.unit(i), own)), outer);
        return Poses.rotation(Quat.fromAxes(image.apply(0), image.apply(1)));
    }

    /** The axis along which a thing's own frame is mirrored. Stairs must go on climbing along their X. */
    private int ownAxis(@Nullable Item item) {
        if (item instanceof Body body) {
            return Stairs.of(scene.resolve(body.shape())) != null ? 2 : axis;
        }
        // What faces along Z then faces its mirror image, and what stands stays upright.
        return axis == 1 ? 1 : 0;
    }

    private Item item(Item item, Set<String> all) {
        int own = ownAxis(item);
        if (item instanceof Body body) {
            return body(body, own);
        } else if (item instanceof SceneCharacter character) {
            return character.withPosition(point(character.position())).withRotation(turn(character.rotation(), own));
        } else if (item instanceof Marker marker) {
            return marker.withPosition(point(marker.position())).withRotation(turn(marker.rotation(), own));
        } else if (item instanceof Joint joint) {
            Vec3 near = joint.anchor();
            Vec3 far = joint.anchorB();
            Joint moved =
                    joint.withAnchor(near == null ? null : point(near)).withAnchorB(far == null ? null : point(far));
            return switch (joint.type()) {
                case HINGE -> moved.withAxis(flippedSpin(joint.axis(), axis));
                case SLIDER -> moved.withAxis(flipped(joint.axis(), axis));
                case BALL -> {
                    Joint.Limits twist = joint.twist();
                    yield moved.withAxis(flipped(joint.axis(), axis))
                            .withTwist(twist == null ? null : new Joint.Limits(0 - twist.max(), 0 - twist.min()));
                }
                case DISTANCE, FIXED -> moved;
            };
        } else if (item instanceof SceneQuery query) {
            String carrier = query.attach();
            if (carrier != null && all.contains(carrier)) {
                return new Mirroring(scene, ownAxis(scene.find(carrier)), 0).query(query);
            }
            Pose frame = Poses.of(scene, carrier);
            return Moves.moved(query(Moves.moved(query, frame)), frame.inverse());
        }
        return item;
    }

    private SceneQuery query(SceneQuery query) {
        ShapeDef shape = query.shape();
        SceneQuery moved = query.withOrigin(point(query.origin()));
        if (query.type() != SceneQuery.Type.OVERLAP) {
            moved = moved.withDirection(flipped(query.direction(), axis));
        }
        return shape == null
                ? moved
                : moved.withRotation(turn(query.rotation(), axis)).withShape(shape(shape, axis));
    }

    private Body body(Body body, int own) {
        Art art = body.art();
        Vec3 centre = body.centreOfMass();
        MotionPath path = body.path();
        return body.withShape(shape(body.shape(), own))
                .withPosition(point(body.position()))
                .withRotation(turn(body.rotation(), own))
                .withVelocity(flipped(body.velocity(), axis))
                .withAngularVelocity(flippedSpin(body.angularVelocity(), axis))
                .withSpin(flippedSpin(body.spin(), axis))
                .withCentreOfMass(centre == null ? null : flipped(centre, own))
                .withArt(art == null ? null : art.withScale(flipped(art.scale(), own)))
                .withPath(
                        path == null
                                ? null
                                : path.withKeys(path.keys().stream()
                                        .map(key -> key(key, own))
                                        .toList()));
    }

    private MotionPath.Key key(MotionPath.Key key, int own) {
        Rotation rotation = key.rotation();
        return new MotionPath.Key(key.time(), point(key.position()), rotation == null ? null : turn(rotation, own));
    }

    /** A named shape that is its own mirror image keeps its name. */
    private ShapeDef shape(ShapeDef given, int along) {
        ShapeDef shape = scene.resolve(given);
        UnaryOperator<double[]> points = xyz -> Vec3.flatten(
                Vec3.listOf(xyz).stream().map(point -> flipped(point, along)).toList());
        if (shape instanceof ShapeDef.Hull hull) {
            return new ShapeDef.Hull(points.apply(hull.points()));
        } else if (shape instanceof ShapeDef.Mesh mesh) {
            return Meshes.flipped(new ShapeDef.Mesh(points.apply(mesh.vertices()), mesh.triangles()));
        } else if (shape instanceof ShapeDef.Compound compound) {
            return new ShapeDef.Compound(compound.children().stream()
                    .map(child -> new ShapeDef.Child(
                            shape(child.shape(), along),
                            flipped(child.position(), along),
                            turn(child.rotation(), along, along)))
                    .toList());
        } else if (shape instanceof ShapeDef.HeightField field) {
            return new ShapeDef.HeightField(terrain(field.grid(), along));
        }
        return given;
    }

    private static HeightGrid terrain(HeightGrid grid, int along) {
        if (along == 1) {
            throw new Refusal("Terrain cannot be mirrored upside down.");
        }
        double[][] heights = new double[grid.rows()][grid.columns()];
        for (int row = 0; row < grid.rows(); row++) {
            int from = along == 2 ? grid.rows() - 1 - row : row;
            Arrays.setAll(heights[row], column -> grid.height(along == 0 ? grid.columns() - 1 - column : column, from));
        }
        boolean rising = grid.diagonal() == HeightGrid.Diagonal.RISING;
        return HeightGrid.of(
                grid.sizeX(), grid.sizeZ(), heights, rising ? HeightGrid.Diagonal.FALLING : HeightGrid.Diagonal.RISING);
    }
}

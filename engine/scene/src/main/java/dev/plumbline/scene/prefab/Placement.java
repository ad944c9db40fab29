package dev.plumbline.scene.prefab;

import dev.plumbline.core.JointType;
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
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.field.Field;
import dev.plumbline.scene.field.JointFields;
import dev.plumbline.scene.field.QueryFields;
import dev.plumbline.scene.field.Table;

/**
 * Takes an item from a prefab's frame to where an instance puts it, or back: every point, direction and length. Ids are
 * left as they are. {@code PlacementTest} names a field of the tables that is missing here.
 */
public final class Placement {
    /** The sum of a quaternion's components by which two spellings of one rotation may differ. */
    private static final double SAME_TURN = 1e-12;

    private final Instance instance;
    private final ScaledShapes shapes;
    private final boolean back;
    private final boolean turns;
    private final Quat turn;
    private final double scale;

    /** From the prefab's frame to that of whatever holds the instance. */
    public Placement(Instance instance, ScaledShapes shapes) {
        this(instance, shapes, false);
    }

    private Placement(Instance instance, ScaledShapes shapes, boolean back) {
        this.instance = instance;
        this.shapes = shapes;
        this.back = back;
        turns = !instance.rotation().equals(Rotation.NONE);
        Quat given = isTurn(instance.rotation()) ? instance.rotation().quat() : Quat.IDENTITY;
        turn = back ? given.inverse() : given;
        scale = back ? 1 / instance.scale() : instance.scale();
    }

    /** A quaternion of no length is none. The rules report it. */
    private static boolean isTurn(Rotation rotation) {
        double[] q = rotation.numbers();
        return q.length == 3 || q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3] > 0;
    }

    public Placement inverse() {
        return new Placement(instance, shapes, !back);
    }

    /** Takes an item of a kind that a prefab can hold. */
    public Item apply(Item item) {
        if (item instanceof Body body) {
            return body(body);
        } else if (item instanceof Joint joint) {
            return joint(joint);
        } else if (item instanceof SceneQuery query) {
            return query(query);
        } else if (item instanceof Marker marker) {
            return marker.withPosition(point(marker.position())).withRotation(rotation(marker.rotation()));
        } else if (item instanceof Instance nested) {
            return nested.withPosition(point(nested.position()))
                    .withRotation(rotation(nested.rotation()))
                    .withScale(length(nested.scale()));
        }
        throw new IllegalArgumentException("a prefab cannot hold " + item);
    }

    /** Sets only what changes, so that parts go on sharing the rest of their fields. */
    private Body body(Body body) {
        Body placed = marked(BodyFields.BODY, body)
                .withShape(shape(body.shape()))
                .withPosition(point(body.position()))
                .withRotation(rotation(body.rotation()));
        Art art = body.art();
        if (scale != 1 && art != null) {
            placed = placed.withArt(art.scaled(new Vec3(scale, scale, scale)));
        }
        MotionPath path = body.path();
        return path == null
                ? placed
                : placed.withPath(
                        path.withKeys(path.keys().stream().map(this::key).toList()));
    }

    /** Changes the fields whose rows say that they are scaled or turned. */
    private <T> T marked(Table<T> table, T item) {
        T placed = item;
        if (turns || scale != 1) {
            for (Field<T, ?> field : table.fields()) {
                placed = field.placed() == null ? placed : marked(field, placed);
            }
        }
        return placed;
    }

    private <T, V> T marked(Field<T, V> field, T item) {
        V value = field.get(item);
        Object placed = value;
        if (value instanceof Vec3 vector) {
            placed = field.placed() == Field.Placed.TURNED ? direction(vector) : vector.map(this::length);
        } else if (value instanceof Double metres) {
            placed = length(metres);
        }
        return placed == null || placed.equals(value)
                ? item
                : field.set(item, field.type().cast(placed));
    }

    private MotionPath.Key key(MotionPath.Key key) {
        Rotation keyed = key.rotation();
        return new MotionPath.Key(key.time(), point(key.position()), keyed == null ? null : rotation(keyed));
    }

    private Joint joint(Joint joint) {
        Vec3 near = joint.anchor();
        Vec3 far = joint.anchorB();
        Joint placed = marked(JointFields.JOINT, joint)
                .withAnchor(near == null ? null : point(near))
                .withAnchorB(far == null ? null : point(far));
        if (joint.type() != JointType.SLIDER && joint.type() != JointType.DISTANCE) {
            return placed;
        }
        Joint.Motor motor = joint.motor();
        if (motor != null && motor.target() != null) {
            placed = placed.withMotor(new Joint.Motor(motor.speed(), motor.maxForce(), length(motor.target())));
        }
        Joint.Limits limits = joint.limits();
        return limits == null
                ? placed
                : placed.withLimits(new Joint.Limits(length(limits.min()), length(limits.max())));
    }

    private SceneQuery query(SceneQuery query) {
        ShapeDef shape = query.shape();
        SceneQuery scaled = marked(QueryFields.QUERY, query).withShape(shape == null ? null : shape(shape));
        if (query.attach() != null) {
            return scaled.withOrigin(query.origin().map(this::length));
        }
        SceneQuery placed = scaled.withOrigin(point(query.origin()));
        if (query.type() != SceneQuery.Type.OVERLAP) {
            placed = placed.withDirection(direction(query.direction()));
        }
        return query.type() == SceneQuery.Type.RAY ? placed : placed.withRotation(rotation(query.rotation()));
    }

    private ShapeDef shape(ShapeDef shape) {
        return scale == 1 ? shape : shapes.scaled(shape, scale);
    }

    private double length(double metres) {
        return scale == 1 ? metres : Rounding.denoise(metres * scale);
    }

    private Vec3 point(Vec3 point) {
        Vec3 origin = instance.position();
        if (!turns && scale == 1 && origin.equals(Vec3.ZERO)) {
            return point;
        }
        if (!back) {
            return point.equals(Vec3.ZERO)
                    ? origin
                    : Rounding.denoise(turn.rotate(point.times(scale)).plus(origin));
        }
        Vec3 exact = turn.rotate(point.minus(origin)).times(scale);
        Vec3 round = Rounding.toDecimals(exact, 9);
        // The round figure is for the file, unless it would put the part somewhere else.
        return inverse().point(round).equals(inverse().point(exact)) ? round : exact;
    }

    private Vec3 direction(Vec3 direction) {
        if (!turns) {
            return direction;
        }
        // A direction may have any length, and rounding must not change where a short one points.
        Vec3 turned = turn.rotate(direction);
        return direction.length() < 1e-3 ? turned : Rounding.denoise(turned);
    }

    private Rotation rotation(Rotation rotation) {
        if (!turns || !isTurn(rotation)) {
            return rotation;
        } else if (rotation.equals(back ? instance.rotation() : Rotation.NONE)) {
            return back ? Rotation.NONE : instance.rotation();
        }
        Quat both = turn.times(rotation.quat());
        Rotation angles = Rotation.ofAngles(Rounding.toDecimals(both.toAngles(), 11));
        // People read angles more easily, but near straight up and down angles lose digits.
        return distance(angles.quat(), both) < SAME_TURN ? angles : Rotation.of(both);
    }

    static double distance(Quat a, Quat b) {
        Quat between = a.inverse().times(b);
        return Math.abs(between.x()) + Math.abs(between.y()) + Math.abs(between.z());
    }
}

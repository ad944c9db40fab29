package dev.plumbline.core.internal.body;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.internal.Tolerances;
import dev.plumbline.core.internal.math.Aabb;
import dev.plumbline.core.internal.math.Hashing;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.State;
import dev.plumbline.core.internal.state.Table;
import dev.plumbline.core.internal.tree.DynamicTree;
import dev.plumbline.core.internal.work.Preload;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What queries need to know of each body, and the trees that find it. Dynamics adds its own columns to the table. */
public final class Bodies {
    public static final int NONE = Table.NONE;

    public static final int STATIC = 0;
    public static final int KINEMATIC = 1;
    public static final int DYNAMIC = 2;

    /** The slot holds a body. */
    public static final int LIVE = 1;
    /** The body is in the world: not removed, unloaded or switched off. */
    public static final int PRESENT = 1 << 1;

    public static final int SENSOR = 1 << 2;
    public static final int CCD = 1 << 3;
    public static final int LOCK_ROTATION = 1 << 4;
    /** The body stands for a character of any type. */
    public static final int CHARACTER = 1 << 5;
    /** A character that queries, sensors and dynamic bodies do not meet. */
    public static final int NO_INNER_BODY = 1 << 6;
    /** The body's centre of mass was given, and is not its shape's. */
    public static final int OWN_CENTRE = 1 << 7;
    /** The body has been switched off, so that it is not present even while its group is loaded. */
    public static final int DISABLED = 1 << 8;

    /** Values for each body in {@link #poses}: a position, then a quaternion. */
    public static final int POSE = 7;

    private static final int TYPE_SHIFT = 16;
    private static final int LAYER_SHIFT = 24;
    private static final BodyType[] TYPES = BodyType.values();

    public final State state = new State();
    public final LayerMatrix matrix = new LayerMatrix(state);
    public final Table table = state.table();
    public final Refs<BodyId> ids = table.refs();
    public final Doubles poses = table.doubles(POSE);
    /** Each body's box in its tree. That of a moving body reaches at least the contact margin past its shape. */
    public final Doubles boxes = table.doubles(6);

    public final DynamicTree staticTree = new DynamicTree();
    public final DynamicTree movingTree = new DynamicTree();

    private final Refs<Geometry> shapes = table.refs();
    private final Longs fingerprints = table.longs(1);
    /** Flags, type and layer in one value, since a query reads all three. */
    private final Ints info = table.ints(1);

    private final Doubles centres = table.doubles(3);
    private final Longs masks = table.longs(1);
    private final Longs orders = table.longs(1);
    private final Longs added = state.singleRow().longs(1);

    public final Hierarchy hierarchy = new Hierarchy(this);

    public final Refs<Object> userData = table.gameRefs();
    public final Exemptions exemptions = new Exemptions(state, table);
    public final BodyNames names = new BodyNames(this);
    public final MoveHistory history = new MoveHistory(this);

    /** Set while the game's contact filter runs. */
    public boolean locked;

    private final Transform pose = new Transform();
    private final Placer placer = new Placer(this);
    private final Aabb fat = new Aabb();

    /** Fills a slot. The body is in no tree until it is made present. */
    public int add(BodySpec spec) {
        int body = table.add();
        shapes.set(body, spec.geometry);
        fingerprints.values[body] = spec.geometry.fingerprint;
        info.values[body] = LIVE | spec.flags | (code(spec.type) << TYPE_SHIFT) | (spec.layer << LAYER_SHIFT);
        masks.values[body] = spec.mask;
        orders.values[body] = ++added.values[0];
        setCentre(body, spec.centre);
        userData.set(body, spec.userData);
        spec.position.store(poses.values, POSE * body);
        spec.rotation.store(poses.values, POSE * body + 3);
        return body;
    }

    /** Gives up the slot of a body that is no longer present. */
    public void free(int body) {
        names.remove(ids.get(body));
        table.free(body);
    }

    /** Sums up a body's shape, type, filter and pose. */
    public long digest(int body) {
        long hash = Hashing.mix(Hashing.mix(fingerprints.values[body], info.values[body]), masks.values[body]);
        return Hashing.mixRow(Hashing.mixRow(hash, poses.values, body, POSE), centres.values, body, 3);
    }

    public static int code(BodyType type) {
        return type == BodyType.STATIC ? STATIC : type == BodyType.KINEMATIC ? KINEMATIC : DYNAMIC;
    }

    public boolean is(int body, int flags) {
        return (info.values[body] & flags) != 0;
    }

    public int type(int body) {
        return (info.values[body] >> TYPE_SHIFT) & 3;
    }

    public BodyType bodyType(int body) {
        return TYPES[type(body)];
    }

    public int layer(int body) {
        return info.values[body] >> LAYER_SHIFT;
    }

    public long mask(int body) {
        return masks.values[body];
    }

    /** A body's place in the order of adding, from 1. No two bodies ever share one. */
    public long order(int body) {
        return orders.values[body];
    }

    /** How many have ever been added. */
    public long added() {
        return added.values[0];
    }

    public void setAdded(long count) {
        added.values[0] = count;
    }

    public Geometry shape(int body) {
        return shapes.get(body);
    }

    /** Writes its centre of mass, in its own frame. */
    public V3 centre(int body, V3 out) {
        return is(body, OWN_CENTRE) ? out.load(centres.values, 3 * body) : out.set(shape(body).mass.centre);
    }

    /** With null it has its shape's. */
    public void setCentre(int body, @Nullable V3 centre) {
        setFlag(body, OWN_CENTRE, centre != null);
        if (centre == null) {
            Arrays.fill(centres.values, 3 * body, 3 * body + 3, 0);
        } else {
            centre.store(centres.values, 3 * body);
        }
    }

    /** No point of it is further than this from its centre of mass. */
    public double reach(int body) {
        Geometry shape = shape(body);
        if (!is(body, OWN_CENTRE)) {
            return shape.outerRadius;
        }
        double x = centres.values[3 * body] - shape.mass.centre.x;
        double y = centres.values[3 * body + 1] - shape.mass.centre.y;
        double z = centres.values[3 * body + 2] - shape.mass.centre.z;
        return shape.outerRadius + Math.sqrt(x * x + y * y + z * z);
    }

    /** Reads what a query needs of a body that is present, and returns a sum for {@link Preload}. */
    public double preload(int body) {
        return poses.values[POSE * body]
                + poses.values[POSE * body + POSE - 1]
                + shape(body).outerRadius
                + (info.values[body] + orders.values[body] + ids.get(body).index());
    }

    public Transform pose(int body, Transform out) {
        return out.load(poses.values, POSE * body);
    }

    public V3 position(int body, V3 out) {
        return out.load(poses.values, POSE * body);
    }

    public Q4 rotation(int body, Q4 out) {
        return out.load(poses.values, POSE * body + 3);
    }

    /** The layers that a body may deal with. */
    public long layersSeenBy(int body) {
        return mask(body) & matrix.seenBy(layer(body));
    }

    public void setFlag(int body, int flag, boolean on) {
        info.values[body] = on ? info.values[body] | flag : info.values[body] & ~flag;
    }

    public void setPresent(int body, boolean present) {
        setFlag(body, PRESENT, present);
        if (present) {
            fit(body);
        } else {
            treeOf(body).remove(body);
        }
    }

    public void setType(int body, int type) {
        treeOf(body).remove(body);
        info.values[body] = (info.values[body] & ~(3 << TYPE_SHIFT)) | (type << TYPE_SHIFT);
        fit(body);
    }

    public void setLayer(int body, int layer) {
        info.values[body] = (info.values[body] & ((1 << LAYER_SHIFT) - 1)) | (layer << LAYER_SHIFT);
        plant(body);
    }

    public void setMask(int body, long mask) {
        masks.values[body] = mask;
    }

    /**
     * Takes a shape if it is the same form as the body's, and says whether it was. A loaded world has other objects for the
     * same forms, and must do as the saved one does.
     */
    public boolean swapEqualShape(int body, Geometry shape) {
        boolean equal = shape.fingerprint == fingerprints.values[body]
                && shape.getClass() == shape(body).getClass();
        if (equal) {
            shapes.set(body, shape);
        }
        return equal;
    }

    public void setShape(int body, Geometry shape) {
        shapes.set(body, shape);
        fingerprints.values[body] = shape.fingerprint;
        fit(body);
    }

    /** Sets a pose, and says whether the body left its box and got a new one. */
    public boolean place(int body, V3 position, Q4 rotation) {
        if (type(body) == STATIC) {
            position.store(poses.values, POSE * body);
            rotation.store(poses.values, POSE * body + 3);
            fit(body);
            return true;
        }
        boolean left = placer.place(body, position, rotation);
        if (left) {
            plant(body);
        }
        return left;
    }

    /** Brings the trees and lists, which are no part of the state, in line with a state that has just been restored. */
    public void replant() {
        names.forget();
        history.forget();
        int limit = Math.max(table.size(), Math.max(staticTree.itemLimit(), movingTree.itemLimit()));
        for (int body = 0; body < limit; body++) {
            boolean present = body < table.size() && is(body, PRESENT);
            if (!present || type(body) != STATIC) {
                staticTree.remove(body);
            }
            if (!present || type(body) == STATIC) {
                movingTree.remove(body);
            }
            if (present) {
                plant(body);
            }
        }
    }

    private void fit(int body) {
        shape(body).boundsAt(pose(body, pose), fat);
        fat.grow(type(body) == STATIC ? 0 : Tolerances.CONTACT_MARGIN + Placer.FAT_MARGIN)
                .store(boxes.values, 6 * body);
        plant(body);
    }

    /** Puts a body's box in its tree. */
    public void plant(int body) {
        if (is(body, PRESENT)) {
            treeOf(body).put(body, fat.load(boxes.values, 6 * body), 1L << layer(body));
        }
    }

    private DynamicTree treeOf(int body) {
        return type(body) == STATIC ? staticTree : movingTree;
    }
}

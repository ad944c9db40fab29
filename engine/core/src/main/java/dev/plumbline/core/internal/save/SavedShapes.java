package dev.plumbline.core.internal.save;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Shape;
import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.math.Transform;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.shape.Compound;
import dev.plumbline.core.internal.shape.Convex;
import dev.plumbline.core.internal.shape.Geometry;
import dev.plumbline.core.internal.shape.HeightField;
import dev.plumbline.core.internal.shape.Mesh;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The shapes of a saved world, each once, as the values that build it again to the bit. Leaves come before their compound. */
final class SavedShapes {
    final List<Geometry> all = new ArrayList<>();
    /** Of every shape object that has been met. Equal shapes share a place, so that equal worlds have equal bytes. */
    final IdentityHashMap<Geometry, Integer> places = new IdentityHashMap<>();

    private final Map<Long, Integer> byFingerprint = new HashMap<>();
    private final Handles handles;

    SavedShapes(Handles handles) {
        this.handles = handles;
    }

    /** A shape's place in the list, to which it is added if it is new. */
    int place(Geometry shape) {
        Integer known = places.get(shape);
        if (known != null) {
            return known;
        }
        if (shape instanceof Compound compound) {
            for (Geometry leaf : compound.leaves) {
                place(leaf);
            }
        }
        Integer twin = byFingerprint.putIfAbsent(shape.fingerprint, all.size());
        int place = twin != null && bytesOf(all.get(twin)).equals(bytesOf(shape)) ? twin : all.size();
        if (place == all.size()) {
            all.add(shape);
        }
        places.put(shape, place);
        return place;
    }

    private ByteBuffer bytesOf(Geometry shape) {
        PropertyWriter out = new PropertyWriter();
        write(out, shape);
        return out.finish();
    }

    /** The shape that a record names. */
    Geometry of(PropertyReader in) {
        return all.get(in.index("shape", all.size()));
    }

    void write(PropertyWriter out) {
        out.records("shapes", all, shape -> write(out, shape));
    }

    private void write(PropertyWriter out, Geometry shape) {
        if (shape instanceof Mesh mesh) {
            out.text("type", "mesh");
            out.numbers("vertices", mesh.vertices);
            out.wholes("triangles", mesh.triangles);
        } else if (shape instanceof HeightField field) {
            out.text("type", "heightField");
            out.number("sizeX", field.sizeX);
            out.number("sizeZ", field.sizeZ);
            out.choice("diagonal", field.falling ? HeightGrid.Diagonal.FALLING : HeightGrid.Diagonal.RISING);
            out.records("rows", List.of(field.rows()), row -> out.numbers("heights", row));
        } else if (shape instanceof Compound compound) {
            out.text("type", "compound");
            List<Integer> leaves =
                    IntStream.range(0, compound.leaves.length).boxed().toList();
            out.records("children", leaves, i -> writeChild(out, compound.leaves[i], compound.poses[i]));
        } else {
            writeConvex(out, (Convex) shape);
        }
    }

    void read(PropertyReader world) {
        world.records("shapes", in -> all.add(readShape(in)));
    }

    private static void writeConvex(PropertyWriter out, Convex shape) {
        switch (shape.kind) {
            case Convex.BOX -> {
                out.text("type", "box");
                out.vector("size", new V3().set(shape.half).scale(2));
            }
            case Convex.SPHERE -> {
                out.text("type", "sphere");
                out.number("radius", shape.radius);
            }
            case Convex.CAPSULE -> {
                out.text("type", "capsule");
                out.number("radius", shape.radius);
                out.number("length", 2 * shape.half.y);
            }
            case Convex.CYLINDER -> {
                out.text("type", "cylinder");
                out.number("radius", shape.half.x);
                out.number("height", 2 * shape.half.y);
            }
            case Convex.HULL -> {
                out.text("type", "hull");
                out.numbers("points", shape.cloud());
            }
            default -> throw new IllegalStateException("a shape of kind " + shape.kind + " has no saved form");
        }
    }

    /** A compound keeps matrices, which a quaternion would not give back to the bit. */
    private void writeChild(PropertyWriter out, Geometry leaf, Transform m) {
        out.whole("shape", place(leaf));
        out.numbers("position", new double[] {m.position.x, m.position.y, m.position.z});
        out.numbers("axes", new double[] {m.m00, m.m10, m.m20, m.m01, m.m11, m.m21, m.m02, m.m12, m.m22});
    }

    private Geometry readShape(PropertyReader in) {
        String type = in.text("type");
        return switch (type) {
            case "box" -> {
                V3 size = in.vector("size", new V3());
                yield handles.geometry(Shape.box(size.x, size.y, size.z));
            }
            case "sphere" -> Convex.sphere(in.positive("radius"));
            case "capsule" -> Convex.capsuleAround(in.positive("radius"), in.number("length", 0, 0, Require.LARGEST));
            case "cylinder" -> Convex.cylinder(in.positive("radius"), in.positive("height"));
            case "hull" -> handles.geometry(Shape.hull(in.unchecked("points")));
            case "mesh" ->
                handles.geometry(Shape.mesh(in.unchecked("vertices"), in.indices("triangles", Integer.MAX_VALUE)));
            case "heightField" -> handles.geometry(Shape.heightField(readGrid(in)));
            case "compound" -> readCompound(in);
            default -> throw Require.refusal("type", "a kind of shape that this release has", type);
        };
    }

    private static HeightGrid readGrid(PropertyReader in) {
        Limits.require("rows", in.count("rows"), HeightGrid.MAX_SIDE);
        List<double[]> rows = new ArrayList<>();
        in.records("rows", row -> rows.add(row.unchecked("heights")));
        return HeightGrid.of(
                in.positive("sizeX"),
                in.positive("sizeZ"),
                rows.toArray(double[][]::new),
                in.choice("diagonal", HeightGrid.Diagonal.RISING));
    }

    private Compound readCompound(PropertyReader in) {
        if (Limits.require("children", in.count("children"), Compound.MAX_LEAVES) == 0) {
            throw new IllegalArgumentException("children must not be empty");
        }
        List<Geometry> leaves = new ArrayList<>();
        List<Transform> poses = new ArrayList<>();
        in.records("children", child -> {
            Geometry leaf = of(child);
            if (leaf instanceof Compound) {
                throw new IllegalArgumentException("shape must not be a compound");
            }
            leaves.add(leaf);
            poses.add(readPose(child));
        });
        return new Compound(leaves.toArray(Geometry[]::new), poses.toArray(Transform[]::new));
    }

    private static Transform readPose(PropertyReader in) {
        double[] axes = in.numbers("axes", 9);
        Transform pose = new Transform().setAxes(axes);
        in.vector("position", pose.position);
        V3 v = new V3();
        for (int i = 0; i < 3; i++) {
            PropertyReader.requireUnit("each of axes", pose.axis(i, v).length());
        }
        if (!(v.setCross(pose.axis(0, v), pose.axis(1, new V3())).dot(axes, 6) > 1 - 1e-6)) {
            throw new IllegalArgumentException("axes must be at right angles, and right-handed");
        }
        return pose;
    }
}

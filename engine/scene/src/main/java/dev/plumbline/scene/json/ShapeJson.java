package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.shape.ShapeVisitor;
import dev.plumbline.scene.text.JsonLayout;
import dev.plumbline.scene.text.JsonOut;
import dev.plumbline.scene.text.JsonText;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes shapes. A shape's keys may come in any order, so an instance gathers them before it looks at the
 * type. A shape is written on one line, except for long lists of points, triangles or children.
 */
final class ShapeJson {
    /** Stands in for a shape that could not be read. */
    static final ShapeDef STAND_IN = new ShapeDef.Sphere(1);

    private static final ShapeDef.Child SPARE = new ShapeDef.Child(STAND_IN, Vec3.ZERO, Rotation.NONE);
    private static final List<String> KEYS = Keys.of("type size radius height points vertices triangles children");
    private static final List<String> CHILD_KEYS = Keys.of("shape position rotation");
    private static final List<String> TYPES = Keys.of("box sphere capsule cylinder hull mesh compound");
    private static final Map<String, List<String>> KEYS_BY_TYPE = Map.of(
            "box", Keys.of("type size"),
            "sphere", Keys.of("type radius"),
            "capsule", Keys.of("type radius height"),
            "cylinder", Keys.of("type radius height"),
            "hull", Keys.of("type points"),
            "mesh", Keys.of("type vertices triangles"),
            "compound", Keys.of("type children"));

    private final JsonIn in;
    private @Nullable String type;
    private Vec3 size = Vec3.ZERO;
    private double radius;
    private double height;
    private int childCount;
    private double[] points = {};
    private int[] triangles = {};
    private List<ShapeDef.Child> children = List.of();

    private ShapeJson(JsonIn in) {
        this.in = in;
    }

    static ShapeDef read(JsonIn in) throws IOException {
        if (in.at(JsonToken.VALUE_STRING)) {
            return in.share(new ShapeDef.Named(in.text()));
        }
        return in.expect(JsonToken.START_OBJECT, "a shape in { } or the name of one")
                ? in.share(new ShapeJson(in).shape())
                : STAND_IN;
    }

    static JsonOut write(ShapeDef shape, JsonOut json) throws IOException {
        new Writer(json).visit(shape).write();
        return json;
    }

    private ShapeDef shape() throws IOException {
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "type" -> type = in.word(TYPES);
                case "size" -> size = in.vector();
                case "radius" -> radius = in.number();
                case "height" -> height = in.number();
                case "points", "vertices" -> points = points();
                case "triangles" -> triangles = triangles();
                case "children" -> children = in.list(this::child);
                default -> throw keys.unhandled();
            }
        }
        keys.require("type");
        if (type == null) {
            return STAND_IN;
        }
        List<String> own = KEYS_BY_TYPE.getOrDefault(type, KEYS);
        keys.allowOnly(own, "a " + type);
        own.forEach(keys::require);
        return switch (type) {
            case "box" -> new ShapeDef.Box(size);
            case "sphere" -> new ShapeDef.Sphere(radius);
            case "capsule" -> new ShapeDef.Capsule(radius, height);
            case "cylinder" -> new ShapeDef.Cylinder(radius, height);
            case "hull" -> new ShapeDef.Hull(points);
            case "mesh" -> new ShapeDef.Mesh(points, triangles);
            case "compound" -> new ShapeDef.Compound(children);
            default -> throw new AssertionError("no case for the shape type " + type);
        };
    }

    private ShapeDef.Child child() throws IOException {
        if (childCount++ > Limits.LEAVES) {
            // Enough is held to refuse it, and holding more could use up the memory.
            in.parser.skipChildren();
            return SPARE;
        }
        ShapeDef shape = STAND_IN;
        Vec3 position = Vec3.ZERO;
        Rotation rotation = Rotation.NONE;
        Keys keys = new Keys(in, CHILD_KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "shape" -> shape = read(in);
                case "position" -> position = in.vector();
                case "rotation" -> rotation = in.rotation();
                default -> throw keys.unhandled();
            }
        }
        keys.require("shape");
        return new ShapeDef.Child(shape, position, rotation);
    }

    private double[] points() throws IOException {
        DoubleStream.Builder xyz = DoubleStream.builder();
        if (in.expect(JsonToken.START_ARRAY, "a list of points")) {
            while (in.nextElement()) {
                Vec3 point = in.vector();
                xyz.add(point.x()).add(point.y()).add(point.z());
            }
        }
        return xyz.build().toArray();
    }

    private int[] triangles() throws IOException {
        IntStream.Builder corners = IntStream.builder();
        if (in.expect(JsonToken.START_ARRAY, "a list of triangles")) {
            while (in.nextElement()) {
                double[] triangle = in.numbers(3, 3, "a list of 3 vertex numbers");
                for (double corner : triangle) {
                    if (corner != (int) corner) {
                        in.report.add(
                                in.place(),
                                "a vertex index must be a whole number in range, but is " + JsonText.number(corner));
                        in.report.markUnread(in.place());
                    }
                    corners.add((int) corner);
                }
            }
        }
        return corners.build().toArray();
    }

    /** Writing that is still to be done, since a visitor's methods cannot throw. */
    private interface Output {
        void write() throws IOException;
    }

    private record Writer(JsonOut json) implements ShapeVisitor<Output> {
        private static final int ROWS_A_LINE = 8;
        private static final String WRAP = "\n      ";

        @Override
        public Output box(ShapeDef.Box box) {
            return () -> begin("box").put("size", box.size()).end();
        }

        @Override
        public Output sphere(ShapeDef.Sphere sphere) {
            return () -> begin("sphere").put("radius", sphere.radius()).end();
        }

        @Override
        public Output capsule(ShapeDef.Capsule capsule) {
            return () -> begin("capsule")
                    .put("radius", capsule.radius())
                    .put("height", capsule.height())
                    .end();
        }

        @Override
        public Output cylinder(ShapeDef.Cylinder cylinder) {
            return () -> begin("cylinder")
                    .put("radius", cylinder.radius())
                    .put("height", cylinder.height())
                    .end();
        }

        @Override
        public Output hull(ShapeDef.Hull hull) {
            double[] xyz = hull.points();
            return () -> triples(begin("hull"), "points", hull.pointCount(), i -> xyz[i])
                    .end();
        }

        @Override
        public Output mesh(ShapeDef.Mesh mesh) {
            double[] xyz = mesh.vertices();
            int[] corners = mesh.triangles();
            return () -> {
                triples(begin("mesh"), "vertices", mesh.vertexCount(), i -> xyz[i]);
                triples(json, "triangles", mesh.triangleCount(), i -> corners[i])
                        .end();
            };
        }

        @Override
        public Output compound(ShapeDef.Compound compound) {
            int count = compound.children().size();
            int perLine = count > ROWS_A_LINE ? 1 : ROWS_A_LINE;
            return () -> rows(
                            begin("compound"),
                            "children",
                            count,
                            perLine,
                            i -> child(compound.children().get(i)))
                    .end();
        }

        @Override
        public Output named(ShapeDef.Named named) {
            return () -> json.value(named.name());
        }

        private JsonOut begin(String type) throws IOException {
            return json.beginObject().put("type", type);
        }

        private Output child(ShapeDef.Child child) {
            return () -> {
                json.beginObject().key("shape");
                visit(child.shape()).write();
                json.put("position", child.position(), Vec3.ZERO)
                        .put("rotation", child.rotation(), Rotation.NONE)
                        .end();
            };
        }

        private JsonOut triples(JsonOut json, String key, int count, IntToDoubleFunction number) throws IOException {
            return rows(
                    json,
                    key,
                    count,
                    ROWS_A_LINE,
                    i -> () -> json.numbers(
                            number.applyAsDouble(3 * i),
                            number.applyAsDouble(3 * i + 1),
                            number.applyAsDouble(3 * i + 2)));
        }

        private JsonOut rows(JsonOut json, String key, int count, int perLine, IntFunction<Output> row)
                throws IOException {
            json.key(key).beginList(count > perLine ? new JsonLayout(perLine, WRAP, "") : JsonLayout.INLINE);
            for (int i = 0; i < count; i++) {
                row.apply(i).write();
            }
            return json.end();
        }
    }
}

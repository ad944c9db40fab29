package dev.plumbline.scene.json;

import com.fasterxml.jackson.core.JsonToken;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.check.Limits;
import dev.plumbline.scene.field.RecordFields;
import dev.plumbline.scene.field.Table;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.shape.ShapeVisitor;
import dev.plumbline.scene.text.JsonLayout;
import dev.plumbline.scene.text.JsonOut;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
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

    private static final Table<ShapeDef.Child> CHILD = new Table<>(
            ShapeDef.Child.class,
            new ShapeDef.Child(STAND_IN, Vec3.ZERO, Rotation.NONE),
            List.of(
                    RecordFields.value("shape", ValueType.SHAPE, ShapeDef.Child::shape)
                            .required(),
                    RecordFields.value("position", ValueType.vector(Unit.METRES), ShapeDef.Child::position),
                    RecordFields.value("rotation", ValueType.ROTATION, ShapeDef.Child::rotation)));
    private static final List<String> KEYS =
            Keys.of("type size radius height points vertices triangles heights diagonal children");

    private static final List<String> TYPES = Keys.of("box sphere capsule cylinder hull mesh heightfield compound");
    private static final Map<String, List<String>> KEYS_BY_TYPE = Map.of(
            "box", Keys.of("type size"),
            "sphere", Keys.of("type radius"),
            "capsule", Keys.of("type radius height"),
            "cylinder", Keys.of("type radius height"),
            "hull", Keys.of("type points"),
            "mesh", Keys.of("type vertices triangles"),
            "heightfield", Keys.of("type size heights diagonal"),
            "compound", Keys.of("type children"));

    private final JsonIn in;
    private @Nullable String type;
    private double[] size = {};
    private @Nullable HeightFieldJson heights;
    private HeightGrid.Diagonal diagonal = HeightGrid.Diagonal.RISING;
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

    static JsonOut write(ShapeDef shape, JsonOut json) {
        return new Writer(json).visit(shape);
    }

    private ShapeDef shape() throws IOException {
        Keys keys = new Keys(in, KEYS);
        while (keys.next()) {
            switch (keys.name()) {
                case "type" -> type = in.word(TYPES);
                case "size" -> size = readSize();
                case "heights" -> {
                    heights = new HeightFieldJson(in);
                    heights.readRows();
                }
                case "diagonal" ->
                    diagonal = "falling".equals(in.word(Keys.of("rising falling")))
                            ? HeightGrid.Diagonal.FALLING
                            : HeightGrid.Diagonal.RISING;
                case "radius" -> radius = in.number();
                case "height" -> height = in.number();
                case "points", "vertices" -> points = points();
                case "triangles" -> triangles = triangles();
                case "children" -> children = in.list(this::child);
                default -> throw new AssertionError("no case for the key " + keys.name());
            }
        }
        keys.require("type");
        if (type == null) {
            return STAND_IN;
        }
        List<String> own = KEYS_BY_TYPE.getOrDefault(type, KEYS);
        keys.allowOnly(own, "a " + type);
        own.stream().filter(key -> !key.equals("diagonal")).forEach(keys::require);
        int lengths = type.equals("heightfield") ? 2 : 3;
        if (own.contains("size") && size.length != lengths) {
            if (size.length > 0) {
                keys.refuse("size", "must be a list of " + lengths + " numbers, but has " + size.length);
            }
            return STAND_IN;
        }
        return switch (type) {
            case "box" -> new ShapeDef.Box(Vec3.at(size, 0));
            case "sphere" -> new ShapeDef.Sphere(radius);
            case "capsule" -> new ShapeDef.Capsule(radius, height);
            case "cylinder" -> new ShapeDef.Cylinder(radius, height);
            case "hull" -> new ShapeDef.Hull(points);
            case "mesh" -> new ShapeDef.Mesh(points, triangles);
            case "heightfield" -> heights == null ? STAND_IN : heights.shape(size, diagonal);
            case "compound" -> new ShapeDef.Compound(children);
            default -> throw new AssertionError("no case for the shape type " + type);
        };
    }

    /** A box has three lengths and a height field two, and the type may come later in the file. */
    private double[] readSize() throws IOException {
        if (type == null) {
            return in.numbers(2, 3, "a list of 3 numbers, or of 2 for a height field");
        }
        int lengths = type.equals("heightfield") ? 2 : 3;
        return in.numbers(lengths, lengths, "a list of " + lengths + " numbers");
    }

    private ShapeDef.Child child() throws IOException {
        if (childCount++ > Limits.LEAVES) {
            // Enough is held to refuse it, and holding more could use up the memory.
            in.parser.skipChildren();
            return CHILD.blank();
        }
        return FieldReader.read(in, CHILD);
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

    private record Writer(JsonOut json) implements ShapeVisitor<JsonOut> {
        private static final int ROWS_A_LINE = 8;

        /** A height field with more points than this is written packed. */
        private static final int MOST_PLAIN_POINTS = 10_000;

        private static final String WRAP = "\n      ";

        @Override
        public JsonOut box(ShapeDef.Box box) {
            return begin("box").put("size", box.size()).end();
        }

        @Override
        public JsonOut sphere(ShapeDef.Sphere sphere) {
            return begin("sphere").put("radius", sphere.radius()).end();
        }

        @Override
        public JsonOut capsule(ShapeDef.Capsule capsule) {
            return upright("capsule", capsule.radius(), capsule.height());
        }

        @Override
        public JsonOut cylinder(ShapeDef.Cylinder cylinder) {
            return upright("cylinder", cylinder.radius(), cylinder.height());
        }

        @Override
        public JsonOut hull(ShapeDef.Hull hull) {
            begin("hull");
            return points("points", hull.points()).end();
        }

        @Override
        public JsonOut mesh(ShapeDef.Mesh mesh) {
            int[] corners = mesh.triangles();
            begin("mesh");
            points("vertices", mesh.vertices());
            IntConsumer triangle = i -> json.numbers(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]);
            return rows("triangles", mesh.triangleCount(), ROWS_A_LINE, triangle)
                    .end();
        }

        @Override
        public JsonOut heightField(ShapeDef.HeightField field) {
            HeightGrid grid = field.grid();
            begin("heightfield").key("size").numbers(grid.sizeX(), grid.sizeZ());
            json.put("diagonal", Words.of(grid.diagonal()), "rising");
            boolean packs = grid.columns() * grid.rows() > MOST_PLAIN_POINTS;
            return rows("heights", grid.rows(), 1, row -> heights(grid.row(row), packs))
                    .end();
        }

        @Override
        public JsonOut compound(ShapeDef.Compound compound) {
            List<ShapeDef.Child> children = compound.children();
            int perLine = children.size() > ROWS_A_LINE ? 1 : ROWS_A_LINE;
            begin("compound");
            return rows("children", children.size(), perLine, i -> FieldWriter.object(json, CHILD, children.get(i)))
                    .end();
        }

        @Override
        public JsonOut named(ShapeDef.Named named) {
            return json.value(named.name());
        }

        private void heights(double[] row, boolean packs) {
            String packed = packs ? PackedRows.pack(row) : null;
            if (packed != null) {
                json.value(packed);
            } else {
                json.numbersOrNulls(row);
            }
        }

        private JsonOut begin(String type) {
            return json.beginObject().put("type", type);
        }

        private JsonOut upright(String type, double radius, double height) {
            return begin(type).put("radius", radius).put("height", height).end();
        }

        private JsonOut points(String key, double[] xyz) {
            return rows(key, xyz.length / 3, ROWS_A_LINE, i -> json.value(Vec3.at(xyz, i)));
        }

        private JsonOut rows(String key, int count, int perLine, IntConsumer row) {
            json.key(key).beginList(count > perLine ? new JsonLayout(perLine, WRAP, "") : JsonLayout.INLINE);
            IntStream.range(0, count).forEach(row);
            return json.end();
        }
    }
}

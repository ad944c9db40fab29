package dev.plumbline.inspectors.properties;

import static dev.plumbline.inspectors.form.Fields.number;
import static dev.plumbline.inspectors.form.Fields.rotation;
import static dev.plumbline.inspectors.form.Fields.variant;
import static dev.plumbline.inspectors.form.Fields.vector;
import static dev.plumbline.inspectors.form.Rows.column;
import static dev.plumbline.scene.field.Unit.METRES;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.ItemList;
import dev.plumbline.inspectors.form.LazyList;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.ShapeDef.Box;
import dev.plumbline.scene.ShapeDef.Capsule;
import dev.plumbline.scene.ShapeDef.Child;
import dev.plumbline.scene.ShapeDef.Compound;
import dev.plumbline.scene.ShapeDef.Cylinder;
import dev.plumbline.scene.ShapeDef.HeightField;
import dev.plumbline.scene.ShapeDef.Hull;
import dev.plumbline.scene.ShapeDef.Mesh;
import dev.plumbline.scene.ShapeDef.Named;
import dev.plumbline.scene.ShapeDef.Sphere;
import dev.plumbline.scene.brush.Stairs;
import dev.plumbline.scene.brush.Stairs.Spiral;
import dev.plumbline.scene.brush.Stairs.Straight;
import dev.plumbline.scene.edit.DrawOptions;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.edit.ShapeKind;
import dev.plumbline.scene.edit.Terrains;
import dev.plumbline.scene.field.Range;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields of every kind of shape. */
record ShapeForms(SceneLists lists) {
    private static final String RADIUS = "Half of its width.";
    private static final String HEIGHT = "Its whole length along Y.";

    /** An entry of the type list: a kind of shape, or else a named shape. */
    private record Type(@Nullable ShapeKind kind, String name) {
        static Type of(ShapeDef shape) {
            return shape instanceof Named named ? new Type(null, named.name()) : new Type(ShapeKind.of(shape), "");
        }

        String label() {
            return kind == null ? "“" + name + "” (named)" : Words.capital(Words.of(kind));
        }
    }

    Form<ShapeDef> any() {
        return shape(List.of(ShapeKind.values()));
    }

    Form<ShapeDef> convex() {
        return shape(Stream.of(ShapeKind.values()).filter(ShapeKind::isConvex).toList());
    }

    static String describe(ShapeDef shape) {
        return Type.of(shape).label();
    }

    private Form<ShapeDef> shape(List<ShapeKind> kinds) {
        return column(
                Rows.row(
                                "Shape",
                                "Another kind of shape starts at about the same size.",
                                Controls.choice(() -> types(kinds), Type::label))
                        .of(Type::of, (shape, type) -> convert(shape, type, kinds.contains(ShapeKind.COMPOUND))),
                Rows.<ShapeDef>note(
                                shape -> "A change here makes a copy. To change it for all its users, select nothing.")
                        .when(Named.class::isInstance),
                dimensions().of(shape -> lists.scene().resolve(shape), (old, changed) -> changed));
    }

    private List<Type> types(List<ShapeKind> kinds) {
        List<Type> types = new ArrayList<>();
        kinds.forEach(kind -> types.add(new Type(kind, "")));
        lists.scene().shapes().forEach((name, shape) -> {
            if (kinds.contains(ShapeKind.of(lists.scene().resolve(shape)))) {
                types.add(new Type(null, name));
            }
        });
        return types;
    }

    private ShapeDef convert(ShapeDef shape, Type type, boolean inPlace) {
        ShapeKind kind = type.kind();
        if (kind == null) {
            return new Named(type.name());
        }
        return inPlace ? kind.convertInPlace(lists.scene(), shape) : kind.convert(lists.scene(), shape);
    }

    private Form<ShapeDef> dimensions() {
        return column(Stream.of(ShapeKind.values()).map(this::dimensions).toList());
    }

    private Form<ShapeDef> dimensions(ShapeKind kind) {
        return switch (kind) {
            case BOX ->
                variant(
                        Box.class,
                        vector("Size", METRES, "Its full lengths.", Box::size, (box, size) -> new Box(size)));
            case SPHERE ->
                variant(Sphere.class, number("Radius", METRES, RADIUS, Sphere::radius, (old, r) -> new Sphere(r)));
            case CAPSULE -> variant(Capsule.class, upright(Capsule::radius, Capsule::height, Capsule::new));
            case CYLINDER -> variant(Cylinder.class, upright(Cylinder::radius, Cylinder::height, Cylinder::new));
            case HULL ->
                variant(
                        Hull.class,
                        points("point")
                                .of(hull -> Vec3.listOf(hull.points()), (old, all) -> new Hull(Vec3.flatten(all))));
            case MESH -> variant(Mesh.class, mesh());
            case HEIGHT_FIELD ->
                variant(HeightField.class, heightGrid().of(HeightField::grid, (old, grid) -> new HeightField(grid)));
            case COMPOUND ->
                column(
                        Fields.<ShapeDef, Stairs>present(
                                Stairs::of,
                                (old, stairs) -> Objects.requireNonNull(stairs).shape(),
                                stairs()),
                        variant(Compound.class, children().of(Compound::children, (old, all) -> new Compound(all))));
        };
    }

    private static <S> Form<S> upright(
            Function<S, Double> radius, Function<S, Double> height, BiFunction<Double, Double, S> make) {
        return column(
                number("Radius", METRES, RADIUS, radius, (old, r) -> make.apply(r, height.apply(old))),
                number("Height", METRES, HEIGHT, height, (old, h) -> make.apply(radius.apply(old), h)));
    }

    private static Form<Stairs> stairs() {
        String steps = " Its steps are made again, each at most " + Words.dimension(Stairs.RISE) + " high.";
        Form<Spiral> spiral = column(
                number(
                        "Radius",
                        METRES,
                        RADIUS,
                        Spiral::radius,
                        (old, r) -> new Spiral(aboveZero(r), old.height(), old.degrees(), old.post())),
                number(
                        "Height",
                        METRES,
                        HEIGHT + steps,
                        Spiral::height,
                        (old, h) -> new Spiral(old.radius(), aboveZero(h), old.degrees(), old.post())),
                number(
                        "Turn",
                        Unit.DEGREES,
                        "Counter-clockwise seen from above, or clockwise if negative." + steps,
                        Spiral::degrees,
                        (old, turn) -> new Spiral(
                                old.radius(),
                                old.height(),
                                DrawOptions.DEFAULT.withDegrees(turn).degrees(),
                                old.post())),
                number(
                        "Post",
                        METRES,
                        "The radius of the post in its middle.",
                        Spiral::post,
                        (old, post) -> new Spiral(old.radius(), old.height(), old.degrees(), aboveZero(post))));
        return column(
                variant(
                        Straight.class,
                        vector(
                                "Stairs",
                                METRES,
                                "Its run, its height and its width." + steps,
                                Straight::size,
                                (old, size) -> new Straight(size.map(ShapeForms::aboveZero)))),
                variant(Spiral.class, spiral));
    }

    private Form<List<Child>> children() {
        Form<Child> child = column(
                Form.later(() -> new ShapeForms(new SceneLists(lists::scene)).any())
                        .of(Child::shape, (c, shape) -> new Child(shape, c.position(), c.rotation())),
                vector(
                        "Offset",
                        METRES,
                        "Where the part is, in the compound's frame.",
                        Child::position,
                        (c, at) -> new Child(c.shape(), at, c.rotation())),
                rotation(Child::rotation, (c, turn) -> new Child(c.shape(), c.position(), turn)));
        return ItemList.of(
                "part",
                part -> describe(part.shape()) + " at " + Words.coordinates(middle(part)),
                (all, after) ->
                        new Child(new Box(1, 1, 1), all.get(after).position().plus(Vec3.Y), Rotation.NONE),
                child,
                lists.pickedPart);
    }

    /** Hulls may all have one offset, as the steps of spiral stairs do, so they are told apart by where their points are. */
    private static Vec3 middle(Child part) {
        return part.shape() instanceof Hull hull
                ? part.pose().apply(Bounds.around(Vec3.listOf(hull.points())).centre())
                : part.position();
    }

    private static Form<Mesh> mesh() {
        Form<List<Double>> corners = Rows.row(
                "Corners",
                "Vertex numbers, counter-clockwise from the front.",
                Controls.numbers(Unit.COUNT, "A", "B", "C"));
        Form<List<List<Double>>> triangles = ItemList.of(
                "triangle",
                abc -> abc.get(0).intValue() + ", " + abc.get(1).intValue() + ", "
                        + abc.get(2).intValue(),
                (all, after) -> all.get(after),
                corners);
        return column(
                Rows.note(mesh -> Words.count(mesh.triangleCount(), "triangle") + " on "
                        + Words.count(mesh.vertexCount(), "corner") + "."),
                Rows.folded(
                        "Corners and triangles",
                        column(
                                points("corner")
                                        .of(
                                                mesh -> new LazyList<>(mesh.vertexCount(), mesh::vertex),
                                                ShapeForms::withVertices),
                                triangles.of(ShapeForms::triangles, ShapeForms::withTriangles))));
    }

    private static Form<HeightGrid> heightGrid() {
        return column(
                Fields.count(
                        "Points on X",
                        "How many heights it has along X. A change samples the ground again.",
                        HeightGrid::columns,
                        (grid, count) -> Terrains.resampled(grid, count, grid.rows())),
                Fields.count(
                        "Points on Z",
                        "How many heights it has along Z. A change samples the ground again.",
                        HeightGrid::rows,
                        (grid, count) -> Terrains.resampled(grid, grid.columns(), count)),
                number(
                        "Width",
                        METRES,
                        "Its full length along X.",
                        HeightGrid::sizeX,
                        (grid, x) -> grid.withSize(aboveZero(x), grid.sizeZ())),
                number(
                        "Depth",
                        METRES,
                        "Its full length along Z.",
                        HeightGrid::sizeZ,
                        (grid, z) -> grid.withSize(grid.sizeX(), aboveZero(z))),
                Fields.choice(
                        "Diagonal",
                        HeightGrid.Diagonal.class,
                        "Rising cuts each cell from (−x, −z) to (+x, +z), and falling the other way.",
                        HeightGrid::diagonal,
                        HeightGrid::withDiagonal));
    }

    private static double aboveZero(double metres) {
        if (!(metres > 0 && metres <= Range.LIMIT)) {
            throw new Refusal("It must be above 0, and at most 1e9.");
        }
        return metres;
    }

    private static Form<List<Vec3>> points(String noun) {
        return ItemList.of(
                noun,
                Words::coordinates,
                (all, after) -> all.get(after).plus(Vec3.Y.times(0.25)),
                Controls.vector(Words.capital(noun), "In the shape's frame.", METRES));
    }

    /** Adding or removing a vertex renumbers those after it. A removed one takes its triangles along. */
    private static Mesh withVertices(Mesh mesh, List<Vec3> vertices) {
        List<Vec3> old = Vec3.listOf(mesh.vertices());
        int grown = vertices.size() - old.size();
        int common = Math.min(old.size(), vertices.size());
        int at = IntStream.range(0, common)
                .filter(i -> !old.get(i).equals(vertices.get(i)))
                .findFirst()
                .orElse(common);
        int[] corners = triangles(mesh).stream()
                .filter(abc -> grown >= 0 || !abc.contains((double) at))
                .flatMap(List::stream)
                .mapToInt(corner -> corner.intValue() + (corner >= at ? grown : 0))
                .toArray();
        return new Mesh(Vec3.flatten(vertices), corners);
    }

    private static List<List<Double>> triangles(Mesh mesh) {
        return new LazyList<>(
                mesh.triangleCount(),
                i -> List.of((double) mesh.corner(i, 0), (double) mesh.corner(i, 1), (double) mesh.corner(i, 2)));
    }

    private static Mesh withTriangles(Mesh mesh, List<List<Double>> triangles) {
        return new Mesh(
                mesh.vertices(),
                triangles.stream()
                        .flatMap(List::stream)
                        .mapToInt(Controls::whole)
                        .toArray());
    }
}

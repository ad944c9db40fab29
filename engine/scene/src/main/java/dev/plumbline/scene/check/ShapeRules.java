package dev.plumbline.scene.check;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.shape.ShapeVisitor;
import dev.plumbline.scene.text.JsonText;
import dev.plumbline.scene.text.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The rules for shapes. No name is ever expanded, so the work is linear however often names repeat. */
final class ShapeRules {
    /** What a shape comes to once its names are expanded. One that is over a limit is {@link #BROKEN}. */
    record Facts(long leaves, int nesting, boolean hasMesh, boolean compound) {}

    private static final Facts CONVEX = new Facts(1, 0, false, false);
    private static final Facts MESH = new Facts(1, 0, true, false);

    /** Stands for a shape whose problem has been reported, so that what holds it adds no more. */
    private static final Facts BROKEN = new Facts(0, 0, false, false);

    private static final Place SHAPES = Place.ROOT.key("shapes");

    private final Map<String, ShapeDef> named;
    private final Report report;
    private final Values values;
    private final Map<String, Facts> known = new HashMap<>();
    private final IdentityHashMap<ShapeDef, Facts> shared = new IdentityHashMap<>();
    private final Set<String> open = new HashSet<>();

    ShapeRules(Scene scene, Report report) {
        this.named = scene.shapes();
        this.report = report;
        this.values = new Values(report);
    }

    /** Checks a named shape and those that it names, once. It keeps its own stack, since a chain may be any length. */
    void checkNamed(String name) {
        Deque<String> pending = new ArrayDeque<>(List.of(name));
        while (!pending.isEmpty()) {
            String current = pending.peek();
            ShapeDef shape = named.get(current);
            if (shape == null || known.containsKey(current)) {
                pending.pop();
            } else if (open.add(current)) {
                pushNames(shape, pending);
            } else {
                known.put(current, check(SHAPES.key(current), shape));
                open.remove(pending.pop());
            }
        }
    }

    private void pushNames(ShapeDef shape, Deque<String> pending) {
        if (shape instanceof ShapeDef.Named name && !open.contains(name.name())) {
            pending.push(name.name());
        } else if (shape instanceof ShapeDef.Compound compound) {
            compound.children().forEach(child -> pushNames(child.shape(), pending));
        }
    }

    Facts check(Place place, ShapeDef shape) {
        return new Checker(place, false).visit(shape);
    }

    /** The same for a shape that many parts of instances share, which is checked and reported once. */
    Facts checkShared(Place place, ShapeDef shape) {
        Facts facts = shared.get(shape);
        if (facts == null) {
            facts = new Checker(place, true).visit(shape);
            shared.put(shape, facts);
        }
        return facts;
    }

    /** The rules of each kind, for a shape at one place in the file. */
    private final class Checker implements ShapeVisitor<Facts> {
        private final Place place;

        /** Scaling replaces names by what they stand for, so the children of a part's shape may be one object many times. */
        private final boolean sharesChildren;

        Checker(Place place, boolean sharesChildren) {
            this.sharesChildren = sharesChildren;
            this.place = place;
        }

        @Override
        public Facts box(ShapeDef.Box box) {
            return leaf(2, CONVEX, () -> {
                Vec3 size = box.size();
                if (values.vector(place, "size", size)) {
                    values.positive(place, "size", size.minComponent());
                }
            });
        }

        @Override
        public Facts sphere(ShapeDef.Sphere sphere) {
            return leaf(1, CONVEX, () -> values.positive(place, "radius", sphere.radius()));
        }

        @Override
        public Facts capsule(ShapeDef.Capsule capsule) {
            return leaf(1, CONVEX, () -> {
                upright(capsule.radius(), capsule.height());
                capsuleFits(place, capsule.radius(), capsule.height());
            });
        }

        @Override
        public Facts cylinder(ShapeDef.Cylinder cylinder) {
            return leaf(1, CONVEX, () -> upright(cylinder.radius(), cylinder.height()));
        }

        @Override
        public Facts hull(ShapeDef.Hull hull) {
            return leaf(3, CONVEX, () -> checkHull(place.key("points"), hull));
        }

        @Override
        public Facts mesh(ShapeDef.Mesh mesh) {
            return leaf(3, MESH, () -> checkMesh(place, mesh));
        }

        @Override
        public Facts heightField(ShapeDef.HeightField field) {
            return leaf(3, MESH, () -> {
                Bounds bounds = Shapes.build(field).bounds();
                values.vector(
                        place,
                        "size",
                        new Vec3(field.grid().sizeX(), 0, field.grid().sizeZ()));
                values.vector(
                        place,
                        "heights",
                        new Vec3(bounds.min().y(), bounds.max().y(), 0));
                if (field.grid().triangleCount() == 0) {
                    report.add(place.key("heights"), "the holes leave no triangle");
                }
            });
        }

        @Override
        public Facts compound(ShapeDef.Compound compound) {
            return fitsInJson(3) ? checkCompound(place, compound, sharesChildren) : BROKEN;
        }

        @Override
        public Facts named(ShapeDef.Named name) {
            return name(place, name.name());
        }

        private void upright(double radius, double height) {
            values.positive(place, "radius", radius);
            values.positive(place, "height", height);
        }

        private Facts leaf(int jsonDepth, Facts facts, Runnable rules) {
            if (!fitsInJson(jsonDepth)) {
                return BROKEN;
            }
            rules.run();
            return facts;
        }

        /** @param depth the levels of JSON that the shape takes, not counting the shapes of a compound's children */
        private boolean fitsInJson(int depth) {
            boolean fits = place.depth() + depth <= JsonText.MAX_DEPTH;
            if (!fits) {
                report.add(place, JsonText.TOO_DEEP);
            }
            return fits;
        }
    }

    void capsuleFits(Place place, double radius, double height) {
        boolean readable = Values.inRange(radius) && !report.isUnread(place.key("radius"));
        if (readable && height > 0 && height < 2 * radius) {
            report.add(
                    place.key("height"),
                    "a capsule's height is from tip to tip, so it must be at least twice the radius ("
                            + JsonText.number(2 * radius) + "), but is " + JsonText.number(height));
        }
    }

    private Facts name(Place place, String name) {
        if (!named.containsKey(name)) {
            report.add(place, "unknown shape " + Words.quote(name) + report.suggest(name, named.keySet()));
            return BROKEN;
        } else if (open.contains(name)) {
            report.add(place, "the shape " + Words.quote(name) + " contains itself, in a cycle of names");
            return BROKEN;
        } else if (!known.containsKey(name)) {
            checkNamed(name);
        }
        Facts facts = known.getOrDefault(name, BROKEN);
        return limited(place, new Facts(facts.leaves, facts.nesting + 1, facts.hasMesh, facts.compound));
    }

    private Facts checkCompound(Place place, ShapeDef.Compound compound, boolean sharesChildren) {
        Place children = place.key("children");
        if (compound.children().isEmpty()) {
            report.add(children, "a compound needs at least one child");
        }
        long leaves = 0;
        int nesting = 0;
        boolean hasMesh = false;
        for (int i = 0; i < compound.children().size(); i++) {
            ShapeDef.Child child = compound.children().get(i);
            Place at = children.index(i);
            values.vector(at, "position", child.position());
            values.rotation(at, child.rotation());
            Facts facts = sharesChildren
                    ? checkShared(at.key("shape"), child.shape())
                    : check(at.key("shape"), child.shape());
            leaves += facts.leaves;
            nesting = Math.max(nesting, facts.nesting);
            hasMesh |= facts.hasMesh;
        }
        return limited(place, new Facts(leaves, nesting + 1, hasMesh, true));
    }

    private Facts limited(Place place, Facts facts) {
        if (facts.leaves > Limits.LEAVES) {
            report.add(
                    place,
                    String.format(
                            Locale.ROOT,
                            "the compound has %,d leaves once names are expanded, over the limit of 65,536",
                            facts.leaves));
            return BROKEN;
        } else if (facts.leaves > 0 && facts.nesting > Limits.SHAPE_NESTING) {
            report.add(place, "names and compounds are nested deeper than the limit of " + Limits.SHAPE_NESTING);
            return BROKEN;
        }
        return facts;
    }

    private void checkHull(Place place, ShapeDef.Hull hull) {
        if (points(place, hull.points())) {
            try {
                Shapes.build(hull);
            } catch (IllegalArgumentException e) {
                report.add(place, "the hull is flat or too small: " + e.getMessage());
            }
        }
    }

    private void checkMesh(Place place, ShapeDef.Mesh mesh) {
        points(place.key("vertices"), mesh.vertices());
        int[] corners = mesh.triangles();
        if (corners.length == 0) {
            report.add(place.key("triangles"), "a mesh needs at least one triangle");
        }
        if (report.isUnread(place.key("vertices"))) {
            return;
        }
        for (int i = 0; i < corners.length && !report.isFull(); i++) {
            if (corners[i] < 0 || corners[i] >= mesh.vertexCount()) {
                report.add(
                        place.key("triangles").index(i / 3),
                        "there is no vertex " + corners[i] + ": the mesh has " + mesh.vertexCount()
                                + " vertices, and an index counts from 0");
            }
        }
    }

    private boolean points(Place place, double[] xyz) {
        boolean fine = true;
        for (int i = 0; i < xyz.length && !report.isFull(); i++) {
            if (!Values.inRange(xyz[i])) {
                report.add(place.index(i / 3), Values.whyOutOfRange(xyz[i]));
                fine = false;
            }
        }
        return fine;
    }
}

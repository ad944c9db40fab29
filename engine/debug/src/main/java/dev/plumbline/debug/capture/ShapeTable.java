package dev.plumbline.debug.capture;

import dev.plumbline.core.Vec3;
import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.ShapeDef;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives a game's shapes as a scene's. Hulls, meshes and compounds get a name, so that each is stored once. */
final class ShapeTable implements Form.Maker<ShapeDef> {
    private final Map<Form, ShapeDef> named = new HashMap<>();
    private final Map<String, ShapeDef> fresh = new LinkedHashMap<>();

    ShapeDef of(Form form) {
        ShapeDef known = named.get(form);
        if (known != null) {
            return known;
        }
        ShapeDef shape = form.make(this);
        if (!(shape instanceof ShapeDef.Hull || shape instanceof ShapeDef.Mesh || shape instanceof ShapeDef.Compound)) {
            return shape;
        }
        ShapeDef.Named name = new ShapeDef.Named("shape-" + (named.size() + 1));
        fresh.put(name.name(), shape);
        named.put(form, name);
        return name;
    }

    boolean hasFresh() {
        return !fresh.isEmpty();
    }

    /** Those that have got their names since the last call. */
    Map<String, ShapeDef> takeFresh() {
        Map<String, ShapeDef> taken = new LinkedHashMap<>(fresh);
        fresh.clear();
        return taken;
    }

    @Override
    public ShapeDef box(Vec3 size) {
        return new ShapeDef.Box(size);
    }

    @Override
    public ShapeDef sphere(double radius) {
        return new ShapeDef.Sphere(radius);
    }

    @Override
    public ShapeDef capsule(double radius, double height) {
        return new ShapeDef.Capsule(radius, height);
    }

    @Override
    public ShapeDef cylinder(double radius, double height) {
        return new ShapeDef.Cylinder(radius, height);
    }

    @Override
    public ShapeDef hull(double[] points) {
        return new ShapeDef.Hull(points);
    }

    @Override
    public ShapeDef mesh(double[] vertices, int[] triangles) {
        return new ShapeDef.Mesh(vertices, triangles);
    }

    @Override
    public ShapeDef compound(List<Form.Part> parts) {
        return new ShapeDef.Compound(parts.stream()
                .map(part -> new ShapeDef.Child(of(part.form()), part.position(), Rotation.of(part.rotation())))
                .toList());
    }
}

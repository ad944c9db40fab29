package dev.plumbline.scene.binary;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.json.SceneReader;
import dev.plumbline.scene.json.SceneWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A scene, or a part of one, as bytes. Meshes and hulls, which are nearly all of a level, are a table of raw numbers.
 * The rest is the scene's JSON, so every key of the format is kept, and is read by the one reader.
 */
public final class SceneBytes {
    /** In the JSON, a name that begins with this is a row of the table, and each real name begins with the other. */
    private static final String ROW = "#";

    private static final String NAME = "=";

    private record Row(int index, Runnable writer) {}

    private SceneBytes() {}

    public static void write(Scene scene, BytesOut out) {
        Map<ShapeDef, Row> rows = new LinkedHashMap<>();
        Scene lean = withLeaves(scene, leaf -> {
            if (leaf instanceof ShapeDef.Mesh mesh) {
                return row(
                        rows,
                        mesh,
                        () -> out.flag(true).numbers(mesh.vertices()).wholes(mesh.triangles()));
            } else if (leaf instanceof ShapeDef.Hull hull) {
                return row(rows, hull, () -> out.flag(false).numbers(hull.points()));
            }
            return leaf instanceof ShapeDef.Named named ? new ShapeDef.Named(NAME + named.name()) : leaf;
        });
        out.list(rows.values(), row -> row.writer().run());
        out.text(SceneWriter.toJson(lean));
    }

    private static ShapeDef row(Map<ShapeDef, Row> rows, ShapeDef shape, Runnable writer) {
        return new ShapeDef.Named(ROW
                + rows.computeIfAbsent(shape, added -> new Row(rows.size(), writer))
                        .index());
    }

    /** Only its syntax is checked, since a part may refer to what it does not hold. */
    public static Scene read(BytesIn in) throws Damage {
        try {
            List<ShapeDef> rows = in.list(
                    () -> in.flag() ? new ShapeDef.Mesh(in.numbers(), in.wholes()) : new ShapeDef.Hull(in.numbers()));
            return withLeaves(
                    SceneReader.parseFragment(in.text(), "its JSON"),
                    leaf -> leaf instanceof ShapeDef.Named named ? restored(named.name(), rows) : leaf);
        } catch (SceneException | IllegalArgumentException e) {
            throw new Damage(String.valueOf(e.getMessage()));
        }
    }

    private static ShapeDef restored(String name, List<ShapeDef> rows) {
        if (name.startsWith(NAME)) {
            return new ShapeDef.Named(name.substring(1));
        }
        int row = name.startsWith(ROW) ? Integer.parseInt(name.substring(1)) : -1;
        if (row < 0 || row >= rows.size()) {
            throw new IllegalArgumentException("it names a mesh or hull that it does not hold");
        }
        return rows.get(row);
    }

    private static Scene withLeaves(Scene scene, UnaryOperator<ShapeDef> change) {
        Map<String, ShapeDef> shapes = new LinkedHashMap<>();
        scene.shapes().forEach((name, shape) -> shapes.put(name, Shapes.mapParts(shape, change)));
        return ItemKind.mapAll(
                scene.withShapes(shapes),
                item -> item instanceof Body body ? body.withShape(Shapes.mapParts(body.shape(), change)) : item);
    }
}

package dev.plumbline.plugins.mesh;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.format.HalfSpace;
import java.util.List;
import java.util.Map;

/**
 * An entity of a map, with its geometry in metres and the scene's axes.
 *
 * @param keyLines the line of each key
 */
record MapEntity(
        int line, Map<String, String> keys, Map<String, Integer> keyLines, List<Brush> brushes, List<Patch> patches) {

    static final MapEntity NONE = new MapEntity(0, Map.of(), Map.of(), List.of(), List.of());

    /** All that lies behind some planes. A local one is about its entity's origin, as in Doom 3. */
    record Brush(int line, List<HalfSpace> planes, MapContents contents, boolean local) {}

    /** A grid of control points, of which each 3 by 3 make a quadratic Bézier surface. */
    record Patch(int line, List<List<Vec3>> rows, MapContents contents) {}

    /** Empty if it is missing. */
    String get(String key) {
        return keys.getOrDefault(key, "");
    }

    String className() {
        return get("classname").strip();
    }

    boolean isWorld() {
        return className().equalsIgnoreCase("worldspawn");
    }

    /** Whether it is one of TrenchBroom's layers or groups. */
    boolean isGroup() {
        return get("_tb_type").equals("_tb_layer") || get("_tb_type").equals("_tb_group");
    }
}

package dev.plumbline.inspectors;

import dev.plumbline.core.Vec3;
import java.util.List;

/**
 * The hit, event or cast whose row is picked in a panel, for the viewport to point out.
 *
 * @param ids the things that take part, to be outlined
 * @param points places in the world, to be ringed
 * @param normal the direction to draw from each point, or zero
 */
public record Highlight(String label, List<String> ids, List<Vec3> points, Vec3 normal) {
    public static final Highlight NONE = new Highlight("", List.of(), List.of(), Vec3.ZERO);

    public Highlight {
        ids = List.copyOf(ids);
        // A trace may leave either unknown.
        points = points.stream().filter(Vec3::isFinite).toList();
        normal = normal.isFinite() ? normal : Vec3.ZERO;
    }
}

package dev.plumbline.debug.rules;

import dev.plumbline.core.Vec3;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Counter-clockwise, seen from its front. */
record Triangle(Vec3 a, Vec3 b, Vec3 c) {
    record Edge(Vec3 from, Vec3 to) {
        Edge reversed() {
            return new Edge(to, from);
        }
    }

    /** Zero if it has no area. */
    Vec3 normal() {
        return b.minus(a).cross(c.minus(a)).normalized();
    }

    List<Edge> edges() {
        return List.of(new Edge(a, b), new Edge(b, c), new Edge(c, a));
    }

    /** Each edge that no other of the triangles runs back along, with its triangle. Corners match by position. */
    static Map<Edge, Triangle> rim(List<Triangle> triangles) {
        Map<Edge, Triangle> rim = new LinkedHashMap<>();
        for (Triangle triangle : triangles) {
            for (Edge edge : triangle.edges()) {
                if (!edge.from().equals(edge.to()) && rim.remove(edge.reversed()) == null) {
                    rim.put(edge, triangle);
                }
            }
        }
        return rim;
    }
}

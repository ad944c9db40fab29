package dev.plumbline.debug.rules;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.geometry.Triangle;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A side of a triangle, in the direction of its winding. */
record Edge(Vec3 from, Vec3 to) {
    /** Each edge that no other of the triangles runs back along, with its triangle. Corners match by position. */
    static Map<Edge, Triangle> boundary(List<Triangle> triangles) {
        Map<Edge, Triangle> boundary = new LinkedHashMap<>();
        for (Triangle t : triangles) {
            for (Edge edge : List.of(new Edge(t.a(), t.b()), new Edge(t.b(), t.c()), new Edge(t.c(), t.a()))) {
                if (!edge.from.equals(edge.to) && boundary.remove(new Edge(edge.to, edge.from)) == null) {
                    boundary.put(edge, t);
                }
            }
        }
        return boundary;
    }
}

package dev.plumbline.plugins.mesh;

import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Welder;
import java.util.stream.IntStream;

/** Makes a mesh of STL's triangles, which give each corner by its coordinates. */
final class Facets {

    private final Welder welder = new Welder();
    private final IntStream.Builder corners = IntStream.builder();

    void addCorner(double x, double y, double z) {
        corners.add(welder.vertex(x, y, z));
    }

    ShapeDef.Mesh mesh() {
        return new ShapeDef.Mesh(welder.vertices(), corners.build().toArray());
    }
}

package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.Budget;
import dev.plumbline.plugins.support.Limit;
import dev.plumbline.plugins.support.Place;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.geometry.Welder;
import java.util.stream.IntStream;

/** Makes a mesh of STL's triangles, which give each corner by its coordinates. */
final class Facets {
    private final Budget budget;
    private final Welder welder = new Welder();
    private final IntStream.Builder corners = IntStream.builder();

    Facets(Budget budget) {
        this.budget = budget;
    }

    void addCorner(double x, double y, double z, Place place) throws SceneException {
        int known = welder.count();
        corners.add(welder.vertex(x, y, z));
        budget.spend(Limit.VERTICES, welder.count() - known, place);
    }

    ShapeDef.Mesh mesh() {
        return new ShapeDef.Mesh(welder.vertices(), corners.build().toArray());
    }
}

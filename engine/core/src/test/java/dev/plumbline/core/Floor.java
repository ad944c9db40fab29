package dev.plumbline.core;

import static dev.plumbline.core.Checks.v;

import java.util.ArrayList;
import java.util.List;

/** Ways to build one flat floor, 24 m square with its top at y = 0, most of them full of seams. */
enum Floor {
    SLAB,
    BOXES,
    HULLS,
    COMPOUND,
    MESH,
    MESHES;

    private static final int TILES = 12;
    private static final double TILE = 2;

    void addTo(Space space) {
        addTo(space, Vec3.ZERO, Quat.IDENTITY, 0.6);
    }

    /** Adds it turned about its middle and then moved. */
    void addTo(Space space, Vec3 position, Quat rotation, double friction) {
        for (Shape.Child part : parts()) {
            space.add(BodyDef.of(part.shape())
                    .name("floor")
                    .position(position.plus(rotation.rotate(part.position())))
                    .rotation(rotation)
                    .friction(friction));
        }
    }

    private List<Shape.Child> parts() {
        double side = TILES * TILE;
        return switch (this) {
            case SLAB -> List.of(new Shape.Child(Shape.box(side, 1, side), v(0, -0.5, 0), Quat.IDENTITY));
            case BOXES -> tiles(Shape.box(TILE, 1, TILE), -0.5);
            case HULLS -> tiles(Shape.hull(-1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 0, -2, 0), 0);
            case COMPOUND -> whole(Shape.compound(BOXES.parts()));
            case MESH -> whole(Solid.ground(side, 2 * TILES, (x, z) -> 0).shape());
            case MESHES -> tiles(Solid.ground(TILE, 2, (x, z) -> 0).shape(), 0);
        };
    }

    private static List<Shape.Child> whole(Shape shape) {
        return List.of(new Shape.Child(shape, Vec3.ZERO, Quat.IDENTITY));
    }

    private static List<Shape.Child> tiles(Shape tile, double y) {
        List<Shape.Child> tiles = new ArrayList<>();
        double middle = (TILES - 1) / 2.0;
        for (int i = 0; i < TILES * TILES; i++) {
            Vec3 position = v(TILE * (i % TILES - middle), y, TILE * (i / TILES - middle));
            tiles.add(new Shape.Child(tile, position, Quat.IDENTITY));
        }
        return tiles;
    }
}

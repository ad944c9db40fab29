package dev.plumbline.plugins.godot;

import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.support.Numbers;
import dev.plumbline.scene.geometry.Affine;
import java.util.StringJoiner;

/**
 * A height field as a HeightMapShape3D. Godot's points are one unit apart, so the node is scaled, and evenly, since its
 * physics allows nothing else. Its diagonals always fall, so a field whose diagonals rise is stored a quarter turn round.
 */
record GodotHeightMap(HeightGrid grid) {
    /** Whether its cells are square, to the precision of Godot's floats. */
    boolean fits() {
        return Math.abs(step() * (grid.rows() - 1) - grid.sizeZ()) <= 1e-7 * grid.sizeZ();
    }

    Affine placed(Pose pose) {
        double step = step();
        Vec3 x = isTurned() ? Vec3.Z.negated() : Vec3.X;
        Vec3 z = isTurned() ? Vec3.X : Vec3.Z;
        return Affine.of(pose).times(new Affine(x.times(step), Vec3.Y.times(step), z.times(step), Vec3.ZERO));
    }

    Section values() {
        int width = isTurned() ? grid.rows() : grid.columns();
        int depth = isTurned() ? grid.columns() : grid.rows();
        StringJoiner data = new StringJoiner(", ", "PackedFloat32Array(", ")");
        for (int z = 0; z < depth; z++) {
            for (int x = 0; x < width; x++) {
                double height = isTurned() ? grid.height(z, width - 1 - x) : grid.height(x, z);
                data.add(Double.isNaN(height) ? "nan" : Numbers.text(Numbers.widen((float) (height / step()))));
            }
        }
        return new Section()
                .set("map_width", String.valueOf(width))
                .set("map_depth", String.valueOf(depth))
                .set("map_data", data.toString());
    }

    private boolean isTurned() {
        return grid.diagonal() == HeightGrid.Diagonal.RISING;
    }

    private double step() {
        return grid.sizeX() / (grid.columns() - 1);
    }
}

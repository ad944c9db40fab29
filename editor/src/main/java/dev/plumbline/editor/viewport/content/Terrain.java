package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.FieldPatch;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.GridMeasures;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A height field as the viewport shows it.
 *
 * @param leaf its place among the leaves of its owner's shape
 * @param pose in the world
 */
public record Terrain(Placed owner, int leaf, HeightGrid grid, Pose pose) {
    /** A patch is split while its cells would be wider than this on the screen, in pixels. */
    private static final double WIDEST_CELL = 10;

    static List<Terrain> of(Placed placed) {
        if (!(placed.shape() instanceof ShapeDef.HeightField || placed.shape() instanceof ShapeDef.Compound)) {
            return List.of();
        }
        List<Terrain> found = new ArrayList<>();
        Leaves leaves = Leaves.of(placed.shape(), placed.pose());
        for (int leaf = 0; leaf < leaves.size(); leaf++) {
            if (leaves.get(leaf).shape() instanceof ShapeDef.HeightField field) {
                found.add(
                        new Terrain(placed, leaf, field.grid(), leaves.get(leaf).pose()));
            }
        }
        return found;
    }

    /** Where a line of sight meets it, in its own frame. A hole counts as ground. */
    public @Nullable Vec3 sighted(Ray ray) {
        Pose into = pose.inverse();
        return GridMeasures.sighted(
                grid, bounds(), into.apply(ray.origin()), into.rotation().rotate(ray.direction()));
    }

    /** Its point that is over or under a point of the world. NaN if it has none there. */
    public Vec3 laid(Vec3 point) {
        Vec3 local = pose.inverse().apply(point);
        return pose.apply(local.with(1, grid.heightAt(local.x(), local.z())));
    }

    /** Patches that cover it once: fine where it is near and in view, and coarse elsewhere. */
    public List<FieldPatch> patches(Camera camera) {
        List<FieldPatch> patches = new ArrayList<>();
        collect(FieldPatch.over(grid), bounds(), camera, patches);
        return patches;
    }

    private void collect(FieldPatch patch, Bounds all, Camera camera, List<FieldPatch> patches) {
        Bounds box = patch.roughBounds(grid, all);
        Vec3 min = box.min();
        Vec3 max = box.max();
        Vec3 eye = pose.inverse().apply(camera.eye());
        double away = eye.zip(min, Math::max).zip(max, Math::min).distanceTo(eye);
        double pixel = camera.metresPerPixel(camera.eye().plus(camera.forward().times(away)));
        if (patch.stride() > 1
                && patch.stride() * Math.max(GridMeasures.stepX(grid), GridMeasures.stepZ(grid)) > WIDEST_CELL * pixel
                && camera.maySee(pose.apply(min.lerp(max, 0.5)), min.distanceTo(max) / 2)) {
            patch.quarters(grid).forEach(quarter -> collect(quarter, all, camera, patches));
        } else {
            patches.add(patch);
        }
    }

    private Bounds bounds() {
        return Shapes.build(new ShapeDef.HeightField(grid)).bounds();
    }
}

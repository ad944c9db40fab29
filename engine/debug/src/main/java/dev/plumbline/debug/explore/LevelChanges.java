package dev.plumbline.debug.explore;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.HeightGrid;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.geometry.Leaves;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The space in which two levels differ for a character, in the grid's axes. */
final class LevelChanges {
    /** With more changes than this, one box stands for them all. */
    private static final int MOST_BOXES = 256;

    /** Terrain is compared in squares of so many cells. */
    private static final int TERRAIN_TILE = 8;

    /** The solids before this index have the same index in both. */
    final int sameIndexes;

    private final List<Bounds> boxes = new ArrayList<>();
    private final AuditLevel before;
    private final AuditLevel after;
    private final Pose toGrid;

    LevelChanges(AuditLevel before, AuditLevel after) {
        this.before = before;
        this.after = after;
        toGrid = new Pose(Vec3.ZERO, after.frame.inverse());
        int same = 0;
        while (same < Math.min(before.solids.size(), after.solids.size())
                && name(before.solids.get(same)).equals(name(after.solids.get(same)))) {
            same++;
        }
        sameIndexes = same;
        compare(before.solids, after.solids);
        compare(before.killers, after.killers);
        if (boxes.size() > MOST_BOXES) {
            Bounds all = boxes.stream().reduce(Bounds::union).orElseThrow();
            boxes.clear();
            boxes.add(all);
        }
        if (before.bottom() != after.bottom()) {
            double far = Double.POSITIVE_INFINITY;
            boxes.add(new Bounds(
                    new Vec3(-far, -far, -far), new Vec3(far, Math.max(before.bottom(), after.bottom()), far)));
        }
    }

    boolean touch(Bounds space) {
        for (Bounds box : boxes) {
            if (box.overlaps(space)) {
                return true;
            }
        }
        return false;
    }

    private static String name(AuditLevel.Solid solid) {
        return solid.body().id();
    }

    /** The order of solids breaks ties between them, so one that has moved past others counts as changed. */
    private void compare(List<AuditLevel.Solid> old, List<AuditLevel.Solid> now) {
        Map<String, Deque<Integer>> indexes = new HashMap<>();
        for (int i = 0; i < old.size(); i++) {
            indexes.computeIfAbsent(name(old.get(i)), id -> new ArrayDeque<>(1)).add(i);
        }
        int next = 0;
        for (AuditLevel.Solid solid : now) {
            Deque<Integer> namesakes = indexes.get(name(solid));
            Integer index = namesakes == null ? null : namesakes.poll();
            if (index == null || index < next) {
                boxes.add(after.bounds(solid));
            } else {
                old.subList(next, index).forEach(gone -> boxes.add(before.bounds(gone)));
                compare(old.get(index), solid);
                next = index + 1;
            }
        }
        old.subList(next, old.size()).forEach(gone -> boxes.add(before.bounds(gone)));
    }

    private void compare(AuditLevel.Solid old, AuditLevel.Solid now) {
        Leaves was = Leaves.of(before.scene, old.body().shape(), old.pose());
        Leaves is = Leaves.of(after.scene, now.body().shape(), now.pose());
        boolean placed = old.layer() == now.layer() && old.pose().equals(now.pose());
        if (placed
                && was.equals(is)
                && old.body().shape().getClass() == now.body().shape().getClass()) {
            return;
        } else if (!placed
                || now.layer() != AuditLevel.FIXED
                || !isSculpted(old.body().shape(), now.body().shape(), now.pose())) {
            boxes.add(before.bounds(old));
            boxes.add(after.bounds(now));
        }
    }

    /** Says whether two shapes are one terrain with other heights, and if so notes where. */
    private boolean isSculpted(ShapeDef old, ShapeDef now, Pose pose) {
        if (!(before.scene.resolve(old) instanceof ShapeDef.HeightField one
                && after.scene.resolve(now) instanceof ShapeDef.HeightField other)) {
            return false;
        }
        HeightGrid was = one.grid();
        HeightGrid is = other.grid();
        if (!layout(was).equals(layout(is))) {
            return false;
        }
        Bounds both = Shapes.build(one).bounds().union(Shapes.build(other).bounds());
        for (int row = 0; row < is.rows() - 1; row += TERRAIN_TILE) {
            for (int column = 0; column < is.columns() - 1; column += TERRAIN_TILE) {
                int lastColumn = Math.min(is.columns() - 1, column + TERRAIN_TILE);
                int lastRow = Math.min(is.rows() - 1, row + TERRAIN_TILE);
                if (!was.hasSameHeights(is, column, row, lastColumn, lastRow)) {
                    boxes.add(new Bounds(
                                    is.point(column, row).with(1, both.min().y()),
                                    is.point(lastColumn, lastRow)
                                            .with(1, both.max().y()))
                            .transformed(toGrid.times(pose)));
                }
            }
        }
        return true;
    }

    private static List<Object> layout(HeightGrid grid) {
        return List.of(grid.columns(), grid.rows(), grid.sizeX(), grid.sizeZ(), grid.diagonal());
    }
}

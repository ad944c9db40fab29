package dev.plumbline.editor.model;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.edit.Reshaping;
import java.util.List;

/**
 * The corners that the vertex tool has picked. A brush's corners have no ids, so they are known by their places, and a
 * pick follows an edit once its corners are found where the edit was to put them.
 */
public final class PickedCorners {
    private List<Vec3> picked = List.of();
    private List<Vec3> expected = List.of();

    public boolean isEmpty() {
        return picked.isEmpty();
    }

    public boolean has(Vec3 corner) {
        return Reshaping.isAmong(corner, picked);
    }

    public void set(List<Vec3> corners) {
        picked = List.copyOf(corners);
        expected = List.of();
    }

    /** Says where an edit that may yet be cancelled puts the picked corners. */
    public void expect(List<Vec3> corners) {
        expected = List.copyOf(corners);
    }

    /** Those of the selection's corners that are picked. */
    public List<Vec3> among(List<Vec3> corners) {
        if (!expected.isEmpty() && expected.stream().allMatch(corner -> Reshaping.isAmong(corner, corners))) {
            set(expected);
        }
        return corners.stream().filter(this::has).toList();
    }
}

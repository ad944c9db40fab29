package dev.plumbline.editor.art;

import dev.plumbline.core.Vec3;
import java.util.List;

/** What draws a body's art: patches that many bodies may share, and the scale that takes them to this body's frame. */
public record Drawing(List<Patch> patches, Vec3 scale) {
    /** Patches that are already in the body's frame. */
    public static Drawing of(List<Patch> patches) {
        return new Drawing(patches, new Vec3(1, 1, 1));
    }

    public boolean doubleSided() {
        return patches.stream().anyMatch(patch -> patch.coat().doubleSided());
    }
}

package dev.plumbline.debug.rules;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.reference.References;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The edit that mends a finding. */
record Repair(String label, UnaryOperator<Scene> edit) {
    static Repair of(String label, Item changed) {
        return new Repair(label, scene -> scene.with(changed));
    }

    /** Deletes the first of these bodies that nothing refers to, if there is one. */
    static @Nullable Repair deleting(StartLayout layout, List<String> ids) {
        return ids.stream()
                .filter(id -> !layout.isReferredTo(id))
                .findFirst()
                .map(id -> new Repair(
                        "Delete " + id,
                        scene -> References.without(scene, List.of(id)).rest()))
                .orElse(null);
    }

    static Finding offer(Finding finding, @Nullable Repair repair) {
        return repair == null ? finding : finding.withFix(repair.label, repair.edit);
    }
}

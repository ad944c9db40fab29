package dev.plumbline.debug.rules;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Deletion;
import dev.plumbline.scene.edit.OverrideEdits;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The edit that mends a finding. */
record Repair(String label, UnaryOperator<Scene> edit) {
    static Repair of(String label, Item changed) {
        return new Repair(label, scene -> scene.with(changed));
    }

    /** Gives a body another shape. That of a part is its prefab's fault, so it is mended there, for every instance. */
    static Repair reshaping(Scene scene, String label, Body changed) {
        Instance owner = scene.instanceOf(changed.id());
        if (owner == null || OverrideEdits.keys(scene, changed.id()).contains("shape")) {
            return of(label, changed);
        }
        return new Repair(
                label + ", in the prefab " + owner.prefab(),
                now -> OverrideEdits.apply(now.with(changed), changed.id(), "shape"));
    }

    /**
     * Deletes one of two bodies that are alike, if nothing refers to it. Of two instances that are alike, it deletes one
     * whole. A lone part goes last of all, since that unlinks its instance.
     */
    static @Nullable Repair deleting(StartLayout layout, List<String> ids) {
        Scene scene = layout.scene();
        List<Instance> owners = ids.stream()
                .flatMap(id -> Stream.ofNullable(scene.instanceOf(id)))
                .distinct()
                .toList();
        boolean twins =
                owners.size() == 2 && owners.get(0).withId(owners.get(1).id()).equals(owners.get(1));
        Stream<String> whole = owners.stream()
                .map(Instance::id)
                .filter(id -> twins
                        && scene.partsOf(id).stream().noneMatch(part -> layout.isReferredToFromOutside(part.id())));
        Stream<String> alone = ids.stream()
                .filter(id -> !layout.isReferredTo(id))
                .sorted(Comparator.comparing(id -> scene.instanceOf(id) != null));
        return Stream.concat(whole, alone)
                .findFirst()
                .map(id -> {
                    Instance owner = scene.instanceOf(id);
                    return new Repair(
                            "Delete " + id + (owner == null ? "" : ", and unlink " + owner.id()),
                            now -> Deletion.of(now, List.of(id)).scene());
                })
                .orElse(null);
    }

    static Finding offer(Finding finding, @Nullable Repair repair) {
        return repair == null ? finding : finding.withFix(repair.label, repair.edit);
    }
}

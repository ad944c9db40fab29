package dev.plumbline.debug.rules;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Looks for one kind of mistake. */
public interface Rule {
    void check(StartLayout layout, Consumer<Finding> found);

    static List<Finding> checkAll(Scene scene) {
        StartLayout layout = new StartLayout(scene);
        List<Finding> findings = new ArrayList<>();
        List.of(
                        new Duplicates(),
                        new Buried(),
                        new Overlapping(),
                        new Seams(),
                        new InwardMeshes(),
                        new BlindFilters(),
                        new BlockedPaths(),
                        new MassRatios(),
                        new UnloadedFloors())
                .forEach(rule -> rule.check(layout, findings::add));
        return List.copyOf(findings);
    }
}

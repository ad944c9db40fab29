package dev.plumbline.debug.audit;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.rules.Rule;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.plugin.Plugins;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** The mistakes that show in a level as it stands, with nothing simulated. Every group counts as loaded. */
public final class LevelRules {
    private LevelRules() {}

    /**
     * The findings of a valid scene, accepted ones included: rule by rule, with those of each {@link AuditRule} last. A
     * plugin's rule that throws is set aside, and is itself a finding of the kind {@code plugin}.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public static List<Finding> check(Scene scene) {
        List<Finding> findings = new ArrayList<>(Rule.checkAll(scene));
        for (AuditRule rule : Plugins.all(AuditRule.class)) {
            try {
                findings.addAll(List.copyOf(rule.check(scene)));
            } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
                WorkerThread.stopIfInterrupted();
                findings.add(Finding.of("plugin", Plugins.setAside(rule, e).toString(), Vec3.ZERO, List.of()));
            }
        }
        return List.copyOf(findings);
    }
}

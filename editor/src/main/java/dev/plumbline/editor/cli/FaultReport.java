package dev.plumbline.editor.cli;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.script.BehaviourFault;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Consumer;

/** Says on standard error, once each, which behaviours took no part in what a command ran or read. */
final class FaultReport {
    private final Consumer<String> err;
    private final IdentityHashMap<SceneBehaviour, Path> files = new IdentityHashMap<>();
    private final Set<String> said = new HashSet<>();

    FaultReport(Consumer<String> err) {
        this.err = err;
    }

    synchronized void opened(Path file, Scene scene) {
        scene.behaviours().forEach(use -> files.put(use, file));
    }

    synchronized void warn(BehaviourFault fault) {
        String text = describe(fault);
        if (said.add(text)) {
            err.accept("warning: " + text);
        }
    }

    synchronized String describe(BehaviourFault fault) {
        // The window of a screenshot reads the one file again for itself.
        Path file = files.getOrDefault(
                fault.use(), files.values().stream().findAny().orElse(null));
        return (file == null ? "plumbline" : file) + ": " + fault.text();
    }
}

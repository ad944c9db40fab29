package dev.plumbline.inspectors;

import dev.plumbline.scene.Check;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** The checks that are made for a run whose scene cannot be edited, such as a recording. */
public final class RunChecks {
    private final ObjectProperty<List<Check>> all = new SimpleObjectProperty<>(List.of());
    private Consumer<List<Check>> store = checks -> {};
    private String fileName = "";

    public ObservableValue<List<Check>> all() {
        return all;
    }

    /** Stores them first. If that is refused, nothing changes. */
    public void set(List<Check> checks) {
        store.accept(checks);
        all.set(List.copyOf(checks));
    }

    /** Takes the checks of a file, and stores each later change there. */
    public void keepIn(String name, List<Check> stored, Consumer<List<Check>> writer) {
        fileName = name;
        store = writer;
        all.set(List.copyOf(stored));
    }

    /** Empty if the run has no file. */
    public String fileName() {
        return fileName;
    }

    void reset() {
        keepIn("", List.of(), checks -> {});
    }
}

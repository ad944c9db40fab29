package dev.plumbline.inspectors.ui;

import dev.plumbline.inspectors.Workbench;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A panel of the window: a column of controls that follows a workbench. */
public abstract class Panel {
    protected final Workbench workbench;
    protected final VBox root;

    protected Panel(Workbench workbench, String id) {
        this.workbench = workbench;
        root = Ui.panel(id);
    }

    public final Region node() {
        return root;
    }
}

package dev.plumbline.inspectors.plugin;

import javafx.scene.Node;

/** The extension point for a panel of the editor's window. It gets a tab under the timeline. */
public interface InspectorPanel {
    /** The text of its tab. */
    String title();

    /** Makes the panel, on the JavaFX thread. It is made anew whenever its plugin is loaded again. */
    Node create(PanelContext context);
}

package dev.plumbline.inspectors.ui;

import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Workbench;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

/** One panel's use of the viewport's highlight. A panel takes away only what it put there. */
public final class Pointing {
    private final ObjectProperty<Highlight> highlight;
    private Highlight own = Highlight.NONE;

    /** Out of view, {@code part} no longer follows the run, so its highlight goes with the frame that it was made for. */
    public Pointing(Workbench workbench, Node part) {
        highlight = workbench.view().highlight();
        ObservableValue<?> frame = workbench.playback().frame();
        frame.addListener(changed -> {
            // Reading it arms the listener again.
            frame.getValue();
            if (ShownWatcher.hider(part) != null) {
                follow(Highlight.NONE);
            }
        });
    }

    /** For a row that the user has just picked. */
    public void take(Highlight next) {
        own = next;
        highlight.set(next);
    }

    /** For the picked row at another tick, where it may be missing. It yields to a later pick in another panel. */
    public void follow(Highlight next) {
        if (highlight.get().equals(own)) {
            take(next);
        }
    }
}

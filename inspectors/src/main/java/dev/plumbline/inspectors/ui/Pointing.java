package dev.plumbline.inspectors.ui;

import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Workbench;
import javafx.beans.property.ObjectProperty;

/** One panel's use of the viewport's highlight. A panel takes away only what it put there. */
public final class Pointing {
    private final ObjectProperty<Highlight> highlight;
    private Highlight own = Highlight.NONE;

    public Pointing(Workbench workbench) {
        highlight = workbench.view().highlight();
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

package dev.plumbline.inspectors.ui;

import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Keeps a panel in a hidden tab or a folded section from costing anything while the scene plays or is edited. */
final class ShownWatcher {
    private final Node node;
    private final Runnable refresh;
    private final InvalidationListener wake = source -> woken();
    private boolean stale = true;
    private ObservableValue<?>[] sources = {};

    ShownWatcher(Node node, Runnable refresh) {
        this.node = node;
        this.refresh = refresh;
    }

    void watch(ObservableValue<?>... watched) {
        sources = watched;
        // Not change listeners: they would compare whole documents with equals.
        for (ObservableValue<?> source : sources) {
            source.addListener((InvalidationListener) changed -> {
                stale = true;
                woken();
            });
        }
        node.sceneProperty().addListener(wake);
        woken();
    }

    private void woken() {
        if (stale && isShown()) {
            stale = false;
            for (ObservableValue<?> source : sources) {
                // A property tells its invalidation listeners again only once it has been read.
                source.getValue();
            }
            refresh.run();
        }
    }

    /** If not, waits on whatever hides the node. */
    private boolean isShown() {
        Node hider = hider(node);
        if (hider != null) {
            hider.visibleProperty().removeListener(wake);
            hider.visibleProperty().addListener(wake);
        }
        return hider == null && node.getScene() != null;
    }

    /** The node or the nearest ancestor that is not visible, if any. */
    static @Nullable Node hider(Node node) {
        Node above = node;
        while (above != null && above.isVisible()) {
            above = above.getParent();
        }
        return above;
    }
}

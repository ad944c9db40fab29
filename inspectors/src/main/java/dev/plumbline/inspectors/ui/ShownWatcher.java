package dev.plumbline.inspectors.ui;

import javafx.beans.InvalidationListener;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;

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
        for (Node above = node; above != null; above = above.getParent()) {
            if (!above.isVisible()) {
                above.visibleProperty().removeListener(wake);
                above.visibleProperty().addListener(wake);
                return false;
            }
        }
        return node.getScene() != null;
    }
}

package dev.plumbline.inspectors.conditions;

import dev.plumbline.debug.check.Search;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;

/** A search of the run in the window. */
record Matches(Search search) implements Scan<Search.Found> {
    @Override
    public void take(Scene scene, Frame frame) {
        search.take(scene, frame);
    }

    @Override
    public Search.Found result() {
        return search.found();
    }
}

package dev.plumbline.editor.tool;

import dev.plumbline.inspectors.Workbench;

/** A gesture that shows an edit before it makes it. Cancelling it puts the document back. */
abstract class PreviewGesture implements Gesture {
    final Workbench bench;

    PreviewGesture(Workbench bench) {
        this.bench = bench;
    }

    @Override
    public void cancel() {
        bench.cancelPreview();
    }
}

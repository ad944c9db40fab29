package dev.plumbline.editor.tool;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Scene;

/** A gesture that previews one edit after another, each made from the scene as it was, and keeps the last as one step. */
abstract class EditGesture extends PreviewGesture {

    private final String name;
    private final Scene before;
    private Scene latest;

    EditGesture(Workbench bench, String name) {
        super(bench);
        this.name = name;
        before = bench.document().getValue();
        latest = before;
    }

    final Scene before() {
        return before;
    }

    final void show(Scene edited) {
        if (!edited.equals(latest)) {
            latest = edited;
            bench.preview(edited);
        }
    }

    @Override
    public boolean finish() {
        bench.edit(name, latest);
        return true;
    }
}

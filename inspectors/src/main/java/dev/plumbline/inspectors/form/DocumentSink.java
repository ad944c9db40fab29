package dev.plumbline.inspectors.form;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import java.util.function.UnaryOperator;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Where every form's changes end: they reach the editor only if the document stays valid. */
public final class DocumentSink implements Sink<Scene> {
    private final Workbench workbench;
    private @Nullable Scene beforeDrag;

    public DocumentSink(Workbench workbench) {
        this.workbench = workbench;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // A form hands back the same scene when nothing changed.
    public boolean send(Stage stage, String name, UnaryOperator<Scene> change) {
        boolean dragging = beforeDrag != null;
        Scene base = beforeDrag != null ? beforeDrag : workbench.scene();
        Scene edited = stage == Stage.CANCEL ? base : EditGate.apply(base, change);
        beforeDrag = stage == Stage.PREVIEW ? base : null;
        if (stage == Stage.PREVIEW) {
            workbench.preview(edited);
        } else if (edited != base) {
            workbench.edit(name, edited);
        } else if (dragging) {
            workbench.cancelPreview();
        }
        return true;
    }
}

package dev.plumbline.editor.model;

import dev.plumbline.editor.art.ArtLibrary;
import dev.plumbline.editor.art.ArtSet;
import dev.plumbline.editor.art.Disagreement;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import java.util.concurrent.Executor;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the paint of the art's distance from the collision up to date, in the background, while it is switched on. */
public final class DisagreementModel {
    private final Workbench workbench;
    private final ArtLibrary art;
    private final Worker worker;
    private final ObjectProperty<@Nullable Disagreement> paint = new SimpleObjectProperty<>();
    private final StringProperty status = new SimpleStringProperty("");
    private boolean on;

    DisagreementModel(Workbench workbench, ArtLibrary art, Executor uiThread) {
        this.workbench = workbench;
        this.art = art;
        worker = new Worker(uiThread);
    }

    public boolean isOn() {
        return on;
    }

    public void setOn(boolean wanted) {
        on = wanted;
        worker.cancel();
        paint.set(null);
        status.set(on ? "Measuring the art…" : "");
        follow();
    }

    /** Starts to measure the document as it is now. The old paint stays until that is done. */
    void follow() {
        if (on) {
            Scene scene = workbench.scene();
            ArtSet loaded = art.loaded().getValue();
            Disagreement before = paint.get();
            worker.next(
                    "Measuring the art",
                    progress -> new Disagreement(scene, loaded, before),
                    done -> show(done, ""),
                    why -> show(null, "The art cannot be measured: " + why));
        }
    }

    private void show(@Nullable Disagreement done, String words) {
        paint.set(done);
        status.set(words);
    }

    public ObservableValue<@Nullable Disagreement> paint() {
        return paint;
    }

    /** Why there is no paint although it is on, or "". */
    public ObservableValue<String> status() {
        return status;
    }

    public boolean isBusy() {
        return worker.isBusy();
    }
}

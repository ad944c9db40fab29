package dev.plumbline.editor.window;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Pose;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Pixel;
import dev.plumbline.editor.viewport.content.Extents;
import dev.plumbline.inspectors.ui.Renaming;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Item;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;

/** Renames the selected thing in a field beside it, so that the hands need not leave the viewport. */
final class NamePrompt {
    private NamePrompt() {}

    static void open(ViewportModel model, Region viewport) {
        Item item = Objects.requireNonNull(model.workbench().single());
        TextField field = Ui.named(new TextField(item.id()), "name-prompt");
        Label problem = Ui.problem();
        VBox box = Ui.styled(new VBox(field, problem), "name-prompt");
        Ui.holdKeys(box);
        Popup popup = new Popup();
        popup.getContent().add(box);
        popup.setAutoHide(true);
        field.setAccessibleText("Name");
        field.setOnAction(event -> Ui.attempt(problem, () -> {
            Renaming.thing(model.workbench(), item.id(), field.getText());
            popup.hide();
        }));

        Camera camera = model.camera().get();
        Bounds extent = Extents.of(model.picture(), List.of(item.id()), Pose.IDENTITY);
        Pixel at = extent == null ? null : camera.project(extent.centre());
        Point2D place = at != null && viewport.contains(at.x(), at.y())
                ? viewport.localToScreen(at.x(), at.y())
                : viewport.localToScreen(camera.width() / 2, camera.height() / 2);
        popup.show(viewport.getScene().getWindow(), place.getX() + 12, place.getY() + 12);
        field.requestFocus();
        field.selectAll();
    }
}

package dev.plumbline.inspectors.layers;

import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Ui;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The layers, their matrix, and the filter test of two selected things. */
public final class LayersPanel extends Panel {
    private @Nullable Stage large;

    public LayersPanel(Workbench workbench) {
        super(workbench, "layers");
        MatrixView matrix = new MatrixView(workbench);
        matrix.addTool(
                Ui.tool("enlarge-matrix", "arrow-expand", "Open the matrix in a window of its own", this::enlarge));
        VBox content = Ui.page(Ui.tall(matrix.node()), Rows.section("Layers", new LayerList(workbench).node()));
        ScrollPane scroll = Ui.scrolling(content);
        scroll.setFitToHeight(true);
        root.getChildren().addAll(Ui.tall(scroll), new FilterTraceView(workbench).node());
    }

    private void enlarge() {
        if (large == null) {
            MatrixView matrix = new MatrixView(workbench);
            VBox content = Ui.styled(Ui.panel("large-matrix"), "page");
            content.getChildren().add(Ui.tall(matrix.node()));
            Window owner = root.getScene().getWindow();
            Stage stage = new Stage();
            stage.initOwner(owner);
            stage.setTitle("Layer matrix");
            stage.setScene(new javafx.scene.Scene(content, 0.8 * owner.getWidth(), 0.85 * owner.getHeight()));
            stage.getScene().getStylesheets().setAll(root.getScene().getStylesheets());
            stage.getScene().setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ESCAPE) {
                    stage.hide();
                } else if (event.isShortcutDown()) {
                    // Undo and save belong to the editor's window.
                    root.fireEvent(event.copyFor(root, root));
                }
            });
            large = stage;
        }
        large.show();
        large.toFront();
    }
}

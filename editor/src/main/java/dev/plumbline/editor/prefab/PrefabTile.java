package dev.plumbline.editor.prefab;

import dev.plumbline.editor.viewport.render3d.ThumbnailQueue;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.edit.PrefabContents;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** One prefab in the browser: its picture, its name and how often it is placed. */
final class PrefabTile {
    /** The side of its picture. */
    static final int PIXELS = 72;

    private static final double WIDTH = 112;
    private static final int LETTERS_A_LINE = 15;

    private final String name;
    private final ImageView picture = new ImageView();
    private final FontIcon icon = Ui.icon("puzzle-outline");
    private final Label count = Ui.label("", "muted");
    private final VBox box;

    /** The bodies that the picture shows, or null if it is out of date. */
    private @Nullable List<Body> pictured;

    PrefabTile(String name) {
        this.name = name;
        picture.setFitWidth(PIXELS);
        picture.setFitHeight(PIXELS);
        StackPane frame = new StackPane(icon, picture, count);
        StackPane.setAlignment(count, Pos.TOP_RIGHT);
        frame.setMinHeight(PIXELS);
        Label title = Ui.label(inTwoLines(name), "name");
        title.setTextAlignment(TextAlignment.CENTER);
        box = Ui.styled(new VBox(frame, title), "prefab-tile");
        box.setPrefWidth(WIDTH);
        box.setFocusTraversable(true);
        box.setAccessibleRole(AccessibleRole.BUTTON);
        box.setAccessibleText(name);
        Tooltip.install(box, Ui.tooltip(name));
    }

    /** A label would break a name without spaces in the middle of a word. */
    private static String inTwoLines(String name) {
        int end = LETTERS_A_LINE;
        while (name.length() > LETTERS_A_LINE && end > 0 && "-_/ ".indexOf(name.charAt(end - 1)) < 0) {
            end--;
        }
        return end == 0 || end >= name.length() ? name : name.substring(0, end) + "\n" + name.substring(end);
    }

    VBox node() {
        return box;
    }

    void show(int instances, boolean inHand) {
        count.setText(instances == 0 ? "" : "×" + instances);
        Ui.mark(box, "in-hand", inHand);
    }

    void forgetPicture() {
        pictured = null;
    }

    /** Asks for a new picture if the prefab looks different. */
    void picture(Scene document, ThumbnailQueue pictures) {
        Scene alone = PrefabContents.open(document, name);
        List<Body> bodies = alone.bodies().stream()
                .map(body -> body.withShape(Shapes.expand(alone, body.shape())))
                .toList();
        if (!bodies.equals(pictured)) {
            pictured = bodies;
            pictures.request(name, () -> alone, image -> {
                picture.setImage(image);
                icon.setVisible(image == null);
            });
        }
    }
}

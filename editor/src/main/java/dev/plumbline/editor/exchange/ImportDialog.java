package dev.plumbline.editor.exchange;

import dev.plumbline.core.Vec3;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.inspectors.ui.Lists;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.art.ModelReader;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.text.Words;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Shows a file at its size beside a character, with its options and its losses, before it is imported. */
final class ImportDialog {
    private static final int LINES_OF_A_FAILURE = 4;
    private static final ButtonType ADD = new ButtonType("Add to the scene", ButtonBar.ButtonData.OK_DONE);
    private static final ButtonType OPEN = new ButtonType("Open as a new scene", ButtonBar.ButtonData.LEFT);

    /** @param source how it was read, with no parts yet */
    record Answer(Scene scene, List<Loss> losses, ImportedFile source, boolean asNewScene) {}

    private record Preview(Formats.Imported imported, Map<String, String> options, SizePicture picture) {}

    private final Path file;
    private final Importer importer;
    private final Worker jobs;
    private final Dialog<ButtonType> dialog;
    private final PauseTransition typing = new PauseTransition(Duration.millis(250));
    private final OptionFields options = new OptionFields(this::optionsChanged);
    private final CheckBox reference = Ui.named(new CheckBox("As reference art"), "as-reference");
    private final CheckBox art = Ui.named(new CheckBox("With its colours and textures"), "with-art");
    private final ImageView image = Ui.named(new ImageView(), "import-picture");
    private final Label character = Ui.label("▼ " + SizePicture.CHARACTER_HEIGHT + " m", "character-tag");
    private final Label size = Ui.named(Ui.label("", "heading"), "import-size");
    private final Label advice = Ui.named(Ui.note(""), "import-advice");
    private final Label problem = Ui.named(Ui.problem(), "import-problem");
    private final ListView<LossLine> losses = LossList.list();
    /** Counts the requests, so that a reading which ends late is dropped. */
    private final AtomicInteger wanted = new AtomicInteger();

    private @Nullable Preview preview;

    ImportDialog(Window owner, Worker jobs, Path file, Importer importer, Consumer<Answer> answered) {
        this.file = file;
        this.importer = importer;
        this.jobs = jobs;
        dialog = LossList.dialog(owner, "Import " + file.getFileName() + " (" + importer.title() + ")");
        options.show(importer, Map.of());
        dialog.getDialogPane().setContent(content());
        dialog.getDialogPane().getButtonTypes().addAll(OPEN, ButtonType.CANCEL, ADD);
        ButtonBar.setButtonUniformSize(dialog.getDialogPane().lookupButton(OPEN), false);
        reference.selectedProperty().addListener(changed -> optionsChanged());
        art.setSelected(importer instanceof ModelReader);
        Ui.show(art, art.isSelected());
        art.selectedProperty().addListener(changed -> optionsChanged());
        typing.setOnFinished(event -> read());
        dialog.setOnHidden(event -> {
            typing.stop();
            wanted.incrementAndGet();
            Preview shown = preview;
            if (shown != null && (ADD.equals(dialog.getResult()) || OPEN.equals(dialog.getResult()))) {

                Answer answer = new Answer(
                        shown.imported.scene(),
                        shown.imported.losses(),
                        new ImportedFile(file.toString(), importer.name(), shown.options, List.of()),
                        OPEN.equals(dialog.getResult()));
                Platform.runLater(() -> answered.accept(answer));
            }
        });
    }

    void show() {
        waitForReading();
        read();
        dialog.show();
    }

    private VBox content() {
        image.setFitWidth(SizePicture.WIDTH / 2.0);
        image.setFitHeight(SizePicture.HEIGHT / 2.0);
        Pane frame = Ui.styled(new Pane(image, character), "size-picture");
        frame.setMinSize(image.getFitWidth(), image.getFitHeight());
        frame.setMaxSize(image.getFitWidth(), image.getFitHeight());
        character.setVisible(false);
        VBox side = new VBox(
                4,
                options.node(),
                art,
                reference,
                Ui.note("Only what the file shows, with no colliders: drawn and snapped to, but never simulated"));
        side.setPrefWidth(270);
        HBox.setHgrow(side, Priority.ALWAYS);
        losses.setPrefHeight(Lists.heightOf(4));

        advice.setMinHeight(18);
        return Ui.styled(
                new VBox(8, new HBox(14, new VBox(6, frame, size, advice), side), problem, Ui.tall(losses)), "panel");
    }

    private void optionsChanged() {
        waitForReading();
        typing.playFromStart();
    }

    private void waitForReading() {
        wanted.incrementAndGet();
        adopt(null);
        size.setText("Reading…");
        losses.setPlaceholder(Ui.note(""));
    }

    private void read() {
        int request = wanted.get();
        Map<String, String> given = new HashMap<>(options.values());
        if (reference.isSelected()) {
            given.put(Transfer.REFERENCE, "yes");
        }
        if (art.isSelected()) {
            given.put(Transfer.ART, "yes");
        }
        jobs.start(
                "Reading " + file.getFileName(),
                progress -> {
                    Formats.Imported imported = Formats.importFile(file, importer.name(), given);
                    if (request != wanted.get()) {
                        throw new CancellationException();
                    }
                    Solids.prepare(imported.scene(), progress::reached);
                    return new Preview(imported, given, new SizePicture(imported.scene()));
                },
                read -> {
                    if (request == wanted.get()) {
                        adopt(read);
                        describe(read);
                    }
                },
                why -> {
                    if (request == wanted.get()) {
                        size.setText("It cannot be read");
                        advice.setText("");
                        Ui.show(losses, false);
                        problem.setText(firstLines(why));
                    }
                });
    }

    private static String firstLines(String text) {
        List<String> lines = text.lines().toList();
        int more = lines.size() - LINES_OF_A_FAILURE;
        return String.join("\n", lines.subList(0, Math.min(lines.size(), LINES_OF_A_FAILURE)))
                + (more > 0 ? "\nand " + more + " more" : "");
    }

    private void adopt(@Nullable Preview read) {
        preview = read;
        image.setOpacity(read == null ? 0.35 : 1);
        List.of(ADD, OPEN)
                .forEach(button -> dialog.getDialogPane().lookupButton(button).setDisable(read == null));
    }

    private void describe(Preview read) {
        SizePicture picture = read.picture;
        WritableImage drawn = new WritableImage(SizePicture.WIDTH, SizePicture.HEIGHT);
        drawn.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        SizePicture.WIDTH,
                        SizePicture.HEIGHT,
                        PixelFormat.getIntArgbInstance(),
                        picture.pixels,
                        0,
                        SizePicture.WIDTH);
        image.setImage(drawn);
        character.relocate(picture.head.x() / 2 - 5, Math.max(0, picture.head.y() / 2 - 20));
        character.setVisible(true);
        problem.setText("");
        Ui.show(losses, true);
        losses.setPlaceholder(Ui.note("Nothing is lost."));
        losses.getItems().setAll(LossLine.fold(read.imported.losses()));
        // Enter fires the button that has the focus, which went to another while this one was disabled.
        // A small file is read before anything has the focus, which would then go to the first button.
        Node focused = dialog.getDialogPane().getScene().getFocusOwner();
        if (focused == null || focused instanceof Button) {
            dialog.getDialogPane().lookupButton(ADD).requestFocus();
        }
        Vec3 metres = picture.bounds == null ? Vec3.ZERO : picture.bounds.size();
        size.setText(Words.count(read.imported.scene().bodies().size(), "body") + ", " + Words.length(metres.x())
                + " × " + Words.length(metres.z()) + " and " + Words.length(metres.y()) + " high");
        boolean scalable =
                importer.options().stream().anyMatch(option -> option.name().equals("scale"));
        double longest = metres.maxComponent();
        advice.setText(
                scalable && longest > 500 && !read.options.containsKey("scale")
                        ? "If the file is in centimetres its scale is 0.01, and in millimetres 0.001."
                        : "");
    }
}

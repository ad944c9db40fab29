package dev.plumbline.editor.window;

import dev.plumbline.editor.document.FileFilters;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.inspectors.ui.Modals;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.FileChooser.ExtensionFilter;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks the user with dialogs that belong to a window. */
class Dialogs implements Prompts {
    private static final int LONGEST_PLAIN_MESSAGE = 600;

    private final Window owner;

    Dialogs(Window owner) {
        this.owner = owner;
    }

    @Override
    public final void ask(String question, String detail, Choice... choices) {
        show(alert(Alert.AlertType.CONFIRMATION, question), detail, choices, ButtonType.CANCEL);
    }

    @Override
    public final void fail(String what, String why, Choice... choices) {
        show(alert(Alert.AlertType.ERROR, what), why, choices, choices.length == 0 ? ButtonType.OK : ButtonType.CLOSE);
    }

    private static void show(Alert alert, String text, Choice[] choices, ButtonType leave) {
        if (text.length() <= LONGEST_PLAIN_MESSAGE) {
            alert.setContentText(text);
        } else {
            TextArea list = new TextArea(text);
            list.setEditable(false);
            list.setWrapText(true);
            list.setPrefSize(640, 240);
            alert.getDialogPane().setContent(list);
            alert.setResizable(true);
        }
        Map<ButtonType, Runnable> actions = new LinkedHashMap<>();
        for (Choice choice : choices) {
            ButtonBar.ButtonData role = actions.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT;
            actions.put(new ButtonType(choice.text(), role), choice.action());
        }
        alert.getButtonTypes().setAll(actions.keySet());
        alert.getButtonTypes().add(leave);
        alert.setOnHidden(event -> Platform.runLater(actions.getOrDefault(alert.getResult(), () -> {})));
        alert.show();
    }

    private Alert alert(Alert.AlertType type, String header) {
        Alert alert = new Alert(type);
        Modals.setUp(alert, owner, header);
        alert.getDialogPane().setMinSize(460, Region.USE_PREF_SIZE);
        return alert;
    }

    @Override
    public void chooseToOpen(@Nullable Path folder, Consumer<Path> chosen) {
        FileChooser chooser = chooser("Open a scene, a recording or a trace", folder, FileFilters.RUNS);
        chooser.getExtensionFilters().add(new ExtensionFilter("All files", "*"));
        answer(chooser::showOpenDialog, chosen);
    }

    @Override
    public void chooseToSave(@Nullable Path folder, String name, Consumer<Path> chosen) {
        FileChooser chooser = chooser("Save the scene", folder, FileFilters.SCENES);
        chooser.setInitialFileName(name);
        answer(chooser::showSaveDialog, chosen);
    }

    @Override
    public void chooseOther(
            String title,
            @Nullable Path folder,
            @Nullable String name,
            Map<String, List<String>> kinds,
            Consumer<Path> chosen) {
        FileChooser chooser = chooser(title, folder, kinds);

        chooser.setInitialFileName(name);
        answer(name == null ? chooser::showOpenDialog : chooser::showSaveDialog, chosen);
    }

    @Override
    public void chooseFolder(String title, @Nullable Path folder, Consumer<Path> chosen) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder == null ? null : folder.toFile());
        answer(chooser::showDialog, chosen);
    }

    private void answer(Function<@Nullable Window, @Nullable File> show, Consumer<Path> chosen) {
        File file = Modals.choose(owner, show);
        if (file != null) {
            chosen.accept(file.toPath());
        }
    }

    private static FileChooser chooser(String title, @Nullable Path folder, Map<String, List<String>> kinds) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(folder == null ? null : folder.toFile());

        // On Linux a pattern heeds letter case.
        kinds.forEach((kind, extensions) -> chooser.getExtensionFilters()
                .add(new ExtensionFilter(
                        kind,
                        extensions.stream()
                                .flatMap(one -> Stream.of("*." + one, "*." + one.toUpperCase(Locale.ROOT)))
                                .toList())));
        return chooser;
    }
}

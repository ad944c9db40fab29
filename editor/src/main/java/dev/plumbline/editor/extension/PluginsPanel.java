package dev.plumbline.editor.extension;

import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.plugin.PluginProblem;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What is wrong with the plugins, where they are looked for, and the behaviours that they offer. */
final class PluginsPanel {
    private final VBox root = Ui.panel("plugins");
    private final VBox problems = Ui.named(Ui.fields(), "plugin-problems");
    private final FlowPane behaviours = new FlowPane(6, 4);
    private final Label place = Ui.note("");

    PluginsPanel() {
        ScrollPane scroll = Ui.scrolling(Ui.page(problems, behaviours, place));
        VBox.setVgrow(scroll, Priority.ALWAYS);
        root.getChildren().add(scroll);
    }

    Region node() {
        return root;
    }

    void show(@Nullable Path folder, List<Behaviour> installed, Consumer<String> add) {
        place.setText(
                folder == null
                        ? "No plugin folder is in use."
                        : "Jars and .java files in " + folder + " are loaded whenever they are saved.");
        behaviours.getChildren().setAll(Ui.label("Add a behaviour:", "muted"));
        for (Behaviour behaviour : installed) {
            String name = behaviour.name();
            String help = behaviour.description().isEmpty() ? "Add it to the scene" : behaviour.description();
            behaviours.getChildren().add(Ui.button(name, help, () -> add.accept(name)));
        }
    }

    void show(List<PluginProblem> wrong) {
        problems.getChildren().clear();
        for (PluginProblem problem : wrong) {
            Label line = Ui.problem();
            line.setText(
                    problem.plugin() + (problem.line() > 0 ? ", line " + problem.line() : "") + ": " + problem.cause());
            problems.getChildren().add(line);
        }
        Ui.show(problems, !wrong.isEmpty());
    }
}

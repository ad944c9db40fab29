package dev.plumbline.editor.window;

import dev.plumbline.editor.tool.FitOptions;
import dev.plumbline.editor.tool.FitTool;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Form;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.field.Unit;
import dev.plumbline.scene.fit.FitSettings;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The fit tool's settings, with its count and its progress. */
final class FitPanel {
    private static final int FIRST_CAP = 8;

    private FitPanel() {}

    static Region of(FitTool tool) {
        Input<FitOptions> fields = form().create(new SettingSink<>(tool.options()::get, tool.options()::set));
        Label summary = Ui.named(Ui.label(""), "fit-summary");
        summary.setWrapText(true);
        summary.setMinHeight(Region.USE_PREF_SIZE);
        ProgressBar bar = Ui.named(new ProgressBar(), "fit-progress");
        bar.progressProperty().bind(tool.progress());
        bar.setMaxWidth(Double.MAX_VALUE);
        Button apply =
                Ui.barButton("fit-apply", "Apply", "Put the colliders into the scene   Shift+Enter", tool::apply);
        Button stop = Ui.barButton("fit-stop", "Stop", "Cancel the fit", tool::stop);
        Button again = Ui.barButton("fit-again", "Fit again", "Start the fit again", tool::refit);
        VBox panel = Ui.panel("fit");
        panel.getChildren()
                .add(Ui.tall(
                        Ui.scrolling(Ui.page(fields.node(), Ui.line(apply, stop, again, Ui.growing(bar)), summary))));
        Ui.whileShown(
                panel,
                () -> {
                    FitTool.Status status = tool.status().getValue();
                    fields.show().accept(List.of(tool.options().get()));
                    summary.setText(status.text());
                    apply.setDisable(status.stage() != FitTool.Stage.READY);
                    Ui.show(stop, status.stage() == FitTool.Stage.WORKING);
                    Ui.show(bar, status.stage() == FitTool.Stage.WORKING);
                    Ui.show(again, status.stage() == FitTool.Stage.STOPPED);
                },
                tool.options(),
                tool.status());
        return panel;
    }

    private static Form<FitOptions> form() {
        Form<FitSettings> cap = Rows.column(
                Fields.<FitSettings>flag(
                        "Cap the parts",
                        "Keep to a number of parts, even if the tolerance has to give way.",
                        FitPanel::isCapped,
                        (old, on) -> old.withMaxParts(on ? FIRST_CAP : FitSettings.MOST_PARTS)),
                Fields.count("Most parts", "For each body.", FitSettings::maxParts, FitSettings::withMaxParts)
                        .when(FitPanel::isCapped));
        return Rows.column(
                Fields.choice(
                        "Make",
                        FitOptions.Form.class,
                        "What the collider is made of.",
                        FitOptions::form,
                        FitOptions::withForm),
                Fields.choice(
                        "From",
                        FitOptions.Scope.class,
                        "All of the selection, or the loose parts or flat faces that you click.",
                        FitOptions::scope,
                        FitOptions::withScope),
                length(
                        "Tolerance",
                        "How far the collider may be from the art.",
                        FitSettings::tolerance,
                        FitSettings::withTolerance),
                length(
                        "Probe radius",
                        "Only places that a ball of this radius can get to count. A larger one closes gaps.",
                        FitSettings::probe,
                        FitSettings::withProbe),
                setting(Fields.count(
                                "Most points", "For each hull.", FitSettings::maxPoints, FitSettings::withMaxPoints))
                        .when(options -> options.form() != FitOptions.Form.SIMPLER_MESH),
                setting(cap).when(options -> options.form() == FitOptions.Form.FEWEST_PARTS),
                Fields.flag(
                        "Keep as art",
                        "A body that has no art keeps its mesh, as art that rides on it.",
                        FitOptions::keepsLooks,
                        FitOptions::withKeepsLooks),
                Fields.flag(
                                "Make dynamic",
                                "The bodies become dynamic too.",
                                FitOptions::dynamic,
                                FitOptions::withDynamic)
                        .when(options -> options.form() != FitOptions.Form.SIMPLER_MESH));
    }

    private static boolean isCapped(FitSettings settings) {
        return settings.maxParts() < FitSettings.MOST_PARTS;
    }

    private static Form<FitOptions> length(
            String label,
            String help,
            Function<FitSettings, Double> get,
            BiFunction<FitSettings, Double, FitSettings> set) {
        return setting(Fields.number(label, Unit.METRES, help, get, set));
    }

    private static Form<FitOptions> setting(Form<FitSettings> form) {
        return form.of(FitOptions::settings, FitOptions::withSettings);
    }
}

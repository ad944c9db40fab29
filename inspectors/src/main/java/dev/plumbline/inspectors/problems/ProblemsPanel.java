package dev.plumbline.inspectors.problems;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.inspectors.FileWarning;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.conditions.CheckEdits;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Pointing;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** What is wrong with the level: the static rules' findings, which follow each edit, and those of the last exploration. */
public final class ProblemsPanel extends Panel {
    private final RowList<Finding> list = new RowList<>("finding-list", this::newRow, Ui.FIRST_FOCUS);
    private final Label status = Ui.status("problems-status");
    private final Label problem = Ui.problem();
    private final Label empty = Ui.note("");
    private final Label text = Ui.named(Ui.styled(Ui.note(""), "step"), "finding-text");
    private final ToggleButton accepted =
            Ui.toggle("show-accepted", "", "List the findings that have been accepted too", false);
    private final Button fix = button("fix-finding", "", "Mend it, as one undo step (F)", this::fix);
    private final Button accept = button(
            "accept-finding",
            "",
            "An accepted finding is saved in the scene, and no longer reported (A)",
            this::accept);
    private final Button play = button("play-witness", "Play it", "Play the inputs that show it (P)", this::play);
    private final Button keep =
            button("keep-witness", "Keep as a check", "Add a check that fails until it is mended", this::keep);
    private final Button find = button(
            "find-file",
            "Find it…",
            "Say where the file is now",
            finding -> warningOf(finding).ifPresent(warning -> warning.find().run()));
    private final Worker rules = new Worker();
    private final Pointing pointing;
    private final Region details;
    private final Explorer explorer;
    private List<Finding> found = List.of();

    /** The document that the rules have last been through. */
    private Scene examined = Scene.empty();

    public ProblemsPanel(Workbench workbench) {
        super(workbench, "problems");
        pointing = new Pointing(workbench, root);
        explorer = new Explorer(workbench, this::show, problem::setText);
        workbench.view().openings().addListener((property, before, now) -> found = List.of());
        workbench.view().fileWarnings().addListener((property, before, now) -> show());
        list.node().setPlaceholder(empty);
        list.onCursor(this::pick);
        list.onOpen(finding -> pick());
        list.onKey(KeyCode.F, fix::fire);
        list.onKey(KeyCode.A, accept::fire);
        list.onKey(KeyCode.P, play::fire);
        accepted.setOnAction(event -> show());
        details = Ui.styled(Ui.scrolling(Ui.page(new FlowPane(5, 5, find, fix, play, keep, accept), text)), "aside");
        details.prefWidthProperty().bind(root.widthProperty().multiply(0.4));
        HBox sides = Ui.sides(Ui.growing(list.node()), details);
        root.getChildren().addAll(Ui.bar(explorer.node(), status, accepted), problem, sides);
        Ui.whileShown(root, this::examine, workbench.document());
    }

    private Button button(String id, String label, String help, Consumer<Finding> action) {
        Button button = Ui.button(
                label, help, () -> list.withCurrent(finding -> Ui.attempt(problem, () -> action.accept(finding))));
        button.managedProperty().bind(button.visibleProperty());
        button.disableProperty().bind(button.visibleProperty().not());
        return Ui.named(button, id);
    }

    private Scene scene() {
        return workbench.scene();
    }

    private Stream<FileWarning> warnings() {
        return workbench.view().fileWarnings().get().stream();
    }

    private Optional<FileWarning> warningOf(Finding finding) {
        return warnings().filter(warning -> warning.finding().equals(finding)).findFirst();
    }

    private RowList.Row<Finding> newRow() {
        FontIcon icon = Ui.icon(Ui.BLANK_ICON, "kind");
        Label kind = Ui.label("", "purpose", "wide");
        Label words = Ui.growing(Ui.label("", "name"));
        HBox line = Ui.line(icon, kind, words);
        return new RowList.Row<>(line, finding -> {
            boolean meant = finding.isAcceptedIn(scene());
            Ui.setIcon(icon, meant ? "check" : "alert");
            Ui.mark(line, "warning", !meant);
            Ui.mark(line, "dimmed", meant);
            kind.setText(finding.kind().replace('-', ' '));
            words.setText(finding.text());
        });
    }

    private void examine() {
        Scene scene = scene();
        problem.setText("");
        rules.cancel();
        rules.next(
                "level rules",
                progress -> LevelRules.check(scene),
                findings -> {
                    examined = scene;
                    found = findings;
                    show();
                },
                why -> problem.setText(Words.sentence(why)));
        show();
    }

    private void show() {
        Scene scene = scene();
        Finding chosen = list.current();
        List<Finding> all = withAccepted(
                Stream.of(warnings().map(FileWarning::finding), explorer.findings().stream(), found.stream())
                        .flatMap(some -> some)
                        .toList(),
                scene);
        List<Finding> open =
                all.stream().filter(finding -> !finding.isAcceptedIn(scene)).toList();
        List<Finding> shown = accepted.isSelected() ? all : open;
        list.show(shown);
        list.setCursor(
                chosen == null
                        ? -1
                        : IntStream.range(0, shown.size())
                                .filter(i -> shown.get(i).kind().equals(chosen.kind())
                                        && shown.get(i).ids().equals(chosen.ids()))
                                .boxed()
                                .min(Comparator.comparingDouble(
                                        i -> shown.get(i).position().distanceTo(chosen.position())))
                                .orElse(-1));
        status.setText(
                (rules.isBusy() ? "Looking… " : Words.count(open.size(), "finding") + ". ") + explorer.refresh());
        accepted.setText((all.size() - open.size()) + " accepted");
        Ui.show(accepted, all.size() > open.size());
        empty.setText(rules.isBusy() ? "" : "Nothing has been found.");
        pointing.follow(showChosen());
    }

    /** What was accepted and is not found just now is listed too, so that it can be taken out of the scene. */
    private static List<Finding> withAccepted(List<Finding> findings, Scene scene) {
        Stream<Finding> unseen = scene.accepted().stream()
                .filter(each -> {
                    Scene alone = scene.withAccepted(List.of(each));
                    return findings.stream().noneMatch(finding -> finding.isAcceptedIn(alone));
                })
                .map(each -> Finding.of(each.kind(), each.note(), each.position(), List.of()));
        return Stream.concat(findings.stream(), unseen).toList();
    }

    private Highlight showChosen() {
        Finding finding = list.current();
        Ui.show(details, finding != null);
        if (finding == null) {
            return Highlight.NONE;
        }
        Finding.Fix repair = finding.fix();
        text.setText(Words.sentence(finding.text()));
        // A fix is worked out from one document, and would undo what has been changed since.
        fix.setVisible(repair != null && (found.contains(finding) ? examined.equals(scene()) : explorer.isCurrent()));
        fix.setText(repair == null ? "" : repair.label());
        find.setVisible(warningOf(finding).isPresent());
        play.setVisible(finding.witness() != null);
        keep.setVisible(finding.witness() != null);
        accept.setText(finding.isAcceptedIn(scene()) ? "Report again" : "Accept");
        return new Highlight(finding.kind().replace('-', ' '), finding.ids(), List.of(finding.position()), Vec3.ZERO);
    }

    private void pick() {
        pointing.take(showChosen());
        Finding finding = list.current();
        if (finding != null) {
            // A finding is about where things start.
            workbench.playback().pauseAt(0);
            workbench.select(finding.ids().stream()
                    .filter(id -> scene().find(id) != null)
                    .limit(1)
                    .toList());
            workbench.frameInViewport(finding.position());
        }
    }

    private void fix(Finding finding) {
        Finding.Fix repair = Objects.requireNonNull(finding.fix());
        workbench.edit(repair.label(), EditGate.apply(scene(), repair.edit()));
    }

    private void accept(Finding finding) {
        boolean on = !finding.isAcceptedIn(scene());
        workbench.edit((on ? "Accept: " : "Report again: ") + finding.text(), finding.setAccepted(scene(), on));
    }

    private void play(Finding finding) {
        Witness witness = Objects.requireNonNull(finding.witness());
        workbench.playback().replay(witness.actions());
        workbench.select(witness.character());
        workbench.playback().playing().set(true);
    }

    private void keep(Finding finding) {
        Witness witness = Objects.requireNonNull(finding.witness());
        CheckEdits.add(
                workbench, witness.asCheck("no " + finding.kind() + " at " + Words.coordinates(finding.position())));
    }
}

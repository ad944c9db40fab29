package dev.plumbline.inspectors.problems;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.LevelRules;
import dev.plumbline.debug.audit.Witness;
import dev.plumbline.inspectors.FileWarning;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.conditions.CheckEdits;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Pointing;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.EditGate;
import dev.plumbline.scene.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** What is wrong with the level: the static rules' findings, which follow each edit, and those of the last exploration. */
public final class ProblemsPanel extends Panel {
    /** In pixels. */
    private static final double BUTTON_WIDTH = 96;

    private static final double FILTER_WIDTH = 130;
    private static final double INDENT = 16;

    private final RowList<Listing.Line> list = new RowList<>("finding-list", this::newRow, Ui.FIRST_FOCUS);
    private final Label status = Ui.status("problems-status");
    private final Label problem = Ui.problem();
    private final Label empty = Ui.note("");
    private final Label text = Ui.named(Ui.styled(Ui.note(""), "step"), "finding-text");
    private final ToggleButton accepted =
            Ui.toggle("show-accepted", "", "List the findings that have been accepted too", false);
    private final ToggleButton muted = Ui.toggle("show-muted", "", "List the findings of muted kinds too", false);
    private final ToggleButton grouped = Ui.toggle("group-findings", "Group", "Group the findings by kind", false);
    private final TextField search = Ui.named(Ui.search("Filter"), "finding-search");
    private final Button mute = Ui.named(
            Ui.button("", "Findings of a muted kind are counted and not listed, in every scene (M)", this::mute),
            "mute-kind");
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
    private final Input<String> kinds;
    private final Set<String> folded = new HashSet<>();
    private final Explorer explorer;
    private List<Finding> found = List.of();
    private List<Finding> all = List.of();
    private String kind = Listing.ALL;

    /** The document that the rules have last been through. */
    private Scene examined = Scene.empty();

    public ProblemsPanel(Workbench workbench) {
        super(workbench, "problems");
        pointing = new Pointing(workbench, root);
        explorer = new Explorer(workbench, this::show, problem::setText);
        kinds = Controls.chooser(this::kinds, this::describe, chosen -> {
            kind = chosen;
            show();
        });
        workbench.view().openings().addListener((property, before, now) -> {
            found = List.of();
            kind = Listing.ALL;
            search.clear();
        });
        workbench.view().fileWarnings().addListener((property, before, now) -> show());
        workbench.view().mutedKinds().addListener((property, before, now) -> show());
        search.textProperty().addListener((property, before, now) -> show());
        list.node().setPlaceholder(empty);
        list.onCursor(this::pick);
        list.onOpen(line -> {
            if (line.finding() == null) {
                fold(line.kind());
            }
            pick();
        });
        list.onKey(KeyCode.F, fix::fire);
        list.onKey(KeyCode.A, accept::fire);
        list.onKey(KeyCode.P, play::fire);
        list.onKey(KeyCode.M, mute::fire);
        List.of(accepted, muted, grouped).forEach(toggle -> toggle.setOnAction(event -> show()));
        // The buttons that every finding has come first and keep their width, so that none moves under the pointer.
        List.of(accept, mute).forEach(button -> button.setPrefWidth(BUTTON_WIDTH));
        accept.managedProperty().unbind();
        accept.setManaged(true);
        Region details = Ui.styled(
                Ui.scrolling(Ui.page(new FlowPane(5, 5, accept, mute, play, keep, fix, find), text)), "aside");
        details.prefWidthProperty().bind(root.widthProperty().multiply(0.45));
        HBox sides = Ui.sides(Ui.growing(list.node()), details);
        HBox.setHgrow(search, Priority.NEVER);
        search.setPrefWidth(FILTER_WIDTH);
        Ui.named(kinds.node(), "finding-kind").setPrefWidth(FILTER_WIDTH);
        root.getChildren()
                .addAll(
                        Ui.bar(explorer.node(), status, muted, accepted, kinds.node(), search, grouped),
                        problem,
                        sides);
        Ui.whileShown(root, this::examine, workbench.document());
    }

    private Button button(String id, String label, String help, Consumer<Finding> action) {
        Button button = Ui.button(
                label,
                help,
                () -> Optional.ofNullable(chosen())
                        .ifPresent(finding -> Ui.attempt(problem, () -> action.accept(finding))));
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

    private @Nullable Finding chosen() {
        Listing.Line line = list.current();
        return line == null ? null : line.finding();
    }

    private boolean isMuted(String one) {
        return workbench.view().mutedKinds().get().contains(one);
    }

    private List<String> kinds() {
        return Stream.concat(Stream.of(Listing.ALL), all.stream().map(Finding::kind))
                .distinct()
                .sorted()
                .toList();
    }

    private String describe(String one) {
        long count = all.stream().filter(finding -> finding.kind().equals(one)).count();
        return one.equals(Listing.ALL)
                ? "All kinds"
                : Words.ofCode(one) + " (" + count + (isMuted(one) ? ", muted)" : ")");
    }

    private RowList.Row<Listing.Line> newRow() {
        FontIcon icon = Ui.icon(Ui.BLANK_ICON, "kind");
        Label name = Ui.label("", "purpose", "wide");
        Label words = Ui.growing(Ui.label("", "name"));
        HBox row = Ui.line(icon, name, words);
        return new RowList.Row<>(row, line -> {
            Finding finding = line.finding();
            boolean meant = finding != null && finding.isAcceptedIn(scene());
            boolean quiet = isMuted(line.kind());
            if (finding == null) {
                Ui.setIcon(icon, folded.contains(line.kind()) ? "chevron-right" : "chevron-down");
                words.setText(Words.count(line.count(), "finding"));
            } else {
                Ui.setIcon(icon, meant ? "check" : quiet ? "bell-off-outline" : "alert");
                words.setText(finding.text());
            }
            icon.setOnMousePressed(finding == null ? event -> fold(line.kind()) : null);
            icon.setPickOnBounds(true);
            HBox.setMargin(icon, new Insets(0, 0, 0, finding != null && grouped.isSelected() ? INDENT : 0));
            Ui.mark(row, "warning", finding != null && !meant && !quiet);
            Ui.mark(row, "dimmed", meant || quiet);
            Ui.mark(name, "decision", finding == null);
            Ui.show(name, finding == null || !grouped.isSelected());
            name.setText(Words.ofCode(line.kind()));
        });
    }

    private void fold(String one) {
        if (!folded.remove(one)) {
            folded.add(one);
        }
        show();
    }

    private void mute() {
        list.withCurrent(line -> ViewState.toggle(workbench.view().mutedKinds(), List.of(line.kind())));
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
        Listing.Line chosen = list.current();
        all = withAccepted(
                Stream.of(warnings().map(FileWarning::finding), explorer.findings().stream(), found.stream())
                        .flatMap(some -> some)
                        .toList(),
                scene);
        Listing listing = Listing.of(
                all,
                finding -> finding.isAcceptedIn(scene),
                new Listing.Filter(
                        kind,
                        search.getText(),
                        workbench.view().mutedKinds().get(),
                        muted.isSelected() || !kind.equals(Listing.ALL),
                        accepted.isSelected(),
                        grouped.isSelected(),
                        folded));
        list.show(listing.lines());
        list.setCursor(chosen == null ? -1 : listing.nearest(chosen));
        status.setText((rules.isBusy() ? "Looking…" : listing.summary()) + " " + explorer.refresh());
        kinds.show().accept(List.of(kind));
        accepted.setText(listing.accepted() + " accepted");
        Ui.show(accepted, listing.accepted() > 0);
        muted.setText(listing.muted() + " muted");
        Ui.show(muted, listing.muted() > 0);
        empty.setText(rules.isBusy() ? "" : listing.whyEmpty());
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
        Listing.Line line = list.current();
        Finding finding = chosen();
        mute.setVisible(line != null);
        mute.setText(line != null && isMuted(line.kind()) ? "Unmute kind" : "Mute kind");
        if (finding == null) {
            List.of(accept, fix, find, play, keep).forEach(button -> button.setVisible(false));
            text.setText(list.items().isEmpty() ? "" : "Pick a finding to see its place and what can be done.");
            return Highlight.NONE;
        }
        accept.setVisible(true);
        Finding.Fix repair = finding.fix();
        text.setText(Words.sentence(finding.text()));
        // A fix is worked out from one document, and would undo what has been changed since.
        fix.setVisible(repair != null && (found.contains(finding) ? examined.equals(scene()) : explorer.isCurrent()));
        fix.setText(repair == null ? "" : repair.label());
        find.setVisible(warningOf(finding).isPresent());
        play.setVisible(finding.witness() != null);
        keep.setVisible(finding.witness() != null);
        accept.setText(finding.isAcceptedIn(scene()) ? "Report again" : "Accept");
        return new Highlight(Words.ofCode(finding.kind()), finding.ids(), List.of(finding.position()), Vec3.ZERO);
    }

    private void pick() {
        pointing.take(showChosen());
        Finding finding = chosen();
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
        workbench.watch(Objects.requireNonNull(finding.witness()));
    }

    private void keep(Finding finding) {
        Witness witness = Objects.requireNonNull(finding.witness());
        CheckEdits.add(
                workbench, witness.asCheck("no " + finding.kind() + " at " + Words.coordinates(finding.position())));
    }
}

package dev.plumbline.inspectors.conditions;

import dev.plumbline.debug.CheckResult;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.RunChecks;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Fields;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.form.Sink;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.Condition;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.javafx.FontIcon;

/** Edits the run's checks, and runs them in the background whenever the document or a script changes. */
public final class ChecksPanel extends Panel {
    private final RowList<Check> list = new RowList<>("check-list", this::newRow, Ui.FIRST_FOCUS);
    private final Label status = Ui.status("checks-status");
    private final Label outcome = Ui.named(Ui.note(""), "check-outcome");
    private final Worker worker = new Worker();
    private final ConditionField condition;
    private final Input<Check> fields;
    private final Region form;
    private final Button add;
    private final Button delete;
    private final Button go;
    private final Button input = Ui.barButton(
            "check-input",
            "",
            "A check's own actions take the place of the scene's on the same targets",
            this::changeInput);
    private final Map<Check, CheckResult> results = new HashMap<>();
    private List<?> judgedCode = List.of();

    public ChecksPanel(Workbench workbench) {
        super(workbench, "checks");
        condition = new ConditionField(
                workbench, () -> workbench.playback().can(Run.Ability.EDIT), typed -> setText(typed.toString()));
        condition.field().setId("check-condition");
        condition.field().focusedProperty().addListener((property, before, focused) -> {
            if (!focused && condition.problem().getText().isEmpty()) {
                Ui.attempt(condition.problem(), () -> setText(condition.field().getText()));
            }
        });
        fields = Rows.column(
                        Rows.row("Name", "What it claims, in words.", Controls.text(""))
                                .of(
                                        Check::name,
                                        (old, name) -> new Check(
                                                name, old.kind(), old.condition(), old.ticks(), old.actions())),
                        Fields.choice(
                                "Holds",
                                Check.Kind.class,
                                "At every tick, at none, or at one at least.",
                                Check::kind,
                                (Check old, Check.Kind kind) ->
                                        new Check(old.name(), kind, old.condition(), old.ticks(), old.actions())),
                        Fields.count(
                                "Up to tick",
                                "The last tick that it looks at.",
                                Check::ticks,
                                (Check old, Integer ticks) ->
                                        new Check(old.name(), old.kind(), old.condition(), ticks, old.actions())))
                .create(this::send);
        HBox conditionLine = Ui.styled(new HBox(Ui.label("Condition", "field-label"), condition.field()), "field-line");
        form = Ui.styled(
                Ui.growing(Ui.scrolling(Ui.page(conditionLine, condition.problem(), outcome, fields.node()))), "aside");
        add = Ui.barButton(
                "add-check", "Add a check", "A claim about the run, which the check command can test too", this::add);
        delete = Ui.tool("delete-check", "delete-outline", "Delete the check", this::delete);
        go = Ui.barButton(
                "open-check",
                "",
                "Show the run at the tick that decided it (Enter)",
                () -> list.withCurrent(this::open));
        list.node()
                .setPlaceholder(
                        Ui.note("A check says what must always, never or eventually happen. There are none yet."));
        list.onCursor(this::showChosen);
        list.onOpen(this::open);
        list.onDelete(this::delete);
        HBox sides = Ui.sides(Ui.growing(list.node()), form);
        root.getChildren().addAll(Ui.bar(add, delete, status, input, go), sides);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.view().pluginLoads(),
                workbench.playback().debug().checks().all(),
                workbench.playback().debug().status());
        Ui.whileShown(root, this::showOutcome, workbench.playback().liveInput());
    }

    private List<Check> checks() {
        return CheckEdits.all(workbench);
    }

    private RowList.Row<Check> newRow() {
        FontIcon icon = Ui.icon(Ui.BLANK_ICON, "kind");
        Label name = Ui.growing(Ui.label("", "name"));
        Label verdict = Ui.whole(Ui.label("", "muted"));
        HBox line = Ui.line(icon, name, verdict);
        return new RowList.Row<>(line, check -> {
            CheckResult result = results.get(check);
            name.setText(check.name());
            verdict.setText(
                    result == null
                            ? (worker.isBusy() ? "running" : "not run")
                            : result.passed() ? "passes" : "fails at tick " + result.tick());
            Ui.setIcon(icon, result == null ? "timer-sand" : result.passed() ? "check-circle" : "close-circle");
            Ui.mark(line, "enter", result != null && result.passed());
            Ui.mark(line, "exit", result != null && !result.passed());
        });
    }

    private void refresh() {
        List<Check> checks = checks();

        results.clear();
        status.setText(checks.isEmpty() ? "" : "Running…");
        Callable<List<CheckResult>> judging = workbench.playback().onReplica(run -> CheckResult.of(run, checks));
        // A behaviour that hangs costs a thread for each run that is cancelled, and a drag would cancel dozens. So its
        // run is left to end or to be found hung, unless the behaviours themselves have changed.
        List<?> code = List.of(
                workbench.scene().behaviours(),
                workbench.view().pluginLoads().get(),
                workbench.view().openings().getValue());
        if (workbench.scene().behaviours().isEmpty() || !code.equals(judgedCode)) {
            worker.cancel();
        }
        judgedCode = code;
        worker.next("checks", progress -> judging.call(), this::show, this::fail);
        list.show(checks);
        list.refill();
        list.setCursor(Math.min(Math.max(0, list.cursor()), checks.size() - 1));
        showChosen();
    }

    private void fail(String why) {
        status.setText(Words.sentence(why));
        list.refill();
        showOutcome();
    }

    private void show(List<CheckResult> done) {
        if (worker.isBusy()) {
            // These are of an earlier document.
            return;
        }
        done.forEach(result -> results.put(result.check(), result));
        long failed = done.stream().filter(result -> !result.passed()).count();
        RunChecks kept = workbench.playback().debug().checks();
        String where = kept.all().getValue().isEmpty()
                ? ""
                : kept.fileName().isEmpty() ? ". Not kept, since the run has no file" : ". Kept in " + kept.fileName();
        status.setText(done.isEmpty() ? "" : (done.size() - failed) + " passed, " + failed + " failed" + where);
        list.refill();
        showOutcome();
    }

    private void showChosen() {
        Check check = list.current();
        Ui.show(form, check != null);
        delete.setDisable(check == null);
        if (check != null) {
            fields.show().accept(List.of(check));
            condition.setText(check.condition());
        }
        showOutcome();
    }

    private void showOutcome() {
        Check check = list.current();
        CheckResult result = results.get(check);
        int own = check == null ? 0 : check.actions().size();
        outcome.setText(
                (result == null ? (worker.isBusy() ? "Running…" : "It was not run.") : Words.sentence(result.text()))
                        + (own == 0 ? "" : " It plays " + Words.count(own, "action") + " of its own."));
        boolean live = !workbench.playback().liveInput().getValue().isEmpty();
        input.setText(live ? "Give it the live input" : "Drop its actions");
        Ui.show(input, check != null && (live || own > 0));
        Ui.show(go, result != null);
        go.setText(result == null ? "" : "Go to tick " + result.tick());
    }

    private void open(Check check) {
        CheckResult result = results.get(check);
        if (result != null) {
            if (!check.actions().isEmpty()) {
                workbench.playback().replay(check.actions());
            }
            workbench.playback().pauseAt(result.tick());
            workbench.select(Stream.concat(result.ids().stream(), Condition.parse(check.condition()).ids().stream())
                    .toList());
        }
    }

    private void add() {
        String selected = workbench.selectedMainBodies().stream()
                .filter(id -> Present.things(workbench.scene(), null).contains(id))
                .findFirst()
                .orElse(null);
        Ui.attempt(
                status,
                () -> CheckEdits.add(
                        workbench,
                        Check.Kind.NEVER,
                        selected == null ? "enter(*, *)" : Condition.spell(selected) + ".position.y < -10",
                        List.of()));
        list.setCursor(checks().size() - 1);
        list.reveal(list.cursor());
        showChosen();
        condition.field().requestFocus();
        condition.field().selectAll();
    }

    private void changeInput() {
        List<Action> own = CheckEdits.own(
                workbench.scene(), workbench.playback().liveInput().getValue());
        Ui.attempt(
                status,
                () -> send(
                        Sink.Stage.COMMIT,
                        "Change the actions",
                        old -> new Check(old.name(), old.kind(), old.condition(), old.ticks(), own)));
    }

    private void delete() {
        Check check = list.current();
        if (check != null) {
            List<Check> rest = new ArrayList<>(checks());
            rest.remove(list.cursor());
            Ui.attempt(status, () -> CheckEdits.set(workbench, "Delete the check “" + check.name() + "”", rest));
        }
    }

    /** A name that was made from the condition follows it. */
    private void setText(String text) {
        send(Sink.Stage.COMMIT, "Change the condition", old -> {
            boolean unnamed = old.name().equals(Words.of(old.kind()) + " " + old.condition());
            return new Check(
                    unnamed ? Words.of(old.kind()) + " " + text : old.name(),
                    old.kind(),
                    text,
                    old.ticks(),
                    old.actions());
        });
    }

    private boolean send(Sink.Stage stage, String name, UnaryOperator<Check> change) {
        int index = list.cursor();
        // A dragged number shows in its field, and changes the check when it is let go.
        if (index >= 0 && stage == Sink.Stage.COMMIT) {
            List<Check> all = new ArrayList<>(checks());
            all.set(index, change.apply(all.get(index)));
            CheckEdits.set(workbench, name + " of a check", all);
        } else if (index >= 0) {
            fields.show().accept(List.of(change.apply(checks().get(index))));
        }
        return index >= 0;
    }
}

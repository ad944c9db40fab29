package dev.plumbline.inspectors.why;

import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Why;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.ui.Glyph;
import dev.plumbline.inspectors.ui.Pointing;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Asks why a query, a body or a character did or did not meet something, and lists the verdicts on what is near. */
public final class Questioning {
    private final Workbench workbench;
    private final RowList<Why.Candidate> list = new RowList<>(Questioning::newRow);
    private final Label nothing = Ui.note("");
    private final Label provenance = Ui.named(Ui.note(""), "provenance");
    private final AnswerView answer;
    private final Inquirer<Answers> inquirer;
    private final Pointing pointing;
    private final Input<String> picker;
    private final VBox box;
    private String subject = "";
    private String other = "";
    /** Whether the user has asked from this list, and so wants the answer's place marked in the viewport. */
    private boolean point;

    private boolean newlyAsked;
    private boolean showsItself;

    /** @param name the start of the ids of its controls */
    public Questioning(Workbench workbench, String name, String label) {
        this.workbench = workbench;
        answer = new AnswerView(workbench);
        inquirer = new Inquirer<>(workbench.playback(), answer::say);
        pointing = new Pointing(workbench, list.node());
        Playback playback = workbench.playback();
        picker = Controls.chooser(
                () -> Present.things(playback.frameScene(), playback.frame().getValue()),
                id -> id.isEmpty() ? "Pick any body…" : id,
                this::askAbout);
        answer.node().setId(name + "-answer");
        list.node().setId(name + "-candidates");
        list.node().getStyleClass().add("boxed");
        list.node().setPlaceholder(nothing);
        list.reserveRows(3, 14);
        list.onPick(candidate -> askAbout(candidate.body()));
        list.onOpen(candidate -> workbench.frameInViewport(List.of(candidate.body())));
        // The answer is under the list, so that rows do not move from under the pointer as it grows.
        box = Ui.fields(
                Ui.line(Ui.whole(Ui.label(label, "field-label")), Ui.named(Ui.growing(picker.node()), name + "-other")),
                Ui.tall(list.node()),
                answer.node(),
                provenance);
        Ui.show(provenance, false);
    }

    public Region node() {
        return box;
    }

    /** Gives the answer about the subject as a whole, for as long as no other thing is asked about. */
    public void showItself() {
        showsItself = true;
    }

    private static RowList.Row<Why.Candidate> newRow() {
        Region glyph = Glyph.of(Response.IGNORE);
        Label body = Ui.growing(Ui.label("", "name"));
        Label verdict = Ui.whole(Ui.label("", "muted"));
        return new RowList.Row<>(Ui.line(glyph, body, verdict), candidate -> {
            String reason = candidate.verdict().reason();
            Double gap = candidate.verdict().gap();
            Glyph.set(
                    glyph,
                    switch (reason) {
                        case "block", "touching" -> Response.BLOCK;
                        case "touch" -> Response.TOUCH;
                        default -> Response.IGNORE;
                    });
            body.setText(candidate.body());
            Explanation.Cause cause = candidate.verdict().cause();
            String more = cause != null ? cause.explanation().reason() : gap != null ? Words.length(gap) : "";
            verdict.setText(Words.ofCode(reason + (more.isEmpty() || more.equals(reason) ? "" : ", " + more)));
        });
    }

    private void askAbout(String id) {
        setOther(id);
        point = true;
        newlyAsked = true;
        refresh(subject);
    }

    /** What the question is about from the next {@link #refresh} on. */
    public void setOther(String id) {
        other = id;
        point = false;
    }

    /** Asks again at the tick under the cursor. */
    public void refresh(String id) {
        if (!id.equals(subject)) {
            subject = id;
            point = false;
            inquirer.cancel();
            show(Answers.NONE, other);
        }
        picker.show().accept(List.of(other.equals(subject) ? "" : other));
        Frame frame = workbench.playback().frame().getValue();
        provenance.setText(frame == null ? "" : Words.provenance(frame));
        Ui.show(provenance, !provenance.getText().isEmpty());
        boolean isQuery = frame != null && Present.isQuery(workbench.playback().frameScene(), frame, id);
        String about = other;
        inquirer.ask(
                List.of(id, about, newlyAsked),
                (scene, shown) -> Answers.of(scene, shown, id, about),
                isQuery || id.isEmpty() ? null : (run, tick) -> Answers.of(run, tick, id, about),
                answers -> show(answers, about));
    }

    private void show(Answers answers, String about) {
        Explanation whole = answers.itself();
        boolean absent = whole != null && List.of("not-asked", "unloaded").contains(whole.reason());
        nothing.setText(absent ? "" : "Nothing is near it at this tick.");
        list.show(answers.around());
        list.setCursor(
                answers.around().stream().map(Why.Candidate::body).toList().indexOf(other));
        Explanation asked = answers.asked();
        if (asked == null) {
            if (whole != null && showsItself) {
                answer.show(whole);
            } else {
                answer.say("");
            }
            pointing.follow(Highlight.NONE);
            return;
        }
        answer.show(asked);
        Highlight highlight = new Highlight(
                about + ": " + Words.ofCode(asked.reason()),
                List.of(about),
                Stream.ofNullable(asked.point()).toList(),
                Vec3.ZERO);
        if (point && newlyAsked && about.equals(other)) {
            newlyAsked = false;
            pointing.take(highlight);
        } else {
            pointing.follow(point ? highlight : Highlight.NONE);
        }
    }
}

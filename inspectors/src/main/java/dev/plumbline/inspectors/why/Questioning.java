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
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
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
    private final AnswerView answer;
    private final Worker worker = new Worker();
    private final Pointing pointing;
    private final Input<String> picker;
    private final VBox box;
    private String subject = "";
    private String other = "";
    /** Whether the user has asked from this list, and so wants the answer's place marked in the viewport. */
    private boolean point;

    private boolean newlyAsked;

    /** @param name the start of the ids of its controls */
    public Questioning(Workbench workbench, String name, String label) {
        this.workbench = workbench;
        answer = new AnswerView(workbench);
        pointing = new Pointing(workbench, list.node());
        Playback playback = workbench.playback();
        picker = Controls.chooser(
                () -> Present.things(playback.frameScene(), playback.frame().getValue()),
                id -> id.isEmpty() ? "Pick any body…" : id,
                this::askAbout);
        answer.node().setId(name + "-answer");
        list.node().setId(name + "-candidates");
        list.node().getStyleClass().add("boxed");
        list.node().setPlaceholder(Ui.note("Nothing is near it at this tick."));
        list.reserveRows(3, 12);
        list.onPick(candidate -> askAbout(candidate.body()));
        list.onOpen(candidate -> workbench.frameInViewport(List.of(candidate.body())));
        // The answer is under the list, so that rows do not move from under the pointer as it grows.
        box = Ui.fields(
                Ui.line(Ui.whole(Ui.label(label, "field-label")), Ui.named(Ui.growing(picker.node()), name + "-other")),
                Ui.tall(list.node()),
                answer.node());
    }

    public Region node() {
        return box;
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
            verdict.setText(reason.replace('-', ' ') + (gap == null ? "" : ", " + Words.length(gap)));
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
            worker.cancel();
            show(Answers.NONE, other);
        }
        picker.show().accept(List.of(other.equals(subject) ? "" : other));
        Scene scene = workbench.playback().frameScene();
        Frame frame = workbench.playback().frame().getValue();
        String about = other;
        if (frame != null) {
            worker.next(
                    "why",
                    progress -> Answers.of(scene, frame, id, about),
                    answers -> show(answers, about),
                    why -> answer.say(Words.sentence(why)));
        }
    }

    private void show(Answers answers, String about) {
        list.show(answers.around());
        list.setCursor(
                answers.around().stream().map(Why.Candidate::body).toList().indexOf(other));
        Explanation asked = answers.asked();
        if (asked == null) {
            answer.say("");
            pointing.follow(Highlight.NONE);
            return;
        }
        answer.show(asked);
        Highlight highlight = new Highlight(
                about + ": " + asked.reason().replace('-', ' '),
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

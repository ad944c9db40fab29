package dev.plumbline.inspectors.run;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.debug.Why;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Pointing;
import dev.plumbline.inspectors.ui.Readout;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.why.AnswerView;
import dev.plumbline.inspectors.why.Inquirer;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Why a character did what it did at the tick under the cursor, with its casts and decisions in order. */
public final class CharacterPanel extends Panel {
    /** One of the two is null. */
    private record Step(int number, Frame.@Nullable Cast cast, Frame.@Nullable Decision decision) {}

    private final Readout state = new Readout();
    private final Readout castFigures = new Readout();
    private final RowList<Step> steps = new RowList<>("steps", CharacterPanel::newRow, "boxed", Ui.FIRST_FOCUS);
    private final Label words = Ui.named(Ui.styled(Ui.note(""), "step"), "step-words");
    private final Label empty = Ui.styled(Ui.note("The scene has no character. Add one from the Add menu."), "empty");
    private final Label noSteps = Ui.note("");
    private final AnswerView why;
    private final Inquirer<Explanation> inquirer;
    private final Input<String> picker;
    private final HBox bar;
    private final ScrollPane content;
    private final Pointing pointing;
    private Selection seen = Selection.NONE;
    private String chosen = "";

    public CharacterPanel(Workbench workbench) {
        super(workbench, "character");
        pointing = new Pointing(workbench, root);
        why = new AnswerView(workbench);
        inquirer = new Inquirer<>(workbench.playback(), why::say);
        picker = Controls.chooser(
                () -> characters().stream().map(SceneCharacter::id).toList(), id -> id, id -> {
                    chosen = id;
                    workbench.select(id);
                });
        bar = Ui.bar(
                Ui.icon("walk"),
                Ui.named(Ui.growing(picker.node()), "character-picker"),
                Ui.iconButton(
                        "crosshairs-gps",
                        "Frame it in the viewport",
                        () -> workbench.frameInViewport(List.of(chosen))));
        state.node().setId("character-state");
        why.node().setId("character-answer");
        steps.node().setPlaceholder(noSteps);
        steps.reserveRows(6);
        steps.onCursor(() -> pointing.take(showStep()));
        content = Ui.scrolling(Ui.page(
                state.node(), Ui.label("Casts and decisions", "heading"), steps.node(), words, castFigures.node()));
        // The answer is what the panel is opened for, so it stays in view in a low window.
        Region answer = Ui.page(why.node());
        answer.setMinHeight(Region.USE_PREF_SIZE);
        answer.visibleProperty().bind(content.visibleProperty());
        root.getChildren().addAll(bar, empty, Ui.tall(content), answer);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                workbench.playback().frame());
    }

    private static RowList.Row<Step> newRow() {
        Label number = Ui.whole(Ui.label("", "index"));
        Region swatch = Ui.styled(new Region(), "swatch");
        Label what = Ui.label("", "purpose", "wide");
        Label outcome = Ui.growing(Ui.label("", "muted"));
        Label length = Ui.whole(Ui.label("", "figure"));
        HBox line = Ui.line(number, swatch, what, outcome, length);
        return new RowList.Row<>(line, step -> {
            Frame.Cast cast = step.cast();
            Frame.Decision decision = step.decision();
            number.setText(String.valueOf(step.number()));
            swatch.setVisible(cast != null);
            Ui.mark(what, "decision", cast == null);
            if (cast != null) {
                Frame.QueryHit hit = cast.hit();
                Ui.tint(line, Palette.cast(cast.purpose()));
                what.setText(Words.of(cast.purpose()));
                outcome.setText(hit == null ? "free" : hit.body());
                length.setText(Words.metres(hit == null ? cast.from().distanceTo(cast.to()) : hit.distance(), 3));
            } else if (decision != null) {
                what.setText(Words.ofCode(decision.reason()));
                outcome.setText(Objects.requireNonNullElse(decision.body(), ""));
                length.setText("");
            }
        });
    }

    private static List<Step> inOrder(Frame.CharacterState now) {
        List<Step> all = new ArrayList<>();
        int casts = 0;
        for (Frame.Decision decision : now.decisions()) {
            while (casts < Math.min(decision.castsBefore(), now.casts().size())) {
                all.add(new Step(all.size() + 1, now.casts().get(casts++), null));
            }
            all.add(new Step(all.size() + 1, null, decision));
        }
        now.casts().subList(casts, now.casts().size()).forEach(cast -> all.add(new Step(all.size() + 1, cast, null)));
        return all;
    }

    private void refresh() {
        Items<SceneCharacter> all = characters();
        if (!seen.equals(workbench.selection().get())) {
            seen = workbench.selection().get();
            seen.ids().stream().filter(all::has).findFirst().ifPresent(id -> chosen = id);
        }
        Ui.show(empty, all.isEmpty());
        Ui.show(bar, !all.isEmpty());
        Ui.show(content, !all.isEmpty());
        if (all.isEmpty()) {
            pointing.follow(Highlight.NONE);
            return;
        }
        chosen = all.has(chosen) ? chosen : all.get(0).id();
        picker.show().accept(List.of(chosen));
        Frame frame = workbench.playback().frame().getValue();
        Frame.CharacterState now = frame == null ? null : frame.characters().get(chosen);
        state.show(now == null ? Map.of() : figures(all.require(chosen), now));
        if (frame != null && now != null) {
            String id = chosen;
            inquirer.ask(
                    id,
                    (scene, shown) -> Why.character(scene, shown, id),
                    (run, tick) -> Why.character(run, tick, id),
                    why::show);
        } else {
            inquirer.cancel();
            why.say(frame == null ? "" : chosen + " is not in the world at this tick");
        }
        noSteps.setText(
                frame != null && frame.traceEngine() != null
                        ? "A trace does not hold them. The game's casts are under Queries."
                        : all.require(chosen).type() == SceneCharacter.Type.MOVER
                                ? "None at this tick."
                                : "Only a mover makes casts.");
        steps.show(now == null ? List.of() : inOrder(now));
        pointing.follow(showStep());
    }

    private static Map<String, String> figures(SceneCharacter character, Frame.CharacterState now) {
        Vec3 up = character.up().normalized();
        double rising = now.velocity().dot(up);
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Ground", Words.ground(now));
        figures.put("Position", Words.coordinates(now.position()) + " m");
        figures.put("Velocity", Words.coordinates(now.velocity(), "m/s"));
        figures.put(
                "Level speed",
                Words.known(
                        rising,
                        Words.fixed(now.velocity().minus(up.times(rising)).length(), 2) + " m/s",
                        ""));
        figures.put("Height", Words.metres(now.height(), 2) + (now.height() < character.height() ? ", crouching" : ""));
        return figures;
    }

    private Highlight showStep() {
        Step step = steps.current();
        Frame.Cast cast = step == null ? null : step.cast();
        Frame.Decision decision = step == null ? null : step.decision();
        castFigures.show(cast == null ? Map.of() : figures(cast));
        Ui.show(words, decision != null);
        if (decision != null) {
            words.setText(Words.sentence(decision.text()));
            return new Highlight(
                    decision.reason(), Stream.ofNullable(decision.body()).toList(), List.of(), Vec3.ZERO);
        } else if (cast == null) {
            return Highlight.NONE;
        }
        Frame.QueryHit hit = cast.hit();
        String purpose = Words.of(cast.purpose());
        return hit == null
                ? new Highlight(
                        purpose,
                        List.of(),
                        List.of(cast.to()),
                        cast.to().minus(cast.from()).normalized())
                : new Highlight(
                        purpose + " meets " + hit.body(), List.of(hit.body()), List.of(hit.point()), hit.normal());
    }

    private Map<String, String> figures(Frame.Cast cast) {
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("From", Words.coordinates(cast.from()) + " m");
        figures.put("Towards", Words.coordinates(cast.to()) + " m");
        Frame.QueryHit hit = cast.hit();
        if (hit != null) {

            figures.put("Meets at", Words.coordinates(hit.point()) + " m");
            figures.put("Slope", Words.fixed(characters().require(chosen).up().degreesTo(hit.normal()), 1) + "°");
        }
        return figures;
    }

    private Items<SceneCharacter> characters() {
        return workbench.scene().characters();
    }
}

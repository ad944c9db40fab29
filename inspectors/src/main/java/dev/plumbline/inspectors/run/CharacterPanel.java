package dev.plumbline.inspectors.run;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.Highlight;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.form.Rows;
import dev.plumbline.inspectors.ui.Readout;
import dev.plumbline.inspectors.ui.RowList;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.inspectors.ui.Words;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.SceneCharacter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A character's ground, casts and decisions at the tick under the cursor. */
public final class CharacterPanel {
    private static final int VISIBLE_CASTS = 7;

    private final Workbench workbench;
    private final VBox root = Ui.panel("character");
    private final Readout state = new Readout();
    private final Readout castFigures = new Readout();
    private final RowList<Frame.Cast> casts = new RowList<>(CharacterPanel::newRow);
    private final Label decisions = Ui.named(Ui.styled(Ui.note(""), "step"), "decisions");
    private final Label empty = Ui.styled(Ui.note("The scene has no character. Add one from the Add menu."), "empty");
    private final Label noCasts = Ui.note("");
    private final Input<String> picker;
    private final HBox bar;
    private final ScrollPane content;
    private final Pointing pointing;
    private Selection seen = Selection.NONE;
    private String chosen = "";

    public CharacterPanel(Workbench workbench) {
        this.workbench = workbench;
        pointing = new Pointing(workbench);
        picker = Controls.choice(
                        () -> characters().stream().map(SceneCharacter::id).toList(), id -> id)
                .create((stage, name, change) -> {
                    chosen = change.apply(chosen);
                    workbench.selection().set(Selection.of(chosen));
                    return true;
                });
        bar = Ui.bar(
                Ui.icon("walk"),
                Ui.named(Ui.growing(picker.node()), "character-picker"),
                Ui.iconButton(
                        "crosshairs-gps",
                        "Frame it in the viewport",
                        () -> workbench.frameInViewport(List.of(chosen))));
        state.node().setId("character-state");
        casts.node().setId("casts");
        casts.node().getStyleClass().add("boxed");
        casts.node().setPlaceholder(noCasts);
        casts.onCursor(() -> pointing.take(showCast()));
        content = Ui.scrolling(Ui.styled(
                new VBox(
                        state.node(),
                        Rows.section("Decisions", decisions),
                        Rows.section("Casts", Ui.styled(new VBox(casts.node(), castFigures.node()), "fields"))),
                "fields",
                "page"));
        VBox.setVgrow(content, Priority.ALWAYS);
        root.getChildren().addAll(bar, empty, content);
        Ui.whileShown(
                root,
                this::refresh,
                workbench.document(),
                workbench.selection(),
                workbench.playback().frame());
    }

    public Region node() {
        return root;
    }

    private static RowList.Row<Frame.Cast> newRow() {
        Label purpose = Ui.label("", "purpose");
        Label outcome = Ui.growing(Ui.label("", "muted"));
        Label length = Ui.whole(Ui.label("", "figure"));
        HBox line = Ui.line(Ui.styled(new Region(), "swatch"), purpose, outcome, length);
        return new RowList.Row<>(line, cast -> {
            Frame.QueryHit hit = cast.hit();
            Ui.tint(line, Palette.cast(cast.purpose()));
            purpose.setText(Words.of(cast.purpose()));
            outcome.setText(hit == null ? "free" : hit.body());
            length.setText(Words.fixed(cast.from().distanceTo(cast.to()), 3) + " m");
        });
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
        decisions.setText(
                now == null || now.decisions().isEmpty()
                        ? "None at this tick."
                        : now.decisions().stream()
                                .map(decision -> "• " + Words.capital(decision.text()))
                                .collect(Collectors.joining("\n")));
        noCasts.setText(
                all.require(chosen).type() == SceneCharacter.Type.MOVER
                        ? "None at this tick."
                        : "Only a mover makes casts.");
        casts.show(now == null ? List.of() : now.casts());
        casts.fitRows(VISIBLE_CASTS);
        pointing.follow(showCast());
    }

    private static Map<String, String> figures(SceneCharacter character, Frame.CharacterState now) {
        Vec3 up = character.up().normalized();
        double rising = now.velocity().dot(up);
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("Ground", Words.ground(now));
        figures.put("Position", Words.vector(now.position()) + " m");
        figures.put("Velocity", Words.vector(now.velocity()) + " m/s");
        figures.put(
                "Level speed",
                Words.fixed(now.velocity().minus(up.times(rising)).length(), 2) + " m/s");
        figures.put("Height", Words.metres(now.height()) + (now.height() < character.height() ? ", crouching" : ""));
        return figures;
    }

    private Highlight showCast() {
        Frame.Cast cast = casts.current();
        if (cast == null) {
            castFigures.show(Map.of());
            return Highlight.NONE;
        }
        Map<String, String> figures = new LinkedHashMap<>();
        figures.put("From", Words.vector(cast.from()) + " m");
        figures.put("To", Words.vector(cast.to()) + " m");
        Frame.QueryHit hit = cast.hit();
        if (hit != null) {
            double level = hit.normal().dot(characters().require(chosen).up().normalized());
            figures.put("Stopped after", Words.fixed(hit.distance(), 3) + " m");
            figures.put("Slope", Words.fixed(Math.toDegrees(Math.acos(Math.max(-1, Math.min(1, level)))), 1) + "°");
        }
        castFigures.show(figures);
        String purpose = Words.of(cast.purpose());
        return hit == null
                ? new Highlight(purpose, List.of(), List.of(cast.to()), Vec3.ZERO)
                : new Highlight(
                        purpose + " meets " + hit.body(), List.of(hit.body()), List.of(hit.point()), hit.normal());
    }

    private Items<SceneCharacter> characters() {
        return workbench.document().getValue().characters();
    }
}

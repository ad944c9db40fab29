package dev.plumbline.inspectors.why;

import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.form.Controls;
import dev.plumbline.inspectors.form.Input;
import dev.plumbline.inspectors.ui.Panel;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Why the selected query, body or character did or did not meet something at the tick under the cursor. */
public final class WhyPanel extends Panel {
    private final Label empty = Ui.styled(
            Ui.note(
                    "Select a body, a character or a query to see what became of the things around it. Select two to ask about that pair."),
            "empty");
    private final Questioning questioning;
    private final Input<String> picker;
    private Selection seen = Selection.NONE;
    private String subject = "";

    /** A selected body that a game added is known only once the cursor has got to a tick that has it. */
    private boolean unplaced;

    private int seenAt;

    public WhyPanel(Workbench workbench) {
        super(workbench, "why");
        questioning = new Questioning(workbench, "why", "And");
        picker = Controls.chooser(this::subjects, id -> id.isEmpty() ? "Pick anything…" : id, id -> {
            subject = id;
            refresh();
        });
        VBox content = Ui.page(
                Ui.line(Ui.label("Ask about", "field-label"), Ui.named(Ui.growing(picker.node()), "why-subject")),
                empty,
                Ui.tall(questioning.node()));
        questioning.showItself();
        root.getChildren().add(Ui.tall(content));
        Ui.whileShown(
                root, this::refresh, workbench.selection(), workbench.playback().frame());
    }

    private List<String> subjects() {
        Scene scene = workbench.playback().frameScene();
        Frame frame = workbench.playback().frame().getValue();
        return Stream.concat(
                        Present.queries(scene, frame).stream().map(Item::id), Present.things(scene, frame).stream())
                .toList();
    }

    private void refresh() {
        Scene scene = workbench.playback().frameScene();
        Frame frame = workbench.playback().frame().getValue();
        if (frame == null) {
            subject = "";
            seen = Selection.NONE;
        } else if (!seen.equals(workbench.selection().get()) || (unplaced && frame.tick() != seenAt)) {
            seenAt = frame.tick();
            seen = workbench.selection().get();
            List<String> picked = workbench.selectedMainBodies().stream()
                    .filter(id -> Present.query(scene, frame, id) != null || Present.isThing(scene, frame, id))
                    .limit(2)
                    .sorted(Comparator.comparing(id -> Present.query(scene, frame, id) == null))
                    .toList();
            unplaced = picked.size() < Math.min(2, seen.size());
            if (!picked.isEmpty()) {
                subject = picked.get(0);
                questioning.setOther(picked.size() > 1 ? picked.get(1) : "");
            }
        }
        picker.show().accept(List.of(subject));
        Ui.show(empty, subject.isEmpty());
        Ui.show(questioning.node(), !subject.isEmpty());
        questioning.refresh(subject);
    }
}

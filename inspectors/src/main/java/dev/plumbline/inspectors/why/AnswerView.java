package dev.plumbline.inspectors.why;

import dev.plumbline.debug.Explanation;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.text.Words;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An explanation's sentence, and the way to the setting that it blames. */
public final class AnswerView {
    private static final double BUTTON_GAP = 6;

    private final Workbench workbench;
    private final Label text = Ui.styled(Ui.note(""), "answer-text");
    private final Button go = Ui.styled(Ui.button("", "Show this setting", this::goToSetting), "go-to-setting");
    private final Button back =
            Ui.styled(Ui.button("", "Go to the tick at which it happened", this::goToCause), "go-to-cause");
    private final FlowPane buttons = new FlowPane(BUTTON_GAP, BUTTON_GAP, go, back);
    private final VBox box = Ui.styled(new VBox(text, buttons), "answer");
    private int causeTick;
    private Explanation.@Nullable Setting setting;

    public AnswerView(Workbench workbench) {
        this.workbench = workbench;
        go.setGraphic(Ui.icon("arrow-right"));
        back.setGraphic(Ui.icon("history"));
        buttons.managedProperty().bind(go.managedProperty().or(back.managedProperty()));
        box.setMinHeight(Region.USE_PREF_SIZE);
        say("");
    }

    public Region node() {
        return box;
    }

    /** With no words, it takes no room. */
    public void say(String words) {
        text.setText(Words.sentence(words));
        Ui.show(box, !words.isEmpty());
        Ui.show(go, false);
        Ui.show(back, false);
    }

    public void show(Explanation explanation) {
        say(explanation.text());
        Explanation.Cause cause = explanation.cause();
        while (cause != null && cause.explanation().cause() != null) {
            cause = cause.explanation().cause();
        }
        if (cause != null && cause.tick() < workbench.playback().tick()) {
            causeTick = cause.tick();
            back.setText("Tick " + causeTick);
            Ui.show(back, true);
        }
        setting = explanation.setting();
        if (setting != null) {
            String id = setting.id();
            Ui.show(go, id == null || isShown(id));
            go.setText(
                    id == null ? "The matrix at " + String.join(" × ", setting.layers()) : setting.key() + " of " + id);
        }
    }

    /** What only the code of a game has made may be nowhere to be shown. */
    private boolean isShown(String id) {
        Frame frame = workbench.playback().frame().getValue();
        return workbench.scene().find(id) != null
                || workbench.playback().frameScene().find(id) != null
                || (frame != null && frame.addedBodies().containsKey(id));
    }

    private void goToCause() {
        workbench.playback().pauseAt(causeTick);
    }

    private void goToSetting() {
        Explanation.Setting wanted = Objects.requireNonNull(setting);
        if (wanted.id() != null) {
            workbench.select(wanted.id());
        }
        workbench.playback().debug().sought().set(null);
        workbench.playback().debug().sought().set(wanted);
    }
}

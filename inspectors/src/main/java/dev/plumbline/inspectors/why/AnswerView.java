package dev.plumbline.inspectors.why;

import dev.plumbline.debug.Explanation;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.text.Words;
import java.util.Objects;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** An explanation's sentence, and the way to the setting that it blames. */
public final class AnswerView {
    private final Workbench workbench;
    private final Label text = Ui.styled(Ui.note(""), "answer-text");
    private final Button go = Ui.styled(Ui.button("", "Show this setting", this::goToSetting), "go-to-setting");
    private final VBox box = Ui.styled(new VBox(text, go), "answer");
    private Explanation.@Nullable Setting setting;

    public AnswerView(Workbench workbench) {
        this.workbench = workbench;
        go.setGraphic(Ui.icon("arrow-right"));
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
    }

    public void show(Explanation explanation) {
        say(explanation.text());
        setting = explanation.setting();
        if (setting != null) {
            String id = setting.id();
            // What only the code of a game has set is nowhere to be shown.
            Ui.show(go, id == null || workbench.scene().find(id) != null);
            go.setText(
                    id == null ? "The matrix at " + String.join(" × ", setting.layers()) : setting.key() + " of " + id);
        }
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

package dev.plumbline.inspectors;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The run of the open document, and the cursor on its timeline. */
public interface Playback {
    /** The frame under the cursor, or null until the first is ready. It may lag a little behind an edit or a seek. */
    ObservableValue<@Nullable Frame> frame();

    /** The last tick that has been simulated. */
    ObservableValue<Integer> lastTick();

    BooleanProperty playing();

    /** Simulated seconds for each real one. */
    DoubleProperty speed();

    /** Moves the cursor to a tick from 0 up, simulating as far as needed. It returns at once, and the latest wins. */
    void seek(int tick);

    /** What has happened in the run, by rising tick. Actions are left out: panels read them from the document. */
    ObservableValue<List<TimelineMark>> marks();

    /** The actions that the user's live input has added to the run, and that the document does not hold. */
    ObservableValue<List<Action>> liveInput();

    /** Moves the live input into the document, as one undo step. */
    void keepLiveInput();

    /** Forgets the live input. */
    void dropLiveInput();
}

package dev.plumbline.inspectors.properties;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.inspectors.ui.Readout;
import dev.plumbline.inspectors.ui.Ui;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Ids;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.text.JointWords;
import dev.plumbline.scene.text.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** Where the one selected thing is at the tick under the cursor. A recording's fields show that themselves. */
final class LiveState {
    private final Workbench workbench;
    private final Readout readout = new Readout();
    private final VBox box = Ui.named(new VBox(Ui.styled(readout.node(), "footer")), "live-state");

    LiveState(Workbench workbench) {
        this.workbench = workbench;
        box.setMinHeight(Region.USE_PREF_SIZE);
        Ui.whileShown(box, this::refresh, workbench.playback().frame(), workbench.selection());
    }

    Region node() {
        return box;
    }

    private void refresh() {
        Frame frame = workbench.playback().frame().getValue();
        Selection selection = workbench.selection().get();
        boolean live = frame != null
                && (frame.tick() > 0 || !workbench.playback().can(Run.Ability.EDIT))
                && selection.size() == 1;
        readout.show(
                frame != null && live
                        ? figures(frame, selection.ids().iterator().next())
                        : Map.of());
    }

    private Map<String, String> figures(Frame frame, String selected) {
        Scene scene = workbench.scene();
        Map<String, String> figures = new LinkedHashMap<>();
        String id = SceneItems.mainBody(scene, selected);
        if (!id.equals(selected)) {
            figures.put("Part", id);
        }
        String now = "At tick " + frame.tick();
        Body body = frame.addedBodies().getOrDefault(id, scene.bodies().find(id));
        Frame.CharacterState character = frame.characters().get(id);
        Frame.JointState joint = frame.joints().get(id);
        Frame.BodyState state = body == null ? null : frame.stateOf(body);
        if (state != null) {
            figures.put(now, Words.of(state.type()) + (state.asleep() ? ", asleep" : "") + ", on " + state.layer());
            if (workbench.playback().can(Run.Ability.EDIT)) {
                motion(figures, state.position(), state.velocity());
                figures.put("Angular", Words.coordinates(state.angularVelocity()) + " rad/s");
            }
        } else if (body != null) {
            boolean removed = frame.removedBodies().contains(id);
            figures.put(now, body.reference() ? "never simulated" : removed ? "removed" : "unloaded");
        } else if (character != null) {
            figures.put(now, Words.ground(character));
            motion(figures, character.position(), character.velocity());
        } else if (scene.groups().has(id)) {
            figures.put(now, frame.loadedGroups().contains(id) ? "loaded" : "unloaded");
        } else if (joint != null) {
            figures.put(now, JointWords.state(Present.scene(workbench), frame, joint));
        } else if (scene.queries().has(id) && !frame.queries().containsKey(id)) {
            figures.put(now, "not asked");
        } else if (!(Ids.find(scene, id) instanceof Marker)
                && !(scene.find(id) instanceof Instance)
                && !scene.behaviours().has(id)
                && !frame.queries().containsKey(id)
                && !(scene.find(id) instanceof Joint held && frame.holds(held))) {
            figures.put(now, "not in the world");
        }
        return figures;
    }

    private static void motion(Map<String, String> figures, Vec3 position, Vec3 velocity) {
        figures.put("Position", Words.coordinates(position) + " m");
        figures.put("Velocity", Words.coordinates(velocity, "m/s"));
    }
}

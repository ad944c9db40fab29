package dev.plumbline.inspectors.ui;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.condition.TickView;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What there is at a tick: the document's things, and those that actions, behaviours or a game have added. */
public final class Present {
    private Present() {}

    /** The scene as the run has made it by the tick under the cursor. Until there is a frame, it is the document. */
    public static Scene scene(Workbench workbench) {
        Playback playback = workbench.playback();
        Frame frame = playback.frame().getValue();
        if (frame == null) {
            return workbench.scene();
        }
        // A run that cannot be edited has no other scene to show, so its frames come with this one.
        return playback.can(Run.Ability.EDIT) ? frame.applyTo(playback.frameScene()) : playback.frameScene();
    }

    /** What a panel's fields hold: the document if that can be edited, and else the scene at the cursor. */
    public static Scene inFields(Workbench workbench) {
        return workbench.playback().can(Run.Ability.EDIT) ? workbench.scene() : scene(workbench);
    }

    /** The scene's queries, and then those made from code. */
    public static List<SceneQuery> queries(Scene scene, @Nullable Frame frame) {
        return frame == null || frame.codeQueries().isEmpty()
                ? scene.queries()
                : Stream.concat(
                                scene.queries().stream()
                                        .filter(query -> !frame.codeQueries().containsKey(query.id())),
                                frame.codeQueries().values().stream().map(CodeQuery::query))
                        .toList();
    }

    public static @Nullable SceneQuery query(Scene scene, Frame frame, String id) {
        CodeQuery asked = frame.codeQueries().get(id);
        return asked != null ? asked.query() : scene.queries().find(id);
    }

    /** Whether it is a query of the run, be it asked at this tick or only by an action of another. */
    public static boolean isQuery(Scene scene, Frame frame, String id) {
        return query(scene, frame, id) != null
                || scene.actions().stream()
                        .anyMatch(action -> action.effect() instanceof Action.Ask ask
                                && ask.target().equals(id));
    }

    /** The ids of the characters, and then of the bodies that are simulated. */
    public static List<String> things(Scene scene, @Nullable Frame frame) {
        return Stream.of(
                        scene.characters().stream().map(Item::id),
                        scene.bodies().stream()
                                .filter(body -> !body.reference())
                                .map(Item::id),
                        frame == null ? Stream.<String>empty() : frame.addedBodies().keySet().stream())
                .flatMap(Function.identity())
                .distinct()
                .toList();
    }

    public static boolean isThing(Scene scene, Frame frame, String id) {
        Body body = frame.definition(scene, id);
        return body != null ? !body.reference() : scene.characters().has(id);
    }

    /** Where a body or a character is, or null if it is not in the world. */
    public static @Nullable Vec3 position(Scene scene, Frame frame, String id) {
        Frame.CharacterState character = frame.characters().get(id);
        Frame.BodyState state = frame.stateOf(scene, id);
        return character != null ? character.position() : state == null ? null : state.position();
    }

    /** Empty for what has none. */
    public static String layer(Scene scene, Frame frame, String id) {
        return Objects.requireNonNullElse(new TickView(scene, frame).layerOf(id), "");
    }

    /** The scene with all that is there at the tick, for a condition to name. It is not for running. */
    public static Scene vocabulary(Scene scene, @Nullable Frame frame) {
        return frame == null
                ? scene
                : scene.withBodies(scene.bodies().withAll(frame.addedBodies().values()))
                        .withQueries(Items.of(queries(scene, frame)));
    }
}

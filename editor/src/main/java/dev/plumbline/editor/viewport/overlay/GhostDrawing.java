package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Picture;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.Shapes;
import dev.plumbline.scene.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Draws the earlier or compared run where it differs from the one that is shown, with a line from each ghost to its thing. */
record GhostDrawing(Sketch sketch, Picture picture, Scene scene, Frame frame) {
    private static final int MOST_DRAWN = 100;
    private static final int MOST_LABELLED = 3;
    /** In metres. A smaller difference cannot be seen. */
    private static final double SAME = 1e-3;

    private static final Stroke LINE = Stroke.solid(Ink.faded(Ink.GHOST, 0.85), 1.3);

    private record Ghost(
            String id, ShapeDef shape, Pose pose, @Nullable Placed now) {
        /** Infinite for one that has no counterpart. */
        double gap() {
            return now == null
                    ? Double.POSITIVE_INFINITY
                    : pose.position().distanceTo(now.pose().position());
        }

        boolean differs() {
            return now == null
                    || gap() > SAME
                    || !shape.equals(now.shape())
                    || IntStream.range(0, 2)
                            .anyMatch(axis ->
                                    pose.axis(axis).distanceTo(now.pose().axis(axis)) > SAME);
        }
    }

    void draw(ViewState view, boolean labelled) {
        Items.Changes<Body> edits = picture.moment().scene().bodies().changesSince(scene.bodies());
        Stream<String> edited = Stream.concat(edits.changed().stream(), edits.removed().stream())
                .map(Body::id);
        List<Ghost> ghosts = Stream.of(frame.characters().keySet().stream(), frame.bodies().keySet().stream(), edited)
                .flatMap(Function.identity())
                .distinct()
                .flatMap(id -> Stream.ofNullable(ghost(id, view)))
                .filter(Ghost::differs)
                .sorted(Comparator.comparing((Ghost ghost) -> !picture.moment().isSelected(ghost.id()))
                        .thenComparingDouble(ghost -> -ghost.gap()))
                .limit(MOST_DRAWN)
                .toList();
        for (int i = 0; i < ghosts.size(); i++) {
            draw(ghosts.get(i), labelled && i < MOST_LABELLED);
        }
        drawHits();
    }

    private @Nullable Ghost ghost(String id, ViewState view) {
        SceneCharacter character = scene.characters().find(id);
        Frame.CharacterState stance = frame.characters().get(id);
        if (character != null && stance != null && view.isVisible(id, null, character.layer())) {
            Pose pose = new Pose(stance.position(), stance.rotation());
            return new Ghost(id, Moment.shapeOf(character, pose, stance.height()), pose, picture.get(id));
        }
        Body body = frame.definition(scene, id);
        Frame.BodyState state = body == null ? null : frame.stateOf(body);
        return body == null || state == null || !view.isVisible(id, body.group(), state.layer())
                ? null
                : new Ghost(
                        id,
                        Shapes.expand(scene, body.shape()),
                        new Pose(state.position(), state.rotation()),
                        picture.get(id));
    }

    private void draw(Ghost ghost, boolean labelled) {
        Outline.draw(sketch, ghost.shape(), ghost.pose(), LINE);
        Placed now = ghost.now();
        if (now != null) {
            sketch.line(ghost.pose().position(), now.pose().position(), Stroke.dashes(Ink.GHOST));
        }
        if (labelled && ghost.gap() > SAME) {
            sketch.label(
                    ghost.pose().position(),
                    ghost.id() + (now == null ? " · other run only" : " · " + Words.dimension(ghost.gap()) + " apart"),
                    Ink.GHOST);
        }
    }

    /** Where a query was blocked by something else. */
    private void drawHits() {
        Frame shown = picture.moment().frame();
        frame.queries().values().stream().limit(MOST_DRAWN).forEach(result -> {
            Frame.QueryHit block = result.block();
            Frame.QueryResult now = shown == null ? null : shown.queries().get(result.id());
            Frame.QueryHit blockNow = now == null ? null : now.block();
            if (block != null && (blockNow == null || !blockNow.body().equals(block.body()))) {
                Vec3 stop = result.origin().plus(result.direction().times(block.distance()));
                sketch.line(result.origin(), stop, Stroke.dashes(Ink.GHOST));
                sketch.square(block.point().isFinite() ? block.point() : stop, 3.5, Ink.GHOST);
            }
        });
    }
}

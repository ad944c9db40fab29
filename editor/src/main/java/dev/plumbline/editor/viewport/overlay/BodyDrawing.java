package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Outline;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.edit.PathEdits;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a solid cannot show of a body or a marker: its path, its belt speed, its name, and what is inside a sensor. */
final class BodyDrawing {
    private final Sketch sketch;
    private final Moment moment;
    private @Nullable Map<String, Long> inside;

    BodyDrawing(Sketch sketch, Moment moment) {
        this.sketch = sketch;
        this.moment = moment;
    }

    void drawMotion(Placed placed) {
        if (!(placed.item() instanceof Body body)) {
            return;
        }
        boolean selected = moment.isSelected(body.id());
        List<MotionPath.Key> keys = PathEdits.keys(body);
        sketch.polyline(
                keys.stream().map(MotionPath.Key::position).toList(),
                selected ? Stroke.solid(Ink.PATH, 2) : Stroke.dashes(Ink.PATH));
        for (MotionPath.Key key : keys) {
            sketch.diamond(key.position(), 3, Ink.PATH);
            if (selected) {
                Outline.draw(sketch, placed.shape(), PathEdits.poseOf(body, key), Stroke.dashes(Ink.PATH));
                sketch.label(key.position(), Words.number(key.time(), 2) + " s", Ink.PATH);
            }
        }
        if (body.type() == BodyType.KINEMATIC
                && keys.isEmpty()
                && body.velocity().length() > 0) {
            Vec3 half = body.velocity().normalized().times(0.6);
            sketch.arrow(top(placed).minus(half), top(placed).plus(half), Stroke.solid(Ink.WHITE, 1.6));
        }
    }

    void drawFacing(Placed placed) {
        if (placed.item() instanceof Marker) {
            Vec3 foot = placed.pose().position();
            sketch.arrow(foot, foot.minus(placed.pose().axis(2).times(0.6)), Stroke.solid(Ink.MARKER, 1.2));
        }
    }

    /** Whether it is a sensor with something inside. */
    boolean isOccupied(Placed placed) {
        return inside().containsKey(placed.id());
    }

    void drawLabel(Placed placed) {
        if (placed.item() instanceof Marker) {
            sketch.label(top(placed), placed.id(), Ink.MARKER);
        } else if (placed.item() instanceof Body body && body.sensor()) {
            long count = inside().getOrDefault(body.id(), 0L);
            Frame frame = moment.frame();
            // At tick 0 a sensor has not looked yet.
            String inside = frame == null || frame.tick() == 0 ? "" : " · " + count + " inside";
            sketch.label(top(placed), body.id() + inside, count > 0 ? Ink.SENSOR : Ink.MUTED);
        }
    }

    private static Vec3 top(Placed placed) {
        Bounds box = placed.bounds();
        return box.centre().with(1, box.max().y());
    }

    private Map<String, Long> inside() {
        if (inside == null) {
            inside = Stream.ofNullable(moment.frame())
                    .flatMap(frame -> frame.events().stream())
                    .filter(event -> event.meeting() == Frame.Meeting.SENSOR && event.kind() != EventKind.EXIT)
                    .collect(Collectors.groupingBy(Frame.Event::a, Collectors.counting()));
        }
        return inside;
    }
}

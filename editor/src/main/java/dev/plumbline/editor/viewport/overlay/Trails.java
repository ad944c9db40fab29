package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.recording.TickGaps;
import dev.plumbline.editor.model.ViewportModel;
import dev.plumbline.editor.viewport.content.Placed;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Note;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.inspectors.ui.Study;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way that things have come in the last seconds: the selected ones, or with none selected the first that move. */
public final class Trails {
    private static final int MOST_TRAILS = 32;
    private static final double SECONDS = 3;
    private static final double POINTS_A_SECOND = 20;
    /** In metres. What has moved less adds no point, so that things at rest cost no memory. */
    private static final double STILL = 0.005;

    private final ViewportModel viewport;
    private final Study<Map<String, Point>> study;

    /** A list that grows at its head, so that another thread can read it as it was. Its equality is identity. */
    private static final class Point {
        final int tick;
        final Vec3 place;
        final @Nullable Point earlier;

        Point(int tick, Vec3 place, @Nullable Point earlier) {
            this.tick = tick;
            this.place = place;
            this.earlier = earlier;
        }
    }

    private static final class Tracker implements Scan<Map<String, Point>> {
        private final Set<String> wanted;
        private final Map<String, Point> latest = new HashMap<>();

        Tracker(Set<String> wanted) {
            this.wanted = wanted;
        }

        @Override
        public void take(Scene scene, Frame frame) {
            if (frame.tick() % Math.max(1, (int) (scene.settings().tickRate() / POINTS_A_SECOND)) == 0) {
                frame.characters()
                        .values()
                        .forEach(one -> note(one.id(), frame.tick(), one.position(), one.velocity()));
                frame.bodies().values().forEach(one -> note(one.id(), frame.tick(), one.position(), one.velocity()));
            }
        }

        private void note(String id, int tick, Vec3 place, Vec3 velocity) {
            Point last = latest.get(id);
            boolean starts = latest.size() < MOST_TRAILS
                    && (wanted.isEmpty() ? !(velocity.length() <= STILL * POINTS_A_SECOND) : wanted.contains(id));
            if (last == null ? starts : last.place.distanceTo(place) > STILL) {
                latest.put(id, new Point(tick, place, last));
            }
        }

        @Override
        public Map<String, Point> result() {
            return Map.copyOf(latest);
        }
    }

    public Trails(ViewportModel viewport) {
        this.viewport = viewport;
        study = new Study<>(viewport.playback());
        study.answer().addListener((property, before, now) -> viewport.repaint());
    }

    public void draw(Sketch sketch) {
        if (!viewport.shows(Note.TRAILS)) {
            study.stop();
            return;
        }
        Set<String> wanted = viewport.workbench().selectedWithParts().stream()
                .filter(id -> Stream.ofNullable(viewport.picture().get(id)).anyMatch(Placed::moves))
                .collect(Collectors.toUnmodifiableSet());
        study.ask(wanted, () -> new Tracker(wanted));
        study.resultOr(Map.of())
                .forEach((id, latest) ->
                        Stream.ofNullable(viewport.picture().get(id)).forEach(placed -> draw(sketch, placed, latest)));
    }

    /** The way that a body took through a gap is not known, so its trail ends there. */
    private boolean hasGap(int from, int until) {
        return TickGaps.firstIn(viewport.playback().debug().status().get().gaps(), from, until)
                .isPresent();
    }

    private void draw(Sketch sketch, Placed placed, Point latest) {
        int now = viewport.playback().tick();
        double span = SECONDS * viewport.workbench().scene().settings().tickRate();
        int colour = Ink.mixed(placed.look().colour(), Ink.WHITE, 0.45);
        Vec3 head = placed.pose().position();
        int headTick = now;
        for (Point point = latest; point != null && headTick > now - span; point = point.earlier) {
            if (point.tick <= now) {
                if (hasGap(point.tick, headTick)) {
                    return;
                }
                sketch.line(head, point.place, Stroke.solid(Ink.faded(colour, 1 - 0.8 * (now - headTick) / span), 2));
                head = point.place;
                headTick = point.tick;
            }
        }
    }
}

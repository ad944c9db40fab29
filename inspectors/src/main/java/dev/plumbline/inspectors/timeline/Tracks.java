package dev.plumbline.inspectors.timeline;

import dev.plumbline.debug.Difference;
import dev.plumbline.debug.Run;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Palette;
import dev.plumbline.inspectors.Playback;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.inspectors.Workbench;
import dev.plumbline.inspectors.ui.DiscardedBands;
import dev.plumbline.inspectors.ui.GapBands;
import dev.plumbline.inspectors.ui.Sheet;
import dev.plumbline.inspectors.ui.TimeScale;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Paint;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/** The drawing of the timeline: the ruler, the actions, what happened, and the cursor. */
final class Tracks {
    /** In pixels. */
    static final double RULER = 18;

    static final double ACTIONS = 18;

    private static final double TRACK = 13;
    private static final double LABEL_SPACING = 64;
    private static final double DIAMOND = 5;

    private final Workbench workbench;
    private final TimeScale scale;
    private final IntSupplier chosenAction;
    private final Sheet sheet = new Sheet(this::paint);
    private List<String> names = List.of();
    private List<TimelineMark> surveyed = List.of();
    private final Set<TimelineMark.Kind> kinds = EnumSet.noneOf(TimelineMark.Kind.class);

    Tracks(Workbench workbench, TimeScale scale, IntSupplier chosenAction) {
        this.workbench = workbench;
        this.scale = scale;
        this.chosenAction = chosenAction;
        fitTracks();
    }

    /** A run with no groups, checks, notes or rollbacks has no track for them, nor has a recording with no hits. */
    @SuppressWarnings("ReferenceEquality") // The list is the same one for as long as nothing changes.
    void fitTracks() {
        Scene scene = workbench.scene();
        List<TimelineMark> marks = workbench.playback().marks().getValue();
        if (marks != surveyed) {
            surveyed = marks;
            kinds.clear();
            marks.forEach(mark -> kinds.add(mark.kind()));
        }
        names = new ArrayList<>(List.of("Events"));
        if (kinds.contains(TimelineMark.Kind.HIT) || workbench.playback().can(Run.Ability.EDIT)) {
            names.add("Hits");
        }
        if (!scene.groups().isEmpty()) {
            names.add("Loads");
        }
        if (!scene.checks().isEmpty()) {
            names.add("Checks");
        }
        if (kinds.contains(TimelineMark.Kind.NOTE) || kinds.contains(TimelineMark.Kind.BOOKMARK)) {
            names.add("Notes");
        }
        if (kinds.contains(TimelineMark.Kind.ROLLBACK)) {
            names.add("Rollbacks");
        }
        double height = RULER + ACTIONS + names.size() * TRACK + 2;
        sheet.node().setMinSize(0, height);
        sheet.node().setPrefSize(1, height);
    }

    Sheet sheet() {
        return sheet;
    }

    static boolean isOnActions(double y) {
        return y >= RULER && y < RULER + ACTIONS;
    }

    /** The place in the document of the action under the pointer, or -1. The chosen one wins, and then the shortest. */
    int actionAt(double x) {
        List<Action> actions = workbench.scene().actions();
        return IntStream.range(0, actions.size())
                .filter(i -> x >= scale.x(actions.get(i).tick()) - DIAMOND
                        && x <= scale.x(actions.get(i).until()) + DIAMOND)
                .boxed()
                .min(Comparator.comparingInt(i -> i == chosenAction.getAsInt()
                        ? -1
                        : actions.get(i).until() - actions.get(i).tick()))
                .orElse(-1);
    }

    @Nullable
    TimelineMark markAt(double x, double y) {
        List<TimelineMark> marks = workbench.playback().marks().getValue();
        return marks
                .subList(
                        TimelineMark.firstFrom(marks, scale.tickAt(x - 3)),
                        TimelineMark.firstFrom(marks, scale.tickAt(x + 3) + 1))
                .stream()
                .filter(mark -> y >= top(mark.kind()) && y < top(mark.kind()) + TRACK)
                .min(Comparator.comparing((TimelineMark mark) -> !standsOut(mark))
                        .thenComparingDouble(mark -> Math.abs(scale.x(mark.tick()) - x)))
                .orElse(null);
    }

    private void paint(GraphicsContext pen) {
        scale.setWidth(sheet.width());
        Playback playback = workbench.playback();
        double simulated = Math.min(sheet.width(), scale.x(playback.lastTick().getValue()));
        sheet.fill(Sheet.Ink.BAND, 0, RULER, sheet.width(), sheet.height() - RULER);
        sheet.fill(Sheet.Ink.WASH, 0, RULER - 4, Math.max(0, simulated), 4);
        int cursor = playback.tick();
        paintLoop(pen, playback.debug().loop().get());
        paintRuler(pen, cursor);
        GapBands.paint(sheet, pen, playback.debug(), RULER);
        DiscardedBands.paint(pen, playback.debug(), Palette.DISCARDED, 0.18, RULER, sheet.height());
        if (names.contains("Rollbacks")) {
            DiscardedBands.paint(
                    pen, playback.debug(), Palette.DISCARDED, 0.9, top(TimelineMark.Kind.ROLLBACK) + 4, TRACK - 8);
        }
        paintFlags(pen, playback.debug());
        // Warnings and bookmarks go on top, or the events of a long run would bury them.
        paintMarks(pen, playback.marks().getValue(), false);
        paintMarks(pen, playback.marks().getValue(), true);
        List<Action> actions = workbench.scene().actions();
        // A game's cut has many actions for each pixel, and one diamond stands for them all.
        Set<Long> painted = new HashSet<>();
        for (Action action : actions) {
            boolean inView = action.until() >= scale.first() && action.tick() <= scale.last();
            if (inView && (action.until() > action.tick() || painted.add(Math.round(scale.x(action.tick()))))) {
                paintAction(pen, action, sheet.ink(Sheet.Ink.ACCENT), true);
            }
        }
        playback.liveInput()
                .getValue()
                .forEach(action -> paintAction(pen, action, sheet.ink(Sheet.Ink.WARNING), false));
        if (chosenAction.getAsInt() >= 0) {
            paintAction(pen, actions.get(chosenAction.getAsInt()), sheet.ink(Sheet.Ink.TEXT), true);
        }
        sheet.fill(Sheet.Ink.PAPER, 0, 0, TimeScale.GUTTER - DIAMOND - 2, sheet.height());
        pen.setTextAlign(TextAlignment.LEFT);
        pen.setFill(sheet.ink(Sheet.Ink.MUTED));
        pen.fillText("Actions", 8, RULER + ACTIONS / 2);
        for (int track = 0; track < names.size(); track++) {
            pen.fillText(names.get(track), 8, RULER + ACTIONS + (track + 0.5) * TRACK, TimeScale.GUTTER - 16);
        }
        paintCursor(pen, cursor);
    }

    private void paintLoop(GraphicsContext pen, DebugState.@Nullable Range loop) {
        if (loop != null) {
            double from = Math.max(0, scale.x(loop.from()));
            double to = Math.min(sheet.width(), scale.x(loop.to()));
            pen.setGlobalAlpha(0.35);
            sheet.fill(Sheet.Ink.WASH, from, 0, to - from, sheet.height());
            pen.setGlobalAlpha(1);
            sheet.fill(Sheet.Ink.ACCENT, from, RULER - 3, to - from, 3);
        }
    }

    /** Bookmarks, and the first tick at which the compared run differs. */
    private void paintFlags(GraphicsContext pen, DebugState debug) {
        for (int tick : debug.bookmarks().getValue()) {
            pen.setFill(sheet.ink(Sheet.Ink.WARNING));
            paintFlag(pen, (double) Math.round(scale.x(tick)));
        }
        DebugState.Comparison comparison = debug.comparison().get();
        Difference difference = comparison == null ? null : comparison.difference();
        if (difference != null) {
            double x = Math.round(scale.x(difference.tick()));
            pen.setFill(Palette.OTHER_RUN);
            pen.fillRect(x - 1, RULER, 2, sheet.height());
            pen.fillText("≠", x + 4, RULER + ACTIONS / 2);
        }
    }

    private void paintFlag(GraphicsContext pen, double x) {
        pen.fillRect(x, RULER - 8, 1, sheet.height());
        pen.fillPolygon(new double[] {x, x + 8, x}, new double[] {RULER - 8, RULER - 3, RULER + 2}, 3);
    }

    private void paintRuler(GraphicsContext pen, int cursor) {
        double badge = sheet.widthOf(String.valueOf(cursor)) / 2 + 5;
        long step = scale.step(LABEL_SPACING);
        for (long tick = (scale.first() + step - 1) / step * step; tick <= scale.last(); tick += step) {
            double x = Math.round(scale.x((double) tick));
            sheet.fill(Sheet.Ink.LINE, x, 3, 1, sheet.height());
            double end = x + 4 + sheet.widthOf(String.valueOf(tick));
            if (end < sheet.width() && (end < scale.x(cursor) - badge || x + 4 > scale.x(cursor) + badge)) {
                pen.setFill(sheet.ink(Sheet.Ink.MUTED));
                pen.fillText(String.valueOf(tick), x + 4, RULER / 2 - 1);
            }
        }
        sheet.fill(Sheet.Ink.LINE, 0, RULER + ACTIONS - 1, sheet.width(), 1);
    }

    private static boolean standsOut(TimelineMark mark) {
        return mark.kind() == TimelineMark.Kind.WARNING || mark.kind() == TimelineMark.Kind.BOOKMARK;
    }

    /** One stroke a pixel for each kind, however many marks fall on it. */
    private void paintMarks(GraphicsContext pen, List<TimelineMark> marks, boolean outstanding) {
        Map<TimelineMark.Kind, Long> painted = new EnumMap<>(TimelineMark.Kind.class);
        for (TimelineMark mark : marks.subList(
                TimelineMark.firstFrom(marks, scale.first()), TimelineMark.firstFrom(marks, scale.last() + 1))) {
            long x = Math.round(scale.x(mark.tick()));
            if (outstanding == standsOut(mark) && !Objects.equals(painted.put(mark.kind(), x), x)) {
                double y = top(mark.kind());
                pen.setFill(
                        switch (mark.kind()) {
                            case CALL -> sheet.ink(Sheet.Ink.ACCENT);
                            case EVENT -> Palette.SENSOR;
                            case HIT, CHECK -> Palette.BLOCK;
                            case LOAD -> sheet.ink(Sheet.Ink.GOOD);
                            case WARNING -> sheet.ink(Sheet.Ink.WARNING);
                            case NOTE, BOOKMARK -> Palette.NOTE;
                            case ROLLBACK -> Palette.DISCARDED;
                        });
                if (mark.kind() == TimelineMark.Kind.WARNING) {
                    pen.fillPolygon(
                            new double[] {x - 5.0, x + 5.0, (double) x},
                            new double[] {y + TRACK - 1, y + TRACK - 1, y + 1},
                            3);
                } else if (mark.kind() == TimelineMark.Kind.BOOKMARK) {
                    paintFlag(pen, (double) x);
                    pen.fillPolygon(
                            new double[] {x - 5.0, (double) x, x + 5.0, (double) x},
                            new double[] {y + TRACK / 2, y + 1, y + TRACK / 2, y + TRACK - 1},
                            4);
                } else if (mark.kind() == TimelineMark.Kind.ROLLBACK) {
                    // It stands between the last tick that it discarded and the first that it ran again.
                    pen.fillRect(Math.rint(scale.x(mark.tick() - 0.5)), y + 2, 1, TRACK - 4);
                } else if (mark.kind() == TimelineMark.Kind.CHECK) {
                    pen.setStroke(Palette.BLOCK);
                    pen.setLineWidth(2);
                    pen.strokeLine(x - 4.0, y + 2, x + 4.0, y + TRACK - 2);
                    pen.strokeLine(x + 4.0, y + 2, x - 4.0, y + TRACK - 2);
                    pen.setLineWidth(1);
                } else {
                    pen.fillRect(x - 1.0, y + 2, 2, TRACK - 4);
                }
            }
        }
    }

    /** Live input is hollow: it is not in the document yet. */
    private void paintAction(GraphicsContext pen, Action action, Paint colour, boolean solid) {
        if (action.until() < scale.first() || action.tick() > scale.last()) {
            return;
        }
        double from = Math.max(0, scale.x(action.tick()));
        double to = Math.min(sheet.width(), scale.x(action.until()));
        double y = RULER + ACTIONS / 2;
        double[] xs = {from - DIAMOND, from, from + DIAMOND, from};
        double[] ys = {y, y - DIAMOND, y, y + DIAMOND};
        pen.setFill(colour);
        pen.setStroke(colour);
        if (action.until() > action.tick()) {
            pen.fillRect(from, y - 1, to - from, 2);
            pen.fillRect(to - 1, y - DIAMOND, 2, 2 * DIAMOND);
        }
        if (solid) {
            pen.fillPolygon(xs, ys, 4);
        } else {
            pen.strokePolygon(xs, ys, 4);
        }
    }

    private void paintCursor(GraphicsContext pen, int tick) {
        if (tick >= scale.first() && tick <= scale.last()) {
            double x = Math.round(scale.x(tick));
            String text = String.valueOf(tick);
            double width = Math.ceil(sheet.widthOf(text)) + 10;
            double left = Math.min(x - width / 2, sheet.width() - width);
            Sheet.Ink ink = sheet.node().isFocused() ? Sheet.Ink.TEXT : Sheet.Ink.ACCENT;
            sheet.fill(ink, x - 1, 1, 2, sheet.height());
            pen.fillRoundRect(left, 1, width, RULER - 4, 6, 6);
            pen.setFill(sheet.ink(Sheet.Ink.PAPER));
            pen.fillText(text, left + 5, RULER / 2 - 1);
        }
    }

    private double top(TimelineMark.Kind kind) {
        return RULER
                + ACTIONS
                + TRACK
                        * switch (kind) {
                            case EVENT, WARNING -> 0;
                            case CALL -> -1.2;
                            case HIT -> names.indexOf("Hits");
                            case LOAD -> names.indexOf("Loads");
                            case CHECK -> names.indexOf("Checks");
                            case NOTE, BOOKMARK -> names.indexOf("Notes");
                            case ROLLBACK -> names.indexOf("Rollbacks");
                        };
    }
}

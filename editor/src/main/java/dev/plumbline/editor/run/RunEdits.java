package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.editor.history.Session;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Gives the open timeline the document's edits and the user's live input, on the simulation thread. Where that changes ticks
 * which have been run, it keeps the earlier run as a ghost, and has the timeline's marks found again.
 */
final class RunEdits {
    private final FrameFeed feed;
    private final Cursor cursor;
    private final Comparison comparison;
    private final FrameFeed.Subscription<List<TimelineMark>> marking;
    private final FrameFeed.Subscription<List<TimelineMark>> checking;
    /** The input for the tick after the cursor. More may come until that tick is played. */
    private final List<Action.Effect> pending = new ArrayList<>();

    private volatile LiveInput input = LiveInput.none(Scene.empty());
    private Marks marks = new Marks(false);
    private boolean pendingChanged;

    /** {@code marked} gets the marks of what happened in the run, and {@code checked} those of its failed checks. */
    RunEdits(
            FrameFeed feed,
            Cursor cursor,
            Comparison comparison,
            Consumer<List<TimelineMark>> marked,
            Consumer<List<TimelineMark>> checked) {
        this.feed = feed;
        this.cursor = cursor;
        this.comparison = comparison;
        marking = new FrameFeed.Subscription<>(this::freshMarks, progress -> marked.accept(progress.result()));
        checking = new FrameFeed.Subscription<>(
                () -> new FailedChecks(input.document()), progress -> checked.accept(progress.result()));
        feed.start(marking);
        feed.start(checking);
    }

    private Marks freshMarks() {
        marks = new Marks(feed.run().isOfGame());
        return marks;
    }

    /** The document and the input that the run has now. Any thread may ask. */
    LiveInput input() {
        return input;
    }

    /** Forgets all input, since another run is being opened. */
    void startAgain(Scene scene) {
        pending.clear();
        input = LiveInput.none(scene);
    }

    /** Plays a document that is no undo step. */
    void preview(Scene document) {
        if (feed.run().can(Run.Ability.EDIT)) {
            change(input.across(Session.NO_STEP, document, Renames.NONE, Set.of()), true);
        }
    }

    /**
     * Plays the document after an edit, undo or redo, and returns the live input that it cannot play.
     *
     * @param kept the live input that the step writes into the document, which leaves the run as it is
     */
    List<Action> cross(Session.Change step, Renames renames, Set<Action> kept) {
        addPending();
        List<Action.Effect> renamed = kept.isEmpty() ? renames.applyToEffects(pending) : List.of();
        pending.clear();
        pending.addAll(renamed);
        LiveInput next = input.across(Session.NO_STEP, step.before(), Renames.NONE, Set.of())
                .across(step.step(), step.after(), renames, step.undo() ? Set.of() : kept);
        change(next, kept.isEmpty());
        comparison.follow(renames);
        return next.setAsideBy(step.step()).stream()
                .filter(action -> !kept.contains(action))
                .toList();
    }

    /** Forgets all that was simulated, since the code of a behaviour has changed. */
    void runAgain() {
        if (feed.run() instanceof Timeline timeline) {
            if (timeline.lastTick() > 0) {
                keepAsGhost(timeline.copy(), true);
            }
            timeline.restart();
            feed.forgetFrom(0);
        }
        comparison.codeChanged();
    }

    /** Does this at the tick after the cursor, in place of any like it that is due then. */
    void addInput(Action.Effect effect) {
        pending.removeIf(
                other -> other.getClass() == effect.getClass() && other.target().equals(effect.target()));
        pending.add(effect);
        pendingChanged = true;
    }

    /** Replaces all live input. */
    void setInput(List<Action> actions) {
        pending.clear();
        if (feed.run().can(Run.Ability.TAKE_INPUT)) {
            change(input.replaced(actions), false);
        }
    }

    /** Adds the pending input to the run for good, as the cursor leaves its tick. */
    void flushPending() {
        addPending();
        pending.clear();
    }

    /** Adds the pending input to the run, if it has changed. */
    void addPending() {
        pending.removeIf(effect -> cursor.clock().backwards() || !input.canPlay(effect));
        if (pendingChanged && !pending.isEmpty() && feed.run().can(Run.Ability.TAKE_INPUT)) {
            change(input.branched(cursor.tick() + 1, List.copyOf(pending)), true);
        }
        pendingChanged = false;
    }

    /** Gives the timeline another document or input. If that alters ticks that were run, it may leave a ghost. */
    void change(LiveInput next, boolean leavesGhost) {
        if (!(feed.run() instanceof Timeline timeline)) {
            return;
        }
        boolean otherChecks = !next.document().checks().equals(input.document().checks());
        int last = timeline.lastTick();
        Timeline before = timeline.copy();
        input = next;
        timeline.setInput(next.actions());
        timeline.setScene(next.scene());
        int kept = timeline.lastTick();
        if (kept < last) {
            keepAsGhost(before, leavesGhost);
            if (kept > 0 && marks.forgetAfter(kept)) {
                feed.rewind(marking, kept);
            }
        }
        feed.forgetFrom(kept == 0 ? 0 : kept + 1);
        if (otherChecks) {
            feed.start(checking);
        }
        comparison.dropEarlierIfSameAs(timeline);
    }

    /** With the cursor at the start, there is nothing to compare. */
    private void keepAsGhost(Timeline before, boolean wanted) {
        if (wanted && cursor.tick() > 0) {
            comparison.keepEarlier(before);
        } else {
            comparison.dropEarlier();
        }
    }
}

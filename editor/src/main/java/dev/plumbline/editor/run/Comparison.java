package dev.plumbline.editor.run;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Difference;
import dev.plumbline.debug.GameTicks;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.history.PeerFrames;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.Scan;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.action.ActionWords;
import dev.plumbline.scene.text.JournalWords;
import dev.plumbline.scene.work.WorkerThread;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides which ghost there is, and finds where the open run first differs from it. */
final class Comparison {
    private final FrameFeed feed;
    private final Consumer<DebugState.@Nullable Comparison> publish;
    private final Executor messenger;
    private final PeerFrames drawn = new PeerFrames();
    private volatile @Nullable Ghost ghost;
    private FrameFeed.@Nullable Subscription<DebugState.Comparison> search;
    /** The ghost's run, if that is the open run as it was before an edit, and not one that the user has opened. */
    private @Nullable Timeline earlier;
    /** A script has changed since the earlier run, so no undo can lead back to it. */
    private boolean otherCode;

    /** @param publish is called through the messenger, as the feed's results are */
    Comparison(FrameFeed feed, Consumer<DebugState.@Nullable Comparison> publish, Executor messenger) {
        this.messenger = messenger;
        this.feed = feed;
        this.publish = publish;
    }

    /** Any thread may ask. */
    @Nullable
    Ghost ghost() {
        return ghost;
    }

    /** Takes the run over. */
    void start(Run other, String name) {
        drop();
        Ghost next = new Ghost(other, feed.run());
        ghost = next;
        search = new FrameFeed.Subscription<>(
                () -> new FirstDifference(feed.run(), next, name), progress -> publish.accept(progress.result()));
        feed.start(search);
    }

    void drop() {
        Ghost old = ghost;
        if (old != null && search != null) {
            feed.remove(search);
            WorkerThread.discard(old.run());
            ghost = null;
            search = null;
            earlier = null;
            otherCode = false;
            messenger.execute(() -> publish.accept(null));
        }
    }

    /** A change has altered ticks that were run. The first such run stays, so that several edits are judged together. */
    void keepEarlier(Timeline before) {
        if (ghost == null) {
            start(before, "the earlier run");
            earlier = before;
        }
    }

    void dropEarlier() {
        if (earlier != null) {
            drop();
        }
    }

    /** Drops the earlier run if an undo has made the open run the same again. */
    void dropEarlierIfSameAs(Timeline open) {
        if (earlier != null
                && !otherCode
                && earlier.input().size() == open.input().size()
                && earlier.scene().equals(open.scene())
                && earlier.input().equals(open.input())) {
            drop();
        }
    }

    void follow(Renames renames) {
        Ghost shown = ghost;
        if (shown != null && search != null && !renames.equals(Renames.NONE)) {
            shown.follow(renames);
            feed.start(search);
        }
    }

    /** The earlier run keeps the code that it ran with. A scene that the user has opened runs with the new code. */
    void codeChanged() {
        Ghost shown = ghost;
        otherCode = earlier != null;
        if (earlier == null && search != null && shown != null && shown.run() instanceof Timeline opened) {
            opened.restart();
            feed.start(search);
        }
    }

    /** A frame that is drawn as a ghost, and the scene that goes with it. */
    record Counterpart(Scene scene, Frame frame) {}

    /** The ghost at the same tick of the game. With no ghost, a discarded tick has its own final version beside it. */
    @Nullable
    Counterpart counterpart(Run open, int tick) {
        Ghost shown = ghost != null || !open.gameTicks().isDiscarded(tick) ? ghost : new Ghost(open, open);
        Frame other = shown == null ? null : shown.frameAt(open.gameTicks().gameTick(tick));
        if (shown == null || other == null) {
            return null;
        }
        return PeerFrames.areNeeded(open, shown.run())
                ? new Counterpart(open.scene(), drawn.asSeenBy(open.scene(), open.frameAt(tick), shown.scene(), other))
                : new Counterpart(shown.scene(), other);
    }

    private static final class FirstDifference implements Scan<DebugState.Comparison> {
        private final Run run;
        private final Ghost ghost;
        private final int last;
        private final PeerFrames peers = new PeerFrames();
        private final String name;
        private List<Action.Effect> actions = List.of();
        private @Nullable Difference found;
        private String text = "";
        private @Nullable Vec3 place;
        private int through = -1;
        private boolean hasGaps;
        private int throughInGame;

        FirstDifference(Run run, Ghost ghost, String name) {
            this.run = run;
            last = Math.min(lastToCompare(run), ghost.asOpenRunCounts(lastToCompare(ghost.run())));
            this.ghost = ghost;
            this.name = name;
        }

        @Override
        public void takeActions(List<Action.Effect> done) {
            actions = done;
        }

        @Override
        public void take(Scene scene, Frame frame) {
            GameTicks ticks = run.gameTicks();
            if (found != null && ticks.isDiscarded(found.tick())) {
                // A game that is still running has rolled it back since.
                found = null;
            }
            Frame other = found != null || ticks.isDiscarded(frame.tick()) ? null : ghost.frameAt(frame.gameTick());
            if (other != null && frame.gameTick() <= last) {
                hasGaps |= through >= 0 && frame.gameTick() > throughInGame + 1;
                through = frame.tick();
                throughInGame = frame.gameTick();
                found = compare(scene, frame, other).orElse(null);
                if (found != null) {
                    String here = only(actions, ghost.actionsAt(other.tick()));
                    String there = only(ghost.actionsAt(other.tick()), actions);
                    DifferenceText said = DifferenceText.of(found, scene, frame, ghost.scene(), other);
                    place = said.place();
                    text = said.text() + " in " + name + "."
                            + (here.equals(there) ? "" : " The actions differ: " + here + ", against " + there + ".")
                            + JournalWords.differing(frame.values(), other.values());
                }
            }
        }

        /** A game that is still running will confirm its ticks later, when they have gone by here. */
        private static int lastToCompare(Run run) {
            return run.can(Run.Ability.GROW) ? Integer.MAX_VALUE : run.confirmedTick();
        }

        private Optional<Difference> compare(Scene scene, Frame frame, Frame other) {
            return PeerFrames.areNeeded(run, ghost.run())
                    ? peers.first(
                            run.scene(),
                            frame,
                            ghost.scene(),
                            other,
                            PeerFrames.shareQueries(run, ghost.run(), frame.gameTick()))
                    : Difference.between(scene, frame, ghost.scene(), other);
        }

        private String only(List<Action.Effect> in, List<Action.Effect> notIn) {
            return (PeerFrames.areNeeded(run, ghost.run())
                            ? PeerFrames.only(in, notIn).stream()
                            : in.stream().filter(action -> !notIn.contains(action)))
                    .findFirst()
                    .map(action -> action.target() + "’s " + ActionWords.figures(action))
                    .orElse("none");
        }

        @Override
        public DebugState.Comparison result() {
            return new DebugState.Comparison(name, found, text, place, through, hasGaps);
        }

        @Override
        public boolean isDone() {
            return found != null && !(run.isOfGame() && run.can(Run.Ability.GROW));
        }
    }
}

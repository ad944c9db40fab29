package dev.plumbline.editor.run;

import dev.plumbline.debug.Run;
import dev.plumbline.debug.Timeline;
import dev.plumbline.debug.live.AttachedGame;
import dev.plumbline.debug.live.GameStatus;
import dev.plumbline.inspectors.DebugState;
import dev.plumbline.inspectors.RunStatus;
import dev.plumbline.inspectors.TimelineMark;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The simulation thread's side of a run. Requests only change what is wanted. Each round of {@link #work} then simulates
 * towards it for a slice of time, and reports.
 */
final class RunLoop {
    /** Long work looks for newer requests, and reports its progress, this often. */
    private static final long SLICE_NANOS = 30_000_000;

    /** What the loop has to tell. All but {@link #report} are called on the UI thread. */
    interface Listener {
        /** The messenger is the way to the UI thread. */
        void report(Report report, Executor messenger);

        void marked(List<TimelineMark> marks);

        void checked(List<TimelineMark> failures);

        void compared(DebugState.@Nullable Comparison comparison);

        /** Playback has met a breakpoint, or with null an end of the run. */
        void stopped(DebugState.@Nullable Stop stop);

        /** A run that grows unasked has been read further. */
        void refreshed(long request, RunStatus status, Scene scene);

        /** What hears of an attached game on the simulation's thread, and tells the UI thread through the loop. */
        GameFollower.Listener ofGame(RunLoop loop);
    }

    private final Listener listener;
    private final Executor messenger;
    private final Cursor cursor;
    private final FrameFeed feed;
    private final Comparison comparison;
    private final RunEdits edits;
    private final List<FrameFeed.Subscription<?>> panelScans = new ArrayList<>();

    private final AtomicReference<@Nullable Runnable> unheardRefresh = new AtomicReference<>();

    private Run run = new Timeline(Scene.empty());
    private RunStatus status = RunStatus.OF_A_SCENE;

    private volatile long request;

    private Report.@Nullable Shown shown;
    private @Nullable SceneQuery probe;
    private volatile @Nullable GameFollower follower;

    /** What is shown does not answer the requests yet. */
    private boolean behind;

    private boolean failed;
    private long sliceStart;
    private double stepMillis;

    /** @param messenger the way to the UI thread */
    RunLoop(Listener listener, Executor messenger) {
        this.listener = listener;
        this.messenger = messenger;
        cursor = new Cursor(stop -> messenger.execute(() -> listener.stopped(stop)));
        feed = new FrameFeed(run, messenger);
        comparison = new Comparison(feed, listener::compared, messenger);
        edits = new RunEdits(feed, cursor, comparison, listener::marked, listener::checked);
    }

    void tell(Runnable news) {
        messenger.execute(news);
    }

    /** Takes note of a request that the UI thread waits for. */
    void take(long number) {
        request = number;
        behind = true;
    }

    /** The last request that it has taken. Any thread may ask. */
    long request() {
        return request;
    }

    /** Any thread may ask. */
    boolean isSimulatingGhost() {
        Ghost ghost = comparison.ghost();
        return ghost != null && ghost.isSimulating();
    }

    /** The request that brings a new loop to where this one is, with no ghost and nothing simulated. */
    Consumer<RunLoop> handOver() {
        Stream.ofNullable(comparison.ghost()).map(Ghost::run).forEach(WorkerThread::discard);
        LiveInput given = edits.input();
        Run next = run instanceof Timeline ? new Timeline(given.scene()) : run;
        int tick = cursor.tick();
        Clock clock = cursor.clock();
        return loop -> {
            loop.take(request);
            loop.open(next);
            Stream.ofNullable(follower).forEach(old -> loop.follow(old.game()));
            loop.edits.change(given, false);
            loop.seek(tick);
            loop.setClock(clock);
            loop.setProbe(probe);
            panelScans.forEach(loop::startScan);
        };
    }

    /** Starts again on another run, and takes it over. */
    void open(Run next) {
        close();
        run = next;
        status = RunStatus.of(next);
        edits.startAgain(next.scene());
        cursor.seek(0, next);
        stepMillis = 0;
        feed.open(next);
    }

    /** The open run is of this game's ticks, and the cursor drives the game from now on. */
    void follow(AttachedGame game) {
        follower = new GameFollower(game, run, cursor, listener.ofGame(this));
    }

    void close() {
        follower = null;
        comparison.drop();
        WorkerThread.discard(run);
    }

    /** Reads on in a run that grows unasked. */
    void refresh() {
        GameFollower game = follower;
        if (!status.growsUnasked() && game == null) {
            return;
        }
        GameStatus news = game == null ? null : game.game().status();
        int end = run.lastTick();
        int shownTick = cursor.tick();
        try {
            behind |= run.refresh();
            status = RunStatus.of(run);
        } catch (SceneException e) {
            status = RunStatus.of(run).failed(String.valueOf(e.getMessage()));
        }
        cursor.followEnd(end, run);
        if (game != null && news != null) {
            game.follow(news, end);
            status = game.describe(status);
            behind |= cursor.tick() != shownTick;
        }
        long number = request;
        RunStatus now = status;
        Scene scene = run.scene();
        // A game that adds bodies changes the scene more often than a busy window can take it in.
        if (unheardRefresh.getAndSet(() -> listener.refreshed(number, now, scene)) == null) {
            tell(() -> Objects.requireNonNull(unheardRefresh.getAndSet(null)).run());
        }
    }

    void lend(LentRun<?> borrower) {
        borrower.take(run);
    }

    void seek(int tick) {
        // Input belongs to the tick at which it was given.
        edits.flushPending();
        // A drag or a typed number must not run a game on, since that cannot be undone.
        boolean isStep = cursor.tick() == run.lastTick() && tick == run.lastTick() + 1;
        cursor.seek(tick, run);
        if (isStep) {
            stepGameTo(tick);
        }
    }

    void setFinalOnly(boolean on) {
        cursor.setFinalOnly(on);
        seek(
                on
                        ? run.gameTicks()
                                .finalVersion(run.gameTicks().gameTick(cursor.tick()))
                                .orElse(cursor.tick())
                        : cursor.tick());
    }

    void step(int ticks) {
        int wanted = cursor.tick() + ticks;
        seek(follower == null ? wanted : Math.min(wanted, run.lastTick()));
        stepGameTo(wanted);
    }

    void gameStopSeen() {
        Stream.ofNullable(follower).forEach(GameFollower::stopSeen);
    }

    private void stepGameTo(int tick) {
        Stream.ofNullable(follower).forEach(game -> game.stepTo(tick));
    }

    /** Gives up a long seek where it has got to. */
    void stopSeeking() {
        cursor.seek(Math.min(cursor.tick(), run.lastTick()), run);
    }

    void setClock(Clock next) {
        cursor.setClock(next, System.nanoTime());
    }

    void setProbe(@Nullable SceneQuery query) {
        probe = query;
    }

    void startScan(FrameFeed.Subscription<?> scan) {
        panelScans.add(scan);
        feed.start(scan);
    }

    void stopScan(FrameFeed.Subscription<?> scan) {
        panelScans.remove(scan);
        feed.remove(scan);
    }

    RunEdits edits() {
        return edits;
    }

    Comparison comparison() {
        return comparison;
    }

    /** How long there is nothing to do, unless a request comes. */
    long idleNanos() {
        if (behind || (!failed && feed.isBehind())) {
            return 0;
        }
        GameFollower game = follower;
        long untilLook = game == null || failed ? Long.MAX_VALUE : game.nanosUntilLook(System.nanoTime());
        return Math.min(untilLook, nanosUntilDue());
    }

    private long nanosUntilDue() {
        GameFollower game = follower;
        return game != null && game.leads() ? Long.MAX_VALUE : cursor.nanosUntilDue(System.nanoTime());
    }

    private void keepUpWithGame() {
        GameFollower game = follower;
        if (game != null) {
            game.steer();
            if (game.nanosUntilLook(System.nanoTime()) <= 0) {
                refresh();
            }
        }
    }

    /** @param undisturbed whether no request is waiting */
    void work(BooleanSupplier undisturbed) {
        if (failed && !behind) {
            return;
        }
        failed = false;
        sliceStart = System.nanoTime();
        keepUpWithGame();
        if (!cursor.clock().playing()) {
            edits.addPending();
        } else if (cursor.tick() <= run.lastTick() && isTickDue()) {
            play();
        }
        boolean moved = behind;
        if (behind) {
            Ghost ghost = comparison.ghost();
            behind = !reachCursor()
                    || (ghost != null && !ghost.reach(run.gameTicks().gameTick(cursor.tick()), this::hasTime));
            shown = behind ? null : look();
        }
        if (moved && feed.isBehind()) {
            report(null);
        }
        boolean scanned = !behind && feed.isBehind();
        if (scanned) {
            feed.catchUp(() -> hasTime() && undisturbed.getAsBoolean() && !isTickDue());
        }
        feed.publish(!behind && !cursor.clock().playing() && !feed.isBehind());
        if (moved || scanned) {
            report(null);
        }
    }

    /** Reports what stopped a request or a round, and rests until the next request. */
    void fail(Throwable failure) {
        cursor.pause();
        behind = false;
        failed = true;
        shown = null;
        report(failure);
    }

    private boolean hasTime() {
        return System.nanoTime() - sliceStart < SLICE_NANOS;
    }

    private boolean isTickDue() {
        return nanosUntilDue() <= 0;
    }

    private void play() {
        edits.flushPending();
        behind = true;
        long due = cursor.takeDueTicks(System.nanoTime(), run.scene().settings().tickRate());
        // Where ticks cost more than they last, the time limit keeps the picture moving and the pause key prompt.
        boolean going;
        do {
            going = cursor.advance(run, status.can(Run.Ability.GROW), this::simulateOne);
        } while (going && --due > 0 && hasTime());
    }

    /** Simulates new ticks for one slice of time, and says whether the cursor has been reached. */
    private boolean reachCursor() {
        while (run.lastTick() < cursor.tick()) {
            simulateOne();
            if (!hasTime()) {
                break;
            }
        }
        return run.lastTick() >= cursor.tick();
    }

    private void simulateOne() {
        // A scan that starts at this very tick need not fall behind.
        feed.feed(run.lastTick());
        long start = System.nanoTime();
        Frame frame = run.frameAt(run.lastTick() + 1);
        stepMillis += ((System.nanoTime() - start) / 1e6 - stepMillis) * 0.1;
        feed.feed(frame.tick());
    }

    private Report.Shown look() {
        int tick = cursor.tick();
        Comparison.Counterpart ghost = comparison.counterpart(run, tick);
        return new Report.Shown(
                status.can(Run.Ability.EDIT) ? edits.input().document() : run.sceneAt(tick),
                run.frameAt(tick),
                run.actionsAt(tick),
                probe == null ? null : run.ask(tick, probe),
                ghost == null ? edits.input().document() : ghost.scene(),
                ghost == null ? null : ghost.frame());
    }

    private void report(@Nullable Throwable failure) {
        boolean scanning = failure == null && feed.isBehind();
        listener.report(
                new Report(
                        request,
                        shown,
                        cursor.tick(),
                        run.lastTick(),
                        scanning,
                        edits.input().actions(),
                        stepMillis,
                        failure),
                messenger);
    }
}

package dev.plumbline.scene.script;

import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.work.HangLimit;
import dev.plumbline.scene.work.WorkerThread;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs work that steps scenes, and gives it up if a behaviour hangs. Java cannot stop a thread, so the work gets a thread
 * of its own and the caller watches. Threads that the work starts are watched too.
 */
public final class Watchdog {
    private static final long POLL_MILLIS = 50;

    /** A longer gap between polls means that the whole process was suspended, which is not the behaviour's fault. */
    private static final long LONGEST_GAP_NANOS = 1_000_000_000;

    private static final InheritableThreadLocal<@Nullable Watchdog> CURRENT = new InheritableThreadLocal<>();
    private static final Map<Thread, Visit> VISITS = new ConcurrentHashMap<>();

    private final int limitSeconds = HangLimit.seconds();
    private final Consumer<BehaviourFault> listener;

    private Watchdog(Consumer<BehaviourFault> listener) {
        this.listener = listener;
    }

    /** The behaviours of one tick took too long. */
    public static final class Hung extends Exception {
        private static final long serialVersionUID = 1;
        private final transient BehaviourFault fault;
        private final int tick;

        private Hung(BehaviourFault fault, int tick) {
            super(fault.text());
            this.fault = fault;
            this.tick = tick;
        }

        public BehaviourFault fault() {
            return fault;
        }

        public int tick() {
            return tick;
        }
    }

    /** One thread's time in the behaviours of one tick. */
    static final class Visit {
        private final @Nullable Watchdog watchdog = CURRENT.get();
        private final int tick;
        private long watchedNanos;
        volatile Scripts.Use use;

        Visit(int tick, Scripts.Use first) {
            this.tick = tick;
            use = first;
            VISITS.put(Thread.currentThread(), this);
        }

        boolean isGivenUp() {
            return !VISITS.containsKey(Thread.currentThread());
        }

        /** Ends a thread that comes back after it was given up, before it can touch what its caller has taken over. */
        void end() {
            if (VISITS.remove(Thread.currentThread()) == null) {
                throw new CancellationException();
            }
        }
    }

    /**
     * Waits for the work, and returns or throws what it does. After a hang, the simulation that it stepped is unusable.
     *
     * @throws CancellationException if the caller is interrupted
     */
    public static <T> T call(Supplier<T> work) throws Hung {
        Watchdog outer = CURRENT.get();
        return call(work, outer == null ? fault -> {} : outer.listener);
    }

    /** The same. The listener is told, on the work's threads, of each behaviour that cannot run or that throws. */
    public static <T> T call(Supplier<T> work, Consumer<BehaviourFault> listener) throws Hung {
        Watchdog watchdog = new Watchdog(listener);
        WorkerThread<T> worker = WorkerThread.start("watched run", () -> {
            CURRENT.set(watchdog);
            return work.get();
        });
        try {
            while (true) {
                long start = System.nanoTime();
                try {
                    if (awaits(worker)) {
                        return worker.result().get();
                    }
                    watchdog.charge(Math.min(System.nanoTime() - start, LONGEST_GAP_NANOS));
                } catch (OutOfMemoryError filledByTheWork) {
                    // The work will run out too, and can say of what.
                    Thread.sleep(POLL_MILLIS);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        } finally {
            worker.abandon();
        }
    }

    /** Says whether the work ended within one poll. */
    private static boolean awaits(WorkerThread<?> worker) throws InterruptedException, ExecutionException {
        try {
            worker.result().get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException stillWorking) {
            return false;
        }
    }

    /** The start of a sentence that says which behaviour a thread is in and where, or null if it is in none. */
    public static @Nullable String running(Thread thread) {
        Visit visit = VISITS.get(thread);
        if (visit == null) {
            return null;
        }
        Scripts.Use use = visit.use;
        String place = use.place(thread.getStackTrace());
        return "the behaviour " + use.self().use() + " has not returned" + (place.isEmpty() ? "" : ", and is" + place);
    }

    static void report(BehaviourFault fault) {
        Watchdog watchdog = CURRENT.get();
        if (watchdog != null) {
            watchdog.listener.accept(fault);
        }
    }

    private void charge(long nanos) throws Hung {
        for (Map.Entry<Thread, Visit> entry : Map.copyOf(VISITS).entrySet()) {
            Visit visit = entry.getValue();
            if (!equals(visit.watchdog)) {
                continue;
            }
            visit.watchedNanos += nanos;
            if (visit.watchedNanos >= TimeUnit.SECONDS.toNanos(limitSeconds) && VISITS.remove(entry.getKey(), visit)) {
                SceneBehaviour use = visit.use.self();
                String place = visit.use.place(entry.getKey().getStackTrace());
                String cause = "it hung, and had not finished tick " + visit.tick + " after " + limitSeconds + " s";
                throw new Hung(BehaviourFault.stopped(use, place, cause), visit.tick);
            }
        }
    }
}

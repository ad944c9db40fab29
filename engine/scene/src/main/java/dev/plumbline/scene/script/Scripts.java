package dev.plumbline.scene.script;

import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.run.JournalPages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs a scene's behaviours, and holds their part of the simulation's state. */
public final class Scripts {
    /** A guess at what one remembered value, or one body that a query saw, takes. */
    private static final int ENTRY_BYTES = 96;

    private final Stage stage;
    private final Tap tap;
    private final Scene lasting;
    private final Nearby nearby;
    private final QueryLog queries;
    private final JournalPages journal = new JournalPages();
    private JournalPages.Page page = JournalPages.Page.BLANK;
    /** The code of each use that runs, by its id. */
    private Map<String, Behaviour> code = new LinkedHashMap<>();

    private List<Use> uses;
    private List<Memory> memories = new ArrayList<>();
    /** A checkpoint holds {@link #memories} too. */
    private boolean shared;

    record Use(Behaviour behaviour, ScriptTick tick) {
        SceneBehaviour self() {
            return tick.self();
        }

        String place(StackTraceElement[] stack) {
            return BehaviourFault.place(behaviour.getClass(), stack);
        }
    }

    /**
     * The behaviours' state at the end of a tick. Immutable. It holds their code too, since what they remember means
     * nothing to a script that has been edited since.
     */
    public static final class Saved {
        private final Map<String, Behaviour> code;
        private final List<Memory> memories;
        private final List<QueryLog.Asked> asked;
        private final JournalPages.Page page;

        private Saved(
                Map<String, Behaviour> code,
                List<Memory> memories,
                List<QueryLog.Asked> asked,
                JournalPages.Page page) {
            this.page = page;
            this.code = code;
            this.memories = memories;
            this.asked = asked;
        }

        public long bytes() {
            int seen = asked.isEmpty() ? 0 : asked.get(0).bodies().size();
            return (long) ENTRY_BYTES
                            * (memories.stream().mapToInt(Memory::size).sum() + asked.size() + seen)
                    + page.bytes();
        }
    }

    /** Those that cannot run are left out, with a warning. */
    public Scripts(Stage stage, List<String> warnings) {
        this.stage = stage;
        tap = Tap.of(stage.world());
        queries = new QueryLog(stage);
        nearby = new Nearby(stage);
        // A run is kept through edits to these, so no behaviour may depend on them.
        lasting = stage.scene().withAccepted(List.of()).withActions(List.of()).withChecks(List.of());
        for (SceneBehaviour use : stage.scene().behaviours()) {
            Behaviour behaviour = Behaviours.find(use.use());
            List<String> problems = Behaviours.problems(stage.scene(), use);
            problems.forEach(problem -> report(BehaviourFault.notRun(use, problem), warnings));
            if (behaviour != null && problems.isEmpty()) {
                code.put(use.id(), behaviour);
                memories.add(new Memory());
            }
        }
        uses = uses();
    }

    private List<Use> uses() {
        return code.entrySet().stream()
                .map(entry -> new Use(
                        entry.getValue(),
                        new ScriptTick(stage, lasting, lasting.behaviours().require(entry.getKey()), queries, nearby)))
                .toList();
    }

    private static void report(BehaviourFault fault, List<String> warnings) {
        warnings.add(fault.warning());
        Watchdog.report(fault);
    }

    /** Runs each for the tick that is about to be stepped. */
    public void run(List<String> warnings) {
        if (uses.isEmpty()) {
            return;
        }
        if (shared) {
            memories = memories.stream().map(Memory::copy).toList();
            shared = false;
        }
        queries.restore(List.of());
        Lazy<List<Frame.Event>> events = new Lazy<>(stage.frames()::events);
        for (int i = 0; i < uses.size(); i++) {
            uses.get(i).tick.begin(memories.get(i), events, warnings);
        }
        Watchdog.Visit visit = new Watchdog.Visit(uses.get(0).tick.number(), uses.get(0));
        // It listens only now, so that a game that drives a simulation pays nothing for its own entries.
        tap.addReader(journal);
        try {
            for (int i = 0; i < uses.size() && !visit.isGivenUp(); i++) {
                visit.use = uses.get(i);
                run(visit, memories.get(i), warnings);
            }
        } finally {
            visit.end();
            tap.removeReader(journal);
            page = journal.turn();
        }
    }

    private static void run(Watchdog.Visit visit, Memory memory, List<String> warnings) {
        Use use = visit.use;
        try {
            if (!memory.stopped) {
                use.behaviour.tick(use.tick);
            }
        } catch (OutOfMemoryError e) {
            throw e;
        } catch (Throwable e) {
            memory.stopped = true;
            // One that hung in a sleep throws when it is interrupted, which is no second fault.
            if (!visit.isGivenUp()) {
                report(BehaviourFault.stopped(use.self(), use.place(e.getStackTrace()), cause(e)), warnings);
            }
        }
    }

    private static String cause(Throwable e) {
        return e instanceof IllegalArgumentException && e.getMessage() != null ? e.getMessage() : e.toString();
    }

    /** The world's hash with what the behaviours remember. */
    public long hash(long world) {
        long hash = world;
        for (Memory memory : memories) {
            hash = memory.hash(hash);
        }
        return hash;
    }

    public void describe(Frame.Builder frame) {
        queries.describe(frame);
        page.describe(frame);
    }

    public Saved save() {
        shared = true;
        return new Saved(code, memories, queries.save(), page);
    }

    public void restore(Saved saved) {
        if (!saved.code.keySet().stream().allMatch(lasting.behaviours()::has)) {
            throw new IllegalArgumentException("checkpoint is of a run with other behaviours");
        }
        if (!saved.code.equals(code)) {
            code = saved.code;
            uses = uses();
        }
        memories = saved.memories;
        shared = true;
        queries.restore(saved.asked);
        page = saved.page;
        journal.holdAgain(page.values());
    }
}

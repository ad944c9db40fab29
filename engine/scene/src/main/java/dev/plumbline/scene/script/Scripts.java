package dev.plumbline.scene.script;

import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.behaviour.Behaviour;
import dev.plumbline.scene.behaviour.Behaviours;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Runs a scene's behaviours, and holds their part of the simulation's state. */
public final class Scripts {
    /** A guess at what one remembered value, or one body that a query saw, takes. */
    private static final int ENTRY_BYTES = 96;

    private final Stage stage;
    private final List<Use> uses = new ArrayList<>();
    private final QueryLog queries;
    private List<Memory> memories = new ArrayList<>();
    /** A checkpoint holds {@link #memories} too. */
    private boolean shared;

    private record Use(Behaviour behaviour, ScriptTick tick) {}

    /** The behaviours' state at the end of a tick. Immutable. */
    public static final class Saved {
        private final List<Memory> memories;
        private final List<QueryLog.Asked> asked;

        private Saved(List<Memory> memories, List<QueryLog.Asked> asked) {
            this.memories = memories;
            this.asked = asked;
        }

        public long bytes() {
            int seen = asked.isEmpty() ? 0 : asked.get(0).bodies().size();
            return (long) ENTRY_BYTES
                    * (memories.stream().mapToInt(Memory::size).sum() + asked.size() + seen);
        }
    }

    /** Those that cannot run are left out, with a warning. */
    public Scripts(Stage stage, List<String> warnings) {
        this.stage = stage;
        queries = new QueryLog(stage);
        Nearby nearby = new Nearby(stage);
        // A run is kept through edits to these, so no behaviour may depend on them.
        Scene lasting =
                stage.scene().withAccepted(List.of()).withActions(List.of()).withChecks(List.of());
        for (SceneBehaviour use : stage.scene().behaviours()) {
            Behaviour behaviour = Behaviours.find(use.use());
            List<String> problems = Behaviours.problems(stage.scene(), use);
            problems.forEach(problem -> warnings.add(called(use) + " does not run: " + problem));
            if (behaviour != null && problems.isEmpty()) {
                uses.add(new Use(behaviour, new ScriptTick(stage, lasting, use, queries, nearby)));
                memories.add(new Memory());
            }
        }
    }

    static String called(SceneBehaviour use) {
        return "the behaviour " + Words.name(use.id());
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
        Lazy<List<Frame.Event>> events = new Lazy<>(stage.framer()::events);
        for (int i = 0; i < uses.size(); i++) {
            Use use = uses.get(i);
            Memory memory = memories.get(i);
            if (memory.stopped) {
                continue;
            }
            try {
                use.tick.begin(memory, events, warnings);
                use.behaviour.tick(use.tick);
            } catch (OutOfMemoryError e) {
                throw e;
            } catch (Exception | Error e) {
                memory.stopped = true;
                warnings.add(called(use.tick.self()) + " was stopped" + place(use.behaviour, e) + ": " + cause(e));
            }
        }
    }

    private static String cause(Throwable e) {
        return e instanceof IllegalArgumentException && e.getMessage() != null ? e.getMessage() : e.toString();
    }

    /** The line of a script from outside. That of a bundled one would be no help, and would differ between releases. */
    private static String place(Behaviour script, Throwable e) {
        String name = script.getClass().getName();
        return Arrays.stream(e.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith(name) && frame.getLineNumber() > 0)
                .filter(frame -> !Objects.equals(script.getClass().getClassLoader(), Scripts.class.getClassLoader()))
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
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
    }

    public Saved save() {
        shared = true;
        return new Saved(memories, queries.save());
    }

    public void restore(Saved saved) {
        if (saved.memories.size() != uses.size()) {
            throw new IllegalArgumentException("checkpoint is of a run with other behaviours");
        }
        memories = saved.memories;
        shared = true;
        queries.restore(saved.asked);
    }
}

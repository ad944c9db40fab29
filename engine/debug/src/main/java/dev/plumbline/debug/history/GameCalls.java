package dev.plumbline.debug.history;

import dev.plumbline.core.Response;
import dev.plumbline.core.internal.tap.Exact;
import dev.plumbline.debug.Run;
import dev.plumbline.debug.recording.Aside;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.debug.recording.GameState;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.CodeQuery;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.field.RecordFields;
import dev.plumbline.scene.work.WorkerThread;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a game's recorded calls, with its queries in their places among them, as the actions of a scene. */
public final class GameCalls {
    /** A tick that no scene's action has: that of the calls which set the world up. */
    static final int SETUP = -1;

    private final Run run;
    private final IntFunction<GameState> games;
    private final List<Action> actions = new ArrayList<>();
    /** The places in {@link #actions} of the loads and unloads that were the streaming's own. */
    private final Set<Integer> streamed = new HashSet<>();
    /** By the place of the action that gives it, a mask with layers that had no name yet. */
    private final Map<Integer, Long> masks = new HashMap<>();
    /** The same by id, for the masks that the first scene gives. */
    private final Map<String, Long> firstMasks = new HashMap<>();

    private final Map<String, Integer> lateLayers = new LinkedHashMap<>();
    private final Set<FilterMatrix.Entry> lateCells = new LinkedHashSet<>();
    private final Map<String, Joint> joints = new LinkedHashMap<>();
    private final Set<String> callbacks = new LinkedHashSet<>();
    private final Set<String> judgedQueries = new LinkedHashSet<>();
    private final List<Integer> rollbacks = new ArrayList<>();
    private final boolean hasSetup;
    /** False for a recording of version 1, which has no action for some calls. */
    final boolean whole;

    /** Whether the ticks that rollbacks discarded are left out, so that the actions count the game's ticks from its first. */
    private final boolean finalOnly;

    /**
     * Reads those of all ticks through the last, and those after it as far as its queries need them.
     *
     * @param firstTick the one that the scene is to start at
     */
    public GameCalls(Run run, IntFunction<GameState> games, boolean whole, int firstTick, int lastTick) {
        this.whole = whole;
        this.run = run;
        this.games = games;
        CallList setup = games.apply(run.firstTick()).setup();
        hasSetup = setup != null;
        if (setup != null) {
            take(SETUP, SETUP, setup);
        }
        List<List<FinalCalls.Part>> finals =
                firstTick == 0 && isFromTheStart() && run.gaps().isEmpty()
                        ? FinalCalls.of(run.gameTicks(), this::noteLastingAsides, lastTick)
                        : null;
        finalOnly = finals != null;
        if (finals != null) {
            for (int i = 0; i < finals.size(); i++) {
                for (FinalCalls.Part part : finals.get(i)) {
                    take(i + 1, part.tick(), part.calls());
                }
            }
        } else {
            for (int tick = run.tickFrom(run.firstTick() + 1); tick <= lastTick; tick = run.tickFrom(tick + 1)) {
                take(tick, tick, callsBefore(tick));
            }
        }
        take(
                (finals != null ? finals.size() : lastTick) + 1,
                lastTick + 1,
                games.apply(lastTick).lastCalls());
        masks.forEach((place, bits) -> actions.set(
                place, actions.get(place).withEffect(widened(actions.get(place).effect(), bits))));
    }

    /** Whether the recording holds all that the game ever did: it began before the first step. */
    public boolean isFromTheStart() {
        return hasSetup && run.firstTick() == 0;
    }

    boolean hasCallbacks() {
        return !callbacks.isEmpty() || !hasSetup;
    }

    /** Whether its actions are of the final ticks alone, and count the game's ticks from its first. */
    public boolean isFinalOnly() {
        return finalOnly;
    }

    private CallList callsBefore(int tick) {
        WorkerThread.stopIfInterrupted();
        return games.apply(tick).calls();
    }

    /** A layer is named only once, though a rollback may discard that tick. */
    private CallList noteLastingAsides(int tick) {
        CallList calls = callsBefore(tick);
        calls.asides().stream()
                .filter(aside -> aside.kind() == Aside.Kind.LAYER || aside.kind() == Aside.Kind.CELL)
                .forEach(aside -> take(tick, tick, aside));
        return calls;
    }

    /** @param recorded the recording's tick that has the calls, which after a rollback is not the tick that they get */
    private void take(int tick, int recorded, CallList calls) {
        calls.joints().forEach(joint -> joints.put(joint.id(), joint));
        int next = 0;
        for (Aside aside : calls.asides()) {
            for (; next < aside.calls(); next++) {
                actions.add(Action.at(tick, calls.actions().get(next)));
            }
            take(tick, recorded, aside);
        }
        calls.actions().subList(next, calls.actions().size()).forEach(effect -> actions.add(Action.at(tick, effect)));
    }

    private void take(int tick, int recorded, Aside aside) {
        String id = aside.words().isEmpty() ? "" : aside.words().get(0);
        switch (aside.kind()) {
            case QUERY -> ask(tick, recorded, id, aside.number());
            case MASK -> {
                if (tick == SETUP) {
                    firstMasks.put(id, aside.number());
                } else if (aside.calls() > 0) {
                    masks.put(actions.size() - 1, aside.number());
                }
            }
            case LAYER -> lateLayers.put(id, (int) aside.number());
            case CELL ->
                lateCells.add(new FilterMatrix.Entry(
                        id, aside.words().get(1), List.of(Response.values()).get((int) aside.number())));
            case STREAMED -> streamed.add(actions.size() - 1);
            case CALLBACK -> callbacks.add(id);
            case ROLLBACK -> rollbacks.add(recorded);
            case SNAPSHOT -> {}
        }
    }

    private void ask(int tick, int recorded, String id, long manner) {
        CodeQuery asked =
                run.has(recorded - 1) ? run.frameAt(recorded - 1).codeQueries().get(id) : null;
        if (asked != null) {
            SceneQuery query = asked.query();
            actions.add(Action.at(
                    tick,
                    new Action.Ask(
                            query.withDirection(Exact.direction(query.direction())),
                            (manner & Aside.NEAREST) != 0,
                            (manner & Aside.MEASURES_DEPTH) != 0)));
            if (!asked.verdicts().isEmpty()) {
                judgedQueries.add(id);
            }
        }
    }

    private Action.Effect widened(Action.Effect effect, long bits) {
        if (effect instanceof Action.Add add) {
            return new Action.Add(add.body().withMask(widened(add.body().mask(), bits)));
        } else if (effect instanceof Action.Change set) {
            return RecordFields.with(set, "mask", widened(set.mask(), bits));
        }
        // A character that is added is among the scene's.
        firstMasks.put(effect.target(), bits);
        return effect;
    }

    private @Nullable List<String> widened(@Nullable List<String> mask, long bits) {
        return mask == null
                ? null
                : Stream.concat(
                                mask.stream(),
                                lateLayers.entrySet().stream()
                                        .filter(layer -> (bits >>> layer.getValue() & 1) != 0)
                                        .map(Map.Entry::getKey))
                        .distinct()
                        .toList();
    }

    /** A scene of the game as it was at a tick, with the layers that came into use later in its masks and its matrix. */
    Scene withLateLayers(Scene scene, int tick) {
        Map<String, Long> bits = new HashMap<>(firstMasks);
        for (int i = 0; i < actions.size() && actions.get(i).tick() <= tick; i++) {
            Action.Effect effect = actions.get(i).effect();
            if (masks.containsKey(i) || (effect instanceof Action.Change set && set.mask() != null)) {
                bits.put(effect.target(), masks.getOrDefault(i, 0L));
            }
        }
        FilterMatrix matrix = scene.matrix();
        Set<Set<String>> changed = new HashSet<>();
        for (Action action : actions) {
            if (action.tick() <= tick && action.effect() instanceof Action.ChangeMatrix set) {
                changed.add(Set.copyOf(List.of(set.layer(), set.otherLayer())));
            }
        }
        for (FilterMatrix.Entry cell : lateCells) {
            matrix = changed.contains(Set.copyOf(List.of(cell.a(), cell.b())))
                    ? matrix
                    : matrix.with(cell.a(), cell.b(), cell.response());
        }
        return scene.withMatrix(matrix)
                .withBodies(scene.bodies()
                        .map(body -> bits.containsKey(body.id())
                                ? body.withMask(widened(body.mask(), bits.get(body.id())))
                                : body))
                .withCharacters(scene.characters()
                        .map(one -> bits.containsKey(one.id())
                                ? one.withMask(widened(one.mask(), bits.get(one.id())))
                                : one));
    }

    /** All calls by rising tick, those of the {@link #SETUP} first. */
    List<Action> actions() {
        return actions;
    }

    /** The same without the loads and unloads that the streaming will make again. */
    List<Action> ownActions() {
        return IntStream.range(0, actions.size())
                .filter(i -> !streamed.contains(i))
                .mapToObj(actions::get)
                .toList();
    }

    /** By id, the joints that calls add, as the game gave them. */
    Map<String, Joint> joints() {
        return joints;
    }

    /** The joints in the world at a tick, with their positions counted as the recording's scene counts them. */
    List<Joint> jointsAt(int tick) {
        return run.has(tick) ? games.apply(tick).joints() : List.of();
    }

    /** Lists what the game did after a tick that no action can do. */
    void listOmissions(int tick, Omissions omissions) {
        omissions.add("Left out, the code of the contact filters and listeners of", callbacks.stream());
        omissions.add("Left out, the code of the callbacks of the queries", judgedQueries.stream());
        omissions.add(
                "Left out, the snapshots that the game restored before the ticks",
                rollbacks.stream().filter(at -> at > tick).distinct().map(String::valueOf));
    }
}

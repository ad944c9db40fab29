package dev.plumbline.scene;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.CastPurpose;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one tick of a run looks like. Immutable, so any thread may read it. Everything is in world space. In a
 * {@linkplain #traceEngine trace}, a number that the game left unknown is NaN, as is each part of such a vector.
 */
public final class Frame {
    private final int tick;
    private final long hash;
    private final Map<String, BodyState> bodies;
    private final Set<String> removedBodies;
    private final Set<String> loadedGroups;
    private final Map<String, Body> addedBodies;
    private final Map<String, CharacterState> characters;
    private final List<Event> events;
    private final Map<String, QueryResult> queries;
    private final Map<String, CodeQuery> codeQueries;
    private final List<BlockedMove> moves;
    private final List<Exemption> exemptions;
    private final List<String> warnings;
    private final Map<String, JointState> joints;
    private final Set<String> removedJoints;
    private final List<String> breaks;
    private final RuleChanges rules;
    private final Map<String, GameValue> values;
    private final List<Note> notes;
    private final List<Drawing> drawings;
    private final int gameTick;
    private final OptionalInt confirmedTick;
    private final @Nullable Timings timings;
    private final @Nullable String traceEngine;

    /**
     * A body at the end of the tick, with the type, layer and mask that actions have left it.
     *
     * @param mask the layers that it deals with, or null for all
     */
    public record BodyState(
            String id,
            Vec3 position,
            Quat rotation,
            Vec3 velocity,
            Vec3 angularVelocity,
            boolean asleep,
            BodyType type,
            String layer,
            @Nullable List<String> mask) {}

    /**
     * A character at the end of the tick, with the layer and mask that actions have left it. Its casts and decisions are
     * empty unless characters are traced.
     *
     * @param ground null only in a trace that leaves it unknown
     * @param mask the layers that it deals with, or null for all
     */
    public record CharacterState(
            String id,
            Vec3 position,
            Quat rotation,
            Vec3 velocity,
            double height,
            @Nullable Ground ground,
            @Nullable String groundBody,
            List<Cast> casts,
            List<Decision> decisions,
            String layer,
            @Nullable List<String> mask) {
        public CharacterState {
            casts = List.copyOf(casts);
            decisions = List.copyOf(decisions);
        }

        /** One on the default layer, with no mask. */
        public CharacterState(
                String id,
                Vec3 position,
                Quat rotation,
                Vec3 velocity,
                double height,
                @Nullable Ground ground,
                @Nullable String groundBody,
                List<Cast> casts,
                List<Decision> decisions) {
            this(
                    id,
                    position,
                    rotation,
                    velocity,
                    height,
                    ground,
                    groundBody,
                    casts,
                    decisions,
                    Layer.DEFAULT_NAME,
                    null);
        }
    }

    /** A cast that a character made, from one position of its lowest point towards another. */
    public record Cast(
            CastPurpose purpose,
            Vec3 from,
            Vec3 to,
            @Nullable QueryHit hit) {}

    /**
     * A choice that a character made: a fixed word for programs, and a sentence with the numbers.
     *
     * @param body what it was about, or null
     * @param castsBefore how many of the tick's casts came before it
     */
    public record Decision(
            String reason, String text, @Nullable String body, int castsBefore) {
        public Decision(String reason, String text) {
            this(reason, text, null, 0);
        }
    }

    /** Whether a pair meets by pushing, by overlapping on layers that touch, or because {@code a} is a sensor. */
    public enum Meeting {
        CONTACT,
        TOUCH,
        SENSOR
    }

    /**
     * A pair that began, kept or stopped meeting. Only a contact has points, a normal, a depth and an impulse.
     *
     * @param a the sensor, or else the one added first
     * @param normal from {@code a} towards {@code b}, or zero
     * @param impulse along the normal during the tick, in newton seconds
     * @param cause why it ended; null unless this is an exit
     * @param arrival null unless this is a contact's enter, and in a recording that was made before enters had one
     */
    public record Event(
            EventKind kind,
            String a,
            String b,
            Meeting meeting,
            List<Vec3> points,
            Vec3 normal,
            double depth,
            double impulse,
            @Nullable ExitCause cause,
            @Nullable Arrival arrival) {
        public Event {
            points = List.copyOf(points);
        }

        public Event(
                EventKind kind,
                String a,
                String b,
                Meeting meeting,
                List<Vec3> points,
                Vec3 normal,
                double depth,
                double impulse,
                @Nullable ExitCause cause) {
            this(kind, a, b, meeting, points, normal, depth, impulse, cause, null);
        }
    }

    /**
     * How the two bodies of a contact met.
     *
     * @param speed at which they were closing along the normal, in m/s
     * @param childA the part of the event's {@code a}, if that is a compound, or -1
     * @param triangle that of whichever has a mesh, or -1
     */
    public record Arrival(double speed, int childA, int childB, int triangle) {}

    /** A query as it was asked, with a unit direction, and its answer. The touches come nearest first. */
    public record QueryResult(
            String id,
            Vec3 origin,
            Vec3 direction,
            Quat rotation,
            @Nullable QueryHit block,
            List<QueryHit> touches,
            boolean overflow) {
        public QueryResult {
            touches = List.copyOf(touches);
        }
    }

    /**
     * Where a query met a body or a character.
     *
     * @param child the part of a compound, or -1
     * @param triangle the triangle of a mesh, or -1
     * @param depth how far a sweep that started inside must move along the normal to be free
     */
    public record QueryHit(
            String body,
            int child,
            int triangle,
            Vec3 point,
            Vec3 normal,
            double distance,
            double fraction,
            boolean startedInside,
            double depth) {}

    /**
     * A joint at the end of the tick. Its load is the mean over the tick, or in the tick that it breaks, what broke it.
     *
     * @param position degrees for a hinge, metres for a slider or a distance joint, and null for the others
     * @param force the magnitude, in newtons
     * @param torque the magnitude about its anchor, in newton metres
     */
    public record JointState(String id, @Nullable Double position, double force, double torque, boolean broken) {}

    /** A swept move that was stopped after this fraction of its way. */
    public record BlockedMove(String body, String blockedBy, double fraction, Vec3 point, Vec3 normal) {}

    /** Two that a game lets pass: as an ignored pair, or by a contact filter of one of the {@code filters}, if known. */
    public record Exemption(String a, String b, boolean byFilter, List<String> filters) {
        public Exemption {
            filters = List.copyOf(filters);
        }
    }

    private Frame(Builder builder) {
        exemptions = List.copyOf(builder.exemptions);
        tick = builder.tick;
        rules = builder.rules;
        hash = builder.hash;
        bodies = byId(builder.bodies, BodyState::id);
        removedBodies = Collections.unmodifiableSet(new LinkedHashSet<>(builder.removedBodies));
        loadedGroups = Collections.unmodifiableSet(new LinkedHashSet<>(builder.loadedGroups));
        addedBodies = byId(builder.addedBodies, Body::id);
        characters = byId(builder.characters, CharacterState::id);
        events = List.copyOf(builder.events);
        queries = byId(builder.queries, QueryResult::id);
        codeQueries = byId(builder.codeQueries, asked -> asked.query().id());
        moves = List.copyOf(builder.moves);
        warnings = List.copyOf(builder.warnings);
        joints = byId(builder.joints, JointState::id);
        removedJoints = Collections.unmodifiableSet(new LinkedHashSet<>(builder.removedJoints));
        breaks = List.copyOf(builder.breaks);
        values = Collections.unmodifiableMap(new LinkedHashMap<>(builder.values));
        notes = List.copyOf(builder.notes);
        drawings = List.copyOf(builder.drawings);
        gameTick = builder.gameTick;
        confirmedTick = builder.confirmedTick;
        timings = builder.timings;
        traceEngine = builder.traceEngine;
    }

    private static <T> Map<String, T> byId(List<T> values, Function<T, String> id) {
        Map<String, T> map = new LinkedHashMap<>(values.size() * 4 / 3 + 1);
        values.forEach(value -> map.put(id.apply(value), value));
        return Collections.unmodifiableMap(map);
    }

    public static Builder builder(int tick, long hash) {
        return new Builder(tick, hash);
    }

    public int tick() {
        return tick;
    }

    /** The hash of the whole state of the world, or in a game's recording, of the poses of what moves. A trace has none, and gives 0. */
    public long hash() {
        return hash;
    }

    /** The bodies in the world by id, leaving out static ones that are just as the document has them. */
    public Map<String, BodyState> bodies() {
        return bodies;
    }

    /** The ids of the document's bodies that actions have removed or switched off. */
    public Set<String> removedBodies() {
        return removedBodies;
    }

    public Set<String> loadedGroups() {
        return loadedGroups;
    }

    /** By id, the bodies that actions have added, and those of the document that they have redefined, as by a new shape. */
    public Map<String, Body> addedBodies() {
        return addedBodies;
    }

    public Map<String, CharacterState> characters() {
        return characters;
    }

    /** In pair order. */
    public List<Event> events() {
        return events;
    }

    public Map<String, QueryResult> queries() {
        return queries;
    }

    /** In a game's recording, how each of {@link #queries} was asked, by the same ids. Otherwise empty. */
    public Map<String, CodeQuery> codeQueries() {
        return codeQueries;
    }

    /** The tick's swept moves that were blocked. */
    public List<BlockedMove> moves() {
        return moves;
    }

    /** The pairs that pass through each other, whatever their layers say. */
    public List<Exemption> exemptions() {
        return exemptions;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** The joints in the world by id, broken ones too. A recording of release 0.1 has none. */
    public Map<String, JointState> joints() {
        return joints;
    }

    /** The ids of the document's joints that have been removed, by themselves or with a body. */
    public Set<String> removedJoints() {
        return removedJoints;
    }

    /** The ids of the joints that broke in this tick. */
    public List<String> breaks() {
        return breaks;
    }

    /** By name, every value that the game or a behaviour has set so far. A name that is missing has no value, not 0. */
    public Map<String, GameValue> values() {
        return values;
    }

    /** This tick's notes and bookmarks, in the order that they were made. */
    public List<Note> notes() {
        return notes;
    }

    public List<Drawing> drawings() {
        return drawings;
    }

    /** The game's own number for this tick, which a rollback repeats. For a scene it is {@link #tick}. */
    public int gameTick() {
        return gameTick;
    }

    /** The last of its own ticks for which the game had every input. Empty if it has not said. */
    public OptionalInt confirmedTick() {
        return confirmedTick;
    }

    /** Null unless the tick's step was recorded. Frames that differ only in their timings are equal. */
    public @Nullable Timings timings() {
        return timings;
    }

    /** If the tick is from a trace, the engine that the game ran on, as the trace names it. Otherwise null. */
    public @Nullable String traceEngine() {
        return traceEngine;
    }

    /** What the run has changed of the scene's settings, matrix and joints. */
    public RuleChanges ruleChanges() {
        return rules;
    }

    /** The frame's scene as the run has made it, but for poses and velocities. It is for reading, and need not be valid. */
    public Scene applyTo(Scene scene) {
        return SceneAtTick.of(scene, this);
    }

    /** Whether one of the document's joints is neither broken nor removed. */
    public boolean holds(Joint joint) {
        JointState state = joints.get(joint.id());
        return state == null ? rules.joints() == null && !removedJoints.contains(joint.id()) : !state.broken();
    }

    /** The body that has this id at this tick: one that was added, or else the document's. */
    public @Nullable Body definition(Scene scene, String id) {
        return addedBodies.getOrDefault(id, scene.bodies().find(id));
    }

    /** The state of one of the document's or {@link #addedBodies}, static or not. Null if it is not in the world. */
    public @Nullable BodyState stateOf(Body body) {
        BodyState state = bodies.get(body.id());
        if (state != null) {
            return state;
        }
        boolean unloaded = body.group() != null && !loadedGroups.contains(body.group());
        return unloaded || body.reference() || removedBodies.contains(body.id()) ? null : body.startState();
    }

    /** The same for whichever body has this id at this tick. */
    public @Nullable BodyState stateOf(Scene scene, String id) {
        Body body = definition(scene, id);
        return body == null ? bodies.get(id) : stateOf(body);
    }

    private List<?> parts() {
        return List.of(
                tick,
                hash,
                bodies,
                removedBodies,
                loadedGroups,
                addedBodies,
                characters,
                events,
                queries,
                codeQueries,
                moves,
                exemptions,
                warnings,
                joints,
                removedJoints,
                rules,
                values,
                notes,
                drawings,
                gameTick,
                confirmedTick,
                breaks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Frame that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hash) + tick;
    }

    @Override
    public String toString() {
        return "Frame" + parts();
    }

    /** Collects the parts of a frame, each kind in the order that the frame is to list them. */
    public static final class Builder extends FrameDraft {
        private final int tick;
        private final long hash;

        private Builder(int tick, long hash) {
            this.tick = tick;
            this.hash = hash;
            gameTick = tick;
        }

        public Builder body(BodyState state) {
            bodies.add(state);
            return this;
        }

        public Builder removedBody(String id) {
            removedBodies.add(id);
            return this;
        }

        public Builder loadedGroup(String id) {
            loadedGroups.add(id);
            return this;
        }

        public Builder addedBody(Body body) {
            addedBodies.add(body);
            return this;
        }

        public Builder character(CharacterState state) {
            characters.add(state);
            return this;
        }

        public Builder event(Event event) {
            events.add(event);
            return this;
        }

        public Builder query(QueryResult result) {
            queries.add(result);
            return this;
        }

        public Builder codeQuery(CodeQuery asked) {
            codeQueries.add(asked);
            return this;
        }

        public Builder move(BlockedMove move) {
            moves.add(move);
            return this;
        }

        public Builder exemption(Exemption exemption) {
            exemptions.add(exemption);
            return this;
        }

        public Builder warning(String text) {
            warnings.add(text);
            return this;
        }

        public Builder joint(JointState state) {
            joints.add(state);
            return this;
        }

        public Builder removedJoint(String id) {
            removedJoints.add(id);
            return this;
        }

        public Builder jointBreak(String id) {
            breaks.add(id);
            return this;
        }

        public Builder value(String name, GameValue value) {
            values.put(name, value);
            return this;
        }

        public Builder note(Note note) {
            notes.add(note);
            return this;
        }

        public Builder drawing(Drawing drawing) {
            drawings.add(drawing);
            return this;
        }

        public Builder gameTick(int gameTick) {
            this.gameTick = gameTick;
            return this;
        }

        public Builder confirmedTick(int gameTick) {
            confirmedTick = OptionalInt.of(gameTick);
            return this;
        }

        public Builder timings(Timings timings) {
            this.timings = timings;
            return this;
        }

        public Builder traceEngine(String engine) {
            traceEngine = engine;
            return this;
        }

        public Builder ruleChanges(RuleChanges changed) {
            rules = changed;
            return this;
        }

        public Frame build() {
            return new Frame(this);
        }
    }
}

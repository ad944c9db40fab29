package dev.plumbline.scene.json;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.EventKind;
import dev.plumbline.core.ExitCause;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.GameValue;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Note;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import dev.plumbline.scene.field.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What one line of a trace says. Its form has been checked, and its ids have not. A number that the line leaves unknown
 * is NaN, and so is each part of such a vector.
 */
public final class TraceLine {
    public static final Vec3 UNKNOWN = new Vec3(Double.NaN, Double.NaN, Double.NaN);

    public int tick;

    /** Only the first line has an engine and a scene. */
    public String engine = "";

    public @Nullable Scene scene;
    public @Nullable Vec3 gravity;
    public List<String> layers = List.of();
    public Map<String, ShapeDef> shapes = Map.of();
    public List<FilterMatrix.Entry> matrix = List.of();
    public List<String> remove = List.of();
    public List<Body> add = List.of();
    public List<SceneCharacter> addCharacters = List.of();
    public List<Joint> addJoints = List.of();
    public Map<String, State<Body>> bodies = Map.of();
    public Map<String, State<SceneCharacter>> characters = Map.of();
    public Map<String, JointChange> joints = Map.of();
    public List<Event> events = List.of();
    public Map<String, Asked> queries = Map.of();

    /** An empty one forgets the value. */
    public Map<String, Optional<GameValue>> values = Map.of();

    public List<Note> notes = List.of();
    public List<String> warnings = List.of();

    TraceLine() {}

    /** Most engines give a mass of 0 to what forces do not move. A scene has none for that. */
    public static Body withoutZeroMass(Body body) {
        Double mass = body.mass();
        return mass != null && mass == 0 && body.type() != BodyType.DYNAMIC ? body.withMass(null) : body;
    }

    /** Some fields of an item, with their new values. */
    public static final class Changes<T> {
        private final List<UnaryOperator<T>> each = new ArrayList<>();

        <V> void add(Field<T, V> field, @Nullable Object value) {
            each.add(item -> field.set(item, value == null ? null : field.type().cast(value)));
        }

        public T applyTo(T item) {
            T changed = item;
            for (UnaryOperator<T> change : each) {
                changed = change.apply(changed);
            }
            return changed;
        }
    }

    /** What has changed of a body or a character. Null is unchanged. */
    public static final class State<T> {
        public @Nullable Vec3 position;
        public @Nullable Quat rotation;
        public @Nullable Vec3 velocity;
        public @Nullable Vec3 angularVelocity;
        public @Nullable Boolean asleep;
        public @Nullable Double height;

        /** For these two, null is a value of its own, so a flag says whether the line gives them. */
        public boolean setsGround;

        public boolean setsGroundBody;
        public @Nullable Ground ground;
        public @Nullable String groundBody;
        public @Nullable Changes<T> definition;

        State() {}
    }

    /** Null is unchanged. */
    public record JointChange(
            @Nullable Double position,
            @Nullable Double force,
            @Nullable Double torque,
            @Nullable Boolean broken) {}

    /** Its points are empty if they are unknown. */
    public record Event(
            EventKind kind,
            String a,
            String b,
            List<Vec3> points,
            Vec3 normal,
            double depth,
            double impulse,
            @Nullable ExitCause cause,
            Frame.@Nullable Arrival arrival) {}

    /**
     * A query with the game's answer. The hits' fractions are not yet worked out.
     *
     * @param whole whether it has a type. Otherwise its keys change the last query of its id
     * @param answered whether it has a block or touches, even if they are null
     */
    public record Asked(
            Changes<SceneQuery> keys,
            boolean whole,
            boolean answered,
            Frame.@Nullable QueryHit block,
            List<Frame.QueryHit> touches,
            boolean overflow) {}
}

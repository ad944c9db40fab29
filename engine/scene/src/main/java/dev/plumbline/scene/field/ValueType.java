package dev.plumbline.scene.field;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FreeJson;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.ShapeDef;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a field holds. Its {@link #kind} fixes {@code V}, so code that has switched on the kind may cast a value. */
public final class ValueType<V> {
    /** Each user switches over all of these with no default branch, so a new kind is a list of compile errors. */
    public enum Kind {
        FLAG,
        NUMBER,
        /** A whole number from 0 up. */
        COUNT,
        VECTOR,
        /** A vector of any length but zero. */
        DIRECTION,
        ROTATION,
        /** Two numbers, [min, max]. */
        INTERVAL,
        CHOICE,
        /** Text that is not empty. */
        WORD,
        TEXT,
        /** The name of another part of the scene. */
        NAME,
        NAMES,
        SHAPE,
        JSON,
        /** An object with a table of its own. */
        OBJECT,
        OBJECTS
    }

    /** What a name stands for. */
    public enum Target {
        LAYER("layer"),
        GROUP("group", ColliderGroup.class),
        CHARACTER("character", SceneCharacter.class),
        JOINT("joint", Joint.class),
        /** A body that is simulated from the time that the scene loads. */
        BODY("body", Body.class),
        /** The same, or one that an action adds. */
        BODY_OR_ADDED("body", Body.class),
        /** A character, or a body that is simulated. */
        BODY_OR_CHARACTER("body or character", SceneCharacter.class, Body.class),
        /** The same, or a reference body. */
        ANY_BODY_OR_CHARACTER("body or character", SceneCharacter.class, Body.class);

        private final String noun;

        @SuppressWarnings("ImmutableEnumChecker") // The list is immutable.
        private final List<Class<?>> types;

        Target(String noun, Class<?>... types) {
            this.noun = noun;
            this.types = List.of(types);
        }

        /** What messages call it. */
        public String noun() {
            return noun;
        }

        /** Whether an item is of a kind that it stands for. */
        public boolean fits(Item item) {
            return types.contains(item.getClass());
        }

        /** The items of a scene that such a name may stand for. A layer is no item. */
        public Stream<Item> candidates(Scene scene) {
            Stream<Item> listed = types.stream()
                    .flatMap(type ->
                            ItemKind.ALL.stream().filter(kind -> kind.table().type() == type))
                    .flatMap(kind -> kind.items(scene).stream());

            return Stream.concat(
                            listed,
                            this == BODY
                                    ? Stream.empty()
                                    : scene.addedBodies().stream().filter(this::fits))
                    .filter(item -> this == ANY_BODY_OR_CHARACTER || !(item instanceof Body body && body.reference()));
        }
    }

    public static final ValueType<Boolean> FLAG = plain(Kind.FLAG, Unit.NONE);
    public static final ValueType<Integer> COUNT =
            new ValueType<>(Kind.COUNT, Unit.COUNT, Range.NOT_NEGATIVE.unlimited());
    public static final ValueType<Vec3> DIRECTION = plain(Kind.DIRECTION, Unit.NONE);
    public static final ValueType<Rotation> ROTATION = plain(Kind.ROTATION, Unit.DEGREES);
    public static final ValueType<String> WORD = plain(Kind.WORD, Unit.NONE);
    /** A word that is a file's path, which is absolute in memory and starts from the scene's folder in a scene file. */
    public static final ValueType<String> FILE = plain(Kind.WORD, Unit.NONE);

    public static final ValueType<String> TEXT = plain(Kind.TEXT, Unit.NONE);
    public static final ValueType<ShapeDef> SHAPE = plain(Kind.SHAPE, Unit.NONE);
    public static final ValueType<FreeJson> JSON = plain(Kind.JSON, Unit.NONE);

    private final Kind kind;
    private final Unit unit;
    private final Range range;
    private final List<Enum<?>> choices;
    private final @Nullable Target target;
    private final @Nullable Table<?> table;

    private ValueType(Kind kind, Unit unit, Range range) {
        this.kind = kind;
        this.unit = unit;
        this.range = range;
        this.choices = List.of();
        this.target = null;
        this.table = null;
    }

    private ValueType(Kind kind, List<Enum<?>> choices, @Nullable Target target, @Nullable Table<?> table) {
        this.kind = kind;
        this.unit = Unit.NONE;
        this.range = Range.ANY;
        this.choices = choices;
        this.target = target;
        this.table = table;
    }

    private static <V> ValueType<V> plain(Kind kind, Unit unit) {
        return new ValueType<>(kind, unit, Range.ANY);
    }

    public static ValueType<Double> number(Unit unit, Range range) {
        return new ValueType<>(Kind.NUMBER, unit, range);
    }

    public static ValueType<Vec3> vector(Unit unit) {
        return plain(Kind.VECTOR, unit);
    }

    public static ValueType<Joint.Limits> interval(Unit unit, Range range) {
        return new ValueType<>(Kind.INTERVAL, unit, range);
    }

    public static <E extends Enum<E>> ValueType<E> choice(Class<E> type) {
        return new ValueType<>(Kind.CHOICE, List.of(type.getEnumConstants()), null, null);
    }

    public static ValueType<String> name(Target target) {
        return new ValueType<>(Kind.NAME, List.of(), target, null);
    }

    public static ValueType<List<String>> names(Target target) {
        return new ValueType<>(Kind.NAMES, List.of(), target, null);
    }

    public static <V> ValueType<V> object(Table<V> table) {
        return new ValueType<>(Kind.OBJECT, List.of(), null, table);
    }

    public static <V> ValueType<List<V>> objects(Table<V> table) {
        return new ValueType<>(Kind.OBJECTS, List.of(), null, table);
    }

    public Kind kind() {
        return kind;
    }

    /** A value that was made to suit the kind. */
    @SuppressWarnings("unchecked") // Each kind is made with one type.
    public V cast(Object value) {
        return (V) value;
    }

    public boolean isFile() {
        return FILE.equals(this);
    }

    public Unit unit() {
        return unit;
    }

    public Range range() {
        return range;
    }

    /** The values of a choice. */
    public List<Enum<?>> choices() {
        return choices;
    }

    /** What a name, or each of several names, stands for. */
    public Target target() {
        return Objects.requireNonNull(target);
    }

    /** The fields of an object, or of each of several objects. */
    public Table<?> table() {
        return Objects.requireNonNull(table);
    }
}

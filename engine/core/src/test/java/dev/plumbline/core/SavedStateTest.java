package dev.plumbline.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.character.CharacterSpec;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.state.Column;
import dev.plumbline.core.internal.state.Doubles;
import dev.plumbline.core.internal.state.Ints;
import dev.plumbline.core.internal.state.Longs;
import dev.plumbline.core.internal.state.Refs;
import dev.plumbline.core.internal.state.Table;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Every value of the state must come back from the description alone, which is all that a later release reads. For new state,
 * use it in {@link Fairground}, and give it a property in {@code internal.save} and in {@code docs/saved-worlds.md}.
 */
class SavedStateTest {
    /** What the description leaves out on purpose, by how its name starts. */
    private static final Map<String, String> REBUILT = Map.ofEntries(
            Map.entry("bodies.boxes", "fitted anew"),
            Map.entry("groups.bounds", "measured anew"),
            Map.entry("groups.flags", "only whether the bounds are stale differs"),
            Map.entry("pairs.", "contacts are found anew; SavedWorldTest holds the meetings"),
            Map.entry("events.", "the last tick's are dropped with a warning; SavedWorldTest holds those that are due"),
            Map.entry("log.", "the last tick's are dropped with a warning"),
            Map.entry("joints.breaks.", "the last tick's are dropped with a warning"),
            Map.entry("motion.awake.", "a list in no order; SavedWorldTest holds who sleeps"),
            Map.entry("motion.dirty.", "a list in no order"),
            Map.entry("motion.nextAsleep", "a ring in no order"),
            Map.entry("motion.flags", "more bodies seek their pairs"),
            Map.entry("tickRateCheck.", "the warning is given once more"),
            Map.entry("islands.", "measured anew within two ticks"));

    private final World saved = new Fairground().world;

    @Test
    void everyValueComesBackFromTheDescription() throws SavedWorldException, IllegalAccessException {
        saved.physics.settings.setSleep(false);
        World loaded = new World();
        assertThat(loaded.load(SavedBytes.ofOtherEngine(saved.save())).exact()).isFalse();
        Map<Column, String> names = names(saved.physics);
        List<String> faults = new ArrayList<>();
        List<Table> tables = saved.bodies.state.tables();
        for (int t = 0; t < tables.size(); t++) {
            Table table = tables.get(t);
            Table again = loaded.bodies.state.tables().get(t);
            Table fresh = new World().bodies.state.tables().get(t);
            // The first column links the free rows.
            for (int c = 1; c < table.columns().size(); c++) {
                Column column = table.columns().get(c);
                String name = names.getOrDefault(column, "a column that no part holds");
                for (int lane = 0; lane < column.stride && isDescribed(name, column); lane++) {
                    List<Object> values = lane(table, c, lane, name);
                    if (isDescribed(name, lane) && !values.equals(lane(again, c, lane, name))) {
                        faults.add(name + "[" + lane + "] is not saved");
                    } else if (isDescribed(name, lane) && isIdle(values, lane(fresh, c, lane, name), name)) {
                        faults.add(name + "[" + lane + "] is not used in Fairground");
                    }
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @Test
    void everySettingOfACharacterComesBack() throws SavedWorldException, IllegalAccessException {
        World loaded = new World();
        loaded.load(SavedBytes.ofOtherEngine(saved.save()));
        List<CharacterSpec> specs = specs(saved);
        assertThat(specs(loaded)).usingRecursiveComparison().isEqualTo(specs);
        for (Field field : CharacterSpec.class.getFields()) {
            Object usual = field.get(new CharacterSpec(CharacterType.MOVER));
            assertThat(specs)
                    .as("Fairground must change " + field.getName())
                    .anySatisfy(spec -> assertThat(field.get(spec))
                            .usingRecursiveComparison()
                            .isNotEqualTo(usual));
        }
    }

    private static List<CharacterSpec> specs(World world) {
        return world.characters().stream()
                .map(character -> world.physics.characters.table.spec(character.body().slot))
                .toList();
    }

    private static boolean isDescribed(String name, Column column) {
        return REBUILT.keySet().stream().noneMatch(name::startsWith)
                && !(column instanceof Refs<?> refs && refs.isOfGame());
    }

    /** A joint's last values are where its solver starts. */
    private static boolean isDescribed(String name, int lane) {
        return !name.equals("joints.data") || lane < Joints.STRAINED;
    }

    /** The matrix has a value for each layer, and links between edges are kept by the edges themselves. */
    private static boolean isIdle(List<Object> values, List<Object> fresh, String name) {
        return !name.startsWith("bodies.matrix.")
                && !name.contains(".edges.")
                && (values.equals(fresh) || values.stream().allMatch(value -> value.equals(0.0) || value.equals(0L)));
    }

    private List<Object> lane(Table table, int index, int lane, String name) {
        Column column = table.columns().get(index);
        return IntStream.range(0, table.size())
                .mapToObj(row -> isStale(name, row) ? 0L : value(column, row, row * column.stride + lane))
                .toList();
    }

    /** What is left of an earlier tick's move, and a dynamic body's contact velocity, are never read. */
    private boolean isStale(String name, int row) {
        return switch (name) {
            case "motion.starts", "motion.travels" -> !saved.physics.motion.has(row, Motion.DRIVEN);
            case "motion.contactVelocities" -> saved.bodies.bodyType(row) != BodyType.KINEMATIC;
            default -> false;
        };
    }

    /** Other objects have a fingerprint in a column beside them. */
    private static Object value(Column column, int row, int at) {
        if (column instanceof Refs<?> refs) {
            Object value = refs.find(row);
            boolean plain = value instanceof String || value instanceof BodyId || value instanceof JointId;
            return value == null ? 0L : plain ? List.of(value, value.toString()) : value.getClass();
        } else if (column instanceof Doubles doubles) {
            return doubles.values[at] + 0.0;
        }
        return column instanceof Ints ints ? (long) ints.values[at] : ((Longs) column).values[at];
    }

    /** Each column by the shortest chain of fields that leads to it. */
    private static Map<Column, String> names(Object root) throws IllegalAccessException {
        Map<Object, String> paths = new IdentityHashMap<>(Map.of(root, ""));
        Map<Column, String> names = new IdentityHashMap<>();
        for (Deque<Object> queue = new ArrayDeque<>(List.of(root)); !queue.isEmpty(); ) {
            Object owner = queue.remove();
            for (Field field : owner.getClass().getDeclaredFields()) {
                field.setAccessible(true);
                Object part = Modifier.isStatic(field.getModifiers()) ? null : field.get(owner);
                if (part instanceof Column column) {
                    names.putIfAbsent(column, paths.get(owner) + field.getName());
                } else if (part != null
                        && part.getClass().getName().contains(".core.internal.")
                        && !paths.containsKey(part)) {
                    paths.put(part, Objects.requireNonNull(paths.get(owner)) + field.getName() + ".");
                    queue.add(part);
                }
            }
        }
        return names;
    }
}

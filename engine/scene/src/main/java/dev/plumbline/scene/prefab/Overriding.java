package dev.plumbline.scene.prefab;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.parent.Parents;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns changes to parts, made in the world's frame, into their instance's overrides. */
public final class Overriding {
    /** Edits round to a micrometre, so less than a few is no move. */
    private static final double STEADY = 3e-6;

    private Overriding() {}

    /**
     * The instance with the overrides that give it these parts. A key that gets the prefab's value again is no longer
     * overridden. Null if no override can say a change: a part names something outside its prefab, or leaves the group of
     * an instance for none.
     */
    public static @Nullable Instance of(Expander expander, Instance instance, List<? extends Item> parts) {
        // A child's override is in its parent's frame, so parents go first.
        Map<Integer, List<Item>> byLevel = new TreeMap<>();
        Map<String, Item> byId = new HashMap<>();
        parts.forEach(part -> byId.put(part.id(), part));
        parts.forEach(part -> byLevel.computeIfAbsent(level(expander, instance, part, byId), key -> new ArrayList<>())
                .add(part));
        Instance result = instance;
        for (List<Item> level : byLevel.values()) {
            result = result == null ? null : ofLevel(expander, result, level);
        }
        return result;
    }

    private static int level(Expander expander, Instance instance, Item part, Map<String, Item> changed) {
        int level = 0;
        for (Item at = part;
                at instanceof Body body && body.parent() != null && level <= Parents.MOST_LEVELS;
                level++) {
            String id = body.parent();
            Expander.Part above =
                    expander.isPart(instance, id) ? expander.part(instance, Expander.pathIn(instance, id)) : null;
            at = changed.containsKey(id) || above == null
                    ? changed.get(id)
                    : expander.placed(above.holder(), above.local());
        }
        return level;
    }

    private static @Nullable Instance ofLevel(Expander expander, Instance instance, List<Item> parts) {
        Instance plain = instance.withOverrides(Map.of());
        Map<String, PartOverride> overrides = new LinkedHashMap<>(instance.overrides());
        for (Item wanted : parts) {
            String path = Expander.pathIn(instance, wanted.id());
            Expander.Part part = expander.part(instance, path);
            Item local = part == null ? null : local(expander, part, wanted);
            if (part == null || local == null) {
                return null;
            }
            Item inherited = Objects.requireNonNull(expander.part(plain, path)).local();
            List<String> keys =
                    new ArrayList<>(PartOverride.between(inherited, local).keys());
            // An override that only repeats the prefab's value holds it there, and stays while it is not touched.
            PartOverride earlier = overrides.get(path);
            if (earlier != null && earlier.fits(local)) {
                keys.addAll(earlier.without(
                                PartOverride.between(part.local(), local).keys())
                        .without(List.of("mass", "density"))
                        .keys());
            }
            overrides.put(path, new PartOverride(keys, local));
        }
        return instance.withOverrides(overrides);
    }

    /** The part as its prefab would have to list it. Keys that the change leaves alone keep their digits. */
    private static @Nullable Item local(Expander expander, Expander.Part part, Item wanted) {
        Instance holder = part.holder();

        String prefix = holder.id() + "/";
        String group = PartNames.groupOf(wanted);
        boolean leaves = group == null && holder.group() != null && PartNames.canHaveGroup(wanted);
        if (leaves
                || !part.local().getClass().isInstance(wanted)
                || !PartNames.references(wanted).stream().allMatch(id -> expander.isPart(holder, id))) {
            return null;
        }
        Item back =
                PartNames.map(expander.placement(holder).inverse().apply(wanted), id -> id.substring(prefix.length()));
        if (Objects.equals(group, holder.group()) && PartNames.groupOf(part.defined()) == null) {
            back = PartNames.inGroup(back, null);
        }
        Body parent = back instanceof Body child && child.parent() != null ? expander.parentOf(holder, back, 0) : null;
        if (parent != null) {
            back = steadied(Parents.inParent((Body) back, parent), (Body) part.local());
        }
        List<String> touched = PartOverride.between(expander.placed(holder, part.local()), wanted)
                .keys();
        Item local = new PartOverride(touched, back).applyTo(part.local());
        // One key can change the frame of others, as attaching a query does.
        List<String> off =
                PartOverride.between(expander.placed(holder, local), wanted).keys();
        return new PartOverride(off, back).applyTo(local);
    }

    /** A child that only went along with its parent keeps the numbers that it had. */
    private static Body steadied(Body child, Body was) {
        Body steady =
                child.position().minus(was.position()).length() < STEADY ? child.withPosition(was.position()) : child;
        return Placement.distance(child.rotation().quat(), was.rotation().quat()) < STEADY
                ? steady.withRotation(was.rotation())
                : steady;
    }
}

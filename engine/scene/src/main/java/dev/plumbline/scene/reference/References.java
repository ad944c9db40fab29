package dev.plumbline.scene.reference;

import dev.plumbline.scene.Action;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.prefab.PartNames;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.Reference.Strength;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Lists, renames and drops what refers to ids. Each takes time in proportion to the scene, however many ids change.
 */
public final class References {
    private static final Set<Section> ALL = EnumSet.allOf(Section.class);

    /**
     * What is left after a deletion.
     *
     * @param broken each reference that named something deleted; its strength says what became of its holder
     */
    public record Pruned<T>(T rest, List<Reference> broken) {
        /** The holders in a section that had a broken reference of this strength, each once and in order. */
        public List<Reference.Holder> holders(Section section, Strength strength) {
            return broken.stream()
                    .filter(reference -> reference.section() == section && reference.strength() == strength)
                    .map(Reference::holder)
                    .distinct()
                    .toList();
        }
    }

    private References() {}

    /** Every reference in these sections of the scene, in order. */
    public static List<Reference> in(Scene scene, Set<Section> sections) {
        List<Reference> found = new ArrayList<>();
        new ReferenceWalk(reference -> {
                    found.add(reference);
                    return reference.id();
                })
                .scene(scene, sections);
        return found;
    }

    /** The ids that these sections name, or may name. */
    public static Set<String> ids(Scene scene, Set<Section> sections) {
        return in(scene, sections).stream().map(Reference::id).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /** The renaming that changes one name and keeps the others. */
    public static UnaryOperator<String> replacing(String from, String to) {
        return name -> name.equals(from) ? to : name;
    }

    /**
     * Gives every item, and every reference, the id that the function says. All change at once, so two can swap. The function
     * is not asked about parts, whose ids follow their instance's.
     */
    public static Scene renamed(Scene scene, UnaryOperator<String> given) {
        UnaryOperator<String> ids = withParts(scene, given);
        // Without its prefabs, a scene's lists hold only what it lists itself.
        Scene renamed = ItemKind.mapOwn(scene.withPrefabs(Map.of()), item -> {
            String id = given.apply(item.id());
            return id.equals(item.id()) ? item : item.withId(id);
        });
        return withPartsGroups(renaming(ids).scene(renamed, ALL).withPrefabs(scene.prefabs()), given);
    }

    /** The renaming in which each part of the scene's instances follows its instance. */
    public static UnaryOperator<String> withParts(Scene scene, UnaryOperator<String> ids) {
        return id -> {
            Instance owner = scene.instanceOf(id);
            return owner == null
                    ? ids.apply(id)
                    : ids.apply(owner.id()) + id.substring(owner.id().length());
        };
    }

    /** Changes the groups that prefabs and overrides name. They are the only ids of the scene that those can name. */
    private static Scene withPartsGroups(Scene scene, Function<String, @Nullable String> groups) {
        if (scene.prefabs().isEmpty()) {
            return scene;
        }
        Scene mapped = ItemKind.mapAll(scene, item -> {
            String group = PartNames.groupOf(item);
            return group == null ? item : PartNames.inGroup(item, groups.apply(group));
        });
        return mapped.withOwn(scene.own()
                .withInstances(scene.instances()
                        .map(instance -> instance.withOverrides(
                                mapped.instances().require(instance.id()).overrides()))));
    }

    /** The same for actions outside a scene, such as live input. */
    public static List<Action> renamed(List<Action> actions, UnaryOperator<String> ids) {
        return List.copyOf(renaming(ids).actions(actions));
    }

    /** The same for a well-formed condition outside a scene, such as a breakpoint. */
    public static String renamed(String condition, UnaryOperator<String> ids) {
        return Parser.renamed(condition, ids);
    }

    /**
     * Deletes the things with these ids, then whatever cannot do without them, and so on: a group takes its members, and
     * they take their joints. An id need not be in the scene.
     */
    public static Pruned<Scene> without(Scene scene, Collection<String> ids) {
        Set<String> gone = withDependants(scene, ids);
        List<Reference> broken = new ArrayList<>();
        // Instances go first and whole, or else each would be unlinked as its first part went.
        Scene rest = dropping(gone::contains, broken)
                .scene(scene.withInstances(scene.instances().without(gone)), ALL)
                .without(gone);
        rest = withPartsGroups(rest, group -> gone.contains(group) ? null : group);
        return new Pruned<>(rest, Collections.unmodifiableList(broken));
    }

    /** Drops the actions that name something which is gone, from a list outside a scene. */
    public static Pruned<List<Action>> without(List<Action> actions, Predicate<String> isGone) {
        List<Reference> broken = new ArrayList<>();
        List<Action> rest = List.copyOf(dropping(isGone, broken).actions(actions));
        return new Pruned<>(rest, Collections.unmodifiableList(broken));
    }

    /** The ids, followed by those of the items and added bodies that cannot do without them. */
    public static Set<String> withDependants(Scene scene, Collection<String> ids) {
        Map<String, List<Reference>> required = in(scene, ALL).stream()
                .filter(reference -> reference.strength() == Strength.REQUIRED)
                .collect(Collectors.groupingBy(Reference::id));
        Set<String> all = new LinkedHashSet<>(ids);
        Deque<String> pending = new ArrayDeque<>(all);
        while (!pending.isEmpty()) {
            String id = pending.remove();
            scene.partsOf(id).stream().map(Item::id).filter(all::add).forEach(pending::add);
            for (Reference reference : required.getOrDefault(id, List.of())) {
                String dependant = idOf(scene, reference.holder());
                if (dependant != null && all.add(dependant)) {
                    pending.add(dependant);
                }
            }
        }
        return all;
    }

    /** With no streaming, no group is streamed. */
    public static Scene withoutStreaming(Scene scene) {
        return scene.withStreaming(null).withGroups(scene.groups().map(group -> group.withStreamed(false)));
    }

    /** The id that leaves the scene with a holder, if any. */
    private static @Nullable String idOf(Scene scene, Reference.Holder holder) {
        return switch (holder.section()) {
            case GROUPS, BODIES, JOINTS, CHARACTERS, QUERIES, MARKERS, INSTANCES, BEHAVIOURS -> holder.name();
            case ACTIONS ->
                scene.actions().get(holder.index()).effect() instanceof Action.Add add ? add.target() : null;
            case STREAMING, CHECKS, IMPORTS -> null;
        };
    }

    private static ReferenceWalk renaming(UnaryOperator<String> ids) {
        return new ReferenceWalk(reference -> ids.apply(reference.id()));
    }

    private static ReferenceWalk dropping(Predicate<String> isGone, List<Reference> broken) {
        return new ReferenceWalk(reference -> {
            if (!isGone.test(reference.id())) {
                return reference.id();
            }
            broken.add(reference);
            return null;
        });
    }
}

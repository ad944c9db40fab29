package dev.plumbline.inspectors.outliner;

import dev.plumbline.inspectors.ui.Kinds;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.InPlace;
import dev.plumbline.scene.prefab.PartNames;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the outliner: a tree of headings and groups, with children under their parents and parts under their instances. They are listed anew only when
 * something comes, goes or moves in the tree.
 */
final class Outline {
    static final String UNGROUPED = "Bodies and markers";

    private static final Fold PARTS = new Fold("Parts of the prefab", true);
    private static final Fold ASKED = new Fold("Queries at this tick", true);
    private static final Fold ADDED = new Fold("Added during the run", true);

    /**
     * A thing, or with {@code heading} the title over a kind of thing.
     *
     * @param members how many things are right under it, or -1 if it does not fold
     * @param depth 0 for headings and groups
     */
    record Row(String name, boolean heading, int members, int depth) {
        boolean folds() {
            return members >= 0;
        }

        boolean isTop() {
            return depth == 0;
        }
    }

    private record Fold(String name, boolean heading) {}

    private final Set<Fold> folded = new HashSet<>();
    /** An instance is folded until it is opened, so that a level lists its pieces and not their parts. */
    private final Set<String> openInstances = new HashSet<>();

    private final Map<String, Integer> places = new HashMap<>();
    private Map<Fold, List<Item>> members = Map.of();
    private List<Row> rows = List.of();
    private Scene scene = Scene.empty();
    private Items<Body> added = Items.empty();
    /** The queries that the run asked at the cursor, or null where the document's are asked at every tick. */
    private @Nullable Set<String> asked;

    private String search = "";
    private @Nullable InPlace inPlace;

    List<Row> rows() {
        return rows;
    }

    /** The row of a thing, or -1 if it is folded away or does not match the search. */
    int indexOf(String id) {
        return places.getOrDefault(id, -1);
    }

    void update(Scene next, String typed, @Nullable InPlace opened) {
        Items<Body> nextAdded = next.actions().equals(scene.actions()) ? added : Items.of(next.addedBodies());
        boolean same = typed.equals(search)
                && nextAdded.equals(added)
                && Objects.equals(opened, inPlace)
                && sameRows(scene.instances(), next.instances())
                && sameRows(scene.bodies(), next.bodies())
                && sameRows(scene.markers(), next.markers())
                && sameRows(scene.groups(), next.groups())
                && sameRows(scene.characters(), next.characters())
                && sameRows(scene.joints(), next.joints())
                && sameRows(scene.behaviours(), next.behaviours())
                && sameRows(scene.queries(), next.queries());
        scene = next;
        added = nextAdded;
        search = typed;
        inPlace = opened;
        if (!same) {
            list();
        }
    }

    /** Lists only these of the scene's queries, and last, so that no other row moves as they come and go. Null lists all. */
    boolean showAsked(@Nullable Set<String> ids) {
        if (Objects.equals(ids, asked)) {
            return false;
        }
        asked = ids;
        list();
        return true;
    }

    /** The thing with this id, which may be a body that an action adds. */
    @Nullable
    Item find(String id) {
        return added.has(id) ? added.find(id) : scene.find(id);
    }

    /** The start of an id that its row leaves out: a part goes without the name of the instance above it. */
    String prefixOf(String id) {
        Instance instance = scene.instanceOf(id);
        return instance != null && search.isEmpty() ? instance.id() + "/" : "";
    }

    /** A search shows its matches wherever they are. */
    boolean isOpen(Row row) {
        return !search.isEmpty()
                || (isInstance(row.name(), row.heading())
                        ? openInstances.contains(row.name())
                        : !folded.contains(new Fold(row.name(), row.heading())));
    }

    private boolean isInstance(String name, boolean heading) {
        return !heading && scene.instances().has(name);
    }

    void setOpen(Collection<Row> changed, boolean open) {
        for (Row row : changed) {
            Fold fold = new Fold(row.name(), row.heading());
            if (open) {
                unfold(fold);
            } else if (isInstance(row.name(), row.heading())) {
                openInstances.remove(row.name());
            } else if (row.folds()) {
                folded.add(fold);
            }
        }
        list();
    }

    /** Opens whatever hides the thing's row. */
    void unfoldTo(String id) {
        boolean opened = false;
        for (Item item = indexOf(id) < 0 ? find(id) : null; item != null; ) {
            Fold above = added.has(item.id()) ? ADDED : foldOf(item);
            opened |= unfold(above);
            item = above.heading() || item instanceof ColliderGroup ? null : find(above.name());
        }
        if (opened) {
            list();
        }
    }

    private boolean unfold(Fold fold) {
        return isInstance(fold.name(), fold.heading()) ? openInstances.add(fold.name()) : folded.remove(fold);
    }

    /** The row that this one is right under, or itself. */
    int parentOf(int index) {
        int parent = index;
        while (!rows.get(parent).isTop()
                && rows.get(parent).depth() >= rows.get(index).depth()) {
            parent--;
        }
        return parent;
    }

    /** The heading or the group that this row is in, or itself. */
    int topOf(int index) {
        int top = index;
        while (!rows.get(top).isTop()) {
            top--;
        }
        return top;
    }

    private <T extends Item> boolean sameRows(Items<T> before, Items<T> now) {
        Items.Changes<T> changes = now.changesSince(before);
        return changes.added().isEmpty()
                && changes.removed().isEmpty()
                && changes.changed().stream().allMatch(item -> {
                    T old = before.require(item.id());
                    return foldOf(item).equals(foldOf(old)) && matches(item) == matches(old);
                });
    }

    private void list() {
        members = new LinkedHashMap<>();
        Consumer<Item> file = item ->
                members.computeIfAbsent(foldOf(item), fold -> new ArrayList<>()).add(item);
        if (inPlace != null) {
            members.put(PARTS, new ArrayList<>());
        }
        scene.characters().forEach(file);
        if (asked == null) {
            scene.queries().forEach(file);
        }
        scene.joints().forEach(file);
        scene.behaviours().forEach(file);
        scene.groups().forEach(group -> members.put(new Fold(group.id(), false), new ArrayList<>()));
        if (!scene.groups().isEmpty()) {
            // Even when empty, it is where things are dropped to take them out of a group.
            members.put(new Fold(UNGROUPED, true), new ArrayList<>());
        }
        scene.markers().forEach(file);
        scene.instances().forEach(file);
        scene.bodies().forEach(file);
        if (!added.isEmpty()) {
            members.put(ADDED, new ArrayList<>(added));
        }
        if (asked != null && !scene.queries().isEmpty()) {
            members.put(
                    ASKED,
                    asked.stream()
                            .<Item>flatMap(
                                    id -> Stream.ofNullable(scene.queries().find(id)))
                            .toList());
        }
        rows = new ArrayList<>();
        places.clear();
        members.forEach((fold, items) -> {
            if (fold.heading() || scene.groups().has(fold.name())) {
                addTop(fold, items);
            }
        });
    }

    private void addTop(Fold fold, List<Item> items) {
        boolean whole = search.isEmpty() || (!fold.heading() && TextSearch.matches(fold.name(), search));
        List<Item> found = whole ? items : matching(items, new ArrayList<>());
        if (whole || !found.isEmpty()) {
            Row top = new Row(fold.name(), fold.heading(), found.size(), 0);
            add(top);
            if (isOpen(top)) {
                found.forEach(item -> add(item, 1));
            }
        }
    }

    /** Adds the matches among these and all under them, side by side. */
    private List<Item> matching(List<Item> items, List<Item> found) {
        for (Item item : items) {
            if (matches(item)) {
                found.add(item);
            }
            // The id of each part starts with its instance's, so a match would list them all.
            if (!(item instanceof Instance && matches(item))) {
                matching(under(item), found);
            }
        }
        return found;
    }

    private void add(Item item, int depth) {
        List<Item> below = search.isEmpty() ? under(item) : List.of();
        Row row = new Row(item.id(), false, below.isEmpty() ? -1 : below.size(), depth);
        add(row);
        if (row.folds() && isOpen(row)) {
            below.forEach(child -> add(child, depth + 1));
        }
    }

    private List<Item> under(Item item) {
        return members.getOrDefault(new Fold(item.id(), false), List.of());
    }

    private void add(Row row) {
        if (!row.heading()) {
            places.put(row.name(), rows.size());
        }
        rows.add(row);
    }

    private boolean matches(Item item) {
        return search.isEmpty()
                || TextSearch.matches(item.id(), search)
                || (item instanceof Instance instance && TextSearch.matches(instance.prefab(), search))
                || (search.equalsIgnoreCase("overridden")
                        && item instanceof Instance changed
                        && !changed.overrides().isEmpty())
                || Kinds.describe(item).matches("(?i)(.* )?" + Pattern.quote(search) + "( .*)?")
                || (item instanceof Body body && body.layer().equalsIgnoreCase(search));
    }

    private Fold foldOf(Item item) {
        if (!(item instanceof Body child && child.parent() != null)) {
            Instance instance = scene.instanceOf(item.id());
            if (instance != null) {
                return new Fold(instance.id(), false);
            } else if (inPlace != null && inPlace.holds(item.id())) {
                return PARTS;
            }
        }
        String holder = item instanceof Body body && body.parent() != null ? body.parent() : PartNames.groupOf(item);
        if (holder != null) {
            return new Fold(holder, false);
        } else if (item instanceof SceneBehaviour) {
            return new Fold("Behaviours", true);
        } else if (item instanceof SceneQuery && asked != null) {
            return ASKED;
        }
        return new Fold(
                item instanceof SceneCharacter
                        ? "Characters"
                        : item instanceof SceneQuery ? "Queries" : item instanceof Joint ? "Joints" : UNGROUPED,
                true);
    }
}

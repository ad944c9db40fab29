package dev.plumbline.inspectors.outliner;

import dev.plumbline.inspectors.ui.Kinds;
import dev.plumbline.inspectors.ui.TextSearch;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneBehaviour;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.edit.GroupEdits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of the outliner. They are listed anew only when something comes, goes or changes its group. */
final class Outline {
    static final String UNGROUPED = "Bodies and markers";

    private static final Fold ADDED = new Fold("Added during the run", true);

    /**
     * A thing, or with {@code heading} the title over a kind of thing.
     *
     * @param members how many things are under it, or -1 if it does not fold
     */
    record Row(String name, boolean heading, int members) {
        boolean folds() {
            return members >= 0;
        }
    }

    private record Fold(String name, boolean heading) {}

    private final Set<Fold> folded = new HashSet<>();
    private final Map<String, Integer> places = new HashMap<>();
    private List<Row> rows = List.of();
    private Scene scene = Scene.empty();
    private Items<Body> added = Items.empty();
    private String search = "";

    List<Row> rows() {
        return rows;
    }

    /** The row of a thing, or -1 if it is folded away or does not match the search. */
    int indexOf(String id) {
        return places.getOrDefault(id, -1);
    }

    void update(Scene next, String typed) {
        Items<Body> nextAdded = next.actions().equals(scene.actions()) ? added : Items.of(next.addedBodies());
        boolean same = typed.equals(search)
                && nextAdded.equals(added)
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
        if (!same) {
            list();
        }
    }

    /** The thing with this id, which may be a body that an action adds. */
    @Nullable
    Item find(String id) {
        return added.has(id) ? added.find(id) : scene.find(id);
    }

    /** A search shows its matches wherever they are. */
    boolean isOpen(Row row) {
        return !search.isEmpty() || !folded.contains(new Fold(row.name(), row.heading()));
    }

    void setOpen(Collection<Row> changed, boolean open) {
        for (Row row : changed) {
            Fold fold = new Fold(row.name(), row.heading());
            if (open) {
                folded.remove(fold);
            } else if (row.folds()) {
                folded.add(fold);
            }
        }
        list();
    }

    /** Opens whatever hides the thing's row. */
    void unfoldTo(String id) {
        Item item = find(id);
        if (item != null && indexOf(id) < 0 && folded.remove(added.has(id) ? ADDED : foldOf(item))) {
            list();
        }
    }

    /** The row that this one is under, or itself. */
    int parentOf(int index) {
        int parent = index;
        while (!rows.get(parent).folds()) {
            parent--;
        }
        return parent;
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
        Map<Fold, List<Item>> members = new LinkedHashMap<>();
        Consumer<Item> file = item ->
                members.computeIfAbsent(foldOf(item), fold -> new ArrayList<>()).add(item);
        scene.characters().forEach(file);
        scene.queries().forEach(file);
        scene.joints().forEach(file);
        scene.behaviours().forEach(file);
        scene.groups().forEach(group -> members.put(new Fold(group.id(), false), new ArrayList<>()));
        if (!scene.groups().isEmpty()) {
            // Even when empty, it is where things are dropped to take them out of a group.
            members.put(new Fold(UNGROUPED, true), new ArrayList<>());
        }
        scene.markers().forEach(file);
        scene.bodies().forEach(file);
        if (!added.isEmpty()) {
            members.put(ADDED, new ArrayList<>(added));
        }
        rows = new ArrayList<>();
        places.clear();
        members.forEach(this::add);
    }

    private void add(Fold fold, List<Item> members) {
        boolean whole = search.isEmpty() || (!fold.heading() && TextSearch.matches(fold.name(), search));
        List<Item> found =
                whole ? members : members.stream().filter(this::matches).toList();
        if (whole || !found.isEmpty()) {
            Row top = new Row(fold.name(), fold.heading(), found.size());
            add(top);
            if (isOpen(top)) {
                found.forEach(item -> add(new Row(item.id(), false, -1)));
            }
        }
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
                || Kinds.describe(item).matches("(?i)(.* )?" + Pattern.quote(search) + "( .*)?")
                || (item instanceof Body body && body.layer().equalsIgnoreCase(search));
    }

    private static Fold foldOf(Item item) {
        String group = GroupEdits.groupOf(item);
        if (group != null) {
            return new Fold(group, false);
        } else if (item instanceof SceneBehaviour) {
            return new Fold("Behaviours", true);
        }
        return new Fold(
                item instanceof SceneCharacter
                        ? "Characters"
                        : item instanceof SceneQuery ? "Queries" : item instanceof Joint ? "Joints" : UNGROUPED,
                true);
    }
}

package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Bounds;
import dev.plumbline.inspectors.Selection;
import dev.plumbline.inspectors.ViewState;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.SceneItems;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.parent.Parents;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the viewport shows, by id. It is brought up to date on request, and then looks only at what an edit,
 * a tick or a click can have changed, so that the cost does not grow with the level.
 */
public final class Picture {
    /** Hears of each thing that is shown differently. Null means that it is no longer shown. */
    public interface Listener {
        void changed(String id, @Nullable Placed now);
    }

    /** Of the things that one edit changes in place, so many are shown at once, and as many more with each frame. */
    private static final int MOST_AT_ONCE = 2_000;

    private final ViewState view;
    private final ArtCover cover = new ArtCover();

    /** Things that are still shown as they were before an edit. */
    private final Set<String> behind = new LinkedHashSet<>();

    private final Map<String, Placed> placed = new HashMap<>();
    private final Map<String, Placed> annotated = new LinkedHashMap<>();
    private final Map<String, List<Terrain>> terrains = new LinkedHashMap<>();
    private final GroupExtents groups = new GroupExtents();
    private final List<Listener> listeners = new ArrayList<>();
    private Moment moment = new Moment(Scene.empty(), null, Scene.empty(), Selection.NONE, Colouring.LAYER_AND_TYPE);
    private Family family = new Family(Scene.empty());
    private Items<Body> familyOf = Items.empty();
    private List<?> sharedBefore = List.of();

    public Picture(ViewState view) {
        this.view = view;
    }

    public void listen(Listener listener) {
        listeners.add(listener);
        placed.forEach(listener::changed);
    }

    public void forget(Listener listener) {
        listeners.remove(listener);
    }

    public Moment moment() {
        return moment;
    }

    public @Nullable Placed get(String id) {
        if (!behind.isEmpty() && behind.contains(id)) {
            show(id);
        }
        return placed.get(id);
    }

    /** Shows more of an edit that reached very many things, as one of a prefab does. It says whether that was all. */
    public boolean catchUp() {
        if (!behind.isEmpty()) {
            Set<String> next =
                    new LinkedHashSet<>(behind.stream().limit(MOST_AT_ONCE).toList());
            behind.removeAll(next);
            next.addAll(cover.update(moment.scene(), moment.art().loaded(), next));
            next.forEach(this::show);
        }
        return behind.isEmpty();
    }

    private void show(String id) {
        put(id, moment.place(id, view, cover.covers(id)));
    }

    /** The same, but null while the run has redefined the thing, so that no tool writes the run's shape into the document. */
    public @Nullable Placed asAuthored(String id) {
        Frame running = moment.running();
        return running != null && running.addedBodies().containsKey(id) ? null : get(id);
    }

    /** Whether a thing is one of these, or rides on one. */
    public boolean goesWith(Placed thing, Collection<String> ids) {
        return ids.contains(thing.id())
                || (thing.item() instanceof Body body
                        && Parents.ancestors(moment.scene(), body).stream()
                                .anyMatch(above -> ids.contains(above.id())));
    }

    /** What the pointer takes hold of by a thing: the body or character that art rides on, and otherwise the thing. */
    public Placed heldBy(Placed thing) {
        Item carrier =
                thing.item() instanceof Body body && body.reference() ? Parents.carrier(moment.scene(), body) : null;
        return carrier == null ? thing : placed.getOrDefault(carrier.id(), thing);
    }

    public Collection<Placed> all() {
        return placed.values();
    }

    /** The few things that the overlay has something to say about: markers, sensors, belts and bodies on paths. */
    public Collection<Placed> annotated() {
        return annotated.values();
    }

    /** Every height field among them. */
    public List<Terrain> terrains() {
        return terrains.values().stream().flatMap(List::stream).toList();
    }

    /** The box around what is shown of a group, or null if that is nothing. */
    public @Nullable Bounds boundsOfGroup(String group) {
        return groups.boundsOf(group);
    }

    public void update(Moment next) {
        Moment last = moment;
        moment = next;
        Scene scene = next.scene();
        Set<String> stale = new LinkedHashSet<>();
        List<?> shared = List.of(
                scene.shapes(),
                scene.layers(),
                scene.matrix(),
                next.paints().sources(),
                next.art(),
                Optional.ofNullable(view.inPlace().get()),
                view.hidden().get(),
                view.isolated().get(),
                view.hiddenLayers().get());
        if (!shared.equals(sharedBefore)) {
            sharedBefore = shared;
            SceneItems.all(scene).forEach(item -> stale.add(item.id()));
            stale.addAll(placed.keySet());
            stale.addAll(behind);
            behind.clear();
        } else {
            edited(scene.bodies(), last.scene().bodies(), stale);
            edited(scene.characters(), last.scene().characters(), stale);
            edited(scene.markers(), last.scene().markers(), stale);
        }
        stale.addAll(cover.update(scene, next.art().loaded(), stale));
        for (ColliderGroup group : scene.groups()) {
            String id = group.id();
            boolean ghostly = !next.isLoaded(id) && (next.running() == null) != (last.running() == null);
            if (ghostly
                    || next.isLoaded(id) != last.isLoaded(id)
                    || next.selection().contains(id) != last.selection().contains(id)) {
                stale.addAll(groups.membersOf(id));
            }
        }
        if (!next.selection().equals(last.selection())) {
            stale.addAll(last.selection().ids());
            stale.addAll(next.selection().ids());
            stale.addAll(last.selectedParts());
            stale.addAll(next.selectedParts());
        }
        stale.addAll(last.lit());
        stale.addAll(next.lit());
        if (!Objects.equals(last.running(), next.running())) {
            simulated(last.running(), stale);
            simulated(next.running(), stale);
            if ((last.running() == null) != (next.running() == null)) {
                // The document has those that are added later too, and no frame lists them yet.
                scene.characters().forEach(character -> stale.add(character.id()));
            }
        }
        if (next.running() != null || last.running() != null) {
            // No frame lists reference art, which must still move with what it rides on.
            if (!scene.bodies().equals(familyOf)) {
                familyOf = scene.bodies();
                family = new Family(scene);
            }
            family.descendants(stale).forEach(child -> stale.add(child.id()));
        }
        stale.forEach(this::show);
    }

    private <T extends Item> void edited(Items<T> now, Items<T> before, Set<String> stale) {
        Items.Changes<T> changes = now.changesSince(before);
        Stream.concat(changes.added().stream(), changes.removed().stream()).forEach(item -> stale.add(item.id()));
        Set<String> when = changes.changed().size() > MOST_AT_ONCE ? behind : stale;
        changes.changed().forEach(item -> when.add(item.id()));
    }

    private static void simulated(@Nullable Frame frame, Set<String> stale) {
        if (frame != null) {
            stale.addAll(frame.bodies().keySet());
            stale.addAll(frame.characters().keySet());
            stale.addAll(frame.addedBodies().keySet());
            stale.addAll(frame.removedBodies());
        }
    }

    private static boolean hasMore(Body body) {
        return body.sensor()
                || body.path() != null
                || (body.type() == BodyType.KINEMATIC && body.velocity().length() > 0);
    }

    private void put(String id, @Nullable Placed now) {
        Placed before = now == null ? placed.remove(id) : placed.put(id, now);
        if (Objects.equals(before, now)) {
            return;
        }
        groups.replace(before, now);
        List<Terrain> ground = now == null ? List.of() : Terrain.of(now);
        if (ground.isEmpty()) {
            terrains.remove(id);
        } else {
            terrains.put(id, ground);
        }
        if (now != null && (now.item() instanceof Body body ? hasMore(body) : !now.moves())) {
            annotated.put(id, now);
        } else {
            annotated.remove(id);
        }
        listeners.forEach(listener -> listener.changed(id, now));
    }
}

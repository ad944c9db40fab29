package dev.plumbline.scene.check;

import dev.plumbline.core.Response;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.ConditionException;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.condition.Parsed;
import dev.plumbline.scene.condition.Parser;
import dev.plumbline.scene.condition.Vocabulary;
import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import dev.plumbline.scene.field.SceneFields;
import dev.plumbline.scene.parent.Family;
import dev.plumbline.scene.reference.Reference;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of a whole scene. */
public final class SceneRules {
    private final Scene scene;
    private final Report report;
    private final Values values;
    private final Names names;
    private final ShapeRules shapes;
    private final ItemRules items;
    private final ActionRules actions;
    private final FieldRules fields;
    private final ParentRules parents;
    private final PrefabRules prefabs;

    public SceneRules(Scene scene, Report report) {
        this.scene = scene;
        this.report = report;
        this.values = new Values(report);
        this.names = new Names(scene, report);
        this.shapes = new ShapeRules(scene, report);
        this.fields = new FieldRules(report, names, shapes);
        this.prefabs = new PrefabRules(scene, report, names, shapes);
        this.parents = new ParentRules(scene, report, names);
        this.items = new ItemRules(report, fields, shapes);
        this.actions = new ActionRules(scene, report, names, fields, items);
    }

    /** Takes the layers and the matrix as a file lists them, since a scene adds to the one and drops from the other. */
    public void checkAll(List<Layer> layers, List<FilterMatrix.Entry> matrix) {
        imports();
        fields.check(Place.ROOT.key("settings"), SceneFields.SETTINGS, scene.settings());
        layers(layers);
        matrix(matrix);
        for (String name : scene.shapes().keySet()) {
            if (name.isEmpty()) {
                report.add(Place.ROOT.key("shapes").key(name), "a shape's name must not be empty");
            }
            shapes.checkNamed(name);
        }
        prefabs.checkPrefabs();
        prefabs.checkSize();
        streaming();
        bodyCount();
        for (ItemKind<?> kind : ItemKind.ALL) {
            for (int i = 0, listed = kind.own(scene).size(); i < listed && !report.isFull(); i++) {
                item(kind, i);
            }
        }
        // A mistake in a prefab would be told again for each instance. What is left comes of placing the parts.
        if (report.isEmpty()) {
            parts();
        }
        for (int i = 0; i < scene.actions().size(); i++) {
            action(i);
        }
        Vocabulary vocabulary = new Vocabulary(scene);
        for (int i = 0; i < scene.checks().size(); i++) {
            check(vocabulary, i);
        }
        for (int i = 0; i < scene.accepted().size(); i++) {
            fields.check(
                    Place.ROOT.key("accepted").index(i),
                    SceneFields.ACCEPTED,
                    scene.accepted().get(i));
        }
    }

    /** Checks the checks alone, and none of the ids that they name. */
    public void checkFormOfChecks() {
        for (int i = 0; i < scene.checks().size(); i++) {
            check(null, i);
        }
    }

    /** @param vocabulary null if its ids are not the scene's */
    private void check(@Nullable Vocabulary vocabulary, int i) {
        Check check = scene.checks().get(i);
        Place place = Place.ROOT.key("checks").index(i);
        if (check.name().isBlank()) {
            report.add(place.key("name"), "a check's name must not be empty");
        }
        if (check.ticks() < 0) {
            report.add(place.key("ticks"), "must be 0 or more, but is " + check.ticks());
        }
        for (int k = 0; k < check.actions().size(); k++) {
            Action action = check.actions().get(k);
            if (action.effect() instanceof Action.Add) {
                report.add(place.key("actions").index(k), "a check's actions cannot add a body");
            } else if (action.atLoad()
                    || action.effect() instanceof Action.AddJoint
                    || action.effect() instanceof Action.AddCharacter) {
                report.add(place.key("actions").index(k), "a check's actions cannot change what the scene loads");
            } else if (vocabulary != null) {
                actions.check(place.key("actions").index(k), action);
            }
        }
        List<ConditionException> mistakes;
        try {
            Parsed condition = Parser.parse(check.condition());
            mistakes = vocabulary == null ? List.of() : vocabulary.mistakes(condition);
        } catch (ConditionException e) {
            mistakes = List.of(e);
        }
        mistakes.forEach(
                mistake -> report.add(place.key(Words.of(check.kind())), String.valueOf(mistake.getMessage())));
    }

    /** Checks the items with these ids, and whatever depends on what they are like. */
    public void checkSome(Set<String> ids) {
        bodyCount();
        // Instances that come to more than the limits have no parts.
        if (ids.stream()
                .anyMatch(id -> scene.instances().has(id) && scene.partsOf(id).isEmpty())) {
            prefabs.checkSize();
        }
        for (String id : ids) {
            for (ItemKind<?> kind : ItemKind.ALL) {
                int position = kind.items(scene).positionOf(id);
                if (position >= 0) {
                    item(kind, position);
                }
            }
        }
        Family.around(scene, ids).descendants(ids).stream()
                .filter(child -> !ids.contains(child.id()))
                .forEach(child ->
                        parents.check(placeOf("bodies", scene.bodies().positionOf(child.id()), child), child, false));
        // No other rule of the sections left out depends on what an item is like, and bodies are too many to walk.
        Set<Section> dependent = EnumSet.complementOf(
                EnumSet.of(Section.BODIES, Section.MARKERS, Section.INSTANCES, Section.BEHAVIOURS, Section.IMPORTS));
        // A part is named by what the scene lists itself, and by the other parts of its instance.
        ids.stream()
                .flatMap(id -> Stream.ofNullable(scene.instanceOf(id)))
                .map(Instance::id)
                .distinct()
                .flatMap(id -> scene.partsOf(id).stream())
                .filter(part -> !(part instanceof Body) && !ids.contains(part.id()))
                .forEach(part ->
                        item(ItemKind.of(part), ItemKind.of(part).items(scene).positionOf(part.id())));
        References.in(scene.withPrefabs(Map.of()), dependent).stream()
                .filter(reference -> ids.contains(reference.id()))
                .map(Reference::holder)
                .distinct()
                .forEach(this::holder);
    }

    private void bodyCount() {
        if (scene.bodies().size() > Limits.BODIES) {
            report.add(Place.ROOT.key("bodies"), Limits.TOO_MANY_BODIES);
        }
    }

    private void holder(Reference.Holder holder) {
        int index = holder.index();
        switch (holder.section()) {
            case STREAMING -> streaming();
            case ACTIONS -> action(index);
            case CHECKS -> check(new Vocabulary(scene), index);
            default -> item(Objects.requireNonNull(ItemKind.withKey(Words.of(holder.section()))), index);
        }
    }

    private void action(int index) {
        actions.check(Place.ROOT.key("actions").index(index), scene.actions().get(index));
    }

    private void parts() {
        if (scene.instances().isEmpty()) {
            return;
        }
        Map<String, Integer> counts = new HashMap<>();
        AlikeInstances alike = new AlikeInstances(scene);
        for (int i = 0; i < scene.instances().size() && !report.isFull(); i++) {
            Place instance = Place.ROOT.key("instances").index(i);
            boolean repeats = alike.repeats(scene.instances().get(i)) && report.isEmpty();
            for (Item part : scene.partsOf(scene.instances().get(i).id())) {
                ItemKind<?> kind = ItemKind.of(part);
                int before = counts.merge(kind.key(), 1, Integer::sum) - 1;
                if (!repeats || !AlikeInstances.isSound(part)) {
                    item(kind, kind.own(scene).size() + before, instance.key(part.id()));
                }
            }
        }
    }

    private void item(ItemKind<?> kind, int position) {
        item(kind, position, placeOf(kind.key(), position, kind.items(scene).get(position)));
    }

    private void item(ItemKind<?> kind, int position, Place place) {
        Item item = kind.items(scene).get(position);
        items.check(place, item);
        if (item instanceof Instance instance) {
            prefabs.instance(place, instance);
        }
        if (item instanceof Body body) {
            parents.check(place, body, false);
        }
        for (ItemKind<?> other : ItemKind.ALL) {
            int first = other.items(scene).positionOf(item.id());
            if (first < 0) {
                continue;
            }
            if (!item.id().isEmpty() && !(first == position && other.key().equals(kind.key()))) {
                Place earlier = placeOf(other.key(), first, other.items(scene).get(first));
                report.add(place.key("id"), PrefabRules.duplicate(item, Place.spell(earlier.steps())));
            }
            return;
        }
    }

    /** A part has no place in the file, so it is reported under its instance, by its id. */
    private Place placeOf(String key, int position, Item item) {
        PartKind<?> kind = scene.instances().isEmpty() ? null : PartKind.withKey(key);
        if (kind == null || position < kind.items(scene.own()).size()) {
            return Place.ROOT.key(key).index(position);
        }
        Instance owner = scene.instanceOf(item.id());
        // Where ids repeat, look-up finds the first item and not this part.
        owner = owner != null ? owner : names.expander().holderOf(scene.own(), item.id());
        int index = owner == null ? 0 : scene.instances().positionOf(owner.id());
        return Place.ROOT.key("instances").index(index).key(item.id());
    }

    private void imports() {
        for (int i = 0; i < scene.imports().size(); i++) {
            List<ImportedFile.Part> parts = scene.imports().get(i).parts();
            for (int k = 0; k < parts.size(); k++) {
                Place place = Place.ROOT.key("imports").index(i).key("parts").index(k);
                values.vector(place, "position", parts.get(k).position());
                values.rotation(place, parts.get(k).rotation());
            }
        }
    }

    private void streaming() {
        Streaming streaming = scene.streaming();
        if (streaming != null) {
            fields.check(Place.ROOT.key("streaming"), SceneFields.STREAMING, streaming);
        }
    }

    private void layers(List<Layer> layers) {
        Place place = Place.ROOT.key("layers");
        if (scene.layers().size() > Limits.LAYERS) {
            report.add(
                    place,
                    "there are " + scene.layers().size() + " layers with \"default\", over the limit of "
                            + Limits.LAYERS);
        }
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < layers.size(); i++) {
            String name = layers.get(i).name();
            if (name.isEmpty()) {
                report.add(place.index(i), "a layer's name must not be empty");
            } else if (!seen.add(name)) {
                report.add(place.index(i), "duplicate layer " + Words.quote(name));
            }
        }
        for (Layer layer : scene.layers()) {
            if (layer.color() != null && !layer.color().matches("#\\p{XDigit}{6}")) {
                report.add(
                        Place.ROOT.key("layerColors").key(layer.name()),
                        "must be a colour such as \"#3fa7d6\", but is " + Words.quote(layer.color()));
            }
        }
    }

    private void matrix(List<FilterMatrix.Entry> entries) {
        Map<Set<String>, Response> seen = new HashMap<>();
        for (int i = 0; i < entries.size(); i++) {
            FilterMatrix.Entry entry = entries.get(i);
            Place place = Place.ROOT.key("matrix").index(i);
            names.layer(place.index(0), entry.a());
            names.layer(place.index(1), entry.b());
            Response earlier = seen.putIfAbsent(new HashSet<>(List.of(entry.a(), entry.b())), entry.response());
            if (earlier != null && earlier != entry.response()) {
                report.add(
                        place.index(2),
                        "duplicate pair: " + Words.quote(entry.a()) + " and " + Words.quote(entry.b())
                                + " are already listed as " + Words.of(earlier) + ", and the matrix is symmetric");
            }
        }
    }
}

package dev.plumbline.scene;

import dev.plumbline.scene.field.ItemKind;
import dev.plumbline.scene.field.PartKind;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A scene document: everything that a scene file holds. It is immutable, and a changed copy shares all that did not change.
 * A copy is not checked, so it may be invalid for a while.
 *
 * <p>{@link #bodies}, {@link #joints}, {@link #queries} and {@link #markers} give all that runs, in the world's frame: the
 * scene's {@link #own} items, and then the parts of its instances. Their {@code with} methods take such lists too. A part
 * that is changed becomes an override. Where no override can say the change, as when a part is left out, its instance is
 * unlinked, and its other parts stay as the scene's own.
 */
public final class Scene {
    private final Fields fields;

    /** This scene's, once a list has been asked for. Until then it is an earlier scene's, from which to make it. */
    private volatile @Nullable Expansion expansion;

    private Scene(Fields fields, @Nullable Expansion earlier) {
        this.fields = fields;
        this.expansion = earlier;
    }

    /** A scene with nothing in it. */
    public static Scene empty() {
        return new Scene(new Fields(), null);
    }

    /** Empty if it has none. */
    public String name() {
        return fields.name;
    }

    public Scene withName(String name) {
        return changed(copy -> copy.name = name);
    }

    /** The file's {@code $schema}, which tells a text editor where the schema is. It is kept, and never opened. */
    public @Nullable String schema() {
        return fields.schema;
    }

    public Scene withSchema(@Nullable String schema) {
        return changed(copy -> copy.schema = schema);
    }

    public Settings settings() {
        return fields.settings;
    }

    public Scene withSettings(Settings settings) {
        return changed(copy -> copy.settings = settings);
    }

    /** In order. The default layer is always among them. */
    public List<Layer> layers() {
        return fields.layers;
    }

    /** A copy with these layers. If the default layer is not among them, it is put first. */
    public Scene withLayers(List<Layer> layers) {
        List<Layer> all = new ArrayList<>(layers);
        if (all.stream().noneMatch(layer -> layer.name().equals(Layer.DEFAULT_NAME))) {
            all.add(0, Layer.DEFAULT);
        }
        return changed(copy -> copy.layers = List.copyOf(all));
    }

    public FilterMatrix matrix() {
        return fields.matrix;
    }

    public Scene withMatrix(FilterMatrix matrix) {
        return changed(copy -> copy.matrix = matrix);
    }

    /** The named shapes, in order. */
    public Map<String, ShapeDef> shapes() {
        return fields.shapes;
    }

    public Scene withShapes(Map<String, ShapeDef> shapes) {
        return changed(copy -> copy.shapes = Collections.unmodifiableMap(new LinkedHashMap<>(shapes)));
    }

    public Items<ColliderGroup> groups() {
        return fields.groups;
    }

    public Scene withGroups(Items<ColliderGroup> groups) {
        return changed(copy -> copy.groups = groups);
    }

    public @Nullable Streaming streaming() {
        return fields.streaming;
    }

    public Scene withStreaming(@Nullable Streaming streaming) {
        return changed(copy -> copy.streaming = streaming);
    }

    public Items<Body> bodies() {
        return flat().bodies();
    }

    public Scene withBodies(Items<Body> bodies) {
        return withFlat(PartKind.BODIES, bodies);
    }

    public Items<Joint> joints() {
        return flat().joints();
    }

    public Scene withJoints(Items<Joint> joints) {
        return withFlat(PartKind.JOINTS, joints);
    }

    public Items<SceneCharacter> characters() {
        return fields.characters;
    }

    public Scene withCharacters(Items<SceneCharacter> characters) {
        return changed(copy -> copy.characters = characters);
    }

    public Items<SceneQuery> queries() {
        return flat().queries();
    }

    public Scene withQueries(Items<SceneQuery> queries) {
        return withFlat(PartKind.QUERIES, queries);
    }

    public Items<Marker> markers() {
        return flat().markers();
    }

    public Scene withMarkers(Items<Marker> markers) {
        return withFlat(PartKind.MARKERS, markers);
    }

    /** By name, in order. */
    public Map<String, Prefab> prefabs() {
        return fields.prefabs;
    }

    public Scene withPrefabs(Map<String, Prefab> prefabs) {
        return changed(copy -> copy.prefabs = Collections.unmodifiableMap(new LinkedHashMap<>(prefabs)));
    }

    /** A copy in which the prefab replaces the one of this name, or else comes last. */
    public Scene withPrefab(String name, Prefab prefab) {
        Map<String, Prefab> all = new LinkedHashMap<>(prefabs());
        all.put(name, prefab);
        return withPrefabs(all);
    }

    /** Those that the scene places itself. Nested ones are in their prefabs. */
    public Items<Instance> instances() {
        return fields.own.instances();
    }

    public Scene withInstances(Items<Instance> instances) {
        return withOwn(own().withInstances(instances));
    }

    /** The items that the scene lists itself, without the parts of its instances. All are in the world's frame. */
    public Prefab own() {
        return fields.own;
    }

    public Scene withOwn(Prefab own) {
        return changed(copy -> copy.own = own);
    }

    /** The one of {@link #instances} that has a part with this id, or null if the id is no part's. */
    public @Nullable Instance instanceOf(String partId) {
        if (!hasParts() || partId.indexOf('/') < 0) {
            return null;
        }
        for (PartKind<?> kind : PartKind.EXPANDED) {
            int position = kind.items(flat()).positionOf(partId);
            if (position >= kind.items(own()).size()) {
                return instances().get(expansion().ownerOf(kind, position));
            }
        }
        return null;
    }

    /** The bodies, joints, queries and markers of the instance with this id. It is empty for any other id. */
    public List<Item> partsOf(String instanceId) {
        int position = hasParts() ? instances().positionOf(instanceId) : -1;
        List<Item> parts = new ArrayList<>();
        for (int k = 0; position >= 0 && k < PartKind.EXPANDED.size(); k++) {
            parts.addAll(expansion().parts(PartKind.EXPANDED.get(k), position));
        }
        return Collections.unmodifiableList(parts);
    }

    /** The same scene with no prefabs and no instances: every part is an item of its own. */
    public Scene flattened() {
        return instances().isEmpty() && prefabs().isEmpty()
                ? this
                : withOwn(flat().withInstances(Items.empty())).withPrefabs(Map.of());
    }

    /** In the file's order, which need not be by tick. */
    public List<Action> actions() {
        return fields.actions;
    }

    public Scene withActions(List<Action> actions) {
        return changed(copy -> copy.actions = List.copyOf(actions));
    }

    /** The bodies that its actions add, in the file's order. */
    public List<Body> addedBodies() {
        return actions().stream()
                .flatMap(action -> action.effect() instanceof Action.Add add ? Stream.of(add.body()) : Stream.empty())
                .toList();
    }

    public List<Check> checks() {
        return fields.checks;
    }

    public Scene withChecks(List<Check> checks) {
        return changed(copy -> copy.checks = List.copyOf(checks));
    }

    /** The audit's findings that are meant. */
    public List<AcceptedFinding> accepted() {
        return fields.accepted;
    }

    public Scene withAccepted(List<AcceptedFinding> accepted) {
        return changed(copy -> copy.accepted = List.copyOf(accepted));
    }

    /** In the order in which they run. */
    public Items<SceneBehaviour> behaviours() {
        return fields.behaviours;
    }

    public Scene withBehaviours(Items<SceneBehaviour> behaviours) {
        return changed(copy -> copy.behaviours = behaviours);
    }

    /** The files that items were imported from. */
    public List<ImportedFile> imports() {
        return fields.imports;
    }

    public Scene withImports(List<ImportedFile> imports) {
        return changed(copy -> copy.imports = List.copyOf(imports));
    }

    public List<String> layerNames() {
        return layers().stream().map(Layer::name).toList();
    }

    /** The group, body, joint, character, query, marker, behaviour or instance with this id. Bodies that actions add are not looked at. */
    public @Nullable Item find(String id) {
        for (Items<?> items :
                List.of(bodies(), groups(), joints(), characters(), queries(), markers(), behaviours(), instances())) {
            Item item = items.find(id);
            if (item != null) {
                return item;
            }
        }
        return null;
    }

    /** A copy in which the item replaces the one of its kind with its id, or else comes last among its kind. */
    public Scene with(Item item) {
        return PartKind.holds(item) && hasParts() && instanceOf(item.id()) == null
                ? withOwn(PartKind.withAll(own(), List.of(item)))
                : ItemKind.of(item).with(this, item);
    }

    /** A copy without the items that have these ids. What refers to them is left as it is. */
    public Scene without(Collection<String> ids) {
        Scene rest = withOwn(PartKind.without(own(), ids));
        return rest.withBodies(rest.bodies().without(ids))
                .withGroups(groups().without(ids))
                .withJoints(rest.joints().without(ids))
                .withCharacters(characters().without(ids))
                .withQueries(rest.queries().without(ids))
                .withMarkers(rest.markers().without(ids))
                .withBehaviours(behaviours().without(ids));
    }

    /**
     * The shape that a name stands for, or the shape itself if it is not a name. A compound's children may still be names.
     *
     * @throws IllegalArgumentException if the name is unknown or stands for itself
     */
    public ShapeDef resolve(ShapeDef shape) {
        ShapeDef current = shape;
        for (int hops = 0; current instanceof ShapeDef.Named named; hops++) {
            current = shapes().get(named.name());
            if (current == null || hops > shapes().size()) {
                throw new IllegalArgumentException("no shape is named \"" + named.name() + "\"");
            }
        }
        return current;
    }

    private boolean hasParts() {
        return !fields.prefabs.isEmpty() && !instances().isEmpty();
    }

    private Prefab flat() {
        return hasParts() ? expansion().flat() : own();
    }

    /** Two threads may both make it, and then make equal ones. */
    private Expansion expansion() {
        Expansion known = expansion;
        if (known == null || !known.isOf(fields.own, fields.prefabs, fields.shapes)) {
            known = Expansion.of(new Expansion.Source(fields.own, fields.prefabs, fields.shapes), known);
            expansion = known;
        }
        return known;
    }

    @SuppressWarnings("ReferenceEquality") // A list that was handed back needs no comparing.
    private <T extends Item> Scene withFlat(PartKind<T> kind, Items<T> items) {
        if (!hasParts()) {
            return withOwn(kind.withItems(own(), items));
        }
        return items == kind.items(flat()) ? this : withOwn(new FlatEdit<>(kind, own(), expansion()).ownFor(items));
    }

    private Scene changed(Consumer<Fields> change) {
        return new Scene(fields.changed(change), expansion);
    }

    private List<?> values() {
        return Arrays.asList(
                name(),
                schema(),
                settings(),
                layers(),
                matrix(),
                shapes(),
                groups(),
                streaming(),
                prefabs(),
                own(),
                characters(),
                behaviours(),
                imports(),
                checks(),
                accepted(),
                actions());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Scene that && values().equals(that.values()));
    }

    @Override
    public int hashCode() {
        return values().hashCode();
    }

    @Override
    public String toString() {
        return "Scene" + values();
    }

    private static final class Fields extends Copyable<Fields> {
        String name = "";

        @Nullable
        String schema;

        Settings settings = Settings.defaults();
        List<Layer> layers = List.of(Layer.DEFAULT);
        FilterMatrix matrix = FilterMatrix.ALL_BLOCK;
        Map<String, ShapeDef> shapes = Map.of();
        Items<ColliderGroup> groups = Items.empty();

        @Nullable
        Streaming streaming;

        Map<String, Prefab> prefabs = Map.of();
        Prefab own = Prefab.EMPTY;
        Items<SceneCharacter> characters = Items.empty();

        Items<SceneBehaviour> behaviours = Items.empty();
        List<ImportedFile> imports = List.of();
        List<Action> actions = List.of();
        List<Check> checks = List.of();
        List<AcceptedFinding> accepted = List.of();
    }
}

package dev.plumbline.scene;

import dev.plumbline.scene.field.ItemKind;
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

/** A scene document: everything that a scene file holds. It is immutable, and a changed copy shares all that did not change. A copy is not checked, so it may be invalid for a while. */
public final class Scene {
    private final Fields fields;

    private Scene(Fields fields) {
        this.fields = fields;
    }

    /** A scene with nothing in it. */
    public static Scene empty() {
        return new Scene(new Fields());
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
        return fields.bodies;
    }

    public Scene withBodies(Items<Body> bodies) {
        return changed(copy -> copy.bodies = bodies);
    }

    public Items<Joint> joints() {
        return fields.joints;
    }

    public Scene withJoints(Items<Joint> joints) {
        return changed(copy -> copy.joints = joints);
    }

    public Items<SceneCharacter> characters() {
        return fields.characters;
    }

    public Scene withCharacters(Items<SceneCharacter> characters) {
        return changed(copy -> copy.characters = characters);
    }

    public Items<SceneQuery> queries() {
        return fields.queries;
    }

    public Scene withQueries(Items<SceneQuery> queries) {
        return changed(copy -> copy.queries = queries);
    }

    public Items<Marker> markers() {
        return fields.markers;
    }

    public Scene withMarkers(Items<Marker> markers) {
        return changed(copy -> copy.markers = markers);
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

    /** The group, body, joint, character, query, marker or behaviour with this id. Bodies that actions add are not looked at. */
    public @Nullable Item find(String id) {
        for (Items<?> items : List.of(bodies(), groups(), joints(), characters(), queries(), markers(), behaviours())) {
            Item item = items.find(id);
            if (item != null) {
                return item;
            }
        }
        return null;
    }

    /** A copy in which the item replaces the one of its kind with its id, or else comes last among its kind. */
    public Scene with(Item item) {
        return ItemKind.of(item).with(this, item);
    }

    /** A copy without the items that have these ids. What refers to them is left as it is. */
    public Scene without(Collection<String> ids) {
        return withBodies(bodies().without(ids))
                .withGroups(groups().without(ids))
                .withJoints(joints().without(ids))
                .withCharacters(characters().without(ids))
                .withQueries(queries().without(ids))
                .withMarkers(markers().without(ids))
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

    private Scene changed(Consumer<Fields> change) {
        return new Scene(fields.changed(change));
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
                bodies(),
                joints(),
                characters(),
                queries(),
                markers(),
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

        Items<Body> bodies = Items.empty();
        Items<Joint> joints = Items.empty();
        Items<SceneCharacter> characters = Items.empty();
        Items<SceneQuery> queries = Items.empty();
        Items<Marker> markers = Items.empty();
        Items<SceneBehaviour> behaviours = Items.empty();
        List<ImportedFile> imports = List.of();
        List<Action> actions = List.of();
        List<Check> checks = List.of();
        List<AcceptedFinding> accepted = List.of();
    }
}

package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Group;
import dev.plumbline.core.JointId;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.debug.history.JointPoses;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.Settings;
import dev.plumbline.scene.run.Definitions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps track of what a game's world holds against the recording's first scene, so that no tick looks at all scenery. */
final class WorldInventory {
    private final WorldDescriber describer;
    private final World world;
    private final SceneIds naming;
    private final Map<BodyId, Body> definitions = new HashMap<>();
    private final Map<BodyId, Body> added = new TreeMap<>();
    private final Set<String> removed = new LinkedHashSet<>();
    /** Characters, bodies that can move, and static ones that are no longer as they were defined. */
    private final Set<BodyId> listed = new TreeSet<>();

    /** The same as a list, which is quicker to walk. Null once it is out of date. */
    private @Nullable List<BodyId> inOrder;

    /** What is switched off, which frames show as removed. */
    private final Set<BodyId> off = new TreeSet<>();

    private final Map<BodyId, Pose> characterStarts = new HashMap<>();
    private final Set<String> known = new HashSet<>();
    private final List<Item> gained = new ArrayList<>();
    private final Scene first;
    private int layersCounted;
    private int layersWritten;
    private Map<String, Joint> joints = Map.of();
    private List<Joint> jointList = List.of();
    private List<JointId> jointHandles = List.of();
    private @Nullable List<String> removedJoints;
    /** By joint, the position that the game would read with its bodies where their definitions have them. */
    private final Map<String, Double> zeros = new HashMap<>();

    private FilterMatrix matrix = FilterMatrix.ALL_BLOCK;
    private boolean rulesStale = true;

    WorldInventory(WorldDescriber describer) {
        this.describer = describer;
        world = describer.world;
        naming = describer.naming;
        List<BodyId> all = world.bodies();
        all.forEach(body -> naming.layer(world.layer(body)));
        layersCounted = naming.knownLayers().size();
        all.forEach(this::enter);
        noteGroups();
        refreshRules();
        first = takeGained()
                .withSettings(Definitions.settings(world, Settings.defaults()))
                .withMatrix(matrix)
                .withBodies(Items.of(added.entrySet().stream()
                        .map(entry -> withParent(entry.getKey(), entry.getValue()))
                        .toList()))
                .withJoints(Items.of(joints.values()));
        added.replaceAll((body, definition) -> withParent(body, definition));
        definitions.putAll(added);
        added.clear();
    }

    /** A body's definition with its parent, unless that has since become what a scene does not allow. */
    private Body withParent(BodyId body, Body definition) {
        BodyId parent = world.parent(body);
        return parent != null && (definition.sensor() || world.type(parent) == BodyType.KINEMATIC)
                ? definition.withParent(naming.body(parent))
                : definition;
    }

    /** The world as it was when the recording began. */
    Scene first() {
        return first;
    }

    /** Takes in a new body and gives its definition, or a character and gives null. */
    @Nullable
    Body enter(BodyId body) {
        naming.body(body);
        noteSwitch(body);
        noteLayer(world.layer(body));
        if (world.type(body) != BodyType.STATIC) {
            list(body);
        }
        if (world.isCharacter(body)) {
            gain(describer.character(body));
            characterStarts.putIfAbsent(body, world.pose(body));
            return null;
        }
        Body definition = describer.body(body);
        definitions.put(body, definition);
        added.put(body, definition);
        return definition;
    }

    /** Takes in a body's new settings, and gives its definition. */
    Body redefine(BodyId body) {
        Body definition = withParent(body, describer.redefined(body, Objects.requireNonNull(definitions.get(body))));
        definitions.put(body, definition);
        added.put(body, definition);
        return definition;
    }

    /** Null for a character. */
    @Nullable
    Body definition(BodyId body) {
        return definitions.get(body);
    }

    Collection<Body> definitions() {
        return definitions.values();
    }

    /** If a character has one of these ids later, it is a new one. */
    void forget(List<String> ids) {
        ids.forEach(known::remove);
    }

    void noteSwitch(BodyId body) {
        if (world.isEnabled(body)) {
            off.remove(body);
        } else {
            off.add(body);
        }
    }

    void leave(BodyId body) {
        characterStarts.remove(body);
        off.remove(body);
        listed.remove(body);
        inOrder = null;
        added.remove(body);
        definitions.remove(body);
        if (first.bodies().has(naming.body(body))) {
            removed.add(naming.body(body));
        }
        rulesStale |= !joints.isEmpty();
    }

    private void list(BodyId body) {
        if (listed.add(body)) {
            inOrder = null;
        }
    }

    void touch(BodyId body) {
        list(body);
        noteLayer(world.layer(body));
    }

    /** A mask is stored as the names of known layers, so a new layer outdates every mask that is not for all. */
    void noteLayer(int layer) {
        naming.layer(layer);
        if (layersCounted < naming.knownLayers().size()) {
            layersCounted = naming.knownLayers().size();
            rulesStale = true;
            definitions.keySet().stream()
                    .filter(body -> world.contains(body) && world.mask(body) != -1L)
                    .forEach(this::list);
        }
    }

    /** Looks at everything again, after a snapshot has been restored. */
    void recount() {
        Stream.concat(definitions.keySet().stream(), listed.stream())
                .filter(body -> !world.contains(body))
                .distinct()
                .toList()
                .forEach(this::leave);
        for (BodyId body : world.bodies()) {
            Body before = definitions.get(body);
            noteSwitch(body);
            if (before == null) {
                removed.remove(naming.body(body));
                enter(body);
                list(body);
            } else if (!withParent(body, describer.redefined(body, before)).equals(before)) {
                redefine(body);
                touch(body);
            } else if (!listed.contains(body)
                    && !Stage.placed(before, describer.state(body)).equals(before)) {
                touch(body);
            }
        }
        rulesStale = true;
    }

    void rulesChanged() {
        rulesStale = true;
    }

    /** In the order that they were added, loaded or not. */
    List<BodyId> listed() {
        if (inOrder == null) {
            inOrder = List.copyOf(listed);
        }
        return inOrder;
    }

    Collection<Body> added() {
        return off.isEmpty()
                ? added.values()
                : added.entrySet().stream()
                        .filter(entry -> !off.contains(entry.getKey()))
                        .map(Map.Entry::getValue)
                        .toList();
    }

    Set<String> removed() {
        if (off.isEmpty()) {
            return removed;
        }
        Set<String> all = new LinkedHashSet<>(removed);
        off.stream().map(naming::body).filter(first.bodies()::has).forEach(all::add);
        return all;
    }

    List<Group> noteGroups() {
        List<Group> groups = describer.tap.groups();
        for (Group group : groups) {
            if (!known.contains(naming.group(group.name()))) {
                gain(ColliderGroup.of(naming.group(group.name()))
                        .withLoaded(group.isLoaded())
                        .withStreamed(group.isStreamed()));
            }
        }
        return groups;
    }

    /** Adds a group, character or query to the recording's scene, unless that has it. */
    void gain(Item item) {
        if (known.add(item.id())) {
            gained.add(item);
        }
    }

    boolean hasGained() {
        return !gained.isEmpty()
                || describer.shapes.hasFresh()
                || layersWritten < naming.knownLayers().size();
    }

    /** What the scene has gained since the last call. */
    Scene takeGained() {
        Scene scene = Scene.empty()
                .withShapes(describer.shapes.takeFresh())
                .withGroups(gained(ColliderGroup.class))
                .withCharacters(gained(SceneCharacter.class))
                .withQueries(gained(SceneQuery.class));
        gained.clear();
        boolean newLayers = layersWritten < naming.knownLayers().size();
        layersWritten = naming.knownLayers().size();
        return newLayers ? scene.withLayers(describer.layers()) : scene;
    }

    private <T extends Item> Items<T> gained(Class<T> kind) {
        return Items.of(gained.stream().filter(kind::isInstance).map(kind::cast).toList());
    }

    FilterMatrix matrix() {
        refreshRules();
        return matrix;
    }

    List<Joint> joints() {
        refreshRules();
        return jointList;
    }

    /** The ids of the first scene's joints that are gone. */
    List<String> removedJoints() {
        refreshRules();
        if (removedJoints == null) {
            removedJoints = first.joints().stream()
                    .map(Item::id)
                    .filter(id -> !joints.containsKey(id))
                    .toList();
        }
        return removedJoints;
    }

    List<JointId> jointHandles() {
        refreshRules();
        return jointHandles;
    }

    private void refreshRules() {
        if (!rulesStale) {
            return;
        }
        rulesStale = false;
        matrix = describer.matrix();
        Map<String, Joint> alive = new LinkedHashMap<>();
        for (Facts.OfJoint facts : describer.tap.joints()) {
            Joint now = describer.joint(facts);
            Joint before = joints.get(now.id());
            if (before == null) {
                // A length has the same zero in any pose.
                double position = facts.type() == JointType.DISTANCE ? 0 : world.jointPosition(facts.id());
                JointPoses.Shift a = back(facts.a());
                JointPoses.Shift b = back(facts.b());
                zeros.put(now.id(), position + JointPoses.travel(now, a, b, -position));
                before = JointPoses.placed(now, a, b);
            }
            alive.put(
                    now.id(),
                    JointPoses.countedFrom(now, zeros.getOrDefault(now.id(), 0.0))
                            .withAnchor(before.anchor())
                            .withAnchorB(before.anchorB())
                            .withAxis(before.axis()));
        }
        zeros.keySet().retainAll(alive.keySet());
        jointHandles = world.joints();
        joints = alive;
        removedJoints = null;
        jointList = List.copyOf(alive.values());
    }

    /** The way from where a body is to where its definition has it. */
    private JointPoses.Shift back(@Nullable BodyId body) {
        if (body == null) {
            return JointPoses.Shift.NONE;
        }
        Body definition = definitions.get(body);
        Pose start = definition != null ? definition.startPose() : characterStarts.get(body);
        return start == null ? JointPoses.Shift.NONE : JointPoses.Shift.between(world.pose(body), start);
    }
}

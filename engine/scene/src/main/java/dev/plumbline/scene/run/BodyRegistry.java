package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.World;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.RuleChanges;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which body of the world each id of the scene stands for, and how actions have changed that. */
public final class BodyRegistry {
    /** The joints between them. */
    public final JointRegistry joints;

    private final World world;
    private final Map<String, BodyId> original = new HashMap<>();
    /** The document's bodies that are not static. */
    private final List<BodyId> moving = new ArrayList<>();

    private Changes changes = new Changes();
    /** A checkpoint holds {@link #changes} too, so it must be copied before it is written. */
    private boolean shared;

    /** What actions have done to the registry. */
    public static final class Changes {
        private final Map<String, Body> added = new LinkedHashMap<>();
        private final Set<String> removed = new LinkedHashSet<>();
        /** The added bodies, and the static ones that are no longer as the document has them. */
        private final Map<String, BodyId> watched = new LinkedHashMap<>();

        /** By body, the last keys that a set action gave it. */
        private final Map<String, PartOverride> given = new HashMap<>();

        /** The bodies and characters that have been switched off at some time. */
        private final Set<String> switched = new LinkedHashSet<>();

        /** The joints that actions have added or changed. */
        final Map<String, JointRegistry.Changed> joints = new LinkedHashMap<>();

        @Nullable
        Settings settings;

        @Nullable
        FilterMatrix matrix;

        public int size() {
            return joints.size() + added.size() + removed.size() + watched.size();
        }
    }

    public BodyRegistry(World world, Scene scene) {
        this.world = world;
        joints = new JointRegistry(world, this, scene);
    }

    /** Enters one of the document's bodies or characters. */
    public void enter(BodyId body, boolean listInFrames) {
        original.put(body.name(), body);
        if (listInFrames) {
            moving.add(body);
        }
    }

    /** The body with an id, loaded or not, or null if it has been removed or not yet added. */
    public @Nullable BodyId find(String id) {
        BodyId body = original.get(id);
        body = body == null || !world.contains(body) ? changes.watched.get(id) : body;
        return body != null && world.contains(body) ? body : null;
    }

    public BodyId require(String id) {
        BodyId body = find(id);
        if (body == null) {
            throw new IllegalArgumentException(
                    changes.removed.contains(id) ? "it has been removed" : "it is not in the world");
        }
        return body;
    }

    /** The definition of a body that was added or redefined during the run, or null. */
    public @Nullable Body addedBody(String id) {
        return changes.added.get(id);
    }

    /** A new set of the ids that may not be as the document has them, apart from moving and being loaded. */
    public Set<String> changedIds() {
        Set<String> ids = new LinkedHashSet<>(changes.removed);
        ids.addAll(changes.watched.keySet());
        moving.stream()
                .filter(body -> world.contains(body) && world.type(body) == BodyType.STATIC)
                .forEach(body -> ids.add(body.name()));
        return ids;
    }

    void added(Body body, BodyId id) {
        writable().added.put(body.id(), body);
        changes.watched.put(body.id(), id);
    }

    void addedCharacter(BodyId id) {
        writable().watched.put(id.name(), id);
        changes.removed.remove(id.name());
    }

    Changes changes() {
        return changes;
    }

    void removed(String id) {
        writable().watched.remove(id);
        changes.added.remove(id);
        changes.given.remove(id);
        changes.switched.remove(id);
        if (original.containsKey(id)) {
            changes.removed.add(id);
        }
    }

    /** Notes the definition that a set action's keys have left a body with. */
    void redefined(Body body, PartOverride keys) {
        writable().added.put(body.id(), body);
        changes.given.put(body.id(), keys);
    }

    @SuppressWarnings("ReferenceEquality") // Comparing the values would allocate, in each tick of a repeated action.
    boolean wasLastGiven(String id, PartOverride keys) {
        PartOverride last = changes.given.get(id);
        return last == keys || keys.equals(last);
    }

    /** Notes that a body is about to be changed, so that frames list it even if it is static. */
    void changing(BodyId body) {
        if (!changes.watched.containsKey(body.name()) && Collections.binarySearch(moving, body) < 0) {
            writable().watched.put(body.name(), body);
        }
    }

    /** Notes that a body is about to be switched on or off. */
    void switching(BodyId body) {
        changing(body);
        writable().switched.add(body.name());
    }

    /** The bodies that a frame lists, in the order that they were added. */
    public List<BodyId> listed() {
        List<BodyId> all = new ArrayList<>(moving);
        all.addAll(changes.watched.values());
        all.removeIf(body -> !world.contains(body) || !world.isLoaded(body));
        all.sort(null);
        return all;
    }

    void describe(Frame.Builder frame) {
        changes.added.values().stream().filter(body -> !isOff(body.id())).forEach(frame::addedBody);
        changes.removed.forEach(frame::removedBody);
        frame.ruleChanges(new RuleChanges(changes.settings, changes.matrix, joints.asTheyAre()));
        changes.switched.stream()
                .filter(id -> isOff(id) && original.containsKey(id))
                .forEach(frame::removedBody);
    }

    private boolean isOff(String id) {
        BodyId body = changes.switched.contains(id) ? find(id) : null;
        return body != null && !world.isEnabled(body);
    }

    public Changes save() {
        shared = true;
        return changes;
    }

    public void restore(Changes saved) {
        changes = saved;
        shared = true;
    }

    Changes writable() {
        if (shared) {
            Changes copy = new Changes();
            copy.added.putAll(changes.added);
            copy.removed.addAll(changes.removed);
            copy.watched.putAll(changes.watched);
            copy.given.putAll(changes.given);
            copy.switched.addAll(changes.switched);
            copy.joints.putAll(changes.joints);
            copy.joints.values().removeIf(joint -> !world.contains(joint.handle()));
            copy.settings = changes.settings;
            copy.matrix = changes.matrix;
            changes = copy;
            shared = false;
        }
        return changes;
    }
}

package dev.plumbline.scene.parent;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Pose;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a parent means for a scene. In memory a child has its pose in the world and its parent's group, so code that knows
 * nothing of parents sees it rightly. Only a file has the pose in the parent's frame, and leaves the group out. A child that is a part
 * of an instance is put in its place by the expansion, so the conversions here leave it alone.
 */
public final class Parents {
    /** How many parents a body may have above it. */
    public static final int MOST_LEVELS = 64;

    /** A child that is moved by hand keeps its place on its parent to a micrometre, as other edits do. */
    private static final int EDIT_DECIMALS = 6;

    private Parents() {}

    /** The scene that a file means. A child whose parent is missing or on a cycle is left for the rules to report. */
    public static Scene fromFile(Scene written) {
        Map<String, Body> placed = new HashMap<>();
        for (Body child : new Family(written.own().bodies()).fromTheTop()) {
            Item parent = placed.containsKey(child.parent()) ? placed.get(child.parent()) : of(written, child);
            if (parent != null) {
                placed.put(child.id(), inWorld(child, parent));
            }
        }
        return placed.isEmpty() ? written : written.withBodies(written.bodies().withAll(placed.values()));
    }

    /** A child as a file gives it, in the frame and the group that its parent is in. */
    public static Body inWorld(Body child, Item parent) {
        Body body = frame(parent).toWorld(child);
        return child.group() == null && groupOf(parent) != null ? body.withGroup(groupOf(parent)) : body;
    }

    /** The opposite of {@link #inWorld}. */
    public static Body inParent(Body child, Item parent) {
        Body body = frame(parent).toLocal(child);
        return Objects.equals(child.group(), groupOf(parent)) ? body.withGroup(null) : body;
    }

    /** The opposite of {@link #fromFile}. */
    public static Scene toFile(Scene scene) {
        List<Body> written = new ArrayList<>();
        for (Body child : new Family(scene.own().bodies()).fromTheTop()) {
            Item parent = of(scene, child);
            if (parent != null) {
                written.add(inParent(child, parent));
            }
        }
        return written.isEmpty() ? scene : scene.withBodies(scene.bodies().withAll(written));
    }

    /**
     * Finishes an edit: a child that it left alone goes where its parent went, and into its parent's group. A parent that
     * also got another shape is taken as reshaped and not as moved, so its children stay.
     */
    public static Scene follow(Scene before, Scene given) {
        Scene edited = withPartsLeftInPlace(before, given);
        Family family = new Family(edited.own().bodies());
        if (family.isEmpty()) {
            return edited;
        }
        Set<String> touched = new LinkedHashSet<>();
        for (Items.Changes<? extends Item> changes : List.of(
                edited.bodies().changesSince(before.bodies()),
                edited.characters().changesSince(before.characters()))) {
            Stream.<Item>concat(changes.changed().stream(), changes.added().stream())
                    .forEach(item -> touched.add(item.id()));
        }
        Map<String, Body> placed = new HashMap<>();
        for (Body child : touched.isEmpty() ? List.<Body>of() : family.fromTheTop()) {
            Item parent = placed.containsKey(child.parent()) ? placed.get(child.parent()) : of(edited, child);
            if (parent != null
                    && (touched.contains(child.id())
                            || touched.contains(parent.id())
                            || placed.containsKey(parent.id()))) {
                Body body = followed(before, child, parent);
                if (!body.equals(child)) {
                    placed.put(child.id(), body);
                }
            }
        }
        return placed.isEmpty() ? edited : edited.withBodies(edited.bodies().withAll(placed.values()));
    }

    /** A part goes with its parent by itself, so an override that reshapes the parent needs one that holds the part. */
    private static Scene withPartsLeftInPlace(Scene before, Scene edited) {
        if (edited.instances().isEmpty() || !edited.prefabs().equals(before.prefabs())) {
            return edited;
        }
        List<Body> held = new ArrayList<>();
        for (Instance instance :
                edited.instances().changesSince(before.instances()).changed()) {
            Instance was = before.instances().require(instance.id());
            for (Item part : was.withOverrides(instance.overrides()).equals(instance)
                    ? edited.partsOf(instance.id())
                    : List.<Item>of()) {
                String path = part.id().substring(instance.id().length() + 1);
                if (part instanceof Body child
                        && before.find(child.id()) instanceof Body earlier
                        && Objects.equals(
                                was.overrides().get(path), instance.overrides().get(path))
                        && isReshaped(of(before, earlier), of(edited, child))
                        && !earlier.startPose().equals(child.startPose())) {
                    held.add(child.withPosition(earlier.position()).withRotation(earlier.rotation()));
                }
            }
        }
        return held.isEmpty() ? edited : edited.withBodies(edited.bodies().withAll(held));
    }

    private static boolean isReshaped(@Nullable Item before, @Nullable Item after) {
        return after instanceof Body now
                && before instanceof Body then
                && !now.shape().equals(then.shape());
    }

    private static Body followed(Scene before, Body child, Item parent) {
        Body was = before.bodies().find(child.id());
        Item parentWas = before.find(parent.id());
        boolean inherited = parentWas != null && Objects.equals(groupOf(parentWas), child.group());
        Body body = groupOf(parent) != null || inherited ? child.withGroup(groupOf(parent)) : child;
        if (was == null || parentWas == null) {
            return body;
        }
        boolean leftAlone = was.position().equals(child.position())
                && was.rotation().equals(child.rotation())
                && parent.id().equals(was.parent());
        if (leftAlone && pose(parentWas).equals(pose(parent))) {
            return body;
        }
        boolean reshaped = isReshaped(parentWas, parent);
        ParentFrame frame = frame(parent);
        return frame.toWorld(
                leftAlone && !reshaped ? frame(parentWas).toLocal(body) : frame.toLocal(body, EDIT_DECIMALS));
    }

    /** The scene without these bodies. What rode on one rides on the nearest ancestor that stays, or on nothing. */
    public static Scene without(Scene scene, Collection<String> ids) {
        Set<String> gone = new HashSet<>(ids);
        List<Body> orphans = scene.bodies().stream()
                .filter(body -> gone.contains(body.parent()) && !gone.contains(body.id()))
                .map(body -> body.withParent(ancestors(scene, body).stream()
                        .map(Item::id)
                        .filter(id -> !gone.contains(id))
                        .findFirst()
                        .orElse(null)))
                .toList();
        return scene.withBodies(scene.bodies().withAll(orphans)).without(ids);
    }

    /** The bodies, of which those whose parent is not among them have none. */
    public static Items<Body> amongThemselves(Items<Body> bodies) {
        return bodies.withAll(bodies.stream()
                .filter(body -> body.parent() != null && !bodies.has(body.parent()))
                .map(body -> body.withParent(null))
                .toList());
    }

    /** The body or character that a body rides on, or null if it has none or the scene lacks it. */
    public static @Nullable Item of(Scene scene, Body body) {
        String id = body.parent();
        Item parent = id == null ? null : scene.bodies().find(id);
        return parent != null || id == null ? parent : scene.characters().find(id);
    }

    /** Its parent, that one's parent and so on. On a cycle the list ends after one more than {@link #MOST_LEVELS}. */
    public static List<Item> ancestors(Scene scene, Body body) {
        List<Item> chain = new ArrayList<>();
        for (Item above = of(scene, body); above != null && chain.size() <= MOST_LEVELS; ) {
            chain.add(above);
            above = above instanceof Body next ? of(scene, next) : null;
        }
        return chain;
    }

    /** Whether their kinds allow it: a sensor or art rides on anything, and a solid child and its parent are kinematic. */
    public static boolean canRide(Body child, Item parent) {
        if (child.reference() || child.sensor()) {
            return child.reference() || child.type() != BodyType.DYNAMIC;
        }
        return child.type() == BodyType.KINEMATIC
                && parent instanceof Body above
                && above.type() == BodyType.KINEMATIC
                && !above.reference();
    }

    /** What moves a body in a run: the nearest of its ancestors that is simulated, or null. */
    public static @Nullable Item carrier(Scene scene, Body body) {
        return body.parent() == null
                ? null
                : ancestors(scene, body).stream()
                        .filter(item -> !(item instanceof Body above && above.reference()))
                        .findFirst()
                        .orElse(null);
    }

    /** Where a body is at a frame, also if it is reference art, which no frame lists. Null if its carrier was removed. */
    public static @Nullable Pose poseAt(Scene scene, Frame frame, Body body) {
        Item own = body.reference() ? carrier(scene, body) : body;
        if (own == null) {
            return body.startPose();
        }
        Frame.BodyState state = frame.bodies().get(own.id());
        Frame.CharacterState character = frame.characters().get(own.id());
        if (state == null && character == null) {
            return frame.removedBodies().contains(own.id()) ? null : body.startPose();
        }
        Pose now = state != null
                ? new Pose(state.position(), state.rotation())
                : new Pose(Objects.requireNonNull(character).position(), character.rotation());
        return body.reference() ? now.times(pose(own).inverse()).times(body.startPose()) : now;
    }

    /** Where a body or a character is at tick 0. */
    public static Pose pose(Item parent) {
        return parent instanceof Body body ? body.startPose() : ((SceneCharacter) parent).pose();
    }

    private static ParentFrame frame(Item parent) {
        return new ParentFrame(pose(parent));
    }

    private static @Nullable String groupOf(Item parent) {
        return parent instanceof Body body ? body.group() : null;
    }
}

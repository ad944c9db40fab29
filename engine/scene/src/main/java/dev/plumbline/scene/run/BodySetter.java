package dev.plumbline.scene.run;

import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Shape;
import dev.plumbline.core.World;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.PartOverride;
import java.util.List;
import java.util.Objects;

/** Does a set action, in an order in which the engine takes each step on the way to any valid outcome. */
final class BodySetter {
    private final World world;
    private final Definitions definitions;
    private final BodyRegistry registry;

    BodySetter(World world, Definitions definitions, BodyRegistry registry) {
        this.world = world;
        this.definitions = definitions;
        this.registry = registry;
    }

    void set(BodyId body, Action.Change change) {
        if (change.others().keys().isEmpty() || isRepeat(body, change)) {
            registry.changing(body);
            setType(body, change);
        } else {
            redefine(body, change);
        }
        if (change.velocity() != null) {
            world.setVelocity(body, change.velocity());
        }
        if (change.angularVelocity() != null) {
            world.setAngularVelocity(body, change.angularVelocity());
        }
        if (change.layer() != null) {
            world.setLayer(body, definitions.layer(change.layer()));
        }
        if (change.mask() != null) {
            world.setMask(body, definitions.mask(change.mask()));
        }
        if (change.enabled() != null
                && (change.enabled() != world.isEnabled(body)
                        || !definitions.scene.settings().guardActions())) {
            world.descendants(body).forEach(registry::switching);
            registry.switching(body);
            world.setEnabled(body, change.enabled());
        }
    }

    /** A path starts anew each time, and other actions can undo a parent or a group. */
    private boolean isRepeat(BodyId body, Action.Change change) {
        return registry.wasLastGiven(body.name(), change.others())
                && !(change.sets("path") || change.sets("parent") || change.sets("group"));
    }

    private void setType(BodyId body, Action.Change change) {
        if (change.type() != null) {
            world.setType(body, change.type());
        }
    }

    private void redefine(BodyId body, Action.Change change) {
        BodyId oldParent = world.parent(body);
        Body before = definition(body).withParent(oldParent == null ? null : oldParent.name());
        Body after = (Body) change.others().applyTo(before);
        BodyType type = Objects.requireNonNullElse(change.type(), world.type(body));
        boolean getsParent = change.sets("parent") && after.parent() != null;
        boolean letsGo = change.sets("parent") || type != BodyType.KINEMATIC;
        after = !getsParent && letsGo ? after.withParent(null) : after;
        // One key is one call, which the engine takes or refuses whole.
        if (definitions.scene.settings().guardActions()
                || change.others().keys().size() > 1
                || change.type() != null) {
            rehearse(body, after.withType(getsParent ? BodyType.KINEMATIC : type), change);
        }

        registry.changing(body);
        if (letsGo
                && ((oldParent != null && !(getsParent && change.others().keys().size() == 1))
                        || (change.sets("parent") && !getsParent))) {
            world.setParent(body, null);
        }
        if (change.sets("path")) {
            world.setPath(body, null);
        }
        if (getsParent ? change.others().keys().size() > 1 : type != BodyType.DYNAMIC) {
            world.setType(body, getsParent ? BodyType.KINEMATIC : type);
        }
        for (String key : change.others().keys()) {
            definitions.setKey(world, body, key, after);
        }
        if (change.sets("path") && after.path() != null) {
            world.setPath(body, Definitions.path(after.path()));
        }
        if (getsParent) {
            world.setParent(body, registry.require(Objects.requireNonNull(after.parent())));
        } else {
            world.setType(body, type);
        }
        registry.redefined(after.withGroup(world.groupOf(body)), change.others());
        if (change.sets("group") || getsParent) {
            for (BodyId child : world.descendants(body)) {
                Body moved = definition(child).withGroup(world.groupOf(child));
                registry.changing(child);
                registry.redefined(moved, new PartOverride(List.of("group"), moved));
            }
        }
    }

    /** Throws what the engine would, but for a copy, so that an action that is refused changes nothing. */
    private void rehearse(BodyId body, Body after, Action.Change change) {
        if (after.parent() == null
                && !(change.sets("shape") || change.sets("path") || change.sets("spin") || change.type() != null)) {
            return;
        }
        World trial = new World();
        BodyId copy = trial.add(definitions.body(after).group(null));
        if (after.parent() == null) {
            return;
        }
        BodyId parent = registry.find(after.parent());
        if (parent == null || !world.isEnabled(parent)) {
            throw new IllegalArgumentException("its parent " + after.parent() + " is not in the world");
        } else if (parent.equals(body) || world.descendants(body).contains(parent)) {
            throw new IllegalArgumentException(after.parent() + " rides on it, and so cannot be its parent");
        }
        String group = world.groupOf(parent);
        if (group != null && !group.equals(after.group()) && (after.group() != null || change.sets("group"))) {
            throw new IllegalArgumentException("its group must be that of its parent " + after.parent());
        }
        // A character carries what a dynamic body does.
        BodyType carrier = world.isCharacter(parent) ? BodyType.DYNAMIC : world.type(parent);
        trial.setParent(
                copy, trial.add(BodyDef.of(Shape.sphere(1)).name(parent.name()).type(carrier)));
    }

    private Body definition(BodyId body) {
        Body added = registry.addedBody(body.name());
        Body definition = added != null ? added : definitions.authored(body.name());
        if (definition == null) {
            throw new IllegalArgumentException("it is a character, not a body");
        }
        return definition;
    }
}

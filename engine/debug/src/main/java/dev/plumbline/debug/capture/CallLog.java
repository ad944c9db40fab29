package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Group;
import dev.plumbline.core.JointId;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Response;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Calls;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.debug.recording.Aside;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.action.JointChanges;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns each of a game's calls into an action, and keeps the inventory and the open tick up with it. */
final class CallLog implements Calls {
    final CallNotes notes;
    private final WorldDescriber describer;
    private final World world;
    private final SceneIds naming;
    private final WorldInventory inventory;
    private final OpenTick open;
    private final Map<BodyId, Vec3> walks = new HashMap<>();
    private final Map<String, Boolean> loaded = new HashMap<>();

    CallLog(WorldDescriber describer, WorldInventory inventory, OpenTick open) {
        this.describer = describer;
        this.inventory = inventory;
        this.open = open;
        world = describer.world;
        naming = describer.naming;
        notes = new CallNotes(describer);
        describer.tap.groups().forEach(group -> loaded.put(group.name(), group.isLoaded()));
    }

    /** The world's own streaming loads groups within a step. They count as the tick's actions too. */
    void noteStreaming() {
        for (Group group : describer.tap.groups()) {
            Boolean before = loaded.put(group.name(), group.isLoaded());
            if (before != null && before != group.isLoaded()) {
                loaded(group.name(), group.isLoaded());
                notes.aside(Aside.Kind.STREAMED, 0);
            }
        }
    }

    void saved() {
        notes.aside(Aside.Kind.SNAPSHOT, 0);
    }

    void rolledBack() {
        walks.clear();
        notes.aside(Aside.Kind.ROLLBACK, 0);
    }

    void asked(Facts.Asked query, String id) {
        notes.aside(
                Aside.Kind.QUERY,
                (query.nearest() ? Aside.NEAREST : 0) | (query.measuresDepth() ? Aside.MEASURES_DEPTH : 0),
                id);
    }

    @Override
    public void added(BodyId body) {
        Body definition = inventory.enter(body);
        if (definition != null) {
            open.added(definition);
        }
        act(definition != null ? new Action.Add(definition) : new Action.AddCharacter(naming.body(body), null));
        if (world.mask(body) != -1L) {
            notes.noteMask(body);
        }
        describer.waitingMotion(body).forEach(notes::add);
    }

    @Override
    public void removed(BodyId body) {
        String id = naming.body(body);
        boolean character = inventory.definition(body) == null;
        inventory.leave(body);
        walks.remove(body);
        open.removed(id);
        act(character ? new Action.RemoveCharacter(id) : new Action.Remove(id));
    }

    @Override
    public void changed(BodyId body, Property property) {
        inventory.touch(body);
        String id = naming.body(body);
        act(
                switch (property) {
                    case TYPE -> retyped(body);
                    case LAYER -> new Action.Change(id, null, null, null, naming.layer(world.layer(body)), null);
                    case MASK -> new Action.Change(id, null, null, null, null, naming.layers(world.mask(body)));
                    case ENABLED -> {
                        family(body).forEach(this::switched);
                        yield Action.Change.of(id).withEnabled(world.isEnabled(body));
                    }
                    case GROUP, PARENT -> {
                        family(body).forEach(this::redefine);
                        yield describer.set(body, property.key());
                    }
                    default -> {
                        redefine(body);
                        yield describer.set(body, property.key());
                    }
                });
        if (property == Property.MASK) {
            notes.noteMask(body);
        }
    }

    private Stream<BodyId> family(BodyId body) {
        return Stream.concat(Stream.of(body), world.descendants(body).stream());
    }

    /** A frame gives the type. A parent, a path and a spin come and go with it. */
    private Action.Change retyped(BodyId body) {
        Body before = inventory.definition(body);
        if ((before != null && before.parent() != null)
                || world.path(body) != null
                || world.spin(body).length() > 0) {
            redefine(body);
        }
        return new Action.Change(naming.body(body), world.type(body), null, null, null, null);
    }

    private void switched(BodyId body) {
        inventory.touch(body);
        inventory.noteSwitch(body);
        Body definition = inventory.definition(body);
        if (!world.isEnabled(body)) {
            open.removed(naming.body(body));
        } else if (definition != null) {
            open.added(definition);
        }
    }

    private void redefine(BodyId body) {
        inventory.touch(body);
        Body definition = inventory.redefine(body);
        if (world.isEnabled(body)) {
            open.added(definition);
        }
    }

    @Override
    public void moved(BodyId body, Vec3 target, @Nullable Quat rotation, MoveKind kind) {
        inventory.touch(body);
        act(new Action.Move(
                naming.body(body),
                target,
                null,
                rotation == null ? null : Rotation.of(rotation),
                kind.teleports(),
                kind.sweeps()));
    }

    @Override
    public void pushed(BodyId body, Vec3 impulse, @Nullable Vec3 point) {
        notes.add(new Action.Impulse(naming.body(body), impulse, point));
    }

    @Override
    public void placed(BodyId body) {
        inventory.touch(body);
        act(Action.Move.to(naming.body(body), world.position(body))
                .withRotation(Rotation.of(world.rotation(body)))
                .withAlone(true));
    }

    @Override
    public void spun(BodyId body, Vec3 angularImpulse) {
        notes.add(new Action.Impulse(naming.body(body), Vec3.ZERO, null, angularImpulse));
    }

    @Override
    public void forced(BodyId body, @Nullable Vec3 force, @Nullable Vec3 point, @Nullable Vec3 torque) {
        notes.add(new Action.Force(naming.body(body), force, point, torque));
    }

    @Override
    public void walked(BodyId character, Vec3 velocity) {
        if (!velocity.equals(walks.put(character, velocity))) {
            notes.add(new Action.Walk(naming.body(character), velocity));
        }
    }

    @Override
    public void jumped(BodyId character, double speed) {
        notes.add(new Action.Jump(naming.body(character), speed));
    }

    @Override
    public void resized(BodyId character, double height) {
        act(new Action.Resize(naming.body(character), height));
    }

    @Override
    public void loaded(String group, boolean isLoaded) {
        if (loaded.put(group, isLoaded) == null) {
            inventory.noteGroups();
        }
        act(isLoaded ? new Action.Load(naming.group(group)) : new Action.Unload(naming.group(group)));
    }

    @Override
    public void launched(BodyId body, @Nullable Vec3 velocity, @Nullable Vec3 angularVelocity) {
        inventory.touch(body);
        notes.add(new Action.Change(naming.body(body), null, velocity, angularVelocity, null, null));
    }

    @Override
    public void woke(BodyId body) {
        notes.add(new Action.Wake(naming.body(body)));
    }

    @Override
    public void pathTimeSet(BodyId body, double seconds) {
        inventory.touch(body);
        act(new Action.Seek(naming.body(body), seconds));
    }

    @Override
    public void ignored(BodyId first, BodyId second, boolean ignored) {
        notes.add(new Action.Ignore(naming.body(first), naming.body(second), ignored));
    }

    @Override
    public void advanced(BodyId character) {
        act(new Action.Advance(naming.body(character)));
    }

    @Override
    public void restored(BodyId character) {
        walks.remove(character);
        act(describer.restore(character));
    }

    @Override
    public void callbackSet(BodyId body) {
        notes.aside(Aside.Kind.CALLBACK, 0, naming.body(body));
    }

    @Override
    public void streamed(BodyId follow, double radius) {
        act(new Action.Follow(naming.body(follow), radius));
    }

    @Override
    public void settingChanged(String key) {
        notes.add(new Action.ChangeSettings(
                key.equals("gravity") ? world.gravity() : null,
                key.equals("sleep") ? Boolean.valueOf(describer.tap.allowsSleep()) : null,
                key.equals("sleepSpeed") ? Double.valueOf(world.sleepSpeed()) : null,
                key.equals("bounceSpeed") ? Double.valueOf(world.bounceSpeed()) : null));
    }

    @Override
    public void responding(int layerA, int layerB, Response response) {
        inventory.noteLayer(layerA);
        inventory.noteLayer(layerB);
        notes.noteLayers();
        changeRules(new Action.ChangeMatrix(naming.layer(layerA), naming.layer(layerB), response));
    }

    @Override
    public void added(JointId joint) {
        notes.add(describer.jointAsGiven(describer.tap.joint(joint)));
        changeRules(new Action.AddJoint(naming.joint(joint)));
    }

    @Override
    public void removed(JointId joint) {
        changeRules(new Action.RemoveJoint(naming.joint(joint)));
    }

    @Override
    public void changed(JointId joint, String key) {
        changeRules(JointChanges.setting(key, describer.joint(describer.tap.joint(joint))));
    }

    private void changeRules(Action.Effect effect) {
        inventory.rulesChanged();
        act(effect);
    }

    private void act(Action.Effect effect) {
        notes.add(effect);
        open.worldChanged();
    }
}

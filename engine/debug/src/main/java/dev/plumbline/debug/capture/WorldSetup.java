package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.Group;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.debug.history.Adoption;
import dev.plumbline.debug.recording.Aside;
import dev.plumbline.debug.recording.CallList;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.run.InnerText;
import java.util.ArrayList;
import java.util.List;

/**
 * Describes what a world holds beyond the recording's first scene, as the calls that would give it that. Before the first
 * step, that is all which decides its future.
 */
final class WorldSetup {
    private final WorldDescriber describer;
    private final World world;
    private final SceneIds naming;
    private final CallNotes notes;
    private final List<BodyId> all;

    private WorldSetup(WorldDescriber describer) {
        this.describer = describer;
        world = describer.world;
        naming = describer.naming;
        notes = new CallNotes(describer);
        all = world.bodies();
    }

    static CallList of(WorldDescriber describer) {
        return new WorldSetup(describer).describe();
    }

    private CallList describe() {
        for (BodyId body : all) {
            if (world.mask(body) != -1L) {
                notes.noteMask(body);
            }
            if (describer.tap.hasCallback(body)) {
                notes.aside(Aside.Kind.CALLBACK, 0, naming.body(body));
            }
        }
        if (world.tick() == 0) {
            order();
            paths();
        }
        streaming();
        // Adding a character works its rotation out anew, and its restore turns it back. That comes before its joints
        // and
        // children, or the turn would take them along.
        all.stream().filter(world::isCharacter).forEach(this::input);
        if (world.tick() == 0) {
            joints();
            families();
        }
        all.stream().filter(body -> !world.isCharacter(body)).forEach(this::input);
        return notes.list();
    }

    /** A scene adds its characters after its bodies, unless it is told where. */
    private void order() {
        List<BodyId> waiting = new ArrayList<>();
        for (BodyId body : all) {
            if (world.isCharacter(body)) {
                waiting.add(body);
            } else {
                waiting.forEach(
                        character -> notes.add(new Action.AddCharacter(naming.body(character), naming.body(body))));
                waiting.clear();
            }
        }
    }

    private void paths() {
        for (BodyId body : all) {
            describer.waitingMotion(body).forEach(notes::add);
            if (world.pathTime(body) > 0) {
                notes.add(new Action.Seek(naming.body(body), world.pathTime(body)));
            }
            // Giving a body a path teleports it, and a joint may have carried it elsewhere since.
            if (world.path(body) != null) {
                notes.add(describer.restore(body));
            }
        }
    }

    private void joints() {
        for (Facts.OfJoint joint : describer.tap.joints()) {
            notes.add(describer.jointAsGiven(joint));
            notes.add(new Action.AddJoint(naming.joint(joint.id())));
            notes.add(new Action.RestoreJoint(naming.joint(joint.id()), InnerText.of(describer.tap.inner(joint.id()))));
        }
    }

    private void families() {
        List<BodyId> fromTheTop = new ArrayList<>();
        for (BodyId body : all) {
            if (world.parent(body) == null) {
                fromTheTop.add(body);
                fromTheTop.addAll(world.descendants(body));
            }
        }
        for (BodyId body : fromTheTop) {
            BodyId parent = world.parent(body);
            if (parent != null) {
                // The first scene has it in its parent's frame, and rounded.
                Body child = describer.body(body);
                notes.add(new Action.Add(child));
                Adoption.of(child, naming.body(parent), world.isCharacter(parent) ? null : describer.body(parent))
                        .forEach(notes::add);
            }
        }
        for (BodyId body : fromTheTop) {
            BodyId parent = world.parent(body);
            if (world.isEnabled(body) != (parent == null || world.isEnabled(parent))) {
                notes.add(Action.Change.of(naming.body(body)).withEnabled(world.isEnabled(body)));
            }
        }
        describer.tap.exemptions().stream()
                .filter(pair -> !pair.byFilter())
                .forEach(pair -> notes.add(new Action.Ignore(naming.body(pair.a()), naming.body(pair.b()), true)));
    }

    private void streaming() {
        Facts.Streaming streaming = describer.tap.streaming();
        if (streaming != null) {
            notes.add(new Action.Follow(naming.body(streaming.follow()), streaming.radius()));
            for (Group group : describer.tap.groups()) {
                String id = naming.group(group.name());
                notes.add(group.isLoaded() ? new Action.Load(id) : new Action.Unload(id));
            }
        }
    }

    private void input(BodyId body) {
        String id = naming.body(body);
        Facts.Input input = describer.tap.input(body);
        if (input.walk().length() > 0) {
            notes.add(new Action.Walk(id, input.walk()));
        }
        if (world.tick() > 0) {
            return;
        }
        boolean character = world.isCharacter(body);
        if (input.jump() > 0) {
            notes.add(new Action.Jump(id, input.jump()));
        }
        if (character
                && world.character(body).height()
                        != describer.tap.character(body).height()) {
            notes.add(new Action.Resize(id, world.character(body).height()));
        }
        if (input.force().length() > 0 || input.torque().length() > 0) {
            notes.add(new Action.Force(id, input.force(), null, character ? null : input.torque()));
        }
        if (character
                || (world.type(body) != BodyType.STATIC
                        && describer.tap.inner(body).numbers().stream().anyMatch(number -> number != 0))) {
            notes.add(describer.restore(body));
        }
        if (character
                && world.type(body) == BodyType.DYNAMIC
                && world.velocity(body).length() > 0) {
            notes.add(new Action.Change(id, null, world.velocity(body), null, null, null));
        }
    }
}

package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Group;
import dev.plumbline.core.Hits;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Watcher;
import dev.plumbline.debug.recording.Backlog;
import dev.plumbline.debug.recording.LatestFrames;
import dev.plumbline.debug.recording.RecordingWriter;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.io.NamedOutput;
import dev.plumbline.scene.text.JournalWords;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches a game's world, and writes each tick once the next step has ended and no more queries can belong to it. */
public final class Capture implements Watcher {
    private final WorldDescriber describer;
    private final World world;
    private final SceneIds naming;
    private final WorldInventory inventory;
    private final @Nullable OutputStream out;
    private final RecordingWriter writer;
    private final boolean tracedBefore;
    private final List<Action.Effect> actions = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Map<BodyId, Vec3> walks = new HashMap<>();
    private final Map<String, Boolean> loaded = new HashMap<>();
    private final OpenTick open;
    private final GameJournal journal;
    private @Nullable Expiry expiry;
    private boolean stepping;

    /** Whether {@link #endTick} has written the open tick already. */
    private boolean ended;

    private boolean watching = true;
    private boolean stopped;
    private @Nullable IOException failure;

    public Capture(World world, Path file, List<String> layerNames) throws IOException {
        this(world, layerNames, file, null);
    }

    /** Begins a capture in memory. Any number of these may watch a world, beside one that writes a file. */
    public static Capture into(Backlog backlog, World world, List<String> layerNames) throws IOException {
        return new Capture(world, layerNames, null, backlog);
    }

    private Capture(World world, List<String> layerNames, @Nullable Path file, @Nullable Backlog backlog)
            throws IOException {
        List<Capture> others = Captures.of(world);
        if (backlog == null && others.stream().anyMatch(other -> other.out != null)) {
            throw new IllegalStateException("the world is being recorded already");
        }
        this.world = world;
        describer = new WorldDescriber(world, layerNames);
        naming = describer.naming;
        inventory = new WorldInventory(describer);
        describer.tap.groups().forEach(group -> loaded.put(group.name(), group.isLoaded()));
        int tick = Math.toIntExact(world.tick());
        if (backlog != null) {
            out = null;
            writer = new RecordingWriter(backlog, inventory.first(), tick);
        } else {
            out = new NamedOutput(Objects.requireNonNull(file));
            try {
                writer = new RecordingWriter(out, inventory.first(), tick, true);
            } catch (IOException e) {
                out.close();
                throw e;
            }
        }
        open = new OpenTick(describer, inventory, writer);
        open.begin(actions, warnings);
        journal = new GameJournal(world);
        tracedBefore = others.isEmpty() ? describer.tap.tracesCharacters() : others.get(0).tracedBefore;
        world.traceCharacters(true);
        Captures.set(world, Stream.concat(others.stream(), Stream.of(this)).toList());
        journal.open();
    }

    public static void requireLayerNames(List<String> layerNames) {
        SceneIds.requireLayerNames(layerNames);
    }

    /** For a capture in memory. */
    public LatestFrames latestFrames() {
        return Objects.requireNonNull(writer.latest);
    }

    /** Lets it forget what has been gone for this many ticks. */
    public void forgetAfter(int ticks) {
        expiry = new Expiry(describer, inventory, writer, ticks);
    }

    /** Gives the open tick a warning, unless that is empty or the tick has been written. */
    public synchronized void warn(String text) {
        if (!text.isEmpty() && !ended && !stopped) {
            writer.tick.warning(text);
        }
    }

    /** Writes the open tick now, and not when the next step ends. Queries from here on count towards the next. */
    public synchronized void endTick() {
        if (!stopped) {
            write(false);
        }
    }

    /** Stops watching the world, and leaves the open tick for {@link #endTick}. */
    public void letGo() {
        if (watching) {
            watching = false;
            journal.endPage();
            journal.close();
            List<Capture> others = Captures.of(world).stream()
                    .filter(other -> !other.equals(this))
                    .toList();
            Captures.set(world, others);
            world.traceCharacters(tracedBefore || !others.isEmpty());
            writer.close();
        }
    }

    public @Nullable IOException failure() {
        return failure;
    }

    public void flush() {
        if (!stopped) {
            try {
                writer.flush();
            } catch (IOException e) {
                failure = e;
                stop();
            }
        }
    }

    public void close() throws IOException {
        if (!stopped) {
            write(true);
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** A full disk must not take the game down, so it only ends the recording. */
    private void write(boolean last) {
        try {
            if (!ended) {
                ended = true;
                journal.write(writer.tick);
                open.write();
            }
            if (last) {
                writer.finish();
            }
        } catch (IOException e) {
            failure = e;
        }
        if (last || failure != null) {
            stop();
        }
    }

    private void stop() {
        stopped = true;
        letGo();
        try {
            if (out != null) {
                out.close();
            }
        } catch (IOException e) {
            failure = failure == null ? e : failure;
        }
    }

    @Override
    public void stepping() {
        stepping = true;
        journal.endPage();
    }

    @Override
    public void stepped() {
        stepping = false;
        write(false);
        if (stopped) {
            return;
        }
        ended = false;
        if (expiry != null) {
            expiry.betweenTicks();
        }
        noteStreaming();
        journal.begin(writer.tick);
        open.begin(actions, warnings);
        actions.clear();
        warnings.clear();
    }

    /** The world's own streaming loads groups within a step. They count as the tick's actions too. */
    private void noteStreaming() {
        for (Group group : describer.tap.groups()) {
            Boolean before = loaded.put(group.name(), group.isLoaded());
            if (before != null && before != group.isLoaded()) {
                loaded(group.name(), group.isLoaded());
            }
        }
    }

    @Override
    public void restored() {
        journal.restored();
        Map<String, Body> before = inventory.added().stream().collect(Collectors.toMap(Body::id, body -> body));
        inventory.recount();
        inventory.added().stream()
                .filter(body -> !body.equals(before.remove(body.id())))
                .forEach(open::added);
        Stream.concat(before.keySet().stream(), inventory.removed().stream()).forEach(open::removed);
        walks.clear();
        warnings.add(JournalWords.restored(world.journal().tick()));
        open.worldChanged();
    }

    @Override
    public void added(BodyId body) {
        Body definition = inventory.enter(body);
        open.worldChanged();
        if (definition != null) {
            open.added(definition);
            actions.add(new Action.Add(definition));
        }
    }

    @Override
    public void removed(BodyId body) {
        inventory.leave(body);
        walks.remove(body);
        open.removed(naming.body(body));
        act(new Action.Remove(naming.body(body)));
    }

    @Override
    public void changed(BodyId body, Property property) {
        inventory.touch(body);
        act(
                switch (property) {
                    case TYPE, VELOCITY, ANGULAR_VELOCITY, LAYER, MASK -> changeOfState(body, property);
                    case ENABLED -> switched(body);
                    // A recording holds the poses that these give.
                    case SPIN, PATH -> describer.set(body, property.key());
                    default -> redefined(body, property);
                });
    }

    private Action.Change switched(BodyId body) {
        inventory.noteSwitch(body);
        Body definition = inventory.definition(body);
        if (!world.isEnabled(body)) {
            open.removed(naming.body(body));
        } else if (definition != null) {
            open.added(definition);
        }
        return Action.Change.of(naming.body(body)).withEnabled(world.isEnabled(body));
    }

    private Action.Change redefined(BodyId body, Property property) {
        Body definition = inventory.redefine(body, property == Property.MASS || property == Property.DENSITY);
        if (world.isEnabled(body)) {
            open.added(definition);
        }
        // The recording gives masses, so a density has to be told as the mass that it makes of a new shape.
        Action.Change set = describer.set(body, property.key());
        return property == Property.SHAPE && definition.mass() != null
                ? set.withOthers(new PartOverride(List.of("shape", "mass"), definition))
                : set;
    }

    private Action.Change changeOfState(BodyId body, Property property) {
        return new Action.Change(
                naming.body(body),
                property == Property.TYPE ? world.type(body) : null,
                property == Property.VELOCITY ? world.velocity(body) : null,
                property == Property.ANGULAR_VELOCITY ? world.angularVelocity(body) : null,
                property == Property.LAYER ? naming.layer(world.layer(body)) : null,
                property == Property.MASK ? naming.layers(world.mask(body)) : null);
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
        actions.add(new Action.Impulse(naming.body(body), impulse, point));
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
        actions.add(new Action.Impulse(naming.body(body), Vec3.ZERO, null, angularImpulse));
    }

    @Override
    public void forced(BodyId body, @Nullable Vec3 force, @Nullable Vec3 point, @Nullable Vec3 torque) {
        actions.add(new Action.Force(naming.body(body), force, point, torque));
    }

    @Override
    public void walked(BodyId character, Vec3 velocity) {
        if (!velocity.equals(walks.put(character, velocity))) {
            actions.add(new Action.Walk(naming.body(character), velocity));
        }
    }

    @Override
    public void jumped(BodyId character, double speed) {
        actions.add(new Action.Jump(naming.body(character), speed));
    }

    @Override
    public void resized(BodyId character, double height) {
        actions.add(new Action.Resize(naming.body(character), height));
    }

    @Override
    public void loaded(String group, boolean isLoaded) {
        loaded.put(group, isLoaded);
        act(isLoaded ? new Action.Load(naming.group(group)) : new Action.Unload(naming.group(group)));
    }

    @Override
    public void rulesChanged() {
        inventory.rulesChanged();
        open.worldChanged();
    }

    @Override
    public synchronized void asked(Facts.Asked query, Hits answer) {
        if (stepping) {
            // A character's listener is asking, while bodies move without a word.
            open.worldChanged();
        }
        if (ended && !stepping) {
            String late = "\"" + query.name() + "\" was asked in the tick before, after that tick had been written";
            warnings.remove(late);
            warnings.add(late);
        }
        open.ask(query, answer);
    }

    private void act(Action.Effect effect) {
        actions.add(effect);
        open.worldChanged();
    }
}

package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.CharacterBody;
import dev.plumbline.core.CharacterType;
import dev.plumbline.core.MoveKind;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.action.ActionKinds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Does what actions say. One that cannot be done at its tick changes nothing, and gives a warning. */
public final class Effects implements ActionKinds.Visitor {
    private final Map<BodyId, CharacterBody> characters = new HashMap<>();
    private final World world;
    private final Definitions definitions;
    private final BodyRegistry registry;
    private final BodySetter setter;
    private final boolean guarded;
    private final @Nullable Streaming streaming;

    public Effects(World world, Definitions definitions, BodyRegistry registry, @Nullable Streaming streaming) {
        this.world = world;
        this.definitions = definitions;
        this.registry = registry;
        this.streaming = streaming;
        guarded = definitions.scene.settings().guardActions();
        setter = new BodySetter(world, definitions, registry);
    }

    public void apply(Action.Effect effect, List<String> warnings) {
        try {
            ActionKinds.visit(effect, this);
        } catch (IllegalArgumentException refused) {
            warnings.add("an action on " + effect.target() + " was skipped: " + refused.getMessage());
        }
    }

    /** Handles are kept, since a walk may come every tick and a new one would be garbage. */
    private CharacterBody character(BodyId body) {
        CharacterBody known = characters.get(body);
        if (known == null) {
            known = world.character(body);
            characters.put(body, known);
        }
        return known;
    }

    /** Starts the streaming, if this is the body that it follows. */
    public void follow(BodyId body) {
        if (streaming != null && streaming.follow().equals(body.name())) {
            world.stream(body, streaming.radius());
        }
    }

    @Override
    public void add(Action.Add add) {
        Body given = add.body();
        BodyId parent = given.parent() == null ? null : registry.find(given.parent());
        if (parent != null) {
            Pose pose = world.pose(parent).times(given.startPose());
            given = given.withPosition(pose.position()).withRotation(Rotation.of(pose.rotation()));
        } else if (given.parent() != null) {
            throw new IllegalArgumentException("its parent " + given.parent() + " is not in the world");
        }
        BodyId body = world.add(definitions.body(given));
        if (parent != null) {
            try {
                world.setParent(body, parent);
            } catch (IllegalArgumentException refused) {
                world.remove(body);
                throw refused;
            }
        }
        registry.added(given, body);
        follow(body);
    }

    @Override
    public void remove(Action.Remove remove) {
        remove(remove.target());
    }

    @Override
    public void removeCharacter(Action.RemoveCharacter remove) {
        characters.remove(registry.require(remove.target()));
        remove(remove.target());
    }

    private void remove(String id) {
        BodyId body = registry.require(id);
        world.descendants(body).forEach(child -> registry.removed(child.name()));
        world.remove(body);
        registry.removed(id);
    }

    @Override
    public void addCharacter(Action.AddCharacter add) {
        SceneCharacter character = definitions.scene.characters().find(add.target());
        if (character == null || registry.find(add.target()) != null) {
            throw new IllegalArgumentException(
                    character == null ? "the scene has no such character" : "it is in the world already");
        }
        BodyId body = world.add(definitions.character(character)).body();
        registry.addedCharacter(body);
        follow(body);
    }

    @Override
    public void addJoint(Action.AddJoint add) {
        registry.joints.add(add);
    }

    @Override
    public void advance(Action.Advance advance) {
        CharacterBody character = character(loaded(advance));
        if (character.type() == CharacterType.RIGID) {
            throw new IllegalArgumentException("only a step of the world moves a rigid character");
        }
        character.advance();
    }

    @Override
    public void restore(Action.Restore restore) {
        BodyId ground = restore.ground() == null ? null : registry.find(restore.ground());
        Tap.of(world).setInner(loaded(restore), InnerText.parse(restore.state(), ground));
    }

    @Override
    public void restoreJoint(Action.RestoreJoint restore) {
        Tap.of(world).setInner(registry.joints.require(restore.target()), InnerText.parse(restore.state(), null));
    }

    @Override
    public void ignore(Action.Ignore ignore) {
        BodyId other = registry.find(ignore.other());
        if (other == null) {
            throw new IllegalArgumentException(ignore.other() + " is not in the world");
        }
        world.setIgnored(registry.require(ignore.target()), other, ignore.ignored());
    }

    @Override
    public void wake(Action.Wake wake) {
        world.wake(loaded(wake));
    }

    @Override
    public void seek(Action.Seek seek) {
        BodyId body = loaded(seek);
        registry.changing(body);
        world.setPathTime(body, seek.time());
    }

    @Override
    public void follow(Action.Follow follow) {
        world.stream(registry.require(follow.target()), follow.radius());
    }

    @Override
    public void setSettings(Action.ChangeSettings set) {
        if (set.gravity() != null) {
            world.setGravity(set.gravity());
        }
        if (set.sleep() != null) {
            world.setSleep(set.sleep());
        }
        if (set.sleepSpeed() != null) {
            world.setSleepSpeed(set.sleepSpeed());
        }
        if (set.bounceSpeed() != null) {
            world.setBounceSpeed(set.bounceSpeed());
        }
        registry.writable().settings = Definitions.settings(world, definitions.scene.settings());
    }

    @Override
    public void setMatrix(Action.ChangeMatrix set) {
        int row = definitions.layer(set.layer());
        int column = definitions.layer(set.otherLayer());
        if (world.response(row, column) != set.response()) {
            world.setResponse(row, column, set.response());
            FilterMatrix before = Objects.requireNonNullElse(registry.changes().matrix, definitions.scene.matrix());
            registry.writable().matrix = before.with(set.layer(), set.otherLayer(), set.response());
        }
    }

    /** A query changes nothing. {@link OneOffQueries} answers it for the frame before. */
    @Override
    public void ask(Action.Ask ask) {}

    @Override
    public void setJoint(Action.ChangeJoint change) {
        registry.joints.set(change);
    }

    @Override
    public void removeJoint(Action.RemoveJoint remove) {
        world.remove(registry.joints.require(remove.target()));
    }

    @Override
    public void load(Action.Load load) {
        world.group(load.target()).load();
    }

    @Override
    public void unload(Action.Unload unload) {
        world.group(unload.target()).unload();
    }

    @Override
    public void walk(Action.Walk walk) {
        character(loaded(walk)).walk(walk.velocity());
    }

    @Override
    public void jump(Action.Jump jump) {
        CharacterBody character = character(loaded(jump));
        if (jump.speed() == null) {
            character.jump();
        } else {
            character.jump(jump.speed());
        }
    }

    @Override
    public void resize(Action.Resize resize) {
        character(loaded(resize)).resize(resize.height());
    }

    private BodyId loaded(Action.Effect effect) {
        BodyId body = registry.require(effect.target());
        if (guarded && !world.isLoaded(body)) {
            throw new IllegalArgumentException(world.isEnabled(body) ? "its group is unloaded" : "it is switched off");
        }
        return body;
    }

    @Override
    public void move(Action.Move move) {
        BodyId body = loaded(move);
        MoveKind kind = MoveKind.of(move.teleport(), move.sweep());
        Vec3 target = target(move, world.position(body));
        registry.changing(body);
        if (move.alone()) {
            world.place(
                    body,
                    target,
                    move.rotation() == null
                            ? world.rotation(body)
                            : move.rotation().quat());
        } else if (move.rotation() == null) {
            world.move(body, target, kind);
        } else {
            world.move(body, target, move.rotation().quat(), kind);
        }
    }

    private static Vec3 target(Action.Move move, Vec3 now) {
        return move.position() != null ? move.position() : move.by() != null ? now.plus(move.by()) : now;
    }

    @Override
    public void set(Action.Change change) {
        // Only these two keys can bring a body back into the world.
        boolean returns = change.enabled() != null || change.sets("group");
        setter.set(returns ? registry.require(change.target()) : loaded(change), change);
    }

    private BodyId pushed(Action.Effect effect, String push) {
        BodyId body = loaded(effect);
        if (guarded && world.type(body) != BodyType.DYNAMIC && !world.isCharacter(body)) {
            throw new IllegalArgumentException("only a dynamic body or a character takes " + push);
        }
        return body;
    }

    @Override
    public void force(Action.Force force) {
        BodyId body = pushed(force, "a force");
        if (force.force() != null && force.point() != null) {
            world.applyForce(body, force.force(), force.point());
        } else if (force.force() != null) {
            world.applyForce(body, force.force());
        }
        if (force.torque() != null) {
            world.applyTorque(body, force.torque());
        }
    }

    @Override
    public void impulse(Action.Impulse impulse) {
        BodyId body = pushed(impulse, "an impulse");
        if (impulse.point() == null) {
            world.applyImpulse(body, impulse.impulse());
        } else {
            world.applyImpulse(body, impulse.impulse(), impulse.point());
        }
        if (impulse.angularImpulse() != null) {
            world.applyAngularImpulse(body, impulse.angularImpulse());
        }
    }
}

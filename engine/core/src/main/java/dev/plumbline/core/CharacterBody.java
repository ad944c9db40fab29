package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.character.CharacterTable;
import dev.plumbline.core.internal.character.Characters;
import dev.plumbline.core.internal.math.V3;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A character in a world. Its {@link #body} stands for it in hits and events, and in the world's methods that move,
 * filter, follow and remove a body. Using it after that is removed is an error.
 */
@SuppressWarnings("exports")
public final class CharacterBody {
    private final World world;
    private final Characters characters;
    private final CharacterTable table;
    private final BodyId body;
    private final V3 vector = new V3();

    CharacterBody(World world, Characters characters, BodyId body) {
        this.world = world;
        this.characters = characters;
        this.body = body;
        table = characters.table;
    }

    public BodyId body() {
        return body;
    }

    public CharacterType type() {
        return table.spec(slot()).type;
    }

    /** Its lowest point, which is also the position of its body. */
    public Vec3 position() {
        return world.position(body);
    }

    /** In m/s, with what its ground adds. */
    public Vec3 velocity() {
        return world.velocity(body);
    }

    public double height() {
        return table.height(slot());
    }

    /** Whether it is a box, and not a capsule. */
    public boolean isBox() {
        return table.spec(slot()).box;
    }

    public double radius() {
        return table.spec(slot()).radius;
    }

    public Vec3 up() {
        return table.spec(slot()).up.toVec3();
    }

    public double stepHeight() {
        return table.spec(slot()).stepHeight;
    }

    /** In degrees. */
    public double maxSlope() {
        return table.spec(slot()).maxSlope;
    }

    public double snapDistance() {
        return table.spec(slot()).snapDistance;
    }

    public double pushForce() {
        return table.spec(slot()).pushForce;
    }

    public double jumpSpeed() {
        return table.spec(slot()).jumpSpeed;
    }

    public boolean hasInnerBody() {
        return !world.bodies.is(slot(), Bodies.NO_INNER_BODY);
    }

    public Ground ground() {
        return table.ground(slot());
    }

    /** What it stands on, or null in the air. */
    public @Nullable BodyId groundBody() {
        int ground = table.groundBody(slot());
        return ground == Bodies.NONE ? null : world.bodies.ids.get(ground);
    }

    /** Of unit length, or zero in the air. */
    public Vec3 groundNormal() {
        return table.groundNormal(slot(), new V3()).toVec3();
    }

    /** Sets the velocity that it walks at until told otherwise, in the air too. The part along its up is ignored. */
    public void walk(double x, double y, double z) {
        Require.vector("velocity", x, y, z);
        table.setWalk(world.slotToChange(body), vector.set(x, y, z));
        if (world.watcher != null) {
            world.watcher.called(calls -> calls.walked(body, new Vec3(x, y, z)));
        }
    }

    public void walk(Vec3 velocity) {
        walk(Require.given("velocity", velocity).x(), velocity.y(), velocity.z());
    }

    /** Jumps in the next tick at its own jump speed, if it is on walkable ground then. */
    public void jump() {
        world.checkUnlocked();
        jump(jumpSpeed());
    }

    /** The same at a speed in m/s, relative to its ground. */
    public void jump(double speed) {
        world.checkUnlocked();
        table.setJump(slot(), Require.between("speed", speed, 0, Require.LARGEST));
        if (world.watcher != null) {
            world.watcher.called(calls -> calls.jumped(body, speed));
        }
    }

    /** Crouches or stands at once, and says whether there was room. A capsule gets no lower than it is wide. */
    public boolean resize(double height) {
        world.checkUnlocked();
        double before = height();
        boolean room = characters.resize(slot(), Require.positive("height", height));
        if (world.watcher != null && height != before) {
            world.watcher.called(calls -> calls.resized(body, height));
        }
        return room;
    }

    /**
     * Lets a listener judge a mover's contacts, or with null, none. A restore does not take this back. A world that has
     * never been told about this character's listener gets the one that it had in the snapshot.
     */
    public void setListener(@Nullable CharacterListener listener) {
        if (type() != CharacterType.MOVER) {
            throw new IllegalStateException("only a mover has a listener, but " + body + " is " + type());
        }
        world.listen(body, listener);
    }

    /** All that decides its future, apart from its settings and the world around it. */
    public CharacterState save() {
        return new CharacterState(table.save(slot()));
    }

    /** Takes back a state, which may be that of its twin in another world, and changes no other body. */
    public void restore(CharacterState state) {
        world.checkUnlocked();
        characters.restore(slot(), Require.given("state", state).numbers);
        if (world.watcher != null) {
            world.watcher.called(calls -> calls.restored(body));
        }
    }

    /**
     * Runs one tick of this character alone, while all else stands still and nothing is pushed: to replay inputs after a
     * {@link #restore}. Among bodies that do not move, it gives the same bits as {@link World#step}.
     */
    public void advance() {
        world.checkUnlocked();
        if (type() == CharacterType.RIGID) {
            throw new IllegalStateException(body + " is rigid, so only a step of the world moves it");
        }
        characters.advance(slot());
        if (world.watcher != null) {
            world.watcher.called(calls -> calls.advanced(body));
        }
    }

    /** The casts of its last tick, in order. Empty unless the world {@linkplain World#traceCharacters traces} them. */
    public List<CharacterCast> casts() {
        slot();
        return characters.trace.casts(body);
    }

    /** The decisions of its last tick, in order. Empty unless the world traces them. */
    public List<CharacterDecision> decisions() {
        slot();
        return characters.trace.decisions(body);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CharacterBody that && world == that.world && body.equals(that.body);
    }

    @Override
    public int hashCode() {
        return body.hashCode();
    }

    @Override
    public String toString() {
        return body.toString();
    }

    private int slot() {
        return world.slot(body);
    }
}

package dev.plumbline.debug.trace;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Ground;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.recording.TickWriter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.json.TraceLine;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A body or a character as the lines so far have left it. */
final class TracedThing {
    /** With the pose that it was added in. */
    Item definition;

    Vec3 position;
    Quat rotation;
    private Vec3 velocity = Vec3.ZERO;
    private Vec3 angularVelocity = Vec3.ZERO;

    /** A velocity that no line has given is zero only for as long as the thing stays put. */
    private boolean velocityGiven;

    private boolean angularVelocityGiven;
    private boolean asleep;
    private double height;
    private @Nullable Ground ground;
    private @Nullable String groundBody;

    TracedThing(Body body) {
        definition = body;
        position = body.startPosition();
        rotation = body.startRotation().quat();
        velocity = body.velocity();
        angularVelocity = body.angularVelocity();
        velocityGiven = velocity.length() > 0;
        angularVelocityGiven = angularVelocity.length() > 0;
    }

    TracedThing(SceneCharacter character) {
        definition = character;
        position = character.position();
        rotation = character.rotation().quat();
        height = character.height();
    }

    void take(TraceLine.State<?> state) {
        boolean scenery = definition instanceof Body body && body.type() == BodyType.STATIC;
        if (state.velocity != null) {
            velocity = state.velocity;
            velocityGiven = true;
        } else if (!velocityGiven && !scenery && state.position != null && !state.position.equals(position)) {
            velocity = TraceLine.UNKNOWN;
        }
        if (state.angularVelocity != null) {
            angularVelocity = state.angularVelocity;
            angularVelocityGiven = true;
        } else if (!angularVelocityGiven && !scenery && state.rotation != null && !state.rotation.equals(rotation)) {
            angularVelocity = TraceLine.UNKNOWN;
        }
        position = Objects.requireNonNullElse(state.position, position);
        rotation = Objects.requireNonNullElse(state.rotation, rotation);
        asleep = state.asleep == null ? asleep : state.asleep;
        height = state.height == null ? height : state.height;
        ground = state.setsGround ? state.ground : ground;
        groundBody = state.setsGroundBody ? state.groundBody : ground == Ground.AIR ? null : groundBody;
    }

    boolean isSensor() {
        return definition instanceof Body body && body.sensor();
    }

    String layer() {
        return definition instanceof Body body ? body.layer() : ((SceneCharacter) definition).layer();
    }

    void write(TickWriter tick) {
        if (definition instanceof Body body) {
            tick.body(new Frame.BodyState(
                    body.id(),
                    position,
                    rotation,
                    velocity,
                    angularVelocity,
                    asleep,
                    body.type(),
                    body.layer(),
                    body.mask()));
        } else if (definition instanceof SceneCharacter one) {
            tick.character(new Frame.CharacterState(
                    one.id(),
                    position,
                    rotation,
                    velocity,
                    height,
                    ground,
                    groundBody,
                    List.of(),
                    List.of(),
                    one.layer(),
                    one.mask()));
        }
    }
}

package dev.plumbline.debug.capture;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.BodyPath;
import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.core.World;
import dev.plumbline.core.internal.tap.Exact;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.debug.why.Stage;
import dev.plumbline.scene.Action;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.FilterMatrix;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Layer;
import dev.plumbline.scene.MotionPath;
import dev.plumbline.scene.PartOverride;
import dev.plumbline.scene.Rotation;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.field.BodyFields;
import dev.plumbline.scene.run.FrameParts;
import dev.plumbline.scene.run.InnerText;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the parts of a game's world, as they are now, in the terms of a scene. */
final class WorldDescriber {
    final World world;
    final Tap tap;
    final SceneIds naming;
    final FrameParts parts;
    final ShapeTable shapes = new ShapeTable();

    WorldDescriber(World world, List<String> layerNames) {
        this.world = world;
        tap = Tap.of(world);
        naming = new SceneIds(layerNames, tap);
        parts = new FrameParts(naming::body);
    }

    Frame.BodyState state(BodyId body) {
        return parts.body(world, body, naming.layer(world.layer(body)), naming.mask(world.mask(body)));
    }

    Body body(BodyId id) {
        Facts.OfBody facts = tap.body(id);
        Body body = Stage.placed(Body.of(naming.body(id), shapes.of(facts.form())), state(id))
                .withVelocity(facts.velocity())
                .withAngularVelocity(facts.angularVelocity())
                .withSensor(world.isSensor(id))
                .withGroup(facts.group() == null ? null : naming.group(facts.group()))
                .withCentreOfMass(facts.centreOfMass())
                .withFriction(facts.friction())
                .withRestitution(facts.restitution())
                .withRollingResistance(facts.rollingResistance())
                .withFrictionCombine(facts.frictionCombine())
                .withRestitutionCombine(facts.restitutionCombine())
                .withLinearDamping(facts.linearDamping())
                .withAngularDamping(facts.angularDamping())
                .withGravityScale(facts.gravityScale())
                .withLockRotation(facts.lockRotation())
                .withCcd(facts.ccd());
        body = facts.hasGivenMass() ? body.withMass(world.mass(id)) : body.withDensity(world.density(id));
        return body.type() == BodyType.KINEMATIC ? body.withSpin(world.spin(id)).withPath(path(world.path(id))) : body;
    }

    /** The set actions that give a body what its definition cannot have: a path or a spin that waits until it is kinematic. */
    List<Action.Effect> waitingMotion(BodyId id) {
        List<Action.Effect> sets = new ArrayList<>();
        if (world.type(id) != BodyType.KINEMATIC && world.spin(id).length() > 0) {
            sets.add(set(id, "spin"));
        }
        if (world.type(id) != BodyType.KINEMATIC && world.path(id) != null) {
            sets.add(set(id, "path"));
        }
        return sets;
    }

    /** A definition with the settings that its body has now. Its pose and all else that a frame tells stay as they were. */
    Body redefined(BodyId id, Body before) {
        Body now = body(id);
        return now.withPosition(before.position())
                .withRotation(before.rotation())
                .withVelocity(before.velocity())
                .withAngularVelocity(before.angularVelocity())
                .withType(
                        now.type() == BodyType.DYNAMIC || before.type() != BodyType.DYNAMIC
                                ? before.type()
                                : now.type())
                .withLayer(before.layer())
                .withMask(before.mask());
    }

    /** The set action that gives one key of a body the value that it has now. */
    Action.Change set(BodyId id, String key) {
        BodyId parent = world.parent(id);
        Body values =
                switch (key) {
                    case "spin" -> BodyFields.BODY.blank().withSpin(world.spin(id));
                    case "path" -> BodyFields.BODY.blank().withPath(path(world.path(id)));
                    case "parent" -> BodyFields.BODY.blank().withParent(parent == null ? null : naming.body(parent));
                    default -> body(id);
                };
        return Action.Change.of(naming.body(id)).withOthers(new PartOverride(List.of(key), values));
    }

    /** The action that gives a body or a character the engine's own numbers, as they are now. */
    Action.Restore restore(BodyId id) {
        Facts.Inner inner = tap.inner(id);
        return new Action.Restore(
                naming.body(id), InnerText.of(inner), inner.ground() == null ? null : naming.body(inner.ground()));
    }

    private static @Nullable MotionPath path(@Nullable BodyPath path) {
        if (path == null) {
            return null;
        }
        // A scene's path must begin at 0, so one that begins later gets a key that holds its first pose.
        BodyPath.Key first = path.keys().get(0);
        Stream<BodyPath.Key> start =
                first.time() > 0 ? Stream.of(new BodyPath.Key(0, first.position(), first.rotation())) : Stream.empty();
        return MotionPath.of(Stream.concat(start, path.keys().stream())
                        .map(key -> new MotionPath.Key(
                                key.time(),
                                key.position(),
                                key.rotation() == null ? null : Rotation.of(key.rotation())))
                        .toList())
                .withMode(MotionPath.Mode.valueOf(path.mode().name()))
                .withEase(path.isSmooth() ? MotionPath.Ease.SMOOTH : MotionPath.Ease.LINEAR)
                .withTeleport(path.moves().teleports())
                .withSweep(path.moves().sweeps());
    }

    SceneCharacter character(BodyId id) {
        Facts.OfCharacter facts = tap.character(id);
        SceneCharacter character = SceneCharacter.of(naming.body(id))
                .withType(SceneCharacter.Type.valueOf(world.character(id).type().name()))
                .withShape(facts.box() ? SceneCharacter.Form.BOX : SceneCharacter.Form.CAPSULE)
                .withPosition(world.position(id))
                .withRotation(Rotation.of(world.rotation(id)))
                .withRadius(facts.radius())
                .withHeight(facts.height())
                .withStepHeight(facts.stepHeight())
                .withMaxSlope(facts.maxSlope())
                .withSnapDistance(facts.snapDistance())
                .withPushForce(facts.pushForce())
                .withMass(world.mass(id))
                .withJumpSpeed(facts.jumpSpeed())
                .withUp(facts.up())
                .withInnerBody(facts.innerBody())
                .withLayer(naming.layer(world.layer(id)))
                .withMask(naming.mask(world.mask(id)));
        // The engine has no crouch height, so the default is made to fit.
        double lowest = facts.box() ? 0 : 2 * facts.radius();
        return character.withCrouchHeight(Math.max(lowest, Math.min(character.crouchHeight(), facts.height())));
    }

    /** Its anchor and axis are where they are now, and its limits and target count from its own zero. */
    Joint joint(Facts.OfJoint facts) {
        var spring = facts.spring();
        var motor = facts.motor();
        Joint joint = Joint.of(naming.joint(facts.id()), facts.type(), naming.body(facts.a()))
                .withB(facts.b() == null ? null : naming.body(facts.b()))
                .withAnchor(facts.anchor())
                .withLimits(limits(facts.limits()))
                .withTwist(limits(facts.twist()))
                .withSpring(spring == null ? null : new Joint.Spring(spring.first(), spring.second()))
                .withMotor(motor == null ? null : new Joint.Motor(motor.first(), motor.second(), facts.target()))
                .withBreakForce(finite(facts.breakForce()))
                .withBreakTorque(finite(facts.breakTorque()))
                .withCollide(facts.collide());
        return switch (facts.type()) {
            case DISTANCE -> joint.withAnchorB(facts.anchorB());
            case FIXED -> joint;
            default -> joint.withAxis(facts.axis());
        };
    }

    /** The same with the very numbers that the game gave, unless its bodies have taken it elsewhere since. */
    Joint jointAsGiven(Facts.OfJoint facts) {
        Facts.Placing given = facts.given();
        boolean distance = facts.type() == JointType.DISTANCE;
        if (given == null
                || !isSame(given.anchor(), facts.anchor())
                || !isSame(distance ? given.anchorB() : given.anchor(), facts.anchorB())
                || !isSame(Exact.unit(given.axis()), facts.axis())) {
            return joint(facts);
        }
        return joint(facts)
                .withAnchor(given.anchor())
                .withAnchorB(distance ? given.anchorB() : null)
                .withAxis(given.axis());
    }

    /** Whether two differ by no more than rounding. */
    private static boolean isSame(Vec3 one, Vec3 other) {
        return one.distanceTo(other) <= 1e-9 * (1 + one.length());
    }

    private static Joint.@Nullable Limits limits(Facts.@Nullable Pair ends) {
        return ends == null ? null : new Joint.Limits(ends.first(), ends.second());
    }

    private static @Nullable Double finite(double strength) {
        return Double.isFinite(strength) ? strength : null;
    }

    SceneQuery query(String id, Facts.Asked asked) {
        SceneQuery.Type type = asked.form() == null
                ? SceneQuery.Type.RAY
                : asked.overlap() ? SceneQuery.Type.OVERLAP : SceneQuery.Type.SWEEP;
        SceneQuery query = SceneQuery.of(id, type)
                .withOrigin(asked.origin())
                .withLayer(asked.layer() < 0 ? null : naming.layer(asked.layer()))
                .withMask(naming.mask(asked.mask()))
                .withTouch(naming.layers(asked.touchLayers()))
                .withIgnore(asked.ignored().stream()
                        .flatMap(body -> Stream.ofNullable(naming.known(body)))
                        .toList())
                .withSensors(asked.sensors())
                .withMaxTouches(asked.maxTouches());
        if (asked.form() != null) {
            query = query.withShape(shapes.of(asked.form())).withRotation(Rotation.of(asked.rotation()));
        }
        return asked.overlap() ? query : query.withDirection(asked.direction()).withDistance(asked.distance());
    }

    FilterMatrix matrix() {
        List<FilterMatrix.Entry> entries = new ArrayList<>();
        naming.knownLayers()
                .forEach((a, first) -> naming.knownLayers().forEach((b, second) -> {
                    if (a <= b) {
                        entries.add(new FilterMatrix.Entry(first, second, world.response(a, b)));
                    }
                }));
        return FilterMatrix.of(entries);
    }

    List<Layer> layers() {
        return naming.knownLayers().values().stream().map(naming::described).toList();
    }
}

package dev.plumbline.core;

import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Exemptions;
import dev.plumbline.core.internal.body.Materials;
import dev.plumbline.core.internal.character.CharacterRow;
import dev.plumbline.core.internal.character.CharacterSpec;
import dev.plumbline.core.internal.contact.SleepingPairs;
import dev.plumbline.core.internal.group.Groups;
import dev.plumbline.core.internal.joint.JointEnds;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tap.Exact;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.core.internal.tap.Form;
import dev.plumbline.core.internal.tap.JournalReader;
import dev.plumbline.core.internal.tap.StepGate;
import dev.plumbline.core.internal.tap.Tap;
import dev.plumbline.core.internal.tap.Watcher;
import dev.plumbline.core.internal.world.Physics;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a world's settings back for the recorder. */
final class WorldTap extends Tap {
    private final World world;
    private final Physics physics;
    private final Bodies bodies;
    private final Joints joints;
    private final SleepingPairs quiet;
    private final Events quietEvents;
    private final V3 v = new V3();

    WorldTap(World world, Physics physics) {
        this.world = world;
        this.physics = physics;
        bodies = physics.bodies;
        joints = physics.joints;
        quiet = new SleepingPairs(bodies, physics.pairs, physics.events);
        quietEvents = new Events(quiet.log);
    }

    @Override
    public @Nullable Watcher watcher() {
        return world.watcher;
    }

    @Override
    public void setWatcher(@Nullable Watcher watcher) {
        world.watcher = watcher;
    }

    @Override
    public void addReader(JournalReader reader) {
        world.journal().addReader(reader);
    }

    @Override
    public void removeReader(JournalReader reader) {
        world.journal().removeReader(reader);
    }

    @Override
    public long confirmedTick() {
        return world.journal().confirmed;
    }

    @Override
    public Facts.@Nullable OfLayer layer(int layer) {
        return world.journal().layer(layer);
    }

    @Override
    public @Nullable StepGate gate() {
        return world.gate;
    }

    @Override
    public void setGate(@Nullable StepGate gate) {
        world.gate = gate;
    }

    @Override
    public boolean tracesCharacters() {
        return physics.characters.trace.on;
    }

    @Override
    public boolean allowsSleep() {
        return physics.settings.sleep();
    }

    @Override
    public long serial(BodyId body) {
        return body.serial;
    }

    @Override
    public List<Facts.Exemption> exemptions() {
        Exemptions pairs = bodies.exemptions;
        if (pairs.edges.table.size() == 0) {
            return List.of();
        }
        return IntStream.range(0, pairs.edges.table.size())
                .filter(row -> pairs.has(row, Exemptions.IGNORED | Exemptions.FILTERED))
                .mapToObj(row -> new Facts.Exemption(
                        bodies.ids.get(pairs.edges.a(row)),
                        bodies.ids.get(pairs.edges.b(row)),
                        !pairs.has(row, Exemptions.IGNORED)))
                .toList();
    }

    @Override
    public Facts.OfBody body(BodyId body) {
        int slot = world.slot(body);
        int group = physics.groups.groupOf(slot);
        Materials materials = physics.materials;
        return new Facts.OfBody(
                new Form(bodies.shape(slot)),
                group == Groups.NONE ? null : physics.groups.name(group),
                bodies.is(slot, Bodies.OWN_CENTRE) ? world.centreOfMass(body) : null,
                materials.hasGivenMass(slot),
                // These keep the sign of a zero, which can choose a tangent.
                Vec3.at(physics.motion.velocities.values, 2 * slot),
                Vec3.at(physics.motion.velocities.values, 2 * slot + 1),
                materials.friction(slot),
                materials.restitution(slot),
                materials.rollingResistance(slot),
                materials.frictionCombine(slot),
                materials.restitutionCombine(slot),
                materials.linearDamping(slot),
                materials.angularDamping(slot),
                materials.gravityScale(slot),
                bodies.is(slot, Bodies.LOCK_ROTATION),
                bodies.is(slot, Bodies.CCD));
    }

    @Override
    public Facts.OfCharacter character(BodyId body) {
        CharacterSpec spec = physics.characters.table.spec(world.slot(body));
        return new Facts.OfCharacter(
                spec.box,
                spec.radius,
                spec.height,
                spec.stepHeight,
                spec.maxSlope,
                spec.snapDistance,
                spec.pushForce,
                spec.jumpSpeed,
                Exact.direction(spec.up.toVec3()),
                !bodies.is(body.slot, Bodies.NO_INNER_BODY));
    }

    @Override
    public List<Facts.OfJoint> joints() {
        return world.joints().stream().map(this::joint).toList();
    }

    @Override
    public List<Group> groups() {
        if (physics.groups.count() == 0) {
            return List.of();
        }
        return IntStream.range(0, physics.groups.count())
                .mapToObj(row -> world.group(physics.groups.name(row)))
                .toList();
    }

    @Override
    public void readMotion(BodyId body, double[] to) {
        world.readPose(body, to, 0);
        world.velocity(body.slot, v).store(to, Bodies.POSE);
        physics.motion.angularVelocity(body.slot, v).store(to, Bodies.POSE + 3);
        unsignZeros(to, MOTION);
    }

    @Override
    public void readPush(Events events, int index, double[] to) {
        events.log.normal(index, v).store(to, 0);
        to[3] = events.depth(index);
        to[4] = events.impulse(index);
        unsignZeros(to, 3);
    }

    @Override
    public void readPoint(Events events, int index, int point, double[] to) {
        events.log.point(index, point, v).store(to, 0);
        unsignZeros(to, 3);
    }

    /** Turns -0.0 into 0.0, as the world's public methods do. */
    private static void unsignZeros(double[] values, int count) {
        for (int i = 0; i < count; i++) {
            values[i] += 0.0;
        }
    }

    @Override
    public void eachEvent(ObjIntConsumer<Events> visitor) {
        quiet.update();
        Events events = world.events();
        int next = 0;
        for (int i = 0; i < quietEvents.size(); i++) {
            while (next < events.size() && events.log.key(next) < quiet.log.key(i)) {
                visitor.accept(events, next++);
            }
            visitor.accept(quietEvents, i);
        }
        while (next < events.size()) {
            visitor.accept(events, next++);
        }
    }

    @Override
    public Facts.@Nullable Streaming streaming() {
        int followed = physics.groups.followed();
        return followed == Groups.NONE ? null : new Facts.Streaming(bodies.ids.get(followed), physics.groups.radius());
    }

    @Override
    public boolean hasCallback(BodyId body) {
        return world.contactFilter(body) != null || world.hasListener(body);
    }

    @Override
    public Facts.Input input(BodyId body) {
        double[] row = world.isCharacter(body) ? physics.characters.table.row(body.slot) : null;
        return new Facts.Input(
                row == null ? Vec3.ZERO : v.load(row, CharacterRow.WALK).toVec3(),
                row == null ? 0 : row[CharacterRow.JUMP],
                physics.forces.force(body.slot, v).toVec3(),
                physics.forces.torque(body.slot, v).toVec3());
    }

    @Override
    public Facts.Inner inner(BodyId body) {
        return new InnerNumbers(world).of(body);
    }

    @Override
    public Facts.Inner inner(JointId joint) {
        return new InnerNumbers(world).of(joint);
    }

    @Override
    public void setInner(BodyId body, Facts.Inner inner) {
        new InnerNumbers(world).set(body, inner);
    }

    @Override
    public void setInner(JointId joint, Facts.Inner inner) {
        new InnerNumbers(world).set(joint, inner);
    }

    @Override
    public Facts.OfJoint joint(JointId id) {
        int joint = id.slot;
        JointType type = joints.type(joint);
        JointEnds ends = new JointEnds(bodies, joints).of(joint);

        return new Facts.OfJoint(
                id,
                type,
                bodies.ids.get(joints.edges.a(joint)),
                joints.edges.b(joint) == Bodies.NONE ? null : bodies.ids.get(joints.edges.b(joint)),
                ends.anchorA.toVec3(),
                ends.anchorB.toVec3(),
                ends.axis.toVec3(),
                pair(joint, Joints.LIMITS, given(joint, Joints.MIN), given(joint, Joints.MAX)),
                pair(joint, Joints.TWIST, given(joint, Joints.TWIST_MIN), given(joint, Joints.TWIST_MAX)),
                pair(joint, Joints.SPRING, joints.value(joint, Joints.FREQUENCY), joints.value(joint, Joints.DAMPING)),
                pair(joint, Joints.MOTOR, given(joint, Joints.SPEED), joints.value(joint, Joints.MAX_FORCE)),
                joints.has(joint, Joints.TARGETED) ? Double.valueOf(given(joint, Joints.TARGET)) : null,
                joints.value(joint, Joints.BREAK_FORCE),
                joints.value(joint, Joints.BREAK_TORQUE),
                joints.has(joint, Joints.COLLIDE),
                id.given);
    }

    /** An angle or a travel as the game gave it: in degrees or metres. */
    private double given(int joint, int field) {
        JointType type = joints.type(joint);
        double stored = joints.value(joint, field);
        return stored == 0
                ? 0
                : Exact.argument(
                        stored / JointDef.toInternal(type, 1), value -> JointDef.toInternal(type, value), stored);
    }

    private Facts.@Nullable Pair pair(int joint, int feature, double first, double second) {
        return joints.has(joint, feature) ? new Facts.Pair(first, second) : null;
    }
}

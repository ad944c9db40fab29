package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.character.CharacterRow;
import dev.plumbline.core.internal.character.CharacterTable;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.tap.Facts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and writes the numbers of a body, a character or a joint that no public call sets. */
final class InnerNumbers {
    /** A body's: the flags of its moves, the start and travel of its plain ones, and then its pose on its parent. */
    private static final int START = 1;

    private static final int TRAVEL = START + Bodies.POSE;
    private static final int OFFSET = TRAVEL + 6;
    private static final int OF_BODY = OFFSET + Bodies.POSE;
    private static final int MOVE_FLAGS = Motion.DRIVEN | Motion.UNSWEPT;
    /** A joint's: its two ends, and then its length at rest. */
    private static final int ENDS = 2 * Bodies.POSE;

    private final World world;
    private final Bodies bodies;
    private final Motion motion;
    private final Joints joints;

    InnerNumbers(World world) {
        this.world = world;
        bodies = world.bodies;
        motion = world.physics.motion;
        joints = world.physics.joints;
    }

    Facts.Inner of(BodyId body) {
        if (world.isCharacter(body)) {
            double[] numbers = world.character(body).save().numbers;
            // Another world numbers its bodies otherwise.
            numbers[Bodies.POSE + CharacterRow.GROUND_BODY] = 0;
            numbers[Bodies.POSE + CharacterRow.GROUND_ORDER] = 0;
            return inner(numbers, world.character(body).groundBody());
        }
        int slot = body.slot;
        double[] numbers = new double[OF_BODY];
        numbers[0] = motion.has(slot, Motion.TELEPORTED) ? Motion.TELEPORTED : 0;
        if (motion.has(slot, Motion.DRIVEN)) {
            for (int flag : new int[] {Motion.MOVED, Motion.TURNED, Motion.UNSWEPT}) {
                numbers[0] += motion.has(slot, flag) ? flag : 0;
            }
            System.arraycopy(motion.starts.values, Bodies.POSE * slot, numbers, START, Bodies.POSE);
            System.arraycopy(motion.travels.values, 6 * slot, numbers, TRAVEL, 6);
        }
        if (world.parent(body) != null) {
            System.arraycopy(bodies.hierarchy.offset(slot), 0, numbers, OFFSET, Bodies.POSE);
        }
        return inner(numbers, null);
    }

    Facts.Inner of(JointId joint) {
        double[] numbers =
                Arrays.copyOfRange(joints.data.values, Joints.at(joint.slot), Joints.at(joint.slot) + ENDS + 1);
        numbers[ENDS] = joints.value(joint.slot, Joints.REST_LENGTH);
        return inner(numbers, null);
    }

    void set(BodyId body, Facts.Inner inner) {
        if (world.isCharacter(body)) {
            double[] numbers = numbers(inner, CharacterTable.SAVED);
            require(CharacterTable.isSound(numbers));
            BodyId ground = inner.ground();
            // No body has the order 0, so a ground that has gone stays gone.
            int none = CharacterRow.ground(numbers, Bodies.POSE) == Ground.AIR ? Bodies.NONE : 0;
            numbers[Bodies.POSE + CharacterRow.GROUND_BODY] = ground == null ? none : world.slot(ground);
            numbers[Bodies.POSE + CharacterRow.GROUND_ORDER] = ground == null ? 0 : (double) ground.serial;
            world.character(body).restore(new CharacterState(numbers));
            return;
        }
        double[] numbers = numbers(inner, OF_BODY);
        int slot = body.slot;
        int flags = (int) numbers[0] & MOVE_FLAGS;
        int parent = bodies.hierarchy.parent(slot);
        require((flags == 0 || isPose(numbers, START)) && (parent == Bodies.NONE || isPose(numbers, OFFSET)));
        if (((int) numbers[0] & Motion.TELEPORTED) != 0) {
            motion.markDirty(slot, Motion.TELEPORTED);
        }
        if (flags != 0 && bodies.type(slot) == Bodies.KINEMATIC) {
            motion.markDirty(slot, flags | Motion.DISTURBED);
            System.arraycopy(numbers, START, motion.starts.values, Bodies.POSE * slot, Bodies.POSE);
            System.arraycopy(numbers, TRAVEL, motion.travels.values, 6 * slot, 6);
        }
        if (parent != Bodies.NONE) {
            bodies.hierarchy.attach(slot, parent, Arrays.copyOfRange(numbers, OFFSET, OF_BODY));
        }
    }

    void set(JointId joint, Facts.Inner inner) {
        double[] numbers = numbers(inner, ENDS + 1);
        require(isPose(numbers, Joints.END_A) && isPose(numbers, Joints.END_B) && numbers[ENDS] >= 0);
        System.arraycopy(numbers, 0, joints.data.values, Joints.at(joint.slot), ENDS);
        joints.set(joint.slot, Joints.REST_LENGTH, numbers[ENDS]);
    }

    private static Facts.Inner inner(double[] numbers, @Nullable BodyId ground) {
        return new Facts.Inner(Arrays.stream(numbers).boxed().toList(), ground);
    }

    private static double[] numbers(Facts.Inner inner, int count) {
        require(inner.numbers().size() == count);
        return inner.numbers().stream()
                .mapToDouble(number -> Require.number("state", number))
                .toArray();
    }

    private static boolean isPose(double[] numbers, int at) {
        return Math.abs(Arrays.stream(numbers, at + 3, at + Bodies.POSE)
                                .map(part -> part * part)
                                .sum()
                        - 1)
                < 1e-6;
    }

    private static void require(boolean sound) {
        if (!sound) {
            throw new IllegalArgumentException("its state is not one that a recording gave for such a thing");
        }
    }
}

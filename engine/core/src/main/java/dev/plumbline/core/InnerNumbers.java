package dev.plumbline.core;

import dev.plumbline.core.internal.Require;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.character.CharacterRow;
import dev.plumbline.core.internal.character.CharacterTable;
import dev.plumbline.core.internal.joint.Joints;
import dev.plumbline.core.internal.math.Q4;
import dev.plumbline.core.internal.math.V3;
import dev.plumbline.core.internal.tap.Facts;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads and writes the numbers of a body, a character or a joint that no public call sets. */
final class InnerNumbers {
    /**
     * A body's: the flags of its moves, the start and travel of its plain ones, and its pose on its parent. If it has been
     * moved, its box in the broad phase follows. That box depends on the way that it came, and decides what a fast body is
     * swept against. A character's are those that it saves, and then a body's.
     */
    private static final int START = 1;

    private static final int TRAVEL = START + Bodies.POSE;
    private static final int OFFSET = TRAVEL + 6;
    private static final int BOX = OFFSET + Bodies.POSE;
    private static final int OF_BODY = BOX + 6;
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
        double[] ofBody = ofBody(body.slot);
        if (!world.isCharacter(body)) {
            return inner(ofBody[0] == 0 ? Arrays.copyOf(ofBody, BOX) : ofBody, null);
        }
        double[] numbers = Arrays.copyOf(world.character(body).save().numbers, CharacterTable.SAVED + OF_BODY);
        // Another world numbers its bodies otherwise.
        numbers[Bodies.POSE + CharacterRow.GROUND_BODY] = 0;
        numbers[Bodies.POSE + CharacterRow.GROUND_ORDER] = 0;
        System.arraycopy(ofBody, 0, numbers, CharacterTable.SAVED, OF_BODY);
        return inner(numbers, world.character(body).groundBody());
    }

    private double[] ofBody(int slot) {
        double[] numbers = new double[OF_BODY];
        numbers[0] = motion.has(slot, Motion.TELEPORTED) ? Motion.TELEPORTED : 0;
        if (motion.has(slot, Motion.DRIVEN)) {
            for (int flag : new int[] {Motion.MOVED, Motion.TURNED, Motion.UNSWEPT}) {
                numbers[0] += motion.has(slot, flag) ? flag : 0;
            }
            System.arraycopy(motion.starts.values, Bodies.POSE * slot, numbers, START, Bodies.POSE);
            System.arraycopy(motion.travels.values, 6 * slot, numbers, TRAVEL, 6);
        } else if (world.physics.paths.hasPath(slot)) {
            // No public call places a body that has a path, so its pose stands here.
            System.arraycopy(bodies.poses.values, Bodies.POSE * slot, numbers, START, Bodies.POSE);
        }
        if (bodies.hierarchy.parent(slot) != Bodies.NONE) {
            System.arraycopy(bodies.hierarchy.offset(slot), 0, numbers, OFFSET, Bodies.POSE);
        }
        System.arraycopy(bodies.boxes.values, 6 * slot, numbers, BOX, 6);
        return numbers;
    }

    Facts.Inner of(JointId joint) {
        double[] numbers =
                Arrays.copyOfRange(joints.data.values, Joints.at(joint.slot), Joints.at(joint.slot) + ENDS + 1);
        numbers[ENDS] = joints.value(joint.slot, Joints.REST_LENGTH);
        return inner(numbers, null);
    }

    void set(BodyId body, Facts.Inner inner) {
        if (!world.isCharacter(body)) {
            setBody(body.slot, numbers(inner, BOX, OF_BODY));
            return;
        }
        double[] all = numbers(inner, CharacterTable.SAVED, CharacterTable.SAVED + OF_BODY);
        double[] numbers = Arrays.copyOf(all, CharacterTable.SAVED);
        double[] ofBody = Arrays.copyOfRange(all, numbers.length, all.length);
        require(CharacterTable.isSound(numbers) && (ofBody.length == 0 || isSound(body.slot, ofBody)));
        BodyId ground = inner.ground();
        // No body has the order 0, so a ground that has gone stays gone.
        int none = CharacterRow.ground(numbers, Bodies.POSE) == Ground.AIR ? Bodies.NONE : 0;
        numbers[Bodies.POSE + CharacterRow.GROUND_BODY] = ground == null ? none : world.slot(ground);
        numbers[Bodies.POSE + CharacterRow.GROUND_ORDER] = ground == null ? 0 : (double) ground.serial;
        world.character(body).restore(new CharacterState(numbers));
        if (ofBody.length > 0) {
            setBody(body.slot, ofBody);
        }
    }

    private boolean isSound(int slot, double[] numbers) {
        return (((int) numbers[0] & MOVE_FLAGS) == 0 || isPose(numbers, START))
                && (bodies.hierarchy.parent(slot) == Bodies.NONE || isPose(numbers, OFFSET));
    }

    private void setBody(int slot, double[] numbers) {
        int flags = (int) numbers[0] & MOVE_FLAGS;
        int parent = bodies.hierarchy.parent(slot);
        require(isSound(slot, numbers));
        if (((int) numbers[0] & Motion.TELEPORTED) != 0) {
            motion.markDirty(slot, Motion.TELEPORTED);
        }
        if (flags != 0 && bodies.type(slot) == Bodies.KINEMATIC) {
            motion.markDirty(slot, flags | Motion.DISTURBED);
            System.arraycopy(numbers, START, motion.starts.values, Bodies.POSE * slot, Bodies.POSE);
            System.arraycopy(numbers, TRAVEL, motion.travels.values, 6 * slot, 6);
        } else if (world.physics.paths.hasPath(slot)
                && isPose(numbers, START)
                && !Arrays.equals(
                        numbers, START, TRAVEL, bodies.poses.values, Bodies.POSE * slot, Bodies.POSE * (slot + 1))) {
            world.physics.moves.placeAlone(slot, new V3().load(numbers, START), new Q4().load(numbers, START + 3));
        }
        if (parent != Bodies.NONE) {
            bodies.hierarchy.attach(slot, parent, Arrays.copyOfRange(numbers, OFFSET, BOX));
        }
        if (numbers.length == OF_BODY) {
            System.arraycopy(numbers, BOX, bodies.boxes.values, 6 * slot, 6);
            // If an edit has put the body outside that box, placing it gives it a new one.
            bodies.place(slot, bodies.position(slot, new V3()), bodies.rotation(slot, new Q4()));
            bodies.plant(slot);
            motion.markDirty(slot, Motion.SEARCH);
        }
    }

    void set(JointId joint, Facts.Inner inner) {
        double[] numbers = numbers(inner, ENDS + 1, ENDS + 1);
        require(isPose(numbers, Joints.END_A) && isPose(numbers, Joints.END_B) && numbers[ENDS] >= 0);
        System.arraycopy(numbers, 0, joints.data.values, Joints.at(joint.slot), ENDS);
        joints.set(joint.slot, Joints.REST_LENGTH, numbers[ENDS]);
    }

    private static Facts.Inner inner(double[] numbers, @Nullable BodyId ground) {
        return new Facts.Inner(Arrays.stream(numbers).boxed().toList(), ground);
    }

    private static double[] numbers(Facts.Inner inner, int shorter, int longer) {
        require(inner.numbers().size() == shorter || inner.numbers().size() == longer);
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

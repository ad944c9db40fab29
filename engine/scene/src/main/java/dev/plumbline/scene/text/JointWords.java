package dev.plumbline.scene.text;

import dev.plumbline.core.JointType;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;

/** A joint's state in words, for the command line, the event log and the viewport. */
public final class JointWords {
    private JointWords() {}

    /** Such as "at 30°, 98.1 N, 0 N·m". */
    public static String state(Scene scene, Frame frame, Frame.JointState joint) {
        Joint definition = scene.joints().find(joint.id());

        if (joint.broken()) {
            return frame.breaks().contains(joint.id()) ? "breaks under " + load(joint) : "broken";
        }
        Double position = joint.position();
        if (position == null) {
            return load(joint);
        }
        String at = definition == null ? Words.number(position, 2) : position(definition, position);
        return Words.known(position, "at " + at, "position") + ", " + load(joint);
    }

    public static String load(Frame.JointState joint) {
        if (Double.isNaN(joint.force()) && Double.isNaN(joint.torque())) {
            return "an unknown load";
        }
        return Words.known(joint.force(), Words.number(joint.force(), 1) + " N", "force") + ", "
                + Words.known(joint.torque(), Words.number(joint.torque(), 1) + " N·m", "torque");
    }

    /** A joint's position, as in "30°" or "0.5 m". */
    public static String position(Joint joint, double value) {
        return Words.number(value, 2) + (joint.type() == JointType.HINGE ? "°" : " m");
    }
}

package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.text.Words;

/** A joint that no longer holds, because it broke or was removed. */
final class LostJoint {
    private LostJoint() {}

    /** What became of it, as far as this tick says. Only the tick in which it broke has the load that did it. */
    static Explanation explain(Frame frame, Joint joint) {
        String what = name(joint.id()) + ", which joined " + name(joint.a()) + " to "
                + (joint.b() == null ? "the world" : name(joint.b())) + ",";
        Frame.JointState state = frame.joints().get(joint.id());
        if (state == null) {
            return Answer.of("joint-removed", what + " has been removed", null);
        }
        Double force = joint.breakForce();
        Double torque = joint.breakTorque();
        boolean twisted = torque != null && (force == null || state.torque() * force > state.force() * torque);
        Double strength = twisted ? torque : force;
        String key = twisted ? "breakTorque" : "breakForce";
        if (strength == null
                || Double.isNaN(twisted ? state.torque() : state.force())
                || !frame.breaks().contains(joint.id())) {
            return Answer.blaming("joint-broken", what + " is broken", joint.id(), key);
        }
        double load = twisted ? state.torque() : state.force();
        String unit = twisted ? " N·m" : " N";
        String text = what + " broke under " + Words.number(load, 1) + unit + ", and its " + key + " is "
                + Words.number(strength, 1) + unit;
        Explanation why = Answer.measured(Answer.blaming("joint-broken", text, joint.id(), key), "load", load);
        return Answer.measured(why, key, strength);
    }
}

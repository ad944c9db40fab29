package dev.plumbline.editor.viewport.overlay;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.content.JointRig;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Sketch;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.text.JointWords;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws a joint: its anchor, what it holds, its axis, its limits and its motor's target. */
final class JointDrawing {
    private JointDrawing() {}

    static void draw(Sketch sketch, Moment moment, Joint joint) {
        boolean selected = moment.isSelected(joint.id());
        JointRig rig = JointRig.of(moment, sketch.camera(), joint);
        Frame frame = moment.frame();
        if (moment.isOut(joint.a()) || moment.isOut(joint.b())) {
            return;
        } else if (frame != null && !frame.holds(joint)) {
            if (frame.joints().containsKey(joint.id())) {
                drawBroken(sketch, rig, selected);
            }
            return;
        }
        Stroke stroke = Stroke.solid(Ink.JOINT, selected ? 2.2 : 1.4);
        Stroke tie = Stroke.dashes(Ink.faded(Ink.JOINT, 0.7));
        sketch.line(rig.anchor(), moment.poseOf(joint.a()).position(), tie);
        if (joint.b() != null) {
            sketch.line(rig.farAnchor(), moment.poseOf(joint.b()).position(), tie);
        }
        if (joint.type() == JointType.DISTANCE) {
            sketch.line(rig.anchor(), rig.farAnchor(), stroke);
            sketch.dot(rig.farAnchor(), 3, Ink.JOINT);
        } else if (joint.type() == JointType.HINGE || joint.type() == JointType.SLIDER) {
            Vec3 half = rig.axis().times(rig.radius() * 0.4);
            sketch.arrow(rig.anchor().minus(half), rig.anchor().plus(half), stroke);
        }
        Joint.Limits limits = joint.limits();
        // The cones of a chain of ball joints would hide the chain.
        if (limits != null && (selected || joint.type() == JointType.HINGE || joint.type() == JointType.SLIDER)) {
            drawLimits(sketch, rig, limits, selected);
        }
        if (selected) {
            drawTwistAndTarget(sketch, rig);
        }
        if (joint.type() == JointType.FIXED) {
            sketch.diamond(rig.anchor(), 5, Ink.JOINT);
        } else {
            sketch.dot(rig.anchor(), selected ? 4 : 3, Ink.JOINT);
        }
        if (selected) {
            sketch.label(rig.anchor(), joint.id() + " · " + Words.of(joint.type()) + reading(moment, joint), Ink.JOINT);
        }
    }

    private static String reading(Moment moment, Joint joint) {
        Frame frame = moment.frame();
        Frame.JointState state = frame == null ? null : frame.joints().get(joint.id());
        return frame == null || state == null || frame.tick() == 0
                ? ""
                : " · " + JointWords.state(moment.scene(), frame, state);
    }

    /** A broken joint is the two places where it was fixed, with nothing between them. */
    private static void drawBroken(Sketch sketch, JointRig rig, boolean selected) {
        Stream.of(rig.anchor(), rig.farAnchor()).forEach(end -> sketch.diamond(end, 3, Ink.faded(Ink.JOINT, 0.6)));
        if (selected) {
            sketch.label(rig.anchor(), rig.joint().id() + " · broken", Ink.JOINT);
        }
    }

    private static void drawTwistAndTarget(Sketch sketch, JointRig rig) {
        Joint.Limits twist = rig.joint().twist();
        if (twist != null) {
            Vec3 spoke = rig.spokeAt(twist.min()).times(0.6);
            sketch.sector(rig.farAnchor(), rig.axis(), spoke, Math.min(360, twist.max() - twist.min()), Ink.JOINT);
        }
        Joint.Motor motor = rig.joint().motor();
        if (motor != null && motor.target() != null) {
            Vec3 target = rig.turns() ? rig.farAnchor().plus(rig.spokeAt(motor.target())) : rig.limitAt(motor.target());
            sketch.line(rig.farAnchor(), target, Stroke.dashes(Ink.JOINT));
            sketch.diamond(target, 4, Ink.JOINT);
        }
    }

    private static void drawLimits(Sketch sketch, JointRig rig, Joint.Limits limits, boolean selected) {
        Vec3 centre = rig.farAnchor();
        Vec3 low = rig.limitAt(limits.min());
        Vec3 high = rig.limitAt(limits.max());
        Stroke thin = Stroke.solid(Ink.JOINT, 1.2);
        if (rig.joint().type() == JointType.HINGE) {
            Vec3 spoke = low.minus(centre).times(selected ? 1 : 0.5);
            sketch.sector(centre, rig.axis(), spoke, Math.min(360, limits.max() - limits.min()), Ink.JOINT);
        } else if (rig.joint().type() == JointType.BALL) {
            List<Vec3> rim = Sketch.arc(centre, rig.axis(), high.minus(centre), 360);
            sketch.polyline(rim, thin);
            IntStream.range(0, 4).forEach(i -> sketch.line(centre, rim.get(i * rim.size() / 4), thin));
        } else {
            sketch.line(low, high, thin);
            Stream.of(low, high).forEach(end -> sketch.circle(end, rig.limitAxis(), rig.radius() * 0.15, thin));
        }
    }
}

package dev.plumbline.editor.viewport.content;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.Poses;
import dev.plumbline.scene.field.JointFields;

/**
 * The geometry by which a joint is drawn and handled.
 *
 * @param spoke the unit direction, square to the axis, of a hinge's zero angle: towards its first body
 * @param radius of the arcs, in metres
 */
public record JointRig(Joint joint, Vec3 anchor, Vec3 farAnchor, Vec3 axis, Vec3 spoke, double radius) {
    private static final double RADIUS_PIXELS = 58;

    public static JointRig of(Moment moment, Camera camera, Joint joint) {
        Scene scene = moment.scene();
        // Limits are fixed in the second body, or in the world.
        Pose base = moment.travelOf(joint.b());
        Vec3 start = Poses.of(scene, joint).position();
        Vec3 axis = joint.axis().normalized();
        Vec3 arm = moment.startOf(joint.a()).position().minus(start);
        Vec3 square = arm.minus(axis.times(arm.dot(axis)));
        Vec3 anchor = moment.travelOf(joint.a()).apply(start);
        return new JointRig(
                joint,
                anchor,
                base.apply(Poses.farAnchor(scene, joint)),
                base.rotation().rotate(axis),
                base.rotation().rotate(square.length() < 1e-6 ? axis.perpendicular() : square.normalized()),
                RADIUS_PIXELS * camera.metresPerPixel(anchor));
    }

    public boolean hasAxis() {
        return joint.type() != JointType.DISTANCE && joint.type() != JointType.FIXED;
    }

    /** Whether its limits are angles. */
    public boolean turns() {
        return JointFields.turns(joint.type());
    }

    /** The axis that a limit turns about, or the direction that it is measured along. */
    public Vec3 limitAxis() {
        return switch (joint.type()) {
            case BALL -> axis.cross(spoke);
            case DISTANCE ->
                anchor.equals(farAnchor) ? axis : anchor.minus(farAnchor).normalized();
            default -> axis;
        };
    }

    /** From the anchor to where a turn of this many degrees about the axis is marked. */
    public Vec3 spokeAt(double degrees) {
        return Quat.aboutAxis(axis, degrees).rotate(spoke).times(radius);
    }

    /** Where a limit of this many degrees or metres is marked. */
    public Vec3 limitAt(double value) {
        if (!turns()) {
            return farAnchor.plus(limitAxis().times(value));
        }
        Vec3 zero = joint.type() == JointType.BALL ? axis : spoke;
        return farAnchor.plus(Quat.aboutAxis(limitAxis(), value).rotate(zero).times(radius));
    }
}

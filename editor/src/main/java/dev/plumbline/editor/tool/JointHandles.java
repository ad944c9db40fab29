package dev.plumbline.editor.tool;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.editor.model.Snapping;
import dev.plumbline.editor.viewport.camera.Camera;
import dev.plumbline.editor.viewport.camera.Ray;
import dev.plumbline.editor.viewport.content.JointRig;
import dev.plumbline.editor.viewport.content.Moment;
import dev.plumbline.editor.viewport.sketch.Ink;
import dev.plumbline.editor.viewport.sketch.Stroke;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The handles of a joint's axis, limits and far anchor. The move gizmo has its anchor. */
final class JointHandles {
    private static final double AXIS_PIXELS = 125;

    private JointHandles() {}

    static List<Handle> of(Editor editor, Joint joint) {
        Moment moment = editor.viewport().picture().moment();
        Camera camera = editor.viewport().camera().get();
        JointRig rig = JointRig.of(moment, camera, joint);
        Pose toStart = moment.travelOf(joint.b()).inverse();
        List<Handle> handles = new ArrayList<>();
        if (joint.type() == JointType.DISTANCE) {
            Subject far = Subject.point(
                    editor,
                    "the far anchor of " + joint.id(),
                    rig.farAnchor(),
                    (scene, to) -> scene.with(joint.withAnchorB(Rounding.tidy(toStart.apply(to)))));
            handles.addAll(Gizmos.move(editor, far, "far anchor", Gizmos.SMALL));
        }
        if (rig.hasAxis()) {
            double reach = AXIS_PIXELS * camera.metresPerPixel(rig.anchor());
            Vec3 tip = rig.anchor().plus(rig.axis().times(reach));
            handles.add(Handle.dragged(
                    "axis",
                    List.of(tip),
                    (sketch, colour) -> {
                        sketch.line(rig.anchor(), tip, Stroke.dashes(Ink.JOINT));
                        sketch.ring(tip, 5, colour.applyAsInt(Ink.JOINT));
                    },
                    pointer -> new AxisGesture(editor, rig, reach, toStart.rotation())));
        }
        Joint.Limits limits = joint.limits();
        if (limits != null && joint.type() != JointType.FIXED) {
            if (joint.type() != JointType.BALL) {
                handles.add(limit(editor, rig, limits, false));
            }
            handles.add(limit(editor, rig, limits, true));
        }
        return handles;
    }

    private static Handle limit(Editor editor, JointRig rig, Joint.Limits limits, boolean upper) {
        Vec3 at = rig.limitAt(upper ? limits.max() : limits.min());
        return Handle.dragged(
                upper ? "upper limit" : "lower limit",
                List.of(at),
                (sketch, colour) -> sketch.diamond(at, 6.5, colour.applyAsInt(Ink.JOINT)),
                pointer -> new LimitGesture(editor, rig, limits, upper, pointer));
    }

    /** Points the axis at the pointer, on a ball around the anchor. */
    private static final class AxisGesture extends EditGesture {
        private final Snapping snapping;
        private final JointRig rig;
        private final double reach;
        private final Quat toStart;
        private Vec3 axis;

        AxisGesture(Editor editor, JointRig rig, double reach, Quat toStart) {
            super(editor, "Turn the axis of " + rig.joint().id());
            snapping = editor.toolSettings().snapping();
            this.rig = rig;
            this.reach = reach;
            this.toStart = toStart;
            axis = rig.joint().axis();
        }

        @Override
        public void follow(Pointer pointer) {
            Ray ray = pointer.ray();
            Vec3 miss = ray.at(rig.anchor().minus(ray.origin()).dot(ray.direction()))
                    .minus(rig.anchor());
            double depth = Math.sqrt(Math.max(0, reach * reach - miss.dot(miss)));
            double side = rig.axis().dot(ray.direction()) > 0.2 ? 1 : -1;
            Vec3 aim = toStart.rotate(miss.plus(ray.direction().times(side * depth)));
            double down = snapping.turn(Vec3.Y.degreesTo(aim), pointer.inverted());
            double round = snapping.turn(Math.toDegrees(Math.atan2(aim.x(), aim.z())), pointer.inverted());
            point(Quat.fromAngles(down, round, 0).rotate(Vec3.Y));
        }

        @Override
        public void type(double[] numbers) {
            double[] xyz = Arrays.copyOf(numbers, 3);
            point(new Vec3(xyz[0], xyz[1], xyz[2]));
        }

        private void point(Vec3 direction) {
            if (direction.length() > 1e-3) {
                axis = Rounding.tidy(direction);
                show(before().with(rig.joint().withAxis(axis)));
            }
        }

        @Override
        public String readout() {
            return "axis " + Words.coordinates(axis);
        }

        @Override
        public String typable() {
            return "X, Y and Z";
        }
    }

    /** Moves one limit, and never past the other. */
    private static final class LimitGesture extends EditGesture {
        private final Snapping snapping;
        private final JointRig rig;
        private final Joint.Limits limits;
        private final boolean upper;
        private final Dial dial;
        private double value;

        LimitGesture(Editor editor, JointRig rig, Joint.Limits limits, boolean upper, Pointer pressed) {
            super(editor, "Set a limit of " + rig.joint().id());
            this.rig = rig;
            this.limits = limits;
            this.upper = upper;
            snapping = editor.toolSettings().snapping();
            dial = new Dial(editor.viewport().camera().get(), rig.farAnchor(), rig.limitAxis(), rig.radius(), pressed);
            value = upper ? limits.max() : limits.min();
        }

        @Override
        public void follow(Pointer pointer) {
            Double along = pointer.ray().alongLine(rig.farAnchor(), rig.limitAxis());
            if (rig.turns()) {
                set(snapping.turn((upper ? limits.max() : limits.min()) + dial.read(pointer), pointer.inverted()));
            } else if (along != null) {
                set(snapping.length(along, pointer.inverted()));
            }
        }

        @Override
        public void type(double[] numbers) {
            set(numbers[0]);
        }

        private void set(double wanted) {
            double most = rig.turns() ? 180 : Double.MAX_VALUE;
            double least = rig.joint().type() == JointType.DISTANCE ? 0 : -most;
            value = Math.max(upper ? limits.min() : least, Math.min(upper ? most : limits.max(), wanted));
            show(before().with(rig.joint()
                    .withLimits(
                            upper ? new Joint.Limits(limits.min(), value) : new Joint.Limits(value, limits.max()))));
        }

        @Override
        public String readout() {
            return rig.turns() ? Words.degrees(value) : Words.dimension(value);
        }

        @Override
        public String typable() {
            return rig.turns() ? "degrees" : "metres";
        }
    }
}

package dev.plumbline.core.internal.solver;

import dev.plumbline.core.internal.joint.Joints;
import java.util.function.Consumer;

/** Warns of a joint that stays out of place, once until it is back. */
final class JointStrain {
    /** Seconds. A blow or a new limit is made good in less. */
    private static final double PATIENCE = 0.25;

    private static final double ANGLE = Math.PI / 60;

    /** Metres. Between these, the gap that is too much is a twentieth of the size of the joint's links. */
    private static final double LEAST_GAP = 0.002;

    private static final double GREATEST_GAP = 0.03;

    private JointStrain() {}

    static void watch(Joints joints, JointRows rows, double tick, Consumer<String> warnings) {
        double gap = 0;
        double angle = 0;
        for (int i = 0; i < rows.ownCount; i++) {
            double error = rows.data[JointRows.STRIDE * i + JointRows.ERROR];
            double off =
                    rows.roles[i] == JointRows.HOLD ? Math.abs(error) : rows.roles[i] == JointRows.LIMIT ? -error : 0;
            if (rows.turns(i)) {
                angle = Math.max(angle, off);
            } else {
                gap = Math.max(gap, off);
            }
        }
        boolean apart = gap > Math.max(LEAST_GAP, Math.min(GREATEST_GAP, rows.span / 20));
        double before = joints.value(rows.joint, Joints.STRAINED);
        double after = apart || angle > ANGLE ? before + Math.min(tick, PATIENCE / 2) : 0;
        joints.set(rows.joint, Joints.STRAINED, after);
        if (before <= PATIENCE && after > PATIENCE) {
            String name = joints.ids.get(rows.joint).name();
            warnings.accept((name.isEmpty() ? "A joint" : "The joint " + name) + " cannot be held: it is "
                    + (apart ? Math.round(1000 * gap) + " mm" : Math.round(angle * 180 / Math.PI) + " degrees")
                    + " out of place. Look for joints that contradict each other, or a body that is forced"
                    + " against them; or raise the tick rate.");
        }
    }
}

package dev.plumbline.core.internal.group;

import dev.plumbline.core.ExitCause;
import dev.plumbline.core.internal.body.Bodies;
import dev.plumbline.core.internal.body.Motion;
import dev.plumbline.core.internal.contact.BroadPhase;
import dev.plumbline.core.internal.joint.Joints;

/** Brings bodies into the world and takes them out, ending their pairs and waking what they held. */
public final class Presence {
    private final Joints joints;
    private final BroadPhase broad;
    private final Bodies bodies;
    private final Motion motion;

    public Presence(Bodies bodies, Motion motion, Joints joints, BroadPhase broad) {
        this.bodies = bodies;
        this.motion = motion;
        this.joints = joints;
        this.broad = broad;
    }

    /** A body that is switched off stays out. */
    public void enter(int body) {
        if (bodies.is(body, Bodies.DISABLED)) {
            return;
        }
        bodies.setPresent(body, true);
        motion.markDirty(body, Motion.SEARCH | Motion.DISTURBED);
        motion.wake(body);
    }

    public void leave(int body, ExitCause cause) {
        broad.endAll(body, cause);
        joints.wakeJoined(body, motion);
        motion.forget(body);
        bodies.setPresent(body, false);
    }
}

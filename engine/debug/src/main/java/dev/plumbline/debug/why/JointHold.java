package dev.plumbline.debug.why;

import static dev.plumbline.scene.text.Words.name;

import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.Explanation;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.text.JointWords;
import dev.plumbline.scene.text.Words;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hinge or a slider that keeps a body from giving way to what pushes it, by its limits or its motor. */
final class JointHold {
    /** How near to a limit or a target counts as there, and to a speed as at it: in degrees, and in metres. */
    private static final double NEAR_TURN = 1;

    private static final double NEAR_TRAVEL = 0.01;

    /** A push with less leverage than this goes into the joint itself: metres for a hinge, a cosine for a slider. */
    private static final double LEAST_LEVER = 0.05;

    private final Stage stage;
    private final String pusher;
    private final String body;
    private final Vec3 point;
    private final Vec3 direction;
    private final double force;

    private JointHold(Stage stage, String pusher, String body, Vec3 point, Vec3 direction, double force) {
        this.stage = stage;
        this.pusher = pusher;
        this.body = body;
        this.point = point;
        this.direction = direction;
        this.force = force;
    }

    /** Null if the one does not push the other, or no joint holds against it. */
    static @Nullable Explanation of(Stage stage, String pusher, String body) {
        // The reckoning below is of how our own joints give way.
        JointHold push = stage.isTraced() ? null : push(stage, pusher, body);
        return push == null
                ? null
                : stage.scene.joints().stream()
                        .filter(joint -> joint.joins(body) && !joint.joins(pusher) && stage.frame.holds(joint))
                        .flatMap(joint -> Stream.ofNullable(push.explain(joint)))
                        .findFirst()
                        .orElse(null);
    }

    private static @Nullable JointHold push(Stage stage, String pusher, String body) {
        Frame.Event event = stage.meeting(pusher, body);
        double force =
                event == null ? 0 : event.impulse() * stage.scene.settings().tickRate();
        Frame.CharacterState state = stage.frame.characters().get(pusher);
        SceneCharacter character = stage.scene.characters().find(pusher);
        if (state != null && character != null && !body.equals(state.groundBody())) {
            if (character.type() == SceneCharacter.Type.MOVER) {
                // The rest of the contact's force is the body's own, which stops at a mover as at a wall.
                force = Math.min(force, character.pushForce());
            }
            for (Frame.Cast cast : state.casts()) {
                Frame.QueryHit hit = cast.hit();
                if (hit != null && hit.body().equals(body)) {
                    return new JointHold(
                            stage, pusher, body, hit.point(), hit.normal().negated(), force);
                }
            }
        }
        if (event == null || event.points().isEmpty() || force <= 0) {
            return null;
        }
        Vec3 middle = Vec3.mean(event.points());
        return new JointHold(
                stage,
                pusher,
                body,
                middle,
                event.a().equals(pusher) ? event.normal() : event.normal().negated(),
                force);
    }

    private @Nullable Explanation explain(Joint joint) {
        boolean turns = joint.type() == JointType.HINGE;
        Frame.JointState state = stage.frame.joints().get(joint.id());
        Body a = stage.standing(joint.a());
        Body loaded = stage.scene.bodies().has(joint.a())
                ? stage.scene.bodies().find(joint.a())
                : stage.definition(joint.a());
        if ((!turns && joint.type() != JointType.SLIDER)
                || state == null
                || state.position() == null
                || a == null
                || loaded == null) {
            return null;
        }
        Pose carry = new Pose(a.position(), a.rotation().quat())
                .times(loaded.startPose().inverse());
        Vec3 axis = carry.rotation().rotate(joint.axis().normalized());
        Vec3 anchor = joint.anchor() == null ? a.position() : carry.apply(joint.anchor());
        double lever = (turns ? point.minus(anchor).cross(direction) : direction).dot(axis)
                * (joint.a().equals(body) ? 1 : -1);
        if (Math.abs(lever) < LEAST_LEVER) {
            return null;
        }
        double sense = Math.signum(lever);
        double near = turns ? NEAR_TURN : NEAR_TRAVEL;
        Joint.Limits limits = joint.limits();
        double end = limits == null ? Double.NaN : sense > 0 ? limits.max() : limits.min();
        if ((end - state.position()) * sense < near) {
            String text = name(joint.id()) + " is at its limit of " + JointWords.position(joint, end) + ", so "
                    + name(body) + " cannot give way to " + name(pusher);
            return Answer.measured(blaming("joint-limit", text, joint, "limits"), "limit", end);
        }
        Joint.Motor motor = joint.motor();
        if (motor == null || motor.maxForce() <= 0) {
            return null;
        }
        Body b = joint.b() == null ? null : stage.standing(joint.b());
        double rate =
                rate(a, turns).minus(b == null ? Vec3.ZERO : rate(b, turns)).dot(axis) * sense;
        double toGo = motor.target() == null ? 0 : motor.target() - state.position();
        double wanted = sense
                * (motor.target() == null
                        ? motor.speed()
                        : Math.abs(toGo) < near ? 0 : Math.copySign(motor.speed(), toGo));
        double load = force * Math.abs(lever);
        // The push may be overpowering the motor, or something else may be holding back the two of them.
        if (rate > Math.max(0, wanted) + near
                || (wanted > 0 && rate < wanted - near)
                || load > 1.1 * motor.maxForce()) {
            return null;
        }
        String unit = turns ? " N·m" : " N";
        String text = "the motor of " + name(joint.id())
                + (wanted > 0 ? " lets " + name(body) + " go no faster for " : " holds " + name(body) + " against ")
                + name(pusher) + ": it is set to " + setting(joint, motor) + ", with up to "
                + Words.number(motor.maxForce(), 0) + unit + " against a push of " + Words.number(load, 0) + unit;
        Explanation why = Answer.measured(blaming("motor", text, joint, "motor"), "speed", motor.speed());
        return Answer.measured(Answer.measured(why, "maxForce", motor.maxForce()), "load", load);
    }

    private Explanation blaming(String reason, String text, Joint joint, String key) {
        return Answer.at(point, Answer.blaming(reason, text, joint.id(), key));
    }

    private static Vec3 rate(Body body, boolean turns) {
        return turns ? body.angularVelocity().map(Math::toDegrees) : body.velocity();
    }

    /** What a motor is told to do, as in "-120°/s" or "go to 90°". */
    static String setting(Joint joint, Joint.Motor motor) {
        return motor.target() == null
                ? JointWords.position(joint, motor.speed()) + "/s"
                : "go to " + JointWords.position(joint, motor.target());
    }
}

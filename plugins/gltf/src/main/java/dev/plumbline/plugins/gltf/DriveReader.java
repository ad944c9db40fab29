package dev.plumbline.plugins.gltf;

import dev.plumbline.core.JointType;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;

/**
 * Turns a drive into a joint's spring and motor. A drive pushes with stiffness × (target − position) + damping × (target
 * velocity − velocity), up to its greatest force.
 *
 * <ul>
 *   <li>With only a target velocity, it is a motor.
 *   <li>If it is stiff or limited by its force, and has a target, it is a motor with that target.
 *   <li>Otherwise it is a spring. A spring pulls to the pose at load, so a motor that never gets up to speed adds the steady
 *       force that moves its rest to the target. The body then swings, and sags under a load, as it should.
 * </ul>
 */
final class DriveReader {
    /** Radians a second. Under its own weight, a body on a stiffer spring sags by about a centimetre or less. */
    private static final double STIFF = 30;

    /** Radians a second, for a spring that is only there to damp. */
    private static final double SLACK = 2 * Math.PI * 1e-3;

    /** Metres or radians a second that no joint reaches. */
    private static final double UNREACHED = 1000;

    private final Document document;
    private final Transfer transfer;

    /**
     * What a joint's drive has to move, in kg or kg·m².
     *
     * @param between the effective mass of the joint's own two bodies, which the engine tunes a spring to
     * @param whole that of the two bodies that the file joins, which differs where there are links between them
     * @param exact whether one end is fixed. Otherwise the masses are estimates
     */
    record Load(double between, double whole, boolean exact) {}

    /** A drive's numbers, in newtons and metres or in newton metres and radians. The target counts from the pose at load. */
    private record Gains(double stiffness, double damping, double target, double velocity, double maxForce) {}

    DriveReader(Document document) {
        this.document = document;
        this.transfer = document.transfer;
    }

    static boolean turns(JsonValue drive) throws SceneException {
        return drive.get("type").required().oneOf("linear", "angular").equals("angular");
    }

    /**
     * @param start the joint's position at load, in metres or degrees
     * @param onAxis false for a drive across the axis of a ball joint
     */
    Joint apply(Joint joint, JsonValue drive, double start, Load load, boolean onAxis) throws SceneException {
        boolean turns = turns(drive);
        double unit = turns ? 1 : document.scale();
        boolean byMass = drive.get("mode").oneOf("force", "acceleration").equals("acceleration");
        Gains gains = new Gains(
                drive.get("stiffness").notNegative(0) * (byMass ? load.whole : 1),
                drive.get("damping").notNegative(0) * (byMass ? load.whole : 1),
                Rounding.tidy(drive.get("positionTarget").number(0) * unit - (turns ? Math.toRadians(start) : start)),
                drive.get("velocityTarget").number(0) * unit,
                drive.get("maxForce").notNegative(Double.POSITIVE_INFINITY));
        boolean seeks = gains.stiffness > 0 && gains.target != 0;
        boolean runs = gains.damping > 0 && gains.velocity != 0;
        boolean limited = Double.isFinite(gains.maxForce);
        boolean stiff = gains.stiffness >= STIFF * STIFF * load.whole;
        if (gains.stiffness + gains.damping == 0 || gains.maxForce == 0) {
            return joint;
        } else if ((seeks || runs) && (!onAxis || joint.motor() != null)) {
            transfer.lost(joint.id(), "a drive that this kind of joint cannot have");
            return joint;
        } else if (gains.stiffness == 0 && onAxis && (runs || limited)) {
            return motor(joint, gains, turns);
        }
        boolean saturates = gains.maxForce < gains.stiffness * Math.abs(gains.target);
        boolean servo = seeks ? stiff || saturates || !load.exact || joint.type() == JointType.BALL : stiff && limited;
        if (onAxis && ((servo && !runs) || Extras.ours(drive).has("speed"))) {
            return servo(joint, drive, gains, load, start);
        }
        if (limited || (!load.exact && !byMass)) {
            transfer.rough(joint.id(), "its drive is a spring of about its stiffness, with no limit on its force");
        }
        return spring(joint, gains, load, turns);
    }

    private static double inUnits(double value, boolean turns) {
        return tidy(turns ? Math.toDegrees(value) : value);
    }

    /** Degrees that came from radians are a little off. */
    static double tidy(double value) {
        return Rounding.toDecimals(value, 8);
    }

    private Joint motor(Joint joint, Gains gains, boolean turns) {
        double force = Double.isFinite(gains.maxForce) ? gains.maxForce : gains.damping * Math.abs(gains.velocity);
        Joint.Motor motor = new Joint.Motor(inUnits(gains.velocity, turns), force);
        if (gains.damping < JointFrames.damping(motor) / 2) {
            transfer.rough(
                    joint.id(), "its drive is a motor, which pushes with its whole force until it is up to speed");
        }
        return joint.withMotor(motor);
    }

    private Joint servo(Joint joint, JsonValue drive, Gains gains, Load load, double start) throws SceneException {
        boolean turns = turns(drive);
        // The share of its way that the drive covers in a second. Its mass or its damping holds it back.
        double rate = Math.min(Math.sqrt(gains.stiffness / load.whole) / 2, gains.stiffness / gains.damping);
        double way = Math.max(0.1, Math.abs(gains.target));
        JsonValue ownSpeed = Extras.ours(drive).get("speed");
        if (!ownSpeed.exists()) {
            transfer.rough(joint.id(), "its drive is a motor, which goes to its target at a steady speed and holds");
        }
        double given = drive.get("positionTarget").number(0) * (turns ? 1 : document.scale());
        return joint.withMotor(new Joint.Motor(
                ownSpeed.exists() ? ownSpeed.number(0) * (turns ? 1 : document.scale()) : inUnits(rate * way, turns),
                Double.isFinite(gains.maxForce) ? gains.maxForce : gains.stiffness * Math.max(1, way),
                tidy(inUnits(given, turns) - start)));
    }

    private static Joint spring(Joint joint, Gains gains, Load load, boolean turns) {
        double omega = Math.max(SLACK, Math.sqrt(gains.stiffness / load.between));
        Joint sprung = joint.withSpring(
                new Joint.Spring(tidy(omega / (2 * Math.PI)), tidy(gains.damping / (2 * omega * load.between))));
        double push = gains.stiffness * gains.target + gains.damping * gains.velocity;
        return push == 0
                ? sprung
                : sprung.withMotor(
                        new Joint.Motor(Math.rint(inUnits(Math.copySign(UNREACHED, push), turns)), Math.abs(push)));
    }
}

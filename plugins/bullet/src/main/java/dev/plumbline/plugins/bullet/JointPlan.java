package dev.plumbline.plugins.bullet;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.JointType;
import dev.plumbline.core.Pose;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.plugins.bullet.binding.BodyPlan;
import dev.plumbline.plugins.bullet.binding.ConstraintPlan;
import dev.plumbline.plugins.support.JointFrames;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.format.Transfer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A joint as Bullet's constraints, with the bodies that it needs besides its own two. Each constraint goes from the side
 * of {@code b} to that of {@code a}, so that Bullet's travel is the scene's. Its angles and speeds are the opposite.
 */
final class JointPlan {
    /** The places of the joint's own bodies among a link's ends. The helpers follow. */
    static final int A = 0;

    static final int B = 1;

    /** A constraint between two of the joint's bodies. */
    record Link(int from, int to, ConstraintPlan plan) {}

    private static final ConstraintPlan.Freedom FREE = ConstraintPlan.Freedom.FREE;
    private static final ConstraintPlan.Freedom LOCKED = ConstraintPlan.Freedom.LOCKED;
    private static final List<ConstraintPlan.Freedom> ALL_FREE = List.of(FREE, FREE, FREE);
    private static final List<ConstraintPlan.Freedom> ALL_LOCKED = List.of(LOCKED, LOCKED, LOCKED);

    final Joint joint;
    /** Bodies that meet nothing: first, for a joint to the world, one that stands for it as {@link #B}. */
    final List<BodyPlan> helpers = new ArrayList<>();

    final List<Link> links = new ArrayList<>();

    private final Transfer losses;
    private final JointFrames frames;
    private final List<Pose> poses = new ArrayList<>();
    private final List<MassFrame> masses = new ArrayList<>();

    JointPlan(LevelPlan level, Joint joint) {
        this.joint = joint;
        losses = level.losses();
        frames = JointFrames.of(level.scene, joint);
        end(level, joint.a());
        if (joint.b() == null) {
            helper(Pose.at(frames.b().position()), MassFrame.NONE);
        } else {
            end(level, joint.b());
        }
        switch (joint.type()) {
            case FIXED -> sixAxes(B, A, frames.a(), ALL_LOCKED, ALL_LOCKED);
            case SLIDER -> sixAxes(B, A, frames.a(), List.of(travel(joint.limits()), LOCKED, LOCKED), ALL_LOCKED);
            case HINGE -> sixAxes(B, A, frames.a(), ALL_LOCKED, List.of(turn(), LOCKED, LOCKED));
            case BALL -> ball();
            case DISTANCE -> distance();
        }
        if (joint.breakForce() != null || joint.breakTorque() != null) {
            losses.rough(joint.id(), "it breaks by the load on each axis, and not by their sum");
        }
        if (joint.spring() != null && joint.type() == JointType.FIXED) {
            losses.lost(joint.id(), "its spring");
        } else if (joint.spring() != null) {
            losses.rough(joint.id(), "its spring is tuned to the masses of its own two bodies");
        }
    }

    private void end(LevelPlan level, String id) {
        masses.add(level.mass(id));
        poses.add(level.scene
                .bodies()
                .require(id)
                .startPose()
                .times(level.mass(id).frame()));
    }

    private int helper(Pose pose, MassFrame mass) {
        BodyPlan.Dynamics dynamics = mass.mass() == 0
                ? null
                : new BodyPlan.Dynamics(
                        mass.mass(), mass.inertia(), Vec3.ZERO, Vec3.ZERO, 0, 0, Vec3.ZERO, false, 0, 1);
        helpers.add(new BodyPlan(
                joint.id(),
                List.of(),
                pose,
                dynamics == null ? BodyType.STATIC : BodyType.DYNAMIC,
                true,
                false,
                false,
                0,
                0,
                0,
                0,
                dynamics));
        poses.add(pose);
        masses.add(mass);
        return poses.size() - 1;
    }

    private void ball() {
        Joint.Limits swing = joint.limits();
        Joint.Limits twist = joint.twist();
        List<ConstraintPlan.Freedom> springs = IntStream.range(0, 3)
                .mapToObj(axis -> sprung(1, -1, null, inertiaAbout(axis)))
                .toList();
        if (swing == null && twist == null) {
            sixAxes(B, A, frames.a(), ALL_LOCKED, springs);
            return;
        }
        // Bullet's twist goes equally far each way, so its middle is turned to be that of the range.
        double middle = twist == null ? 0 : (twist.min() + twist.max()) / 2;
        Pose turned = frames.a().times(new Pose(Vec3.ZERO, Quat.aboutAxis(Vec3.X, middle)));
        ConstraintPlan.Cone cone = new ConstraintPlan.Cone(
                swing == null ? Math.PI : Math.toRadians(swing.max()),
                twist == null ? Math.PI : Math.toRadians(twist.max() - middle));
        if (joint.breakForce() != null && joint.breakTorque() != null) {
            losses.lost(joint.id(), "the torque at which it breaks");
        }
        links.add(new Link(
                B,
                A,
                new ConstraintPlan(
                        local(B, turned),
                        local(A, frames.a()),
                        List.of(),
                        cone,
                        load(joint.breakForce() != null ? joint.breakForce() : joint.breakTorque()))));
        if (joint.spring() != null) {
            link(B, A, frames.a(), ALL_FREE, springs, null);
        }
    }

    /** Bullet has no such joint. A light rod turns freely at one anchor, and the other anchor slides along it. */
    private void distance() {
        losses.rough(joint.id(), "it is a ball joint, a light rod and a slider");
        boolean fromA = masses.get(A).mass() == 0;
        int from = fromA ? A : B;
        int to = fromA ? B : A;
        Vec3 start = (fromA ? frames.a() : frames.b()).position();
        Vec3 end = (fromA ? frames.b() : frames.a()).position();
        double length = start.distanceTo(end);
        Quat aim = Quat.between(Vec3.X, length == 0 ? Vec3.Y.negated() : end.minus(start));
        // A rod that is pinned to the world adds no weight, and a heavy one passes forces on in fewer passes.
        double carried = Math.max(masses.get(to).mass(), 1e-6);
        double mass = masses.get(from).mass() == 0
                ? carried
                : 0.1 * Math.min(carried, masses.get(from).mass());
        double inertia = 0.01 * Math.min(mass, carried) * Math.max(length * length, 0.01);
        int rod = helper(new Pose(start, aim), new MassFrame(mass, Pose.IDENTITY, new Vec3(inertia, inertia, inertia)));
        Joint.Limits lengths = joint.limits() == null && joint.spring() != null ? null : frames.lengths(joint);
        ConstraintPlan.Freedom along =
                travel(lengths == null ? null : new Joint.Limits(lengths.min() - length, lengths.max() - length));
        link(from, rod, new Pose(start, aim), ALL_LOCKED, ALL_FREE, null);
        link(rod, to, new Pose(end, aim), List.of(along, LOCKED, LOCKED), ALL_FREE, joint.breakForce());
    }

    /** A constraint has one threshold for all of its axes, so a joint that can break is two. */
    private void sixAxes(
            int from, int to, Pose frame, List<ConstraintPlan.Freedom> linear, List<ConstraintPlan.Freedom> angular) {
        if ((joint.breakForce() == null && joint.breakTorque() == null) || angular.equals(ALL_FREE)) {
            link(from, to, frame, linear, angular, joint.breakForce());
        } else {
            link(from, to, frame, linear, ALL_FREE, joint.breakForce());
            link(from, to, frame, ALL_FREE, angular, joint.breakTorque());
        }
    }

    private void link(
            int from,
            int to,
            Pose frame,
            List<ConstraintPlan.Freedom> linear,
            List<ConstraintPlan.Freedom> angular,
            @Nullable Double strength) {
        links.add(new Link(
                from,
                to,
                new ConstraintPlan(
                        local(from, frame),
                        local(to, frame),
                        Stream.concat(linear.stream(), angular.stream()).toList(),
                        null,
                        load(strength))));
    }

    private static double load(@Nullable Double strength) {
        return strength == null ? Double.POSITIVE_INFINITY : strength;
    }

    private Pose local(int end, Pose frame) {
        return poses.get(end).inverse().times(frame);
    }

    private ConstraintPlan.Freedom travel(Joint.@Nullable Limits limits) {
        double mass = together(masses.get(A).mass(), masses.get(B).mass());
        return limits == null
                ? sprung(1, -1, motor(1, 1), mass)
                : sprung(limits.min(), limits.max(), motor(1, 1), mass);
    }

    private ConstraintPlan.Freedom turn() {
        Joint.Limits limits = joint.limits();
        Joint.Motor motor = joint.motor();
        if (motor != null && motor.target() != null && Math.abs(motor.target()) > 180) {
            losses.rough(joint.id(), "its motor goes to its target by less than one turn");
        }
        if (limits != null && limits.max() - limits.min() >= 360) {
            losses.lost(joint.id(), "its limits, which are a whole turn or more apart");
            limits = null;
        }
        double radians = Math.toRadians(1);
        return limits == null
                ? sprung(1, -1, motor(radians, -radians), inertiaAbout(0))
                : sprung(-radians * limits.max(), -radians * limits.min(), motor(radians, -radians), inertiaAbout(0));
    }

    /** Bullet's speed is that of the first body against the second. With a target, it has no sign. */
    private Joint.@Nullable Motor motor(double unit, double targetUnit) {
        Joint.Motor motor = joint.motor();
        if (motor == null) {
            return null;
        }
        return motor.target() == null
                ? new Joint.Motor(-unit * motor.speed(), motor.maxForce())
                : new Joint.Motor(unit * Math.abs(motor.speed()), motor.maxForce(), targetUnit * motor.target());
    }

    private ConstraintPlan.Freedom sprung(double lower, double upper, Joint.@Nullable Motor motor, double mass) {
        Joint.Spring spring = joint.spring();
        return spring == null
                ? new ConstraintPlan.Freedom(lower, upper, motor, 0, 0)
                : new ConstraintPlan.Freedom(
                        lower, upper, motor, mass * JointFrames.stiffness(spring), mass * JointFrames.damping(spring));
    }

    /** What resists a turn about one of the joint's axes, through its anchor. */
    private double inertiaAbout(int axis) {
        double[] each = new double[2];
        for (int end = A; end <= B; end++) {
            Pose frame = local(end, frames.a());
            Vec3 about = frame.axis(axis);
            double arm = frame.position().cross(about).length();
            each[end] = about.scaled(about).dot(masses.get(end).inertia())
                    + masses.get(end).mass() * arm * arm;
        }
        return together(each[A], each[B]);
    }

    /** The reduced mass of two, of which 0 stands for one that cannot move. */
    private static double together(double a, double b) {
        return a == 0 || b == 0 ? a + b : a * b / (a + b);
    }
}

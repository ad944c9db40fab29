package dev.plumbline.debug.history;

import dev.plumbline.scene.Frame;
import java.util.function.UnaryOperator;

/** The parts of a frame under other ids. */
public final class RenamedStates {
    private RenamedStates() {}

    public static Frame.BodyState body(Frame.BodyState body, UnaryOperator<String> id, UnaryOperator<String> layer) {
        return new Frame.BodyState(
                id.apply(body.id()),
                body.position(),
                body.rotation(),
                body.velocity(),
                body.angularVelocity(),
                body.asleep(),
                body.type(),
                layer.apply(body.layer()),
                body.mask());
    }

    public static Frame.CharacterState character(Frame.CharacterState one, String id, UnaryOperator<String> ground) {
        return new Frame.CharacterState(
                id,
                one.position(),
                one.rotation(),
                one.velocity(),
                one.height(),
                one.ground(),
                one.groundBody() == null ? null : ground.apply(one.groundBody()),
                one.casts(),
                one.decisions());
    }

    public static Frame.JointState joint(Frame.JointState joint, UnaryOperator<String> id) {
        return new Frame.JointState(
                id.apply(joint.id()), joint.position(), joint.force(), joint.torque(), joint.broken());
    }

    public static Frame.QueryResult query(Frame.QueryResult query, String id, UnaryOperator<String> body) {
        return new Frame.QueryResult(
                id,
                query.origin(),
                query.direction(),
                query.rotation(),
                query.block() == null ? null : hit(query.block(), body),
                query.touches().stream().map(touch -> hit(touch, body)).toList(),
                query.overflow());
    }

    private static Frame.QueryHit hit(Frame.QueryHit hit, UnaryOperator<String> body) {
        return new Frame.QueryHit(
                body.apply(hit.body()),
                hit.child(),
                hit.triangle(),
                hit.point(),
                hit.normal(),
                hit.distance(),
                hit.fraction(),
                hit.startedInside(),
                hit.depth());
    }
}

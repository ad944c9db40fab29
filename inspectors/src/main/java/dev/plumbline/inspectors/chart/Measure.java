package dev.plumbline.inspectors.chart;

import dev.plumbline.core.Vec3;
import dev.plumbline.inspectors.ui.Present;
import dev.plumbline.scene.Frame;
import dev.plumbline.scene.Scene;

/** A figure that can be plotted. */
enum Measure {
    X("x", "position.x", "m"),
    Y("y", "position.y", "m"),
    Z("z", "position.z", "m"),
    VX("vx", "velocity.x", "m/s"),
    VY("vy", "velocity.y", "m/s"),
    VZ("vz", "velocity.z", "m/s"),
    SPEED("Speed", "speed", "m/s"),
    DISTANCE("Hit distance", "distance", "m");

    final String button;
    final String key;
    final String unit;

    Measure(String button, String key, String unit) {
        this.button = button;
        this.key = key;
        this.unit = unit;
    }

    /** NaN while the thing is out of the world, or the query meets nothing. */
    double of(Scene scene, Frame frame, String id) {
        if (this == DISTANCE) {
            Frame.QueryResult result = frame.queries().get(id);
            Frame.QueryHit block = result == null ? null : result.block();
            return block == null ? Double.NaN : block.distance();
        }
        Vec3 position = Present.position(scene, frame, id);
        if (position == null) {
            return Double.NaN;
        }
        Frame.CharacterState character = frame.characters().get(id);
        Frame.BodyState body = frame.bodies().get(id);
        Vec3 velocity = character != null ? character.velocity() : body != null ? body.velocity() : Vec3.ZERO;
        return switch (this) {
            case X -> position.x();
            case Y -> position.y();
            case Z -> position.z();
            case VX -> velocity.x();
            case VY -> velocity.y();
            case VZ -> velocity.z();
            default -> velocity.length();
        };
    }
}

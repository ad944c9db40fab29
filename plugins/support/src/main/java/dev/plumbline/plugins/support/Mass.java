package dev.plumbline.plugins.support;

import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Rounding;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Shapes;
import java.util.Objects;

/** A dynamic body's mass as the engine works it out, for formats that have no density or another one. */
public record Mass(double kilograms, Vec3 centre) {
    public static Mass of(Scene scene, Body body) {
        return of(body, Shapes.build(scene, body.shape()));
    }

    /** The same for a caller that has built the body's shape. */
    public static Mass of(Body body, Shape shape) {
        Double given = body.mass();
        return new Mass(
                given != null ? given : body.density() * shape.volume(),
                Objects.requireNonNullElse(body.centreOfMass(), Rounding.denoise(shape.centreOfMass())));
    }

    public boolean isCentred() {
        return centre.length() < 1e-9;
    }
}

package dev.plumbline.scene;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;

/** What a game or a behaviour drew in a tick, in world space. */
public sealed interface Drawing {
    /** It may be empty. */
    String label();

    /** As {@code 0xRRGGBB}. */
    int rgb();

    /** An arrow has a head at its end. */
    record Line(String label, Vec3 from, Vec3 to, boolean arrow, int rgb) implements Drawing {}

    /** Its shape has no named shape in it. */
    record Outline(String label, ShapeDef shape, Vec3 position, Quat rotation, int rgb) implements Drawing {}
}

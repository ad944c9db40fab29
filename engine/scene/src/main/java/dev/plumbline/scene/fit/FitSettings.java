package dev.plumbline.scene.fit;

import dev.plumbline.scene.text.Words;

/**
 * What a fit must keep to.
 *
 * @param tolerance how far the collider's surface may be from the art's, in metres
 * @param probe the radius of the ball, in metres. Only places that it can get to count
 * @param maxParts the most parts, even if the tolerance then cannot be kept
 * @param maxPoints the most points of each hull
 */
public record FitSettings(double tolerance, double probe, int maxParts, int maxPoints) {
    /** As many as a compound can hold. */
    public static final int MOST_PARTS = 65_536;

    /** A tenth of a millimetre, which is ten times the detail that the engine's hulls keep. */
    public static final double LEAST_TOLERANCE = 1e-4;

    public static final FitSettings DEFAULT = new FitSettings(0.05, 0.1, MOST_PARTS, 32);

    /** @throws IllegalArgumentException if one is out of range, with a sentence for the user */
    public FitSettings {
        if (!(tolerance >= LEAST_TOLERANCE && tolerance <= 1e9)) {
            throw new IllegalArgumentException("The tolerance must be from 0.0001 to 1e9 m, but is " + tolerance + ".");
        } else if (!(probe >= 0 && probe <= 1e9)) {
            throw new IllegalArgumentException("The probe's radius must be from 0 to 1e9 m, but is " + probe + ".");
        } else if (maxParts < 1) {
            throw new IllegalArgumentException("A collider needs at least 1 part, but the most is " + maxParts + ".");
        } else if (maxPoints < 4) {
            throw new IllegalArgumentException(
                    "A hull needs at least 4 points, but the most is " + Words.number(maxPoints) + ".");
        }
        maxParts = Math.min(maxParts, MOST_PARTS);
    }

    public FitSettings withTolerance(double metres) {
        return new FitSettings(metres, probe, maxParts, maxPoints);
    }

    /** The same for art that is so many times as large. */
    public FitSettings scaled(double factor) {
        return withTolerance(Math.max(LEAST_TOLERANCE, Math.min(1e9, tolerance * factor)))
                .withProbe(Math.min(1e9, probe * factor));
    }

    public FitSettings withProbe(double radius) {
        return new FitSettings(tolerance, radius, maxParts, maxPoints);
    }

    public FitSettings withMaxParts(int most) {
        return new FitSettings(tolerance, probe, most, maxPoints);
    }

    public FitSettings withMaxPoints(int most) {
        return new FitSettings(tolerance, probe, maxParts, most);
    }
}

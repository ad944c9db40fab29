package dev.plumbline.scene.edit;

import dev.plumbline.scene.Rounding;

/**
 * The numbers of a drawn shape that its drag does not give.
 *
 * @param name what the names of new bodies begin with, or empty
 * @param thickness of floors, walls and arches, and the radius of a spiral's post, in metres
 * @param segments of an arch or a curved wall
 * @param degrees how far a curved wall or a spiral turns, counter-clockwise seen from above if positive
 */
public record DrawOptions(String name, double thickness, int segments, double degrees) {
    public static final DrawOptions DEFAULT = new DrawOptions("", 0.25, 8, 270);

    public DrawOptions withName(String name) {
        return new DrawOptions(name.strip(), thickness, segments, degrees);
    }

    public DrawOptions withThickness(double metres) {
        require(metres >= Sizes.LEAST && metres <= 100, "The thickness must be from 0.01 to 100 m.");
        return new DrawOptions(name, metres, segments, degrees);
    }

    public DrawOptions withSegments(double count) {
        require(
                count >= 2 && count <= 64 && count == Math.rint(count),
                "Segments must be a whole number from 2 to 64.");
        return new DrawOptions(name, thickness, (int) count, degrees);
    }

    public DrawOptions withDegrees(double turn) {
        require(Math.abs(turn) >= 5 && Math.abs(turn) <= 3600, "The turn must be from 5° to 3,600°, either way.");
        return new DrawOptions(name, thickness, segments, Rounding.toDecimals(turn, 1));
    }

    private static void require(boolean valid, String otherwise) {
        if (!valid) {
            throw new Refusal(otherwise);
        }
    }
}

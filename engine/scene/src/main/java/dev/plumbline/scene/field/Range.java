package dev.plumbline.scene.field;

/**
 * The values that a number may have. It is always finite.
 *
 * @param excludesMin whether the number must be greater than {@code min}, and not merely equal to it
 * @param largest the size beyond which the number is refused as over the format's limit
 */
public record Range(double min, boolean excludesMin, double max, double largest) {
    /** The format's limit for coordinates, and for any number whose field does not lift it. */
    public static final double LIMIT = 1e9;

    public static final Range ANY = between(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    public static final Range NOT_NEGATIVE = between(0, Double.POSITIVE_INFINITY);
    public static final Range POSITIVE = new Range(0, true, Double.POSITIVE_INFINITY, LIMIT);

    public static Range between(double min, double max) {
        return new Range(min, false, max, LIMIT);
    }

    /** The same range for a number that games make huge to mean "without limit", such as a mass or a force. */
    public Range unlimited() {
        return new Range(min, excludesMin, max, Double.MAX_VALUE);
    }

    /** The value itself if the range has it, or else the nearest that it has. */
    public double nearest(double value) {
        double least = excludesMin ? min + 1 / LIMIT : Math.max(min, -largest);
        return contains(value) ? value : Math.max(least, Math.min(value, Math.min(max, largest)));
    }

    public boolean contains(double value) {
        return Math.abs(value) <= largest && (excludesMin ? value > min : value >= min) && value <= max;
    }
}

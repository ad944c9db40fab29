package dev.plumbline.scene.edit;

/**
 * What a stroke does to terrain.
 *
 * @param radius in metres, as seen from above
 * @param strength from 0 to 1. Ramps and holes take no notice of it
 */
public record SculptBrush(Mode mode, double radius, double strength) {
    public static final SculptBrush USUAL = new SculptBrush(Mode.RAISE, 6, 0.5);

    /** What happens to the ground under the brush. */
    public enum Mode {
        RAISE,
        LOWER,
        SMOOTH,
        /** Towards the height at which the stroke began. */
        FLATTEN,
        /** An even slope from where the stroke began to where it ends. */
        RAMP,
        CUT,
        /** Closes holes, with heights that join their rims. */
        FILL;

        /** The mode that undoes this one's work, or this one if there is none. */
        public Mode opposite() {
            return switch (this) {
                case RAISE -> LOWER;
                case LOWER -> RAISE;
                case CUT -> FILL;
                case FILL -> CUT;
                case SMOOTH, FLATTEN, RAMP -> this;
            };
        }

        public boolean hasStrength() {
            return this != RAMP && this != CUT && this != FILL;
        }
    }

    /** A number that is out of range is a {@link Refusal}. */
    public SculptBrush {
        if (!(radius >= 0.01 && radius <= 10_000)) {
            throw new Refusal("The radius must be from 0.01 to 10,000 m.");
        } else if (!(strength > 0 && strength <= 1)) {
            throw new Refusal("The strength must be above 0, and at most 1.");
        }
    }

    public SculptBrush withMode(Mode wanted) {
        return new SculptBrush(wanted, radius, strength);
    }

    public SculptBrush withRadius(double metres) {
        return new SculptBrush(mode, metres, strength);
    }

    public SculptBrush withStrength(double share) {
        return new SculptBrush(mode, radius, share);
    }
}

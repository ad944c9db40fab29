package dev.plumbline.editor.viewport.content;

/** How a thing is painted. Things that look the same are drawn together. */
public record Look(int colour, Finish finish, boolean selected, Veil veil) {
    /** In the place of its own colour, what art is drawn with. */
    static final int UNTINTED = 0xFFFFFFFF;

    /** How a thing gives way, in the choice between art and collision. */
    public enum Veil {
        NONE,
        /** Its faces are see-through, and its lines show faintly through whatever hides them. */
        X_RAY,
        /** It is solid, and its lines show faintly through whatever hides them. */
        TRACED,
        /** It is neither drawn nor picked. Its contacts and hits still are drawn. */
        UNSEEN
    }

    /** The kind of surface. */
    public enum Finish {
        /** Scenery, ruled in metres. */
        RULED(1),
        PLAIN(1),
        GLASS(0.3),
        SENSOR(0.24),
        /** Not in the world at this tick. */
        GHOST(0.1);

        private final double opacity;

        Finish(double opacity) {
            this.opacity = opacity;
        }

        public double opacity() {
            return opacity;
        }
    }

    /** Whether it is a sensor, a pane or a ghost, which tools look through. A veil does not count. */
    public boolean seeThrough() {
        return finish.opacity() < 1;
    }

    public boolean isSeen() {
        return veil != Veil.UNSEEN;
    }

    /** How much its faces cover what is behind them. Over art, what moves is stronger than scenery. */
    public double opacity() {
        return veil == Veil.X_RAY && !seeThrough() ? (finish == Finish.RULED ? 0.1 : 0.25) : finish.opacity();
    }

    public boolean hasHiddenLines() {
        return veil == Veil.X_RAY || veil == Veil.TRACED;
    }
}

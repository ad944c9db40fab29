package dev.plumbline.editor.viewport.content;

/** How a thing is painted. Things that look the same are drawn together. */
public record Look(int colour, Finish finish, boolean selected) {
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

    public boolean seeThrough() {
        return finish.opacity() < 1;
    }
}

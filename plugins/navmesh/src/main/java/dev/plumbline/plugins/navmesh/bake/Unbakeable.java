package dev.plumbline.plugins.navmesh.bake;

/** The level or the character is beyond what can be baked. */
final class Unbakeable extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Unbakeable(String cause) {
        super(cause);
    }
}

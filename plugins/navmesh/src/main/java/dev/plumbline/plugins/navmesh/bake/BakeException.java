package dev.plumbline.plugins.navmesh.bake;

/** The level or the character is beyond what can be baked. */
final class BakeException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    BakeException(String cause) {
        super(cause);
    }
}

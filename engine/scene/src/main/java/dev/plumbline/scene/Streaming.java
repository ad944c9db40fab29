package dev.plumbline.scene;

/**
 * Loads each streamed group once its bounds are within the radius, and unloads it beyond 1.25 times the radius.
 *
 * @param follow the id of the body or character at the centre
 */
public record Streaming(String follow, double radius) {
    /** The distance beyond which a loaded group is unloaded, in metres. */
    public double unloadRadius() {
        return 1.25 * radius;
    }
}

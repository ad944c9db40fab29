package dev.plumbline.scene;

import org.jspecify.annotations.Nullable;

/**
 * A collision layer.
 *
 * @param color how the editor draws it, as {@code #rrggbb}, or null to let the editor choose
 */
public record Layer(String name, @Nullable String color) {
    /** The name of the layer that every scene has. */
    public static final String DEFAULT_NAME = "default";

    public static final Layer DEFAULT = of(DEFAULT_NAME);

    public static Layer of(String name) {
        return new Layer(name, null);
    }

    public Layer withName(String name) {
        return new Layer(name, color);
    }

    public Layer withColor(@Nullable String color) {
        return new Layer(name, color);
    }
}

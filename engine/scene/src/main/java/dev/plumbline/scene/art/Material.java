package dev.plumbline.scene.art;

import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * How a surface looks, in glTF's terms.
 *
 * @param colour red, green and blue from 0 to 1, in linear light. It multiplies the texture and the vertices' colours.
 * @param opacity from 0 to 1
 * @param cutoff with {@link Alpha#MASK}, the least opacity that is drawn
 * @param map the texture of the base colour, if it has one
 */
public record Material(
        String name,
        Vec3 colour,
        double opacity,
        Alpha alpha,
        double cutoff,
        boolean doubleSided,
        double metallic,
        double roughness,
        @Nullable ColourMap map) {
    /** For a surface that names none. It is light grey, on which shading shows better than on white. */
    public static final Material PLAIN =
            new Material("", new Vec3(0.6, 0.6, 0.6), 1, Alpha.OPAQUE, 0.5, false, 0, 1, null);

    /** For a surface that names none, and whose vertices have colours. */
    public static final Material WHITE = new Material("", new Vec3(1, 1, 1), 1, Alpha.OPAQUE, 0.5, false, 0, 1, null);

    /** What opacity does. */
    public enum Alpha {
        OPAQUE,
        MASK,
        BLEND
    }

    /** What lies beyond a texture's edge. */
    public enum Wrap {
        REPEAT,
        CLAMP,
        MIRROR
    }

    /**
     * A texture, and how it is laid on.
     *
     * @param name the picture's file or name, for messages
     * @param texture null if it could not be read, which the model's faults explain
     * @param wrapU across the picture
     * @param wrapV down it
     * @param pixelated whether its pixels are meant to be seen as squares
     */
    public record ColourMap(String name, @Nullable Texture texture, Wrap wrapU, Wrap wrapV, boolean pixelated) {}

    /** The picture of its map, if it has one and that could be read. */
    public @Nullable Texture texture() {
        return map == null ? null : map.texture();
    }

    /** Linear light in sRGB, as a screen takes it. Both are from 0 to 1. */
    public static double toSrgb(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055;
    }

    /** The reverse of {@link #toSrgb}. */
    public static double toLinear(double srgb) {
        return srgb <= 0.04045 ? srgb / 12.92 : StrictMath.pow((srgb + 0.055) / 1.055, 2.4);
    }
}

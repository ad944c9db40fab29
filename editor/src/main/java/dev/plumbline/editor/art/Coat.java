package dev.plumbline.editor.art;

import org.jspecify.annotations.Nullable;

/**
 * What a patch is painted with: all that JavaFX can show of a material.
 *
 * @param colour 0xAARRGGBB, which multiplies the picture
 * @param blended whether it is partly see-through, and so must be drawn after what is behind it
 */
public record Coat(int colour, @Nullable Pixels picture, boolean blended, boolean doubleSided) {}

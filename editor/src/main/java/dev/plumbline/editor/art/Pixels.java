package dev.plumbline.editor.art;

import java.util.function.IntBinaryOperator;

/** A decoded picture. Two are equal only if they are one object. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] argb;

    Pixels(int width, int height, int[] argb) {
        this.width = width;
        this.height = height;
        this.argb = argb;
    }

    /** A picture whose colour at x and y is given by a function. */
    static Pixels of(int width, int height, IntBinaryOperator colour) {
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = colour.applyAsInt(i % width, i / width);
        }
        return new Pixels(width, height, argb);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** 0xAARRGGBB, row by row from the top. The caller must not change them. */
    public int[] argb() {
        return argb;
    }

    int at(int x, int y) {
        return argb[y * width + x];
    }
}

package dev.plumbline.core.internal.character;

import dev.plumbline.core.Ground;

/** Where each of a character's numbers is in its row. The bytes of a character's state keep this order for good. */
public final class CharacterRow {
    public static final int WALK = 0;
    public static final int INHERITED_VELOCITY = 3;
    public static final int VELOCITY = 6;
    public static final int SUPPORT = 9;
    public static final int NORMAL = 12;
    public static final int SURFACE_VELOCITY = 15;
    public static final int VERTICAL_SPEED = 18;
    public static final int JUMP = 19;
    public static final int HEIGHT = 20;
    public static final int GROUND = 21;
    public static final int GROUND_BODY = 22;
    public static final int GROUND_ORDER = 23;
    public static final int FLAGS = 24;
    public static final int STRIDE = 25;

    /** The bits of {@link #FLAGS}. */
    public static final int SURFACE_MOVES = 1;

    public static final int KNOCKED = 2;

    private static final Ground[] GROUNDS = {Ground.AIR, Ground.STEEP, Ground.WALKABLE};

    private CharacterRow() {}

    public static Ground ground(double[] from, int at) {
        return GROUNDS[(int) from[at + GROUND]];
    }

    public static int code(Ground ground) {
        return ground == Ground.AIR ? 0 : ground == Ground.STEEP ? 1 : 2;
    }

    public static boolean has(double[] from, int at, int flag) {
        return ((int) from[at + FLAGS] & flag) != 0;
    }
}

package dev.plumbline.scene.field;

/** The parts of an item's page in the Properties panel, from top to bottom. */
public enum Heading {
    /** Above the first heading. */
    NONE("", false),
    ART("Art", false),
    SHAPE("Shape", false),
    SIZE("Size", false),
    WALKING("Walking", false),
    PATH("Path", false),
    COLLISION("Collision", false),
    FILTER("Filter", false),
    DRIVE("Limits and drive", false),
    BREAKING("Breaking", false),
    MOTION("Motion", true),
    MASS("Mass and damping", true),
    GAME_DATA("Game data", true);

    private final String title;
    private final boolean folded;

    Heading(String title, boolean folded) {
        this.title = title;
        this.folded = folded;
    }

    public String title() {
        return title;
    }

    /** Whether the part starts folded, because its fields are seldom changed. */
    public boolean folded() {
        return folded;
    }
}

package dev.plumbline.editor.viewport.content;

/** Which of a level's art and its collision the viewport draws. */
public enum Showing {
    BOTH("Art and collision"),
    ART("Art only"),
    COLLISION("Collision only");

    private final String title;

    Showing(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public Showing next() {
        return switch (this) {
            case BOTH -> ART;
            case ART -> COLLISION;
            case COLLISION -> BOTH;
        };
    }
}

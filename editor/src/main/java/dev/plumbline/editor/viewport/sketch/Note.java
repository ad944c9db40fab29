package dev.plumbline.editor.viewport.sketch;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;

/** The kinds of thing that the viewport draws beside the solids, each of which can be turned on and off. */
public enum Note {
    GRID(true),
    SHADOWS(true),
    MESH_BACKS(false),
    HEIGHTS(true),
    LABELS(true),
    ALL_NAMES(false),
    QUERIES(true),
    JOINTS(true),
    PATHS(true),
    GROUPS(true),
    CHARACTER_CASTS(true),
    NOTES(true),
    DRAWINGS(true),
    CONTACTS(false),
    IMPULSES(false),
    VELOCITIES(false),
    CENTRES_OF_MASS(false),
    BOUNDS(false),
    TRAILS(false),
    OTHER_RUN(true),
    WALKABLE_TERRAIN(true),
    AUDITED_GROUND(true);

    private final boolean usual;

    Note(boolean usual) {
        this.usual = usual;
    }

    /** Those that are on until the user chooses. */
    public static Set<Note> usual() {
        return Arrays.stream(values()).filter(note -> note.usual).collect(Collectors.toUnmodifiableSet());
    }
}

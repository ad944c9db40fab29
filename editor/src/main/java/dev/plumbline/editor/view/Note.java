package dev.plumbline.editor.view;

/** The kinds of thing that the overlay draws, each of which can be turned off. */
public enum Note {
    GRID,
    QUERIES,
    JOINTS,
    PATHS,
    GROUPS,
    CHARACTER_CASTS,
    CONTACTS,
    LABELS
}

package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.Journal;
import dev.plumbline.core.World;

/** The code of docs/journal.md. */
final class JournalSnippets {
    private JournalSnippets() {}

    static void write(World world, BodyId player, int ammo) {
        // snippet: journal
        Journal journal = world.journal();
        journal.value("ammo", ammo);
        journal.value("guard", "alert");
        journal.note("landing rejected", player);
        journal.bookmark("the boss wakes");
        journal.arrow("aim", 0, 1.6, 0, 8, 1, 0, 0xff8800);
        journal.sphere("hearing", 4, 0, 2, 6, 0x44dd88);
        if (journal.isRecording()) {
            journal.note("reloading with " + ammo + " left");
        }
        // end snippet
    }
}

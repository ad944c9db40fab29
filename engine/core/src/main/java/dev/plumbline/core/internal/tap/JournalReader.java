package dev.plumbline.core.internal.tap;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import org.jspecify.annotations.Nullable;

/** Hears what a game writes in its world's journal, on whichever thread the game does so. Numbers may be NaN. */
@SuppressWarnings("exports")
public interface JournalReader {
    /** The value is a Double, a Boolean or a String, or null to forget the name */
    void value(String name, @Nullable Object value);

    void note(String text, @Nullable Vec3 position, boolean bookmark);

    void line(String label, Vec3 from, Vec3 to, boolean arrow, int rgb);

    void shape(String label, Form form, Vec3 position, Quat rotation, int rgb);

    /** A drawing could not be made from what the game gave. */
    void refused(String label, String cause);

    /** The game has given the present tick a number of its own. */
    void renumbered();
}

package dev.plumbline.core;

import org.jspecify.annotations.Nullable;

/**
 * A choice that a character made.
 *
 * @param reason a fixed word for programs, such as {@code step-too-high}
 * @param text a sentence for people, with the names and numbers
 * @param body what it was about, or null
 * @param castsBefore how many of the tick's casts came before it
 */
@SuppressWarnings("exports")
public record CharacterDecision(
        String reason, String text, @Nullable BodyId body, int castsBefore) {}

package dev.plumbline.scene.run;

import dev.plumbline.core.BodyId;
import dev.plumbline.core.internal.tap.Facts;
import dev.plumbline.scene.text.JsonText;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The {@code state} of a restore action: the engine's own numbers, with spaces between them. */
@SuppressWarnings("exports") // The modules that see this package see the engine's tap too.
public final class InnerText {
    private InnerText() {}

    public static String of(Facts.Inner inner) {
        return inner.numbers().stream().map(JsonText::number).collect(Collectors.joining(" "));
    }

    static Facts.Inner parse(String text, @Nullable BodyId ground) {
        try {
            return new Facts.Inner(
                    Arrays.stream(text.strip().split(" +")).map(Double::valueOf).toList(), ground);
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("its state must be numbers with spaces between them", e);
        }
    }
}

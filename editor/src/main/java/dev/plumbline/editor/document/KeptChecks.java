package dev.plumbline.editor.document;

import dev.plumbline.debug.check.CheckFile;
import dev.plumbline.inspectors.RunChecks;
import dev.plumbline.scene.Check;
import dev.plumbline.scene.edit.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Keeps the checks that are made for a recording in the {@link CheckFile} beside it. */
public final class KeptChecks {
    private KeptChecks() {}

    /** Follows the open file, which is null while one document gives way to the next. */
    public static void follow(
            ObservableValue<@Nullable Path> source,
            BooleanSupplier isScene,
            RunChecks checks,
            Consumer<String> complain) {
        source.addListener((property, before, now) -> {
            if (now == null || isScene.getAsBoolean()) {
                return;
            }
            List<Check> stored = List.of();
            try {
                stored = CheckFile.readBeside(now);
            } catch (IOException e) {
                complain.accept("The recording's checks were not read: " + e.getMessage());
            }
            Path file = CheckFile.beside(now);
            checks.keepIn(String.valueOf(file.getFileName()), stored, all -> store(all, file));
        });
    }

    private static void store(List<Check> checks, Path file) {
        try {
            CheckFile.write(checks, file);
        } catch (IOException e) {
            throw new Refusal("The checks cannot be kept: " + e.getMessage());
        }
    }
}

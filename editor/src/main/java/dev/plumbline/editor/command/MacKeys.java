package dev.plumbline.editor.command;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCombination;

/** Other keys for those that macOS keeps: its screenshots, Spotlight, Show Desktop and Minimise. */
public final class MacKeys {
    private static final Map<KeyCombination, KeyCombination> INSTEAD = Map.of(
                    "Shortcut+Shift+1", "Shortcut+Alt+1",
                    "Shortcut+Shift+2", "Shortcut+Alt+2",
                    "Shortcut+Shift+3", "Shortcut+Alt+3",
                    "Shortcut+Shift+4", "Shortcut+Alt+4",
                    "Shortcut+Shift+5", "Shortcut+Alt+5",
                    "Shortcut+Shift+6", "Shortcut+Alt+6",
                    "Shortcut+Space", "Shortcut+Shift+F",
                    "F11", "Shortcut+Shift+F",
                    "Shortcut+M", "Shortcut+Shift+M")
            .entrySet()
            .stream()
            .collect(Collectors.toUnmodifiableMap(
                    pair -> KeyCombination.valueOf(pair.getKey()), pair -> KeyCombination.valueOf(pair.getValue())));

    private MacKeys() {}

    /** What a command with these keys has on macOS. */
    public static List<KeyCombination> of(List<KeyCombination> usual) {
        return usual.stream()
                .map(keys -> INSTEAD.getOrDefault(keys, keys))
                .distinct()
                .toList();
    }
}

package dev.plumbline.inspectors;

import dev.plumbline.inspectors.ui.Keyboard;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Each input in the panels and what it does, for the shortcut sheet. */
public final class PanelGestures {
    private PanelGestures() {}

    public static Map<String, List<Map.Entry<String, String>>> byTopic() {
        Map<String, List<Map.Entry<String, String>>> topics = new LinkedHashMap<>();
        topics.put(
                "Outliner",
                List.of(
                        Map.entry("F2", "Rename"),
                        Map.entry("Enter or double click", "Frame in the viewport"),
                        Map.entry("Left and Right", "Fold and unfold"),
                        Map.entry(Keyboard.SHORTCUT + " or Shift + click", "Select several"),
                        Map.entry("Drag onto a group", "Move into it"),
                        Map.entry("Drag a sensor or art onto a body", "Make it ride on that")));
        topics.put(
                "Number fields",
                List.of(
                        Map.entry("Drag, Up or Down", "Change by steps, with Shift finer ones"),
                        Map.entry("+=2 or *=0,5", "Change each selected thing’s value"),
                        Map.entry("Esc", "Take back")));
        topics.put(
                "Layer matrix",
                List.of(
                        Map.entry("Click or Enter", "Block, touch and ignore in turn"),
                        Map.entry("B, T and I", "Block, touch and ignore"),
                        Map.entry(Keyboard.SHORTCUT + " + click or S", "Select the cell’s bodies")));
        topics.put(
                "Timeline",
                List.of(
                        Map.entry("Left and Right", "Step, with Shift by ten ticks"),
                        Map.entry("Page Up and Down", "Go to the next mark"),
                        Map.entry("Wheel, plus and minus", "Zoom"),
                        Map.entry("Right or middle drag", "Pan"),
                        Map.entry("Shift + drag on the ruler", "Loop that range"),
                        Map.entry("Enter", "Edit the actions"),
                        Map.entry("Shift + drag an action", "Repeat it over more ticks")));
        topics.put(
                "Conditions",
                List.of(
                        Map.entry("Down or Ctrl + Space", "Offer the next word"),
                        Map.entry("Tab", "Take the word"),
                        Map.entry("Enter", "Search the run")));
        return topics;
    }
}

package dev.plumbline.inspectors.properties;

import dev.plumbline.scene.Item;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.field.ValueType;
import dev.plumbline.scene.text.Words;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;

/** What fields may name in the open scene: its layers, groups, bodies and characters. */
final class SceneLists {
    private static final int NAMES_LISTED = 3;

    private final Supplier<Scene> scene;

    /** The part of a compound that is picked in the viewport, or -1. */
    final IntegerProperty pickedPart;

    SceneLists(Supplier<Scene> scene) {
        this(scene, new SimpleIntegerProperty(-1));
    }

    SceneLists(Supplier<Scene> scene, IntegerProperty pickedPart) {
        this.scene = scene;
        this.pickedPart = pickedPart;
    }

    Scene scene() {
        return scene.get();
    }

    List<String> layers() {
        return scene().layerNames();
    }

    /** What a field may name. */
    List<String> names(ValueType.Target target) {
        return target == ValueType.Target.LAYER
                ? layers()
                : target.candidates(scene()).map(Item::id).toList();
    }

    static List<String> ids(List<? extends Item> items) {
        return items.stream().map(Item::id).toList();
    }

    static String summarize(List<String> names) {
        return names.isEmpty() ? "(none)" : Words.some(names, NAMES_LISTED);
    }

    String summarizeMask(List<String> mask) {
        List<String> lacking =
                layers().stream().filter(name -> !mask.contains(name)).toList();
        if (lacking.isEmpty()) {
            return "All layers";
        }
        return lacking.size() < mask.size() ? "All but " + summarize(lacking) : summarize(mask);
    }
}

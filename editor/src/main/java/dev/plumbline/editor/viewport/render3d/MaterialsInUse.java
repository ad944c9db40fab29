package dev.plumbline.editor.viewport.render3d;

import dev.plumbline.editor.viewport.content.Look;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.scene.paint.PhongMaterial;

/** One material for each look, for as long as a node has it. There is no end to the colours that pass through a window. */
final class MaterialsInUse {
    private final Map<Look, Entry> entries = new HashMap<>();
    private final ReferenceQueue<PhongMaterial> unused = new ReferenceQueue<>();

    private final class Entry extends WeakReference<PhongMaterial> {
        final Look look;

        Entry(Look look, PhongMaterial material) {
            super(material, unused);
            this.look = look;
        }
    }

    PhongMaterial get(Look look, Function<Look, PhongMaterial> make) {
        while (unused.poll() instanceof MaterialsInUse.Entry dead) {
            entries.remove(dead.look, dead);
        }
        Entry entry = entries.get(look);
        PhongMaterial material = entry == null ? null : entry.get();
        if (material == null) {
            material = make.apply(look);
            entries.put(look, new Entry(look, material));
        }
        return material;
    }

    void forEach(BiConsumer<Look, PhongMaterial> action) {
        entries.forEach((look, entry) -> {
            PhongMaterial material = entry.get();
            if (material != null) {
                action.accept(look, material);
            }
        });
    }
}

package dev.plumbline.editor.viewport.render3d;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.viewport.content.Look;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.paint.Material;
import org.junit.jupiter.api.Test;

class MaterialsTest {
    private static Look plain(int colour) {
        return new Look(colour, Look.Finish.PLAIN, false, Look.Veil.NONE);
    }

    @Test
    void aMaterialIsSharedWhileItIsUsedAndThenForgotten() {
        Materials materials = new Materials();
        Material used = materials.faces(plain(0xFF2040FF));
        Look red = plain(0xFFFF0000);
        List<WeakReference<Material>> unused = Stream.of(
                        materials.faces(red), materials.lines(red), materials.hiddenLines(red))
                .map(WeakReference::new)
                .toList();

        for (int tries = 0; tries < 20 && !unused.get(0).refersTo(null); tries++) {
            System.gc();
        }

        assertThat(unused).allMatch(material -> material.refersTo(null));
        assertThat(materials.faces(plain(0xFF2040FF))).isSameAs(used);
        assertThat(materials.faces(red)).isNotNull().isNotSameAs(used);
    }
}

package dev.plumbline.scene.prefab;

import dev.plumbline.scene.Instance;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes a scene to where there are no prefabs, as in another program's file, without losing the game's data. */
public final class Flattening {
    private Flattening() {}

    /** {@link Scene#flattened}, with a {@link #marker} for each instance, however deep, that has game data. */
    public static Scene withData(Scene scene) {
        Scene flat = scene.flattened();
        boolean any = Stream.concat(Stream.of(scene.own()), scene.prefabs().values().stream())
                .flatMap(holder -> holder.instances().stream())
                .anyMatch(instance -> instance.properties() != null
                        || instance.overrides().values().stream().anyMatch(each -> each.values() instanceof Instance));
        if (!any) {
            return flat;
        }
        Expander expander = new Expander(scene.prefabs(), scene.shapes());
        List<Marker> markers = new ArrayList<>();
        for (Instance outer : scene.instances()) {
            expander.forEachInstance(outer, (instance, parts) -> {
                if (instance.properties() != null && flat.find(instance.id()) == null) {
                    markers.add(marker(instance));
                }
            });
        }
        return flat.withMarkers(flat.markers().withAll(markers));
    }

    /** What is left of an instance once its parts stand alone: its id, place, group and game data. */
    public static Marker marker(Instance instance) {
        return Marker.of(instance.id())
                .withPosition(instance.position())
                .withRotation(instance.rotation())
                .withGroup(instance.group())
                .withProperties(instance.properties());
    }
}

package dev.plumbline.scene.edit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.parent.Family;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What goes along when things are moved. */
public final class Carried {
    private Carried() {}

    /** The ids, the parts of the instances among them, and all that rides on any of those. */
    public static Set<String> ids(Scene scene, Collection<String> ids) {
        Set<String> all = withParts(scene, ids);
        // A part rides only on a part of its own instance, so the other instances need no look.
        List<Body> riders = new ArrayList<>(scene.own().bodies());
        ids.stream()
                .flatMap(id -> Stream.ofNullable(scene.instanceOf(id)))
                .distinct()
                .forEach(instance -> riders.addAll(SceneItems.only(Body.class, scene.partsOf(instance.id()))));
        new Family(riders).descendants(all).forEach(child -> all.add(child.id()));
        return all;
    }

    /** A new set of the ids and of the parts of the instances among them. */
    public static Set<String> withParts(Scene scene, Collection<String> ids) {
        Set<String> all = new LinkedHashSet<>(ids);
        ids.stream()
                .filter(scene.instances()::has)
                .forEach(id -> scene.partsOf(id).forEach(part -> all.add(part.id())));
        return all;
    }
}

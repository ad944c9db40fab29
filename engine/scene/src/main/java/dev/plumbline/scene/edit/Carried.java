package dev.plumbline.scene.edit;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.parent.Family;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** What goes along when things are moved. */
public final class Carried {
    private Carried() {}

    /** The ids, the parts of the instances among them, and all that rides on any of those. */
    public static Set<String> ids(Scene scene, Collection<String> ids) {
        Set<String> all = withParts(scene, ids);
        Family.around(scene, ids).descendants(all).forEach(child -> all.add(child.id()));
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

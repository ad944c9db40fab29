package dev.plumbline.scene.edit;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Joint;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.prefab.Expander;
import dev.plumbline.scene.prefab.Flattening;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Some of a scene's things as a scene of their own, for an export. They stay where they are, and the settings, layers and
 * matrix stay whole, so that pieces which are exported apart still fit together.
 *
 * @param losses the joints and parents that tied them to what is left out
 */
public record Subset(Scene scene, List<Loss> losses) {
    /**
     * These things, the members of these groups and the parts of these instances, with what rides on them and the joints
     * among them.
     *
     * @throws Refusal if that is nothing
     */
    public static Subset of(Scene whole, Collection<String> ids) {
        Scene flat = Flattening.withData(whole);
        Set<String> chosen = new LinkedHashSet<>(ids);
        ids.forEach(id -> partsOf(whole, id).forEach(part -> chosen.add(part.id())));
        Scene part = Copies.extracted(flat, chosen);
        if (part.bodies().isEmpty()
                && part.markers().isEmpty()
                && part.characters().isEmpty()) {
            throw new Refusal("There is no body, character or marker in " + Words.things(ids) + ".");
        }
        List<Loss> losses = new ArrayList<>();
        for (Joint joint : flat.joints()) {
            if (!part.joints().has(joint.id())
                    && (part.bodies().has(joint.a())
                            || (joint.b() != null && part.bodies().has(joint.b())))) {
                losses.add(new Loss(Loss.Kind.LOST, joint.id(), "one of its bodies is not among those chosen"));
            }
        }
        for (Body body : part.bodies()) {
            if (!Objects.equals(body.parent(), flat.bodies().require(body.id()).parent())) {
                losses.add(new Loss(
                        Loss.Kind.ROUGH, body.id(), "it stands alone, since its parent is not among those chosen"));
            }
        }
        return new Subset(
                part.withName(whole.name())
                        .withSettings(whole.settings())
                        .withLayers(whole.layers())
                        .withMatrix(whole.matrix())
                        .withGroups(Items.of(whole.groups().stream()
                                .filter(group -> part.groups().has(group.id()))
                                .map(group -> group.withStreamed(false))
                                .toList()))
                        .withBodies(inOrderOf(flat.bodies(), part.bodies()))
                        .withMarkers(inOrderOf(flat.markers(), part.markers())),
                losses);
    }

    /** Does {@link Formats#exportFile}, and lists these losses before the format's. */
    public List<Loss> export(Path file, @Nullable String format, Map<String, String> options) throws IOException {
        List<Loss> all = new ArrayList<>(losses);
        all.addAll(Formats.exportFile(scene, file, format, options));
        return all;
    }

    /** The parts of an instance, which may be a nested one such as {@code street/lamp}. It is empty for any other id. */
    public static List<Item> partsOf(Scene scene, String id) {
        Expander expander = id.contains("/") && scene.find(id) == null ? PrefabEdits.expander(scene) : null;
        Item holder = expander == null ? null : expander.holderOf(scene.own(), id);
        return holder == null
                ? scene.partsOf(id)
                : scene.partsOf(holder.id()).stream()
                        .filter(part -> part.id().startsWith(id + "/"))
                        .toList();
    }

    private static <T extends Item> Items<T> inOrderOf(Items<T> all, Items<T> some) {
        return Items.of(all.stream()
                .filter(item -> some.has(item.id()))
                .map(item -> some.require(item.id()))
                .toList());
    }
}

package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.Transfer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** TrenchBroom's layers and groups. Each is an entity with a number, by which other entities say that they are in it. */
final class MapGroups {
    private static final int MAX_DEPTH = 256;

    private final Transfer transfer;
    private final Map<String, MapEntity> byNumber = new HashMap<>();
    private final IdentityHashMap<MapEntity, MapEntity> parents = new IdentityHashMap<>();
    private final @Nullable MapEntity world;

    MapGroups(Transfer transfer, List<MapEntity> entities) {
        this.transfer = transfer;
        world = entities.stream().filter(MapEntity::isWorld).findFirst().orElse(null);
        for (MapEntity entity : entities) {
            if (entity.isGroup()) {
                byNumber.putIfAbsent(entity.get("_tb_type") + entity.get("_tb_id"), entity);
            }
        }
        entities.forEach(this::link);
    }

    private void link(MapEntity entity) {
        String key = entity.get("_tb_group").isEmpty() ? "_tb_layer" : "_tb_group";
        MapEntity parent = byNumber.get(key + entity.get(key));
        if (parent != null && !entity.get(key).isEmpty()) {
            parents.put(entity, parent);
        } else if (!entity.get(key).isEmpty()) {
            transfer.lost(
                    null,
                    "the " + key + " " + Texts.excerpt(entity.get(key)) + " of line "
                            + entity.keyLines().get(key) + ", which the map does not have");
        }
    }

    /** The layer or group that the entity is directly in, unless that is the default layer. */
    @Nullable
    MapEntity parent(MapEntity entity) {
        return parents.get(entity);
    }

    /** The entity's layer, if that is marked "Omit from export". The world's entity stands for the default layer. */
    @Nullable
    MapEntity omittedLayer(MapEntity entity) throws SceneException {
        MapEntity top = entity;
        for (int depth = 0; parents.containsKey(top); depth++) {
            if (depth == MAX_DEPTH) {
                throw transfer.error(
                        entity.line(), "its groups hold each other, or lie deeper than the limit of " + MAX_DEPTH);
            }
            top = parents.get(top);
        }
        MapEntity layer = top.get("_tb_type").equals("_tb_layer") ? top : world;
        return layer != null && layer.get("_tb_layer_omit_from_export").equals("1") ? layer : null;
    }
}

package dev.plumbline.debug.explore;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.ColliderGroup;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.Streaming;
import dev.plumbline.scene.reference.Reference.Section;
import dev.plumbline.scene.reference.References;
import dev.plumbline.scene.text.Words;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds ground that the character gets to before its group loads. The search itself has every group loaded. */
final class LateGround {
    private final AuditLevel level;
    private final Scene scene;
    private final Set<String> loadedAtStart;

    private LateGround(AuditLevel level) {
        this.level = level;
        scene = level.scene;
        loadedAtStart = GroupLoading.atStart(scene);
    }

    /** One finding for each group, where the character first gets to it. */
    static List<Finding> find(AuditLevel level, PlaceGraph graph) {
        Scene scene = level.scene;
        if (graph.places().isEmpty() || GroupLoading.loadsAll(scene)) {
            return List.of();
        }
        LateGround late = new LateGround(level);
        Set<String> scripted = References.ids(scene, EnumSet.of(Section.ACTIONS, Section.BEHAVIOURS));
        List<String> floors = graph.places().stream()
                .map(place -> place.ground == null ? "" : place.ground.body().id())
                .toList();
        Map<String, Finding> found = new LinkedHashMap<>();
        for (ReachedPlace place : graph.places()) {
            for (PlaceLink link : place.links) {
                Body floor = link.to() == null ? null : scene.bodies().find(floors.get(link.to().index));
                ColliderGroup group = floor == null || floor.group() == null
                        ? null
                        : scene.groups().find(floor.group());
                Body left = scene.bodies().find(floors.get(place.index));
                if (floor == null
                        || group == null
                        || found.containsKey(group.id())
                        || scripted.contains(group.id())
                        || (left != null && group.id().equals(left.group()))) {
                    continue;
                }
                String cause = late.whyNotLoaded(group, link);
                if (cause != null) {
                    String text = Words.name(level.hero.id()) + " can get to " + Words.name(floor.id())
                            + " before its group " + Words.name(group.id()) + " loads: " + cause;
                    found.put(
                            group.id(),
                            Finding.of(
                                    "unsupported", text, link.end(), List.of(floor.id(), group.id(), level.hero.id())));
                }
            }
        }
        return List.copyOf(found.values());
    }

    private @Nullable String whyNotLoaded(ColliderGroup group, PlaceLink arrival) {
        Streaming streaming = scene.streaming();
        if (streaming == null || !group.streamed()) {
            return loadedAtStart.contains(group.id()) ? null : "nothing in the scene loads it";
        } else if (!isFollowed(streaming.follow())) {
            return loadedAtStart.contains(group.id())
                    ? null
                    : "streaming follows " + Words.name(streaming.follow()) + ", which starts too far from it";
        }
        double drop = Math.max(0, level.height(arrival.from().position) - level.height(arrival.end()))
                + (arrival.isJump() ? level.apex : 0);
        double stride = Math.max(level.hero.walkSpeed(), Math.sqrt(2 * level.gravity * drop))
                / scene.settings().tickRate();
        return stride > streaming.radius()
                ? "it goes " + Words.length(stride) + " in a tick, and the streaming radius is "
                        + Words.length(streaming.radius())
                : null;
    }

    /** Whether streaming follows the character, or a body that rides on it. */
    private boolean isFollowed(String id) {
        Body body = scene.bodies().find(id);
        return id.equals(level.hero.id()) || (body != null && body.parent() != null && isFollowed(body.parent()));
    }
}

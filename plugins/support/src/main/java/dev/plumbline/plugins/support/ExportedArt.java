package dev.plumbline.plugins.support;

import dev.plumbline.core.Pose;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Art;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.art.Models;
import dev.plumbline.scene.art.Submesh;
import dev.plumbline.scene.format.Transfer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One reference body of an export, with its model read.
 *
 * @param surfaces in the body's frame, but for the scale. Bodies that show the same triangles have the same objects.
 * @param holder the id of the body, character or group to put it under
 * @param local its pose in the frame of the holder
 */
public record ExportedArt(
        Body body,
        List<Submesh> surfaces,
        Vec3 scale,
        @Nullable String holder,
        Pose local) {

    /** Reads the transfer's art, and reports what of it cannot be read or held. */
    public static List<ExportedArt> all(Scene scene, Transfer transfer) {
        Models models = new Models();
        Map<Models.Shown, Submesh> placed = new HashMap<>();
        Map<Art, List<Submesh>> known = new HashMap<>();
        List<ExportedArt> all = new ArrayList<>();
        for (Body body : transfer.art()) {
            Art art = Objects.requireNonNull(body.art());
            Art unscaled = art.withScale(new Vec3(1, 1, 1));
            try {
                List<Submesh> surfaces = known.get(unscaled);
                if (surfaces == null) {
                    surfaces = models.shown(unscaled).stream()
                            .map(shown -> placed.computeIfAbsent(shown, Models.Shown::placed))
                            .toList();
                    known.put(unscaled, surfaces);
                    report(art.fileName(), models.model(art.model()), transfer);
                }
                String parent = body.parent();
                all.add(new ExportedArt(
                        body,
                        surfaces,
                        art.scale(),
                        parent == null ? body.group() : parent,
                        frameOf(scene, parent).inverse().times(body.startPose())));
                if (body.decoration()) {
                    transfer.lost(body.id(), "that it is decoration");
                }
            } catch (IOException e) {
                transfer.lost(body.id(), "the art: " + e.getMessage());
            }
        }
        return all;
    }

    /** For a format in which a texture either repeats or is clamped, and does so along both of its axes. */
    public static void reportRepeat(Material material, Material.ColourMap map, Transfer transfer) {
        if (map.wrapU() == Material.Wrap.MIRROR || map.wrapV() != map.wrapU()) {
            transfer.rough(null, "how the texture of the material " + Texts.excerpt(material.name()) + " repeats");
        }
    }

    private static Pose frameOf(Scene scene, @Nullable String id) {
        if (id == null) {
            return Pose.IDENTITY;
        }
        SceneCharacter character = scene.characters().find(id);
        return character != null ? character.pose() : scene.bodies().require(id).startPose();
    }

    private static void report(String file, Model model, Transfer transfer) {
        model.faults().forEach(fault -> transfer.lost(null, file + ": " + fault.text()));
        if (!model.unread().isEmpty()) {
            transfer.rough(null, file + " is written without " + String.join(", ", model.unread()));
        }
    }
}

package dev.plumbline.scene.format;

import dev.plumbline.scene.Body;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Scene;
import java.util.stream.Stream;

/** Turns an imported scene into reference art, which is drawn and snapped to but never simulated. */
final class ReferenceArt {
    private ReferenceArt() {}

    /** Keeps the bodies' shapes and poses, and reports all the rest as lost. */
    static Scene of(Scene file, Transfer transfer) {
        Scene art = Scene.empty()
                .withName(file.name())
                .withShapes(file.shapes())
                .withGroups(file.groups())
                .withBodies(file.bodies().map(body -> of(body, transfer)));
        Stream.of(file.markers(), file.joints(), file.characters(), file.queries())
                .flatMap(items -> items.stream())
                .forEach(item -> transfer.lost(item.id(), "left out, since reference art is only bodies"));
        Scene rest = file.withBodies(art.bodies())
                .withMarkers(Items.empty())
                .withJoints(Items.empty())
                .withCharacters(Items.empty())
                .withQueries(Items.empty());
        if (!rest.equals(art)) {
            transfer.lost(null, "the file's layers, settings, streaming, actions, behaviours and checks");
        }
        return art;
    }

    private static Body of(Body body, Transfer transfer) {
        Body art = Body.of(body.id(), body.shape())
                .withPosition(body.startPosition())
                .withRotation(body.startRotation())
                .withGroup(body.group())
                .withProperties(body.properties())
                .withReference(true)
                .withDecoration(body.decoration())
                .withArt(body.art());
        if (!art.equals(body.withReference(true))) {
            transfer.lost(body.id(), "its motion, material and filter, since reference art is not simulated");
        }
        return art;
    }
}

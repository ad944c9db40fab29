package dev.plumbline.editor.window;

import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.editor.art.Swatches;
import dev.plumbline.editor.exchange.BoxModel;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;

/** The files that the soak's {@link Errands} work on: a level with something for every tool, a kit and a trace. */
record Workshop(Path folder) {
    static final int TRACED_TICKS = 120;

    Workshop write() throws IOException {
        Swatches.card(folder.resolve("art/card.gltf"));
        BoxModel.write(folder.resolve("art/statue.obj"), 1, 2, 1);
        Swatches.objCard(kit().resolve("poster.obj"));
        BoxModel.write(kit().resolve("slab.obj"), 2, 0.5, 2);
        String heights = Collections.nCopies(13, Collections.nCopies(13, 0)).toString();
        Files.writeString(folder.resolve("workshop.scene.json"), """
                {'format': 'plumbline-scene', 'version': 1,
                 'prefabs': {'lamp': {'bodies': [
                   {'id': 'post', 'shape': {'type': 'box', 'size': [0.4, 2, 0.4]}, 'position': [0, 1, 0]}, %s]}},
                 'instances': [{'id': 'a', 'prefab': 'lamp', 'position': [-5, 0, -3]},
                   {'id': 'b', 'prefab': 'lamp', 'position': [5, 0, -3], 'rotation': [0, 90, 0]}],
                 'groups': [{'id': 'garden', 'streamed': true}], 'streaming': {'follow': 'player', 'radius': 20},
                 'characters': [{'id': 'player', 'position': [1, 0, 2]}],
                 'joints': [{'id': 'axle', 'type': 'hinge', 'a': 'vane', 'axis': [0, 1, 0], 'motor': {'speed': 45, 'maxForce': 900}}],
                 'bodies': [
                  {'id': 'floor', 'shape': {'type': 'box', 'size': [12, 1, 8]}, 'position': [0, -0.5, 0]},
                  {'id': 'block', 'shape': {'type': 'box', 'size': [2, 2, 2]}, 'position': [-3, 1, 0]},
                  {'id': 'cutter', 'shape': {'type': 'cylinder', 'radius': 0.5, 'height': 3}, 'position': [-4, 1.5, -1]},
                  {'id': 'crate', 'shape': {'type': 'box', 'size': [1, 1, 1]}, 'position': [0, 2, -1], 'type': 'dynamic'},
                  {'id': 'vane', 'shape': {'type': 'box', 'size': [2, 0.5, 0.2]}, 'position': [2, 1, -2], 'type': 'dynamic'},
                  {'id': 'hill', 'shape': {'type': 'heightfield', 'size': [6, 6], 'heights': %s}, 'position': [0, 0, -7], 'group': 'garden'},
                  %s]}""".formatted(
                        Swatches.body("sign", "art/card.gltf", ", 'parent': 'post', 'position': [0, 2, 0]"),
                        heights,
                        Swatches.body("statue", "art/statue.obj", ", 'position': [4, 0, 2]"))
                .replace('\'', '"'));
        Scene first = Scene.empty().with(Body.of("runner", new ShapeDef.Box(1, 1, 1)));
        try (TraceWriter out = TraceWriter.start(trace(), "a game", first)) {
            while (out.tick() <= TRACED_TICKS) {
                out.body("runner", Vec3.X.times(out.tick() / 20.0), Quat.IDENTITY, null, null, false);
                out.value("stamina", TRACED_TICKS - out.tick());
                if (out.tick() % 25 == 0) {
                    List.of("a step", "a breath").forEach(out::note);
                }
                out.endTick();
            }
        }
        return this;
    }

    Scene level() throws IOException {
        return SceneFiles.read(folder.resolve("workshop.scene.json")).scene();
    }

    Path kit() {
        return folder.resolve("kit");
    }

    Path trace() {
        return folder.resolve("runner.pltrace");
    }

    Path texture() {
        return folder.resolve("art/quarters.png");
    }
}

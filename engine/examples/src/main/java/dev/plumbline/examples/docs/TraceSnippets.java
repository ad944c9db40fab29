package dev.plumbline.examples.docs;

import dev.plumbline.core.BodyType;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Vec3;
import dev.plumbline.debug.TraceWriter;
import dev.plumbline.scene.Body;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneQuery;
import dev.plumbline.scene.ShapeDef;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The code of docs/traces.md. */
final class TraceSnippets {
    private TraceSnippets() {}

    static void write(Path folder) throws IOException {
        // snippet: trace
        Body wall = Body.of("wall", new ShapeDef.Box(new Vec3(1, 2, 2))).withPosition(new Vec3(6, 1, 0));
        SceneQuery shot = SceneQuery.of("shot", SceneQuery.Type.RAY)
                .withOrigin(new Vec3(0, 1, 0))
                .withDirection(Vec3.X)
                .withDistance(20);
        Scene level = Scene.empty().with(wall);
        try (TraceWriter trace = TraceWriter.start(folder.resolve("bug.pltrace"), "Some Engine 2.1", level)) {
            trace.add(Body.of("ball", new ShapeDef.Sphere(0.5)).withType(BodyType.DYNAMIC));
            trace.body("ball", new Vec3(5, 1, 0.9), Quat.IDENTITY, Vec3.X, null, false);
            trace.touching("ball", "wall");
            trace.query(shot, new TraceWriter.Hit("wall", 5.5), List.of());
            trace.value("ammo", 7);
            trace.endTick();
        }
        // end snippet
    }
}

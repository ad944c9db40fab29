package dev.plumbline.examples.docs;

import dev.plumbline.core.Axis;
import dev.plumbline.core.AxisBox;
import dev.plumbline.core.BodyDef;
import dev.plumbline.core.BodySet;
import dev.plumbline.core.Collider;
import dev.plumbline.core.ColliderQuery;
import dev.plumbline.core.ColliderSet;
import dev.plumbline.core.Hits;
import dev.plumbline.core.Quat;
import dev.plumbline.core.Query;
import dev.plumbline.core.Response;
import dev.plumbline.core.Shape;
import dev.plumbline.core.Vec3;
import java.io.PrintStream;
import java.util.List;

/** The code of docs/queries.md. */
final class QuerySnippets {
    private QuerySnippets() {}

    static void casts(PrintStream out) {
        // snippet: ray
        int glass = 1;
        BodySet level = new BodySet();
        level.add(
                BodyDef.of(Shape.box(0.5, 2, 2)).name("pane").position(2, 1, 0).layer(glass));
        level.add(BodyDef.of(Shape.box(1, 2, 2)).name("wall").position(6, 1, 0));

        Query shot = Query.ray().touchLayers(1L << glass);
        Hits hits = new Hits();
        if (level.query(shot.from(0, 1, 0).along(Vec3.X, 20), hits)) {
            out.println(hits.touch(0)); // pane at 1.75 m
            out.println(hits.block()); // wall at 5.5 m
        }
        // end snippet

        // snippet: sweep-and-overlap
        Query boom = Query.sweep(Shape.sphere(0.25)).from(0, 1, 0).along(Vec3.X, 4);
        double reach = level.nearest(boom, hits) ? hits.block().distance() : 4;
        out.println(Math.round(100 * reach) + " cm"); // 150 cm

        Query standing = Query.overlap(Shape.capsule(0.35, 1.8)).from(4, 0.9, 0);
        out.println(level.any(standing, hits) ? "no room" : "room"); // room
        // end snippet

        // snippet: callback
        shot.callback((hit, proposed) -> hit.distance() < 2 ? Response.BLOCK : proposed);
        level.query(shot, hits);
        out.println(hits.block().body()); // pane
        // end snippet
    }

    static void colliders(PrintStream out) {
        // snippet: colliders
        ColliderSet solids = new ColliderSet(List.of(Collider.box(new Vec3(-50, -1, -50), new Vec3(50, 0, 50))));
        long yard = 7;
        solids.add(
                yard,
                List.of(Collider.of(Shape.box(1, 3, 8), new Vec3(3, 1.5, 0), Quat.IDENTITY)
                        .withTag(42)));

        AxisBox player = new AxisBox(1, 2, 1).setCentre(0, 0.75, 0);
        ColliderQuery query = new ColliderQuery().onEject(event -> out.println("ejected")); // ejected
        solids.eject(player, query);
        double gone = solids.move(player, Axis.X, 10, query);
        out.println(Math.round(100 * gone) + " cm"); // 200 cm
        out.println(solids.collider(query.collider()).tag()); // 42
        solids.remove(yard);
        // end snippet
    }
}

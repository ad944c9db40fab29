package dev.plumbline.debug.explore;

import dev.plumbline.debug.audit.Exploration;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.Patch;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** The stages of exploring a level, in order. */
public final class LevelExplorer {
    private LevelExplorer() {}

    public static Exploration run(Scene scene, SceneCharacter hero, int threads, DoubleConsumer progress) {
        AuditLevel level = new AuditLevel(scene, hero);
        try (WorkerPool pool = new WorkerPool(level, threads)) {
            List<GroundSample> spots = GroundScan.of(level, pool);
            progress.accept(0.05);
            long standable = spots.stream().filter(GroundSample::isStandable).count();
            PlaceGraph graph = new PlaceGraph(level);
            ReachabilitySearch search = new ReachabilitySearch(level, pool, graph, spots, () -> {
                progress.accept(0.05 + 0.75 * Math.min(1, graph.places().size() / (1.2 * standable + 1)));
            });
            search.run();
            progress.accept(0.8);
            List<Finding> findings = new ArrayList<>(new Escapes(level, pool, graph).find());
            progress.accept(0.87);
            findings.addAll(UnreachableMarkers.unreachable(level, pool, graph));
            findings.addAll(Pits.find(level, graph));
            findings.addAll(NearMisses.find(level, pool, graph, spots));
            findings.addAll(LateGround.find(level, pool, graph));
            findings.addAll(ArtFindings.find(level, pool, graph));
            if (graph.isFull()) {
                String text =
                        "the search stopped at " + graph.places().size() + " places, so some ground is unexplored";
                findings.add(Finding.of("unexplored", text, hero.position(), List.of(hero.id())));
            }
            List<Patch> patches = GroundClassifier.of(level, graph, spots);
            progress.accept(1);
            return new Exploration(hero.id(), findings, patches, graph.places().size());
        }
    }
}

package dev.plumbline.debug.explore;

import dev.plumbline.debug.audit.Exploration;
import dev.plumbline.debug.audit.Finding;
import dev.plumbline.debug.audit.Patch;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneCharacter;
import dev.plumbline.scene.edit.Refusal;
import dev.plumbline.scene.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/** The stages of exploring a level, in order. Any thread may call it, and one call need not wait for another. */
public final class LevelExplorer {
    /** The least radius of a character, in metres. The mover's skin is nearly as thick. */
    private static final double LEAST_RADIUS = 0.005;

    private final boolean remembers;
    private final boolean paints;
    private volatile Trials last = Trials.none();

    /**
     * Makes one that has explored nothing.
     *
     * @param remembers whether it keeps each search's moves for the next
     * @param paints whether it gives patches
     */
    public LevelExplorer(boolean remembers, boolean paints) {
        this.remembers = remembers;
        this.paints = paints;
    }

    public Exploration run(Scene scene, SceneCharacter hero, int threads, DoubleConsumer progress) {
        if (hero.radius() < LEAST_RADIUS) {
            throw new Refusal(Words.name(hero.id()) + " is too small to explore with: its radius is "
                    + Words.length(hero.radius()) + ", and the audit's limit is " + Words.length(LEAST_RADIUS)
                    + ". Lengths are in metres");
        }
        AuditLevel level = new AuditLevel(scene, hero);
        Trials trials = remembers ? last.carriedTo(level) : Trials.none();
        last = trials;
        try (WorkerPool pool = new WorkerPool(level, trials, threads)) {
            Survey survey = new Survey(level, pool);
            progress.accept(0.1);
            PlaceGraph graph = new PlaceGraph(level, survey);
            Runnable afterWave = () ->
                    progress.accept(0.1 + 0.55 * Math.min(1, graph.places().size() / (survey.spots.size() + 1.0)));
            ReachabilitySearch search = new ReachabilitySearch(level, pool, graph, afterWave);
            search.run();
            Escapes escapes = new Escapes(level, pool, graph);
            if (escapes.inside().stream().anyMatch(place -> !place.untried.isEmpty())) {
                search.jumpFrom(escapes.inside());
                escapes = new Escapes(level, pool, graph);
            }
            progress.accept(0.7);
            List<Finding> findings = new ArrayList<>(escapes.find());
            progress.accept(0.8);
            findings.addAll(UnreachableMarkers.unreachable(level, pool, graph));
            findings.addAll(Pits.find(level, graph, search.pits()));
            findings.addAll(NearMisses.find(level, pool, graph));
            progress.accept(0.9);
            findings.addAll(LateGround.find(level, graph));
            findings.addAll(ArtFindings.find(level, pool, graph));
            if (graph.isFull() || survey.isPartial) {
                String text =
                        "the search stopped at " + PlaceGraph.MOST_PLACES + " places, so some ground is unexplored";
                findings.add(Finding.of("unexplored", text, hero.position(), List.of(hero.id())));
            }
            List<Patch> patches =
                    paints ? GroundClassifier.of(level, graph, GroundScan.of(level, pool, survey.faces)) : List.of();
            trials.dropUnused();
            progress.accept(1);
            return new Exploration(hero.id(), findings, patches, graph.places().size());
        }
    }

    /** How many trials with the real mover its last search made, if it remembers. */
    long trialsMade() {
        return last.made();
    }
}

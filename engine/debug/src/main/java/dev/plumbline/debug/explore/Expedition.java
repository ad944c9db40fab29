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
public final class Expedition {
    private Expedition() {}

    public static Exploration run(Scene scene, SceneCharacter hero, int threads, DoubleConsumer progress) {
        Level level = new Level(scene, hero);
        try (Crew crew = new Crew(level, threads)) {
            List<Spot> spots = Survey.of(level, crew);
            progress.accept(0.05);
            long standable = spots.stream().filter(Spot::isStandable).count();
            Atlas atlas = new Atlas(level);
            Search search = new Search(level, crew, atlas, spots, () -> {
                progress.accept(0.05 + 0.75 * Math.min(1, atlas.places().size() / (1.2 * standable + 1)));
            });
            search.run();
            progress.accept(0.8);
            List<Finding> findings = new ArrayList<>(new Escapes(level, crew, atlas).find());
            progress.accept(0.87);
            findings.addAll(Markers.unreachable(level, crew, atlas));
            findings.addAll(Pits.find(level, atlas));
            findings.addAll(NearMisses.find(level, crew, atlas));
            if (atlas.isFull()) {
                String text =
                        "the search stopped at " + atlas.places().size() + " places, so some ground is unexplored";
                findings.add(Finding.of("unexplored", text, hero.position(), List.of(hero.id())));
            }
            List<Patch> patches = Paint.of(level, atlas, spots);
            progress.accept(1);
            return new Exploration(hero.id(), findings, patches, atlas.places().size());
        }
    }
}

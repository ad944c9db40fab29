package dev.plumbline.debug.explore;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Something that looks passable and is not, with what it costs the character. */
record Obstacle(Finding finding, Detours.Cost cost) {
    /** So many of one kind on one body are listed as one. */
    private static final int FOLDED = 3;

    /** The findings, the worst first. Like ones are folded into their worst, but never accepted ones with others. */
    static List<Finding> ranked(List<Obstacle> obstacles, Scene scene) {
        Map<List<Object>, List<Obstacle>> alike = new LinkedHashMap<>();
        Comparator<Obstacle> worstFirst = Comparator.comparing(Obstacle::cost, Detours.Cost.ORDER);
        obstacles.stream()
                .sorted(worstFirst)
                .forEach(each -> alike.computeIfAbsent(
                                List.of(each.finding.kind(), each.finding.ids(), each.finding.isAcceptedIn(scene)),
                                key -> new ArrayList<>())
                        .add(each));
        return alike.values().stream()
                .flatMap(group -> group.size() < FOLDED
                        ? group.stream().map(each -> each.standingFor(List.of()))
                        : Stream.of(group.get(0).standingFor(group.subList(1, group.size()))))
                .sorted(worstFirst)
                .map(Obstacle::finding)
                .toList();
    }

    private Obstacle standingFor(List<Obstacle> others) {
        String more = others.isEmpty() ? "" : ". There are " + others.size() + " more places like it";
        return new Obstacle(
                Finding.of(finding.kind(), finding.text() + cost.text() + more, finding.position(), finding.ids())
                        .withAlsoAt(others.stream()
                                .map(other -> other.finding.position())
                                .toList()),
                cost);
    }
}

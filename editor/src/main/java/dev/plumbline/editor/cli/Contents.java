package dev.plumbline.editor.cli;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.check.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a scene holds, in a few words. */
final class Contents {
    private Contents() {}

    static String of(Scene scene) {
        Stream<String> others = Stream.of(
                        Words.count(scene.joints().size(), "joint", "joints"),
                        Words.count(scene.characters().size(), "character", "characters"),
                        Words.count(scene.queries().size(), "query", "queries"),
                        Words.count(scene.groups().size(), "group", "groups"),
                        Words.count(scene.markers().size(), "marker", "markers"),
                        Words.count(scene.actions().size(), "action", "actions"),
                        Words.count(scene.checks().size(), "check", "checks"))
                .filter(count -> !count.startsWith("0 "));
        return Stream.concat(Stream.of(Words.count(scene.bodies().size(), "body", "bodies")), others)
                .collect(Collectors.joining(", "));
    }
}

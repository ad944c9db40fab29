package dev.plumbline.editor.cli;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.text.Words;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a scene holds, in a few words. */
final class Contents {
    private Contents() {}

    static String of(Scene scene) {
        Stream<String> others = Stream.of(
                        Words.count(scene.joints().size(), "joint"),
                        Words.count(scene.characters().size(), "character"),
                        Words.count(scene.queries().size(), "query"),
                        Words.count(scene.groups().size(), "group"),
                        Words.count(scene.markers().size(), "marker"),
                        Words.count(scene.actions().size(), "action"),
                        Words.count(scene.checks().size(), "check"))
                .filter(count -> !count.startsWith("0 "));
        return Stream.concat(Stream.of(Words.count(scene.bodies().size(), "body")), others)
                .collect(Collectors.joining(", "));
    }
}

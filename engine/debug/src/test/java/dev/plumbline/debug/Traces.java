package dev.plumbline.debug;

import dev.plumbline.scene.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Traces for tests, in which ' stands for ". */
final class Traces {
    static final Path FROZEN = Path.of(System.getProperty("plumbline.root"), "engine/debug/src/test/resources/frozen");

    /** A shot along X at a height of 1 meets the pane at 1.95 and the wall at 5.5. */
    static final String FIRST = """
            {'format': 'plumbline-trace', 'version': 1, 'engine': 'Other 1', 'scene': {'format': 'plumbline-scene', 'version': 1, \
            'layers': ['glass', 'bullet'], 'matrix': [['bullet', 'glass', 'ignore']], 'bodies': [\
            {'id': 'floor', 'shape': {'type': 'box', 'size': [20, 1, 20]}, 'position': [0, -0.5, 0]}, \
            {'id': 'pane', 'shape': {'type': 'box', 'size': [0.1, 2, 2]}, 'position': [2, 1, 0], 'layer': 'glass'}, \
            {'id': 'wall', 'shape': {'type': 'box', 'size': [1, 2, 2]}, 'position': [6, 1, 0]}, \
            {'id': 'zone', 'shape': {'type': 'box', 'size': [2, 2, 2]}, 'position': [0, 5, -6], 'sensor': true}, \
            {'id': 'ball', 'type': 'dynamic', 'shape': {'type': 'sphere', 'radius': 0.5}, 'position': [0, 3, 5]}]}}""";

    private Traces() {}

    static String text(String... later) {
        return Stream.concat(Stream.of(FIRST), Stream.of(later))
                .collect(Collectors.joining("\n", "", "\n"))
                .replace('\'', '"');
    }

    static Recording open(Path folder, String... later) throws IOException {
        return Recording.open(Files.writeString(folder.resolve("game.pltrace"), text(later)));
    }

    static List<Frame> frames(Run run) {
        return IntStream.iterate(run.firstTick(), tick -> tick <= run.lastTick(), tick -> run.tickFrom(tick + 1))
                .mapToObj(run::frameAt)
                .toList();
    }
}

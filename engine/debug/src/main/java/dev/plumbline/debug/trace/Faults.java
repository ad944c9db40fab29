package dev.plumbline.debug.trace;

import dev.plumbline.scene.Problem;
import dev.plumbline.scene.SceneException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Words what is wrong with one line of a trace. */
record Faults(Path file, int line, Consumer<String> warnings) {
    /** Each text is told once, with the first line that has it. */
    void warn(String text) {
        warnings.accept(text);
    }

    /** @param place within the line, such as {@code events[2].a} */
    SceneException at(String place, String cause) {
        return new SceneException(file.toString(), List.of(new Problem(place, null, place, cause, line)));
    }

    /** Throws the problems of an item, if it has any. */
    void requireNone(String place, List<Problem> problems) throws SceneException {
        if (!problems.isEmpty()) {
            throw new SceneException(
                    file.toString(),
                    problems.stream()
                            .map(problem -> new Problem(
                                    problem.key().isEmpty() ? place : place + "." + problem.key(),
                                    problem.id(),
                                    problem.key(),
                                    problem.cause(),
                                    line))
                            .toList());
        }
    }
}

package dev.plumbline.scene;

import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;

/** A scene that cannot be read or written. The message lists each problem on a line, as {@code file:line: cause}. */
public final class SceneException extends IOException {
    private static final long serialVersionUID = 1;

    private final transient List<Problem> problems;

    public SceneException(String file, List<Problem> problems) {
        super(problems.stream()
                .map(problem -> file + (problem.line() > 0 ? ":" + problem.line() : "") + ": " + problem)
                .map(Words::line)
                .collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** One problem, at a line from 1, or at 0 if it is about the whole file. */
    public SceneException(String file, int line, String cause) {
        this(file, List.of(new Problem("", null, "", cause, line)));
    }

    public List<Problem> problems() {
        return problems;
    }
}

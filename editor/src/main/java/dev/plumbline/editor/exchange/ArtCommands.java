package dev.plumbline.editor.exchange;

import dev.plumbline.debug.audit.Finding;
import dev.plumbline.editor.art.ArtLibrary;
import dev.plumbline.editor.art.ArtProblem;
import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.command.Commands;
import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.FileFilters;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.FileWarning;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.edit.ModelPaths;
import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.text.Words;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.util.Duration;

/** Tells the user of art that has changed on disk or is missing, and helps to find it again. */
public final class ArtCommands implements AutoCloseable {
    private static final Duration BETWEEN_LOOKS = Duration.seconds(2);

    private final Editor editor;
    private final Documents documents;
    private final Prompts prompts;
    private final ArtLibrary art;
    private final Timeline looking;

    public ArtCommands(Editor editor, Documents documents, Prompts prompts) {
        this.editor = editor;
        this.documents = documents;
        this.prompts = prompts;
        art = editor.viewport().art();
        art.problems().addListener((property, before, now) -> list(now));
        art.onChange(files -> editor.notices()
                .say(Words.some(files.stream().map(FilePaths::name).toList(), 3) + " changed on disk."));
        looking = new Timeline(new KeyFrame(BETWEEN_LOOKS, event -> art.lookAtDisk()));
        looking.setCycleCount(Animation.INDEFINITE);
        // A running animation keeps the window's pulses going, so there is none without art.
        art.loaded().addListener((property, before, now) -> {
            if (art.hasArt()) {
                looking.play();
            } else {
                looking.stop();
            }
        });
    }

    public void addTo(Commands commands) {
        commands.add(finding());
    }

    /** The command that asks where the first missing file is. */
    public Command finding() {
        return Command.of("File", "Find missing art…", () -> find(problems().get(0)))
                .when(() -> !problems().isEmpty());
    }

    private List<ArtProblem> problems() {
        return art.problems().getValue();
    }

    private void list(List<ArtProblem> problems) {
        editor.view()
                .fileWarnings()
                .set(problems.stream()
                        .map(problem -> new FileWarning(
                                Finding.of(
                                        "missing-art",
                                        problem.text(documents.file()),
                                        editor.scene()
                                                .bodies()
                                                .require(problem.ids().get(0))
                                                .startPosition(),
                                        problem.ids()),
                                () -> find(problem)))
                        .toList());
        editor.viewport().repaint();
    }

    private void find(ArtProblem problem) {
        Path expected = problem.fault().missing();
        if (expected == null) {
            prompts.chooseOther(
                    "Find " + FilePaths.name(problem.model()),
                    documents.folder(),
                    null,
                    FileFilters.models(),
                    file -> relink(problem.model(), file));
        } else {
            prompts.chooseOther(
                    "Find " + expected.getFileName(), documents.folder(), null, Map.of(), file -> copy(file, expected));
        }
    }

    private void relink(String model, Path found) {
        Scene scene = editor.scene();
        String name = "Find " + found.getFileName();
        editor.editLater(name, progress -> ModelPaths.found(scene, model, found), edited -> editor.edit(name, edited));
    }

    /** It is the model that names its textures, so the file must go where the model looks. */
    private void copy(Path found, Path expected) {
        prompts.ask(
                "Copy " + found.getFileName() + " to where the model expects it?",
                "That is " + expected,
                new Prompts.Choice(
                        "Copy it",
                        () -> editor.jobs()
                                .startUnstoppable(
                                        "Copying " + found.getFileName(),
                                        progress -> {
                                            if (!Files.exists(expected, LinkOption.NOFOLLOW_LINKS)) {
                                                Files.createDirectories(FilePaths.folderOf(expected));
                                                AtomicFile.write(expected, out -> Files.copy(found, out));
                                            }
                                            return expected;
                                        },
                                        copied -> art.lookAtDisk(),
                                        why -> prompts.fail(found.getFileName() + " was not copied", why))));
    }

    @Override
    public void close() {
        looking.stop();
    }
}

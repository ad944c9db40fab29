package dev.plumbline.editor.art;

import dev.plumbline.scene.art.Model;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.text.Words;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model, or a file of one, that cannot be used.
 *
 * @param drawn whether the model's triangles are there, so that only its looks suffer
 * @param ids the bodies that show it
 */
public record ArtProblem(String model, Model.Fault fault, boolean drawn, List<String> ids) {
    /** The file, the cause, and what suffers. With the scene's file, the model's path starts from its folder. */
    public String text(@Nullable Path scene) {
        String spelled = FilePaths.spelled(model, scene == null ? null : FilePaths.folderOf(scene));
        String are = ids.size() == 1 ? " is" : " are";
        return fault.text().replace(model, spelled) + "; " + Words.some(ids, 2) + are
                + (drawn ? " drawn without it" : " drawn as a box");
    }
}

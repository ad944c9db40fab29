package dev.plumbline.editor.exchange;

import dev.plumbline.editor.command.Command;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.kit.Kit;
import dev.plumbline.scene.kit.ModelDigests;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;

/** Notices that the models of a scene's kits are no longer those that were imported. It is used on the UI thread. */
public final class KitWatcher {
    private final Editor editor;
    private final ImportCommands imports;
    private final Worker worker = new Worker();
    private final ModelDigests digests = new ModelDigests();
    private final ReadOnlyObjectWrapper<List<String>> changes = new ReadOnlyObjectWrapper<>(List.of());

    public KitWatcher(Editor editor, ImportCommands imports) {
        this.imports = imports;
        this.editor = editor;
        editor.document().addListener((property, before, now) -> {
            if (!before.imports().equals(now.imports())) {
                changes.set(List.of());
                look();
            }
        });
        editor.viewport().art().onChange(files -> look());
        changes.addListener((property, before, now) -> editor.viewport().repaint());
    }

    /** What has changed, such as "brick changed". */
    public ObservableValue<List<String>> changes() {
        return changes.getReadOnlyProperty();
    }

    /** The command that takes the changes. */
    public Command updating() {
        return Command.of("File", "Import the kits again", imports.reimports::importKitsAgain);
    }

    public void look() {
        List<ImportedFile> sources = editor.scene().imports();
        List<ImportedFile> kits = imports.reimports.kits();
        if (kits.isEmpty()) {
            return;
        }
        worker.next(
                "Checking kits",
                progress ->
                        kits.stream().flatMap(kit -> changesOf(kit).stream()).toList(),
                found -> changes.set(sources.equals(editor.scene().imports()) ? found : List.of()),
                editor.notices()::complain);
    }

    private List<String> changesOf(ImportedFile kit) {
        try {
            return Kit.changes(kit, digests);
        } catch (IOException | InvalidPathException missing) {
            // Problems lists the art of a kit that is not there.
            return List.of();
        }
    }
}

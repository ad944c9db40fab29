package dev.plumbline.editor.exchange;

import dev.plumbline.editor.document.Documents;
import dev.plumbline.editor.document.Prompts;
import dev.plumbline.editor.geometry.Solids;
import dev.plumbline.editor.model.Editor;
import dev.plumbline.inspectors.ui.Worker;
import dev.plumbline.scene.ImportedFile;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneFiles;
import dev.plumbline.scene.edit.EditResult;
import dev.plumbline.scene.edit.ImportMerge;
import dev.plumbline.scene.edit.PrefabImports;
import dev.plumbline.scene.format.Formats;
import dev.plumbline.scene.format.Loss;
import dev.plumbline.scene.io.FilePaths;
import dev.plumbline.scene.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Brings what was imported up to date with its files. */
record Reimports(Window owner, Editor editor, Documents documents, Prompts prompts) {
    /** The files that the selected things came from, or with none of them selected, every file. */
    void importAgain() {
        editor.session().leavePrefab();
        List<ImportedFile> all = editor.scene().imports();
        List<ImportedFile> picked = all.stream()
                .filter(source -> source.parts().stream()
                        .anyMatch(part -> editor.selected().contains(part.id())))
                .toList();
        importAgain(picked.isEmpty() ? all : picked);
    }

    /** Brings the scene's kits up to date, whatever is selected. */
    void importKitsAgain() {
        editor.session().leavePrefab();
        importAgain(kits());
    }

    List<ImportedFile> kits() {
        return editor.scene().imports().stream().filter(Reimports::isKit).toList();
    }

    private static boolean isKit(ImportedFile source) {
        return source.format().equals(Kit.FORMAT);
    }

    private void importAgain(List<ImportedFile> sources) {
        List<ImportedFile> all = editor.scene().imports();
        List<String> changes = new CopyOnWriteArrayList<>();
        Map<Integer, Path> files = new LinkedHashMap<>();
        for (ImportedFile source : sources) {
            Path file = locate(source);
            if (file == null) {
                askWhere(source);
                return;
            }
            files.put(all.indexOf(source), file);
        }
        Scene scene = editor.scene();
        String names = files.values().stream()
                .map(file -> String.valueOf(file.getFileName()))
                .collect(Collectors.joining(", "));
        editor.jobs()
                .start(
                        "Importing " + names,
                        progress -> {
                            ImportMerge.Result merged = again(scene, files, changes, progress);
                            Solids.prepare(merged.scene(), progress::reached);
                            return merged;
                        },
                        merged -> {
                            if (editor.scene().equals(scene)) {
                                finish(names, sources, merged, changes);
                            } else {
                                editor.notices()
                                        .complain(names + " was not imported, since the scene changed meanwhile.");
                            }
                        },
                        why -> prompts.fail(names + " cannot be imported", why));
    }

    private @Nullable Path locate(ImportedFile source) {
        try {
            Path scene = documents.file();
            Path file = scene == null ? Path.of(source.file()) : scene.resolveSibling(source.file());
            return file.isAbsolute() && isThere(source, file) ? file : null;
        } catch (InvalidPathException fromAnotherSystem) {
            return null;
        }
    }

    private static boolean isThere(ImportedFile source, Path file) {
        return isKit(source) ? Files.isDirectory(file) : Files.isRegularFile(file);
    }

    private void finish(String names, List<ImportedFile> sources, ImportMerge.Result merged, List<String> changes) {
        boolean prefabs = sources.stream().anyMatch(source -> !source.prefabs().isEmpty());
        List<String> selected = prefabs ? List.copyOf(editor.selected()) : merged.ids();
        if (!editor.edit("Import " + names + " again", new EditResult(merged.scene(), selected))) {
            return;
        }
        String done = "Imported " + names + " again";
        if (prefabs) {
            LossList.reportChanges(owner, editor, done, changes, merged.notes(), merged.resolutions());
        } else {
            LossList.report(owner, editor, done, merged.notes(), List.of(), merged.resolutions());
        }
    }

    /** @param changes gets a sentence for each prefab that changed */
    private static ImportMerge.Result again(
            Scene scene, Map<Integer, Path> files, List<String> changes, Worker.Progress progress) throws IOException {
        Scene now = scene;
        List<String> ids = new ArrayList<>();
        List<Loss> losses = new ArrayList<>();
        Map<Loss, UnaryOperator<Scene>> resolutions = new HashMap<>();
        for (Map.Entry<Integer, Path> file : files.entrySet()) {
            ImportedFile source = now.imports().get(file.getKey());
            if (!source.prefabs().isEmpty()) {
                PrefabImports.Result updated = isKit(source)
                        ? Kit.importInto(now, file.getValue(), Kit.options(source), progress::reached)
                        : PrefabImports.update(
                                now, source, SceneFiles.read(file.getValue()).scene(), false);
                now = updated.scene();
                changes.addAll(updated.changes());
                losses.addAll(updated.notes());
                resolutions.putAll(updated.resolutions());
                continue;
            }
            Formats.Imported imported = Formats.importFile(file.getValue(), source.format(), source.options());
            ImportMerge.Result merged = ImportMerge.merge(now, source, imported.scene());
            now = merged.scene();
            ids.addAll(merged.ids());
            losses.addAll(merged.notes());
            resolutions.putAll(merged.resolutions());
            losses.addAll(imported.losses());
        }
        return new ImportMerge.Result(now, ids, losses, resolutions);
    }

    private void askWhere(ImportedFile source) {
        Consumer<Path> found = file -> {
            replace("Find " + file.getFileName(), source, source.withFile(FilePaths.of(file)));
            if (isThere(source, file)) {
                importAgain();
            }
        };
        Runnable find = isKit(source)
                ? () -> prompts.chooseFolder("Find the kit", documents.folder(), found)
                : () -> prompts.chooseOther("Find the imported file", documents.folder(), null, Map.of(), found);
        prompts.ask(
                source.file() + " was not found",
                "Its things stay as they are. Forgetting the file keeps them, and no longer imports it again.",
                new Prompts.Choice("Find it…", find),
                new Prompts.Choice("Forget the file", () -> replace("Forget " + source.file(), source, null)));
    }

    private void replace(String step, ImportedFile source, @Nullable ImportedFile next) {
        List<ImportedFile> imports = new ArrayList<>(editor.scene().imports());
        if (next == null) {
            imports.remove(source);
        } else {
            imports.replaceAll(one -> one.equals(source) ? next : one);
        }
        editor.edit(step, editor.scene().withImports(imports));
    }
}

package dev.plumbline.scene.format.pack;

import dev.plumbline.scene.Problem;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.SceneException;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.pack.LevelPack;
import dev.plumbline.scene.text.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads a level pack back into the scene that it was made from. */
public final class PackImporter implements Importer, PackFormat {
    @Override
    public List<FormatOption> options() {
        return List.of(FormatOption.choice("damaged", "What to do about a damaged region", "refuse", "skip"));
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        try (LevelPack pack = LevelPack.open(transfer.file())) {
            List<String> leftOut = new ArrayList<>();
            Scene scene = pack.salvage(leftOut::add);
            if (!leftOut.isEmpty() && transfer.option("damaged").equals("refuse")) {
                leftOut.add("the other regions still load, with --option damaged=skip");
                throw new SceneException(
                        transfer.file().toString(),
                        leftOut.stream()
                                .map(text -> new Problem("", null, "", text, 0))
                                .toList());
            }
            leftOut.forEach(text -> transfer.lost(null, text));
            pack.regionIds().forEach(id -> reportAttachments(pack, id, transfer));
            return scene;
        }
    }

    private static void reportAttachments(LevelPack pack, String id, Transfer transfer) {
        pack.attachmentNames(id)
                .forEach(name -> transfer.lost(
                        id.isEmpty() ? null : id, "a scene does not hold the attachment " + Words.quote(name)));
    }
}

package dev.plumbline.scene.format.pack;

import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Baker;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Transfer;
import dev.plumbline.scene.pack.LevelPack;
import dev.plumbline.scene.plugin.Plugins;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** Writes a level pack, which loses nothing that runs, with what the installed bakers add to each region. */
public final class PackExporter implements Exporter, PackFormat {
    private static final FormatOption BAKE =
            FormatOption.choice("bake", "Whether to add navigation meshes and other baked data", "yes", "no");

    @Override
    public List<FormatOption> options() {
        return List.of(BAKE);
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        Map<String, Map<String, byte[]>> attachments = new HashMap<>();
        if (transfer.option(BAKE.name()).equals("yes")) {
            for (Baker baker : Plugins.all(Baker.class)) {
                bake(baker, scene, transfer, attachments);
            }
        }
        LevelPack.write(scene, attachments, out);
    }

    private static void bake(Baker baker, Scene scene, Transfer transfer, Map<String, Map<String, byte[]>> attachments)
            throws IOException {
        try {
            Map<String, byte[]> baked = Map.copyOf(baker.bake(scene, transfer));
            for (String region : baked.keySet()) {
                if (!region.equals(LevelPack.ALWAYS_LOADED)) {
                    scene.groups().require(region);
                }
            }
            Map<String, Map<String, byte[]>> named = new HashMap<>();
            baked.forEach((region, bytes) -> named.put(region, Map.of(baker.attachment(), bytes)));
            named.forEach((region, one) ->
                    attachments.computeIfAbsent(region, id -> new HashMap<>()).putAll(one));
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            transfer.lost(null, "the baked data of " + Plugins.setAside(baker, e));
        }
    }
}

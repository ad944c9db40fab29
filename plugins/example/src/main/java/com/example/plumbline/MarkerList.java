package com.example.plumbline;

import dev.plumbline.core.Vec3;
import dev.plumbline.scene.Item;
import dev.plumbline.scene.Items;
import dev.plumbline.scene.Marker;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.Exporter;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A format with one marker on each line: x, y, z and the URL-encoded id. */
public final class MarkerList implements Importer, Exporter {
    @Override
    public String name() {
        return "markers";
    }

    @Override
    public String title() {
        return "Marker list";
    }

    @Override
    public List<String> extensions() {
        return List.of("markers");
    }

    @Override
    public void write(Scene scene, OutputStream out, Transfer transfer) throws IOException {
        for (Marker marker : scene.markers()) {
            Vec3 at = marker.position();
            String id = URLEncoder.encode(marker.id(), StandardCharsets.UTF_8);
            out.write((at.x() + " " + at.y() + " " + at.z() + " " + id + "\n").getBytes(StandardCharsets.UTF_8));
            if (!marker.equals(Marker.of(marker.id()).withPosition(at))) {
                transfer.lost(marker.id(), "all but its position");
            }
        }
        for (Item body : scene.bodies()) {
            transfer.lost(body.id(), "the body");
        }
        if (!scene.withMarkers(Items.empty()).withBodies(Items.empty()).equals(Scene.empty())) {
            transfer.lost(null, "everything else");
        }
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        List<Marker> markers = new ArrayList<>();
        try (BufferedReader text = new BufferedReader(transfer.openText())) {
            int number = 1;
            for (String line = text.readLine(); line != null; line = text.readLine(), number++) {
                if (!line.isBlank()) {
                    markers.add(marker(line.strip().split("\\s+", 4), number, transfer));
                }
            }
        }
        return Scene.empty().withMarkers(Items.of(markers));
    }

    private static Marker marker(String[] words, int line, Transfer transfer) throws IOException {
        try {
            Vec3 at =
                    new Vec3(Double.parseDouble(words[0]), Double.parseDouble(words[1]), Double.parseDouble(words[2]));
            return Marker.of(URLDecoder.decode(words[3], StandardCharsets.UTF_8))
                    .withPosition(at);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw transfer.error(line, "a line must be three numbers and an id");
        }
    }
}

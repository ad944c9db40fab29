package dev.plumbline.plugins.gltf;

import dev.plumbline.plugins.support.Texts;
import dev.plumbline.scene.format.Transfer;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Lists what Assimp leaves out of a Collada file without a word. */
final class ColladaGaps {
    private static final Pattern PHYSICS = Pattern.compile("<(rigid_body|rigid_constraint)\\b");

    /** Assimp finds a node by its name too. */
    private static final Pattern ID = Pattern.compile("\\s(?:id|name)\\s*+=\\s*+([\"'])([^<]*?)\\1");

    private static final Pattern REFERENCE =
            Pattern.compile("<instance_(geometry|controller|node)\\b[^<>]*?\\surl\\s*+=\\s*+([\"'])#?([^<]*?)\\2");

    private ColladaGaps() {}

    static void report(String text, Transfer transfer) {
        if (PHYSICS.matcher(text).find()) {
            transfer.lost(null, "the rigid bodies and constraints of Collada's own physics");
        }
        Set<String> ids = ID.matcher(text).results().map(id -> id.group(2)).collect(Collectors.toSet());
        REFERENCE
                .matcher(text)
                .results()
                .filter(reference -> !ids.contains(reference.group(3)))
                .forEach(reference -> transfer.lost(
                        null,
                        "the " + reference.group(1) + " " + Texts.excerpt(reference.group(3))
                                + ", which the file uses and does not hold"));
    }
}

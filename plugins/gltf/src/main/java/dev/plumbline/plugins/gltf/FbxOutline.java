package dev.plumbline.plugins.gltf;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an FBX file says and Assimp does not pass on: the kind of each node, and which properties are the artist's. Both stand
 * in the file as plain strings, also in a binary one, where each follows an S and its length.
 */
final class FbxOutline {
    private static final String STRING = "S[\\x00-\\xFF]\\x00{3}";
    private static final Pattern BINARY_NODE =
            Pattern.compile("\\x05ModelL[\\x00-\\xFF]{8}" + STRING + "([^\\x00]{0,255}+)\\x00\\x01Model" + STRING
                    + "(NurbsSurface|TrimNurbsSurface|Nurbs|Patch|LodGroup|LimbNode)");
    private static final Pattern TEXT_NODE = Pattern.compile("\"Model::([^\"]{0,255}+)\", *+\"(\\w++)\"");
    private static final Pattern BINARY_PROPERTY = Pattern.compile("\\x01P" + STRING + "([^\\x00]{1,255}?)" + STRING
            + "[\\w ]{0,32}?" + STRING + "[\\w ]{0,32}?S[\\x01-\\x04]\\x00{3}A?\\+?U");
    private static final Pattern TEXT_PROPERTY =
            Pattern.compile("P: *+\"([^\"]{1,255}+)\", *+\"[\\w ]*+\", *+\"[\\w ]*+\", *+\"A?\\+?U");

    /** Maya and 3ds Max mark these as the artist's too. */
    private static final Pattern PROGRAMS_OWN = Pattern.compile("currentUVSet|MaxHandle|lockInfluenceWeights|mr .*");

    static final FbxOutline NONE = new FbxOutline(new byte[0]);

    private final Map<String, String> kinds = new HashMap<>();
    private final Set<String> artists = new HashSet<>();

    FbxOutline(byte[] file) {
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        boolean binary = bytes.startsWith(ModelImporter.BINARY_FBX);
        for (Matcher node = (binary ? BINARY_NODE : TEXT_NODE).matcher(bytes); node.find(); ) {
            kinds.put(utf8(node.group(1)), node.group(2));
        }
        for (Matcher property = (binary ? BINARY_PROPERTY : TEXT_PROPERTY).matcher(bytes); property.find(); ) {
            artists.add(utf8(property.group(1)));
        }
    }

    private static String utf8(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    boolean isBone(String node) {
        return "LimbNode".equals(kinds.get(node));
    }

    /** Whether the node's children are levels of detail of one thing, the finest first. */
    boolean isLodGroup(String node) {
        return "LodGroup".equals(kinds.get(node));
    }

    boolean isCurvedSurface(String node) {
        return kinds.getOrDefault(node, "").matches("(Trim)?NurbsSurface|Nurbs|Patch");
    }

    boolean isArtists(String property) {
        return artists.contains(property) && !PROGRAMS_OWN.matcher(property).matches();
    }
}

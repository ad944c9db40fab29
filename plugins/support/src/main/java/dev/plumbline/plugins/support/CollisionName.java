package dev.plumbline.plugins.support;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an artist says about a mesh by naming it, with Godot's suffixes or Unreal's prefixes.
 *
 * @param base the name without the mark
 * @param visible whether the mesh is also meant to be seen
 */
public record CollisionName(Role role, String base, boolean unreal, boolean visible) {
    // Blender numbers a copy after the suffix: Wall-col.001.
    private static final Pattern GODOT = Pattern.compile(
            "(.+)[-_$](col|colonly|convcol|convcolonly|rigid|noimp)([._]\\d+)?", Pattern.CASE_INSENSITIVE);
    private static final Pattern UNREAL = Pattern.compile("(UCX|UBX|USP|UCP)_(.+)");

    /** What the mesh becomes. */
    public enum Role {
        UNMARKED,
        MESH,
        HULL,
        RIGID,
        BOX,
        SPHERE,
        CAPSULE,
        SKIP
    }

    public static CollisionName of(String name) {
        Matcher unreal = UNREAL.matcher(name);
        if (unreal.matches()) {
            return new CollisionName(role(unreal.group(1)), unreal.group(2), true, false);
        }
        Matcher godot = GODOT.matcher(name);
        if (godot.matches()) {
            String base = godot.group(1) + Objects.requireNonNullElse(godot.group(3), "");
            String mark = godot.group(2).toLowerCase(Locale.ROOT);
            return new CollisionName(role(mark), base, false, !mark.endsWith("only") && role(mark) != Role.SKIP);
        }
        return unmarked(name);
    }

    static CollisionName unmarked(String name) {
        return new CollisionName(Role.UNMARKED, name, false, true);
    }

    private static Role role(String mark) {
        return switch (mark.toLowerCase(Locale.ROOT)) {
            case "col", "colonly" -> Role.MESH;
            case "rigid" -> Role.RIGID;
            case "noimp" -> Role.SKIP;
            case "ubx" -> Role.BOX;
            case "usp" -> Role.SPHERE;
            case "ucp" -> Role.CAPSULE;
            default -> Role.HULL;
        };
    }

    /** The names of the visible meshes that this one may be the collision of. UCX_Wall_02 is that of Wall. */
    List<String> standsFor() {
        return unreal
                ? List.of(base, base.replaceFirst("([._]\\d+){1,2}$", ""), base.replaceFirst("[._]\\d+$", ""))
                : List.of();
    }

    /** In a file with such a mark, Godot gives unmarked meshes no collision. */
    boolean isGodotCollision() {
        return !unreal && role != Role.UNMARKED && role != Role.SKIP;
    }
}

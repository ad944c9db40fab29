package dev.plumbline.plugins.mesh;

import java.util.Locale;
import java.util.regex.Pattern;

/** What fills a brush. Where its faces disagree, the later kind here counts. */
enum MapContents {
    /** A face that says nothing of its brush. A brush with no other is only for the map's compiler. */
    BLANK,
    SOLID,
    CLIP,
    MIST,
    WATER,
    SLIME,
    LAVA,
    TRIGGER,
    /** It stops monsters, bots or shots, and lets the player through. */
    OTHER_CLIP,
    HINT,
    ORIGIN;

    // The content flags of Quake 2, which Quake 3 kept.
    private static final int LAVA_FLAG = 0x8;
    private static final int SLIME_FLAG = 0x10;
    private static final int WATER_FLAG = 0x20;
    private static final int MIST_FLAG = 0x40;
    private static final int PORTAL_FLAG = 0x8000;
    private static final int PLAYER_CLIP_FLAG = 0x10000;
    private static final int MONSTER_CLIP_FLAG = 0x20000;
    private static final int ORIGIN_FLAG = 0x1000000;

    private static final Pattern HINTS =
            Pattern.compile("hint|hintskip|subtlehint|(area|cluster|anti|vis)portal|lightgrid");
    private static final Pattern OTHER_CLIPS = Pattern.compile("(monster|bot|weap|missile)_?clip|clip_mon|donotenter");
    private static final Pattern CLIPS = Pattern.compile("(player|full)?_?clip");

    /** What one face says, by its texture's name and its content flags. */
    static MapContents of(String texture, int flags) {
        String path = texture.toLowerCase(Locale.ROOT).replaceFirst("^textures/", "");
        String name = path.substring(path.lastIndexOf('/') + 1);
        // Quake marks a liquid with *, Half-Life with !, and Quake 3 by its folder.
        boolean liquid = name.startsWith("*") || name.startsWith("!") || path.startsWith("liquids/");
        if (name.equals("origin") || (flags & ORIGIN_FLAG) != 0) {
            return ORIGIN;
        } else if (HINTS.matcher(name).matches() || (flags & PORTAL_FLAG) != 0) {
            return HINT;
        } else if ((flags & LAVA_FLAG) != 0 || (liquid && name.contains("lava"))) {
            return LAVA;
        } else if ((flags & SLIME_FLAG) != 0 || (liquid && name.contains("slime"))) {
            return SLIME;
        } else if ((flags & WATER_FLAG) != 0 || liquid) {
            return WATER;
        } else if ((flags & PLAYER_CLIP_FLAG) != 0) {
            return CLIP;
        } else if ((flags & MONSTER_CLIP_FLAG) != 0 || OTHER_CLIPS.matcher(name).matches()) {
            return OTHER_CLIP;
        } else if (CLIPS.matcher(name).matches()) {
            return CLIP;
        } else if ((flags & MIST_FLAG) != 0) {
            return MIST;
        } else if (path.equals("common/trigger")) {
            return TRIGGER;
        }
        // Quake's own skip is an unseen solid.
        return path.equals("common/skip") ? BLANK : SOLID;
    }

    MapContents and(MapContents other) {
        return compareTo(other) >= 0 ? this : other;
    }

    boolean isLiquid() {
        return this == WATER || this == SLIME || this == LAVA;
    }
}

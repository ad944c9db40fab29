package dev.plumbline.debug.explore;

import dev.plumbline.core.CharacterState;
import dev.plumbline.core.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Somewhere that the character has stood: in one cell of the grid, or anywhere on a whole square of open floor. */
final class ReachedPlace {
    final Vec3 position;
    /** The cells along its side. */
    final int span;
    /** Its first cell. */
    final int column;

    final int row;
    /** Whether it was found with what moves or can be pushed out of the way. */
    final boolean loose;
    /** What it stands on, if known. */
    final AuditLevel.@Nullable Solid ground;
    /** The character as it got here, where a position alone does not give that: on an edge, or in a crevice. */
    final @Nullable CharacterState state;

    final List<PlaceLink> links = new ArrayList<>(4);
    int index;
    /** A bit for each of the eight directions in which something stopped it. */
    int walls;
    /** Whether it can stand up here. */
    boolean tall = true;
    /** For each direction in which the ground ended, a jump from the brink. */
    List<Manoeuvre> brinkJumps = List.of();

    ReachedPlace(
            AuditLevel level,
            Vec3 position,
            boolean loose,
            AuditLevel.@Nullable Solid ground,
            @Nullable CharacterState state) {
        this.position = position;
        this.loose = loose;
        this.ground = ground;
        this.state = state;
        span = 1;
        column = level.column(position);
        row = level.row(position);
    }

    /** A square of open floor. */
    ReachedPlace(AuditLevel level, int column, int row, int span, double height, boolean loose) {
        this.column = column;
        this.row = row;
        this.span = span;
        this.loose = loose;
        position = level.middle(column, row, span, height);
        ground = null;
        state = null;
    }
}

package dev.plumbline.scene.fit;

import dev.plumbline.scene.surface.Plane;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.DoubleConsumer;

/** Cuts shells until one part can stand for each piece. Pieces that the ball cannot touch are left out. */
final class Splitter {
    /** After so many cuts, a piece is only halved, which is sure to end. */
    private static final int CHOSEN_CUTS = 60;

    /** The art's own planes leave flat sides and boxes, so another cut must gain this many times as much. */
    private static final double OWN_PLANE_BONUS = 1.3;

    /** No one rule suits all art, so a shell of few pieces is also cut with these, and the best result is kept. */
    private static final double[] OTHER_BONUSES = {100, 0.7};

    private static final int FEW_PIECES = 48;

    /** More faces than this take too long to be cut several times. */
    static final int FEW_FACES = 500;

    private record Waiting(List<Polygon> faces, int cuts) {}

    private final Judge judge;

    Splitter(Judge judge) {
        this.judge = judge;
    }

    /** Stops early once it has more than so many pieces. */
    List<Piece> split(List<List<Polygon>> shells, int most, DoubleConsumer progress) {
        double total = shells.stream().mapToDouble(Piece::area).sum();
        double[] done = {0};
        List<Piece> pieces = new ArrayList<>();
        for (int i = 0; i < shells.size() && pieces.size() <= most; i++) {
            List<Piece> own = split(shells.get(i), OWN_PLANE_BONUS, most - pieces.size(), area -> {
                done[0] += area;
                progress.accept(Math.min(1, done[0] / total));
            });
            boolean worthRetrying =
                    pieces.size() + own.size() <= most && shells.get(i).size() <= FEW_FACES;
            pieces.addAll(
                    worthRetrying && own.size() > 2 && own.size() <= FEW_PIECES ? fewest(shells.get(i), own) : own);
        }
        return pieces;
    }

    private List<Piece> fewest(List<Polygon> shell, List<Piece> first) {
        List<Piece> best = new Merger(judge, first).merge(share -> {});
        for (int i = 0; i < OTHER_BONUSES.length && best.size() > 2; i++) {
            int most = first.size() * 3 / 2;
            List<Piece> other = split(shell, OTHER_BONUSES[i], most, area -> {});
            if (other.size() <= most) {
                other = new Merger(judge, other).merge(share -> {});
                best = other.size() < best.size() ? other : best;
            }
        }
        return best;
    }

    private List<Piece> split(List<Polygon> shell, double bonus, int most, DoubleConsumer finishedArea) {
        List<Piece> pieces = new ArrayList<>();
        Deque<Waiting> waiting = new ArrayDeque<>(List.of(new Waiting(shell, 0)));
        while (!waiting.isEmpty() && pieces.size() <= most) {
            Waiting next = waiting.pop();
            if (judge.isExposed(next.faces)) {
                Piece piece = judge.piece(next.faces);
                List<List<Polygon>> halves = judge.accepts(piece, List.of()) ? List.of() : cut(piece, next.cuts, bonus);
                if (halves.size() > 1) {
                    halves.forEach(half -> waiting.push(new Waiting(half, next.cuts + 1)));
                    continue;
                }
                pieces.add(piece);
            }
            finishedArea.accept(Piece.area(next.faces));
        }
        return pieces;
    }

    private List<List<Polygon>> cut(Piece piece, int cuts, double bonus) {
        if (cuts < CHOSEN_CUTS) {
            for (Plane plane : new CutChooser(judge, piece).best(4, bonus)) {
                List<List<Polygon>> halves = piece.split(plane, judge.detail / 4);
                if (halves.size() > 1) {
                    return halves;
                }
            }
        }
        return piece.split(piece.middle(), judge.detail / 4);
    }
}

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

    private record Waiting(List<Polygon> faces, int cuts) {}

    private final Judge judge;

    Splitter(Judge judge) {
        this.judge = judge;
    }

    /** Stops early once it has more than so many pieces. */
    List<Piece> split(List<List<Polygon>> shells, int most, DoubleConsumer progress) {
        double total = shells.stream().mapToDouble(Piece::area).sum();
        double done = 0;
        List<Piece> pieces = new ArrayList<>();
        Deque<Waiting> waiting = new ArrayDeque<>();
        shells.forEach(shell -> waiting.add(new Waiting(shell, 0)));
        while (!waiting.isEmpty() && pieces.size() <= most) {
            Waiting next = waiting.pop();
            if (judge.isExposed(next.faces)) {
                Piece piece = judge.piece(next.faces);
                List<List<Polygon>> halves = judge.accepts(piece, List.of()) ? List.of() : cut(piece, next.cuts);
                if (halves.size() > 1) {
                    halves.forEach(half -> waiting.push(new Waiting(half, next.cuts + 1)));
                    continue;
                }
                pieces.add(piece);
            }
            done += Piece.area(next.faces);
            progress.accept(Math.min(1, done / total));
        }
        return pieces;
    }

    private List<List<Polygon>> cut(Piece piece, int cuts) {
        if (cuts < CHOSEN_CUTS) {
            for (Plane plane : new CutChooser(judge, piece).best(4)) {
                List<List<Polygon>> halves = piece.split(plane, judge.detail / 4);
                if (halves.size() > 1) {
                    return halves;
                }
            }
        }
        return piece.split(piece.middle(), judge.detail / 4);
    }
}

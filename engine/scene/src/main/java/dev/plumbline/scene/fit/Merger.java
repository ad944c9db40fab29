package dev.plumbline.scene.fit;

import dev.plumbline.core.Bounds;
import dev.plumbline.core.Vec3;
import dev.plumbline.scene.surface.NearPairs;
import dev.plumbline.scene.surface.Polygon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes fewer pieces of many, in three ways. A piece that is within the tolerance of a neighbour is dropped. Two pieces
 * become one, those that add the least volume first. And a piece is cut up and shared out among its neighbours.
 */
final class Merger {
    private static final int NEIGHBOURS = 16;

    /** A piece is shared out among this many of its neighbours, in up to 2³ bits. */
    private static final int HEIRS = 6;

    private static final int SHARING_CUTS = 3;

    private static final class Node {
        final int number;
        Piece piece;
        List<Node> near = List.of();

        /** What took its place, or null while it stands. */
        @Nullable
        Node successor;

        Node(int number, Piece piece) {
            this.number = number;
            this.piece = piece;
        }

        Node current() {
            Node node = this;
            while (node.successor != null) {
                node = node.successor;
            }
            return node;
        }

        Hull hull() {
            return piece.hull();
        }
    }

    private record Offer(Node a, Node b, Hull around, double cost) {}

    private final Judge judge;
    private final List<Node> nodes = new ArrayList<>();
    private final Set<Long> offered = new HashSet<>();
    private final PriorityQueue<Offer> offers = new PriorityQueue<>(Comparator.comparingDouble(Offer::cost));
    private int made;

    Merger(Judge judge, List<Piece> pieces) {
        this.judge = judge;
        pieces.forEach(this::add);
    }

    List<Piece> merge(DoubleConsumer progress) {
        findNeighbours();
        dropCovered();
        mergePairs(share -> progress.accept(share / 2));
        dropCovered();
        List<Node> smallestFirst = smallestFirst();
        for (int i = 0; i < smallestFirst.size(); i++) {
            shareOut(smallestFirst.get(i).current());
            progress.accept(0.5 + 0.5 * i / smallestFirst.size());
        }
        mergePairs(share -> {});
        return nodes.stream().map(node -> node.piece).toList();
    }

    private Node add(Piece piece) {
        Node node = new Node(made++, piece);
        nodes.add(node);
        return node;
    }

    private List<Node> smallestFirst() {
        return nodes.stream()
                .filter(node -> node.successor == null)
                .sorted(Comparator.comparingDouble(node -> node.hull().volume))
                .toList();
    }

    /** Neighbours need not touch: two arms of a cross are one box. */
    private void findNeighbours() {
        nodes.removeIf(node -> node.successor != null);
        List<Bounds> boxes = new ArrayList<>();
        for (Node node : nodes) {
            Bounds box = node.hull().bounds;
            double margin = box.size().length() / 4 + judge.reach.radius() + judge.tolerance;
            boxes.add(box.expanded(new Vec3(margin, margin, margin)));
        }
        List<List<Integer>> met = NearPairs.of(boxes);
        for (int i = 0; i < nodes.size(); i++) {
            nodes.get(i).near =
                    nearest(nodes.get(i), met.get(i).stream().map(nodes::get).toList());
        }
    }

    private static List<Node> nearest(Node node, List<Node> others) {
        record Ranked(Node node, double distance) {}
        Bounds own = node.hull().bounds;
        return others.stream()
                .map(Node::current)
                .filter(other -> other != node)
                .distinct()
                .map(other -> new Ranked(
                        other,
                        Math.max(0, NearPairs.gap(own, other.hull().bounds))
                                + own.centre().distanceTo(other.hull().bounds.centre()) / 1000))
                .sorted(Comparator.comparingDouble(Ranked::distance))
                .limit(NEIGHBOURS)
                .map(Ranked::node)
                .toList();
    }

    /** Merging a stud with a floor would make a tent of the floor, so the stud is dropped first. */
    private void dropCovered() {
        for (Node node : smallestFirst()) {
            for (Node other : nearest(node, node.near)) {
                Piece trimmed = withTrim(other.piece, node.piece);
                if (trimmed != null) {
                    other.piece = trimmed;
                    node.successor = other;
                    break;
                }
            }
        }
    }

    private @Nullable Piece withTrim(Piece host, Piece small) {
        if (!judge.covers(host.hull(), small.hull().outline) || !judge.covers(host.hull(), small.trim())) {
            return null;
        }
        List<Vec3> added = Judge.both(small.hull().outline, small.trim());
        Piece trimmed = new Piece(host.faces(), host.front(), host.hull(), Judge.both(host.trim(), added));
        return judge.hullCovers(host) || judge.primitives().fit(trimmed) != null ? trimmed : null;
    }

    private void mergePairs(DoubleConsumer progress) {
        int before;
        do {
            findNeighbours();
            before = made;
            int count = nodes.size();
            for (int i = 0; i < count; i++) {
                offer(nodes.get(i));
            }
            for (int tried = 0; !offers.isEmpty(); tried++) {
                progress.accept((double) tried / (tried + offers.size()));
                take(offers.remove());
            }
        } while (made > before);
    }

    private void offer(Node node) {
        for (Node other : node.near) {
            long pair = (long) Math.max(node.number, other.number) * Integer.MAX_VALUE
                    + Math.min(node.number, other.number);
            if (offered.add(pair) && mayJoin(node.piece, other.piece)) {
                Hull around = judge.around(node.piece, other.piece);
                double added = around.volume - node.hull().volume - other.hull().volume;
                offers.add(new Offer(node, other, around, added / Piece.area(around.faces)));
            }
        }
    }

    private void take(Offer offer) {
        if (offer.a.successor == null && offer.b.successor == null) {
            Piece joined = Judge.joined(offer.a.piece, offer.b.piece, offer.around);
            if (judge.accepts(joined, List.of(offer.a.hull(), offer.b.hull()))) {
                Node node = add(joined);
                offer.a.successor = node;
                offer.b.successor = node;
                node.near = nearest(node, Judge.both(offer.a.near, offer.b.near));
                offer(node);
            }
        }
    }

    /** Tries a few points between two pieces, which turns most pairs down before a hull is built. */
    private boolean mayJoin(Piece a, Piece b) {
        return mayJoin(a.hull().corners, b.hull().corners);
    }

    /** Each corner must go to some heir, which turns most pieces down before any is cut. */
    private boolean mayShare(Node node, List<Node> heirs) {
        return node.hull().corners.stream()
                .allMatch(corner -> heirs.stream().anyMatch(heir -> mayJoin(heir.hull().corners, List.of(corner))));
    }

    private boolean mayJoin(List<Vec3> one, List<Vec3> other) {
        for (int i = 0; i < 16; i++) {
            Vec3 between = one.get(i * 37 % one.size()).lerp(other.get((i * 41 + i / 4) % other.size()), 0.5);
            if (judge.forbids(between)) {
                return false;
            }
        }
        return true;
    }

    private void shareOut(Node node) {
        List<Node> heirs = nearest(node, node.near).stream()
                .filter(other -> NearPairs.gap(node.hull().bounds, other.hull().bounds) <= judge.tolerance)
                .limit(HEIRS)
                .toList();
        Map<Node, Piece> grown = new LinkedHashMap<>();
        heirs.forEach(heir -> grown.put(heir, heir.piece));
        if (heirs.size() < 2
                || !mayShare(node, heirs)
                || !giveHalves(node.piece, grown, SHARING_CUTS)
                || !giveTrim(node.piece, grown)) {
            return;
        }
        grown.forEach((heir, piece) -> {
            if (piece.hull() != heir.hull()
                    || piece.trim().size() > heir.piece.trim().size()) {
                Node larger = add(piece);
                larger.near = Judge.both(heir.near, node.near);
                heir.successor = larger;
            }
        });
        node.successor = heirs.get(0);
    }

    private boolean giveHalves(Piece piece, Map<Node, Piece> heirs, int cuts) {
        List<List<Polygon>> halves = cuts == 0 ? List.of() : piece.split(piece.middle(), judge.detail / 4);
        if (halves.size() < 2) {
            return false;
        }
        for (List<Polygon> faces : halves) {
            Piece half = judge.piece(faces);
            if (!give(half, heirs) && !giveHalves(half, heirs, cuts - 1)) {
                return false;
            }
        }
        return true;
    }

    private boolean give(Piece bit, Map<Node, Piece> heirs) {
        for (Map.Entry<Node, Piece> heir : heirs.entrySet()) {
            Piece host = heir.getValue();
            if (NearPairs.gap(bit.hull().bounds, host.hull().bounds) <= judge.tolerance && mayJoin(host, bit)) {
                Piece joined = Judge.joined(host, bit, judge.around(host, bit));
                if (judge.hullCovers(joined) && judge.accepts(joined, List.of(host.hull(), bit.hull()))) {
                    heir.setValue(joined);
                    return true;
                }
            }
        }
        return false;
    }

    /** The trim's faces are not kept, so it can only go whole. */
    private boolean giveTrim(Piece piece, Map<Node, Piece> heirs) {
        if (piece.trim().isEmpty()) {
            return true;
        }
        for (Map.Entry<Node, Piece> heir : heirs.entrySet()) {
            Piece host = heir.getValue();
            if (judge.hullCovers(host) && judge.covers(host.hull(), piece.trim())) {
                heir.setValue(
                        new Piece(host.faces(), host.front(), host.hull(), Judge.both(host.trim(), piece.trim())));
                return true;
            }
        }
        return false;
    }
}

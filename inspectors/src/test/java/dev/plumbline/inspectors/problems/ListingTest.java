package dev.plumbline.inspectors.problems;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.core.Vec3;
import dev.plumbline.debug.audit.Finding;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ListingTest {
    private static final List<Finding> FOUND =
            List.of(found("lip", "a"), found("crack", "b"), found("lip", "c"), found("pit", "meant"));

    private static Finding found(String kind, String text) {
        return Finding.of(kind, text, Vec3.ZERO, List.of("body-" + text));
    }

    private static Listing list(String kind, String search, Set<String> muted, boolean grouped, Set<String> folded) {
        return Listing.of(
                FOUND,
                finding -> finding.text().equals("meant"),
                new Listing.Filter(kind, search, muted, false, false, grouped, folded));
    }

    private static List<String> lines(Listing listing) {
        return listing.lines().stream()
                .map(line -> line.finding() == null
                        ? line.kind() + line.count()
                        : line.finding().text())
                .toList();
    }

    @Test
    void aGroupStandsWhereItsWorstFindingDidAndFolds() {
        assertThat(lines(list("", "", Set.of(), false, Set.of()))).containsExactly("a", "b", "c");
        assertThat(lines(list("", "", Set.of(), true, Set.of()))).containsExactly("lip2", "a", "c", "crack1", "b");
        assertThat(lines(list("", "", Set.of(), true, Set.of("lip")))).containsExactly("lip2", "crack1", "b");
    }

    @Test
    void whatIsLeftOutIsCountedOnce() {
        Listing muted = list("", "", Set.of("lip", "pit"), false, Set.of());
        assertThat(lines(muted)).containsExactly("b");
        assertThat(List.of(muted.open(), muted.muted(), muted.accepted())).containsExactly(1, 2, 1);
        assertThat(list("lip", "", Set.of(), false, Set.of()).summary()).isEqualTo("3 findings, 1 filtered out.");
        assertThat(lines(list("", "BODY-c", Set.of(), false, Set.of()))).containsExactly("c");
        assertThat(list("", "", Set.of("lip", "crack"), false, Set.of()).whyEmpty())
                .contains("muted");
    }
}

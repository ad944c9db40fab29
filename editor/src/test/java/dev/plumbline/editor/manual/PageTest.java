package dev.plumbline.editor.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plumbline.editor.document.Installation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Link;
import org.junit.jupiter.api.Test;

class PageTest {
    @Test
    void everyLinkBetweenPagesLeadsToAHeadingThatTheManualCanFind() throws IOException {
        List<Page> pages = Page.readAll(Installation.find("docs/editor.md").getParent());
        assertThat(pages.stream().map(Page::title)).startsWith("Plumbline", "The editor");
        List<String> anchors = pages.stream()
                .flatMap(page -> page.sections().stream())
                .map(section -> section.file() + "#" + section.anchor())
                .toList();
        List<String> wanted = new ArrayList<>();
        for (Page page : pages) {
            page.document().accept(new AbstractVisitor() {
                @Override
                public void visit(Link link) {
                    String[] parts = link.getDestination().split("#", -1);
                    if (parts.length == 2 && !parts[0].contains(":")) {
                        Path file =
                                parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
                        wanted.add(file.normalize() + "#" + parts[1]);
                    }
                }
            });
        }
        assertThat(wanted).hasSizeGreaterThan(20);
        assertThat(wanted.stream().filter(link -> !anchors.contains(link))).isEmpty();
    }
}

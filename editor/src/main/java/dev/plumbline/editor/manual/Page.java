package dev.plumbline.editor.manual;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/** One page of the manual, with its sections in order. The first is the page's own title and what stands under it. */
record Page(Path file, Node document, List<Section> sections) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();
    private static final TextContentRenderer PLAIN = TextContentRenderer.builder()
            .extensions(List.of(TablesExtension.create()))
            .build();

    /** A heading, and all the words from it to the next. */
    record Section(Path file, String title, String words) {
        String anchor() {
            return anchorOf(title);
        }
    }

    static Page read(Path file) throws IOException {
        Node document = PARSER.parse(Files.readString(file));
        List<Section> sections = new ArrayList<>();
        String title = String.valueOf(file.getFileName());
        StringBuilder words = new StringBuilder();
        for (Node block : children(document)) {
            if (block instanceof Heading) {
                if (!words.isEmpty()) {
                    sections.add(new Section(file, title, words.toString()));
                }
                title = titleOf(block);
                words.setLength(0);
            }
            words.append(PLAIN.render(block)).append('\n');
        }
        sections.add(new Section(file, title, words.toString()));
        return new Page(file, document, sections);
    }

    /** Every page in a folder, in the order of the table of contents in the README above it, which comes first. */
    static List<Page> readAll(Path folder) throws IOException {
        Set<Path> files = new LinkedHashSet<>();
        Path readme = folder.resolveSibling("README.md");
        if (Files.exists(readme)) {
            files.add(readme);
            read(readme).document().accept(new AbstractVisitor() {
                @Override
                public void visit(Link link) {
                    Path page = readme.resolveSibling(link.getDestination().replaceAll("[#:].*", ""));
                    if (isPage(page)) {
                        // The table is last, so a page that is also mentioned earlier moves to its place in it.
                        files.remove(page);
                        files.add(page);
                    }
                }
            });
        }
        try (Stream<Path> all = Files.list(folder)) {
            all.filter(Page::isPage).sorted().forEach(files::add);
        }
        List<Page> pages = new ArrayList<>();
        for (Path file : files) {
            pages.add(read(file));
        }
        return pages;
    }

    static boolean isPage(Path file) {
        return file.toString().endsWith(".md") && Files.isRegularFile(file);
    }

    static List<Node> children(Node parent) {
        List<Node> children = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            children.add(child);
        }
        return children;
    }

    static String titleOf(Node heading) {
        return PLAIN.render(heading).replace("\"", "").strip();
    }

    /** What a link to a heading has after its {@code #}, by GitHub's rule. */
    static String anchorOf(String title) {
        return title.toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N} _-]", "")
                .replace(' ', '-');
    }

    String title() {
        return sections.get(0).title();
    }
}

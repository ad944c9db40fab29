package dev.plumbline.editor.cli;

import dev.plumbline.debug.CheckResult;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** The results of checks as the JUnit XML that CI servers read: a suite for each file, and a case for each check. */
final class JunitReport {
    private final XMLStreamWriter xml;

    /** A file's results, or why it could not be read. */
    record Suite(
            String file,
            List<CheckResult> results,
            @Nullable String error,
            double seconds) {
        long failures() {
            return results.stream().filter(result -> !result.passed()).count();
        }

        long errors() {
            return error == null ? 0 : 1;
        }
    }

    private JunitReport(XMLStreamWriter xml) {
        this.xml = xml;
    }

    static void write(List<Suite> suites, OutputStream out) throws IOException {
        try {
            new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8")).write(suites);
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getMessage(), e);
        }
    }

    private void write(List<Suite> suites) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open(0, "testsuites", "name", "plumbline");
        totals(suites);
        for (Suite suite : suites) {
            open(1, "testsuite", "name", suite.file);
            totals(List.of(suite));
            for (CheckResult result : suite.results) {
                testCase(suite, result.check().name(), "failure", result.passed() ? null : result.text());
            }
            if (suite.error != null) {
                testCase(suite, "the file can be read", "error", suite.error);
            }
            close(1);
        }
        close(0);
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void totals(List<Suite> suites) throws XMLStreamException {
        long errors = suites.stream().mapToLong(Suite::errors).sum();
        xml.writeAttribute(
                "tests",
                Long.toString(errors
                        + suites.stream()
                                .mapToLong(suite -> suite.results.size())
                                .sum()));
        xml.writeAttribute(
                "failures",
                Long.toString(suites.stream().mapToLong(Suite::failures).sum()));
        xml.writeAttribute("errors", Long.toString(errors));
        xml.writeAttribute(
                "time",
                String.format(
                        Locale.ROOT,
                        "%.3f",
                        suites.stream().mapToDouble(Suite::seconds).sum()));
    }

    private void testCase(Suite suite, String name, String faultKind, @Nullable String fault)
            throws XMLStreamException {
        open(2, "testcase", "name", name);
        xml.writeAttribute("classname", legal(suite.file));
        if (fault == null) {
            xml.writeEndElement();
            return;
        }
        open(3, faultKind, "message", fault.lines().findFirst().orElse(""));
        xml.writeCharacters(legal(fault));
        xml.writeEndElement();
        close(2);
    }

    private void open(int depth, String element, String key, String value) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
        xml.writeAttribute(key, legal(value));
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    /** XML 1.0 cannot hold some characters even when escaped, so they are spelt out as JSON does. */
    private static String legal(String text) {
        StringBuilder legal = new StringBuilder();
        text.codePoints().forEach(c -> {
            if ((c < ' ' && c != '\n' && c != '\t')
                    || Character.getType(c) == Character.SURROGATE
                    || c == 0xFFFE
                    || c == 0xFFFF) {
                legal.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                legal.appendCodePoint(c);
            }
        });
        return legal.toString();
    }
}

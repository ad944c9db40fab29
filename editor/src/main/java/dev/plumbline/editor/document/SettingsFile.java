package dev.plumbline.editor.document;

import dev.plumbline.scene.io.AtomicFile;
import dev.plumbline.scene.io.FileErrors;
import dev.plumbline.scene.io.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.configuration2.PropertiesConfiguration;
import org.apache.commons.configuration2.PropertiesConfiguration.JupIOFactory;
import org.apache.commons.configuration2.PropertiesConfiguration.JupPropertiesReader;
import org.apache.commons.configuration2.ex.ConfigurationException;

/** A Java properties file whose keys have no letter case. A write keeps its comments and the keys of other releases. */
final class SettingsFile {
    private static final int MOST_BYTES = 1 << 20;

    /** @param line from 1 */
    record Entry(String value, int line) {}

    /** The last line of each key. */
    final Map<String, Entry> entries = new LinkedHashMap<>();

    /** Why a line cannot be read, by its number. */
    final Map<Integer, String> mistakes = new LinkedHashMap<>();

    private final PropertiesConfiguration properties = new PropertiesConfiguration();

    SettingsFile() {
        properties.setIncludesAllowed(false);
        properties.setIOFactory(new JupIOFactory(false) {
            @Override
            public JupPropertiesReader createPropertiesReader(Reader in) {
                return new NumberingReader(in);
            }
        });
    }

    /** A file that is not there has no settings. */
    static SettingsFile read(Path file) throws IOException {
        SettingsFile settings = new SettingsFile();
        try (InputStream in = Files.exists(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException("it is over the limit of 1 MB");
            }
            settings.properties.read(TextFiles.decode(bytes));
            return settings;
        } catch (IOException e) {
            throw FileErrors.unreadable(file, e);
        } catch (ConfigurationException e) {
            throw FileErrors.unreadable(file, new IOException(e.getMessage(), e));
        }
    }

    /** Writes it with these values in the places of the old ones, or else at the end. An empty value drops its key. */
    void write(Path file, Map<String, String> changes) throws IOException {
        changes.forEach((key, value) -> {
            // A comment would go with its key.
            if (value.isEmpty() && properties.getLayout().getComment(key) == null) {
                properties.clearProperty(key);
            } else {
                properties.setProperty(key, value);
                properties.getLayout().setSeparator(key, "=");
            }
        });
        StringWriter text = new StringWriter();
        try {
            properties.write(text);
        } catch (ConfigurationException e) {
            throw FileErrors.unwritable(file, new IOException(e.getMessage(), e));
        }
        AtomicFile.write(file, out -> out.write(text.toString().getBytes(StandardCharsets.UTF_8)));
    }

    /** Notes each setting's line, and lets a bad escape cost only that line. */
    private final class NumberingReader extends JupPropertiesReader {
        NumberingReader(Reader in) {
            super(in);
        }

        @Override
        protected void parseProperty(String line) {
            try {
                super.parseProperty(line.stripLeading());
                entries.put(getPropertyName(), new Entry(getPropertyValue(), getLineNumber()));
            } catch (RuntimeException escape) {
                mistakes.put(getLineNumber(), "a backslash must be written twice");
                super.parseProperty(line.stripLeading().replace("\\", "\\\\"));
            }
        }

        @Override
        public String getPropertyName() {
            return super.getPropertyName().toLowerCase(Locale.ROOT);
        }
    }
}

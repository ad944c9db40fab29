package dev.plumbline.editor.art;

import com.twelvemonkeys.imageio.plugins.webp.WebPImageReaderSpi;
import dev.plumbline.scene.art.Material;
import dev.plumbline.scene.art.Texture;
import dev.plumbline.scene.io.FileErrors;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Decodes textures, each once, and bakes into them what JavaFX's materials cannot do. Any thread may call it. */
final class Textures {
    /** Stands in for a texture that cannot be read. */
    static final Pixels MISSING = Pixels.of(256, 256, (x, y) -> (x / 16 + y / 16) % 2 == 0 ? 0xFFE040C0 : 0xFF602858);

    private static final int MAX_SIDE = 8192;

    /** Of all that one body shows. A plain picture of the largest size is a few kilobytes, and takes seconds to decode. */
    private static final long MAX_PIXELS = 16L * MAX_SIDE * MAX_SIDE;

    /** A longer side is drawn at this many pixels or fewer, since a level has dozens of textures. */
    private static final int DRAWN_SIDE = 2048;

    /** JavaFX always smooths, so a picture whose pixels should show is enlarged to about this first. */
    private static final int PIXELATED_SIDE = 512;

    /** A texture outlives its document in the cache of models, and its pixels, which are far larger, must not. */
    private static final Map<Texture, Map<Baking, WeakReference<Pixels>>> BAKED =
            Collections.synchronizedMap(new WeakHashMap<>());

    private record Baking(Material.Alpha alpha, double cutoff, boolean mirrorsX, boolean mirrorsY, boolean pixelated) {
        static Baking of(Material material, Material.ColourMap map) {
            return new Baking(
                    material.alpha(),
                    material.alpha() == Material.Alpha.MASK ? material.cutoff() / material.opacity() : 0,
                    map.wrapU() == Material.Wrap.MIRROR,
                    map.wrapV() == Material.Wrap.MIRROR,
                    map.pixelated());
        }
    }

    private Textures() {}

    /** Whether the materials' textures pass the limit together, by their headers. One counts once for each way that it is baked. */
    static boolean areTooMany(List<Material> materials) {
        Set<Map.Entry<Texture, Baking>> uses = new HashSet<>();
        for (Material material : materials) {
            Material.ColourMap map = material.map();
            if (map != null && map.texture() != null) {
                uses.add(Map.entry(map.texture(), Baking.of(material, map)));
            }
        }
        return (long) uses.size() * MAX_SIDE * MAX_SIDE > MAX_PIXELS
                && uses.stream().mapToLong(use -> pixels(use.getKey())).sum() > MAX_PIXELS;
    }

    /** 0 for one that will not be decoded. */
    private static long pixels(Texture texture) {
        ImageReader reader = readerOf(texture);
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(texture.bytes()))) {
            reader.setInput(in, true, true);
            return fits(reader) ? (long) reader.getWidth(0) * reader.getHeight(0) : 0;
        } catch (IOException | RuntimeException damaged) {
            return 0;
        } finally {
            reader.dispose();
        }
    }

    private static ImageReader readerOf(Texture texture) {
        return texture.format() == Texture.Format.WEBP
                ? new WebPImageReaderSpi().createReaderInstance(null)
                : ImageIO.getImageReadersByMIMEType(texture.format().mediaType).next();
    }

    private static boolean fits(ImageReader reader) throws IOException {
        return Math.max(reader.getWidth(0), reader.getHeight(0)) <= MAX_SIDE;
    }

    /** A mirrored axis has the picture and its mirror image side by side, so its coordinates must be halved. */
    static Pixels of(Material material, Material.ColourMap map, Texture texture) throws IOException {
        Baking baking = Baking.of(material, map);
        Map<Baking, WeakReference<Pixels>> known = BAKED.computeIfAbsent(texture, key -> new HashMap<>());
        synchronized (known) {
            WeakReference<Pixels> held = known.get(baking);
            Pixels pixels = held == null ? null : held.get();
            if (pixels == null) {
                pixels = baked(decoded(texture), baking);
                known.put(baking, new WeakReference<>(pixels));
            }
            return pixels;
        }
    }

    private static Pixels baked(Pixels source, Baking baking) {
        int zoom = baking.pixelated ? Math.max(1, PIXELATED_SIDE / Math.max(source.width(), source.height())) : 1;
        int width = zoom * source.width();
        int height = zoom * source.height();
        return Pixels.of(baking.mirrorsX ? 2 * width : width, baking.mirrorsY ? 2 * height : height, (x, y) -> {
            int colour = source.at(Math.min(x, 2 * width - 1 - x) / zoom, Math.min(y, 2 * height - 1 - y) / zoom);
            return switch (baking.alpha) {
                case OPAQUE -> colour | 0xFF000000;
                case MASK -> (colour >>> 24) >= 255 * baking.cutoff ? colour | 0xFF000000 : 0;
                case BLEND -> colour;
            };
        });
    }

    /** The message of an exception is the cause, in words that follow the texture's name. */
    private static Pixels decoded(Texture texture) throws IOException {
        ImageReader reader = readerOf(texture);
        // The JPEG decoder only warns of a file that is cut short, and makes up the rest.
        boolean[] cutShort = {false};
        reader.addIIOReadWarningListener((source, warning) -> cutShort[0] |= warning.contains("Truncated"));
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(texture.bytes()))) {
            reader.setInput(in, true, true);
            if (fits(reader)) {
                BufferedImage image = reader.read(0);
                if (cutShort[0]) {
                    throw new IOException("it is cut short");
                }
                return shrunk(image);
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            // The PNG decoder wraps whatever it catches.
            if (e instanceof OutOfMemoryError || e.getCause() instanceof OutOfMemoryError) {
                throw new IOException(FileErrors.needsMoreMemory(), e);
            }
            throw new IOException("is damaged: " + Objects.requireNonNullElse(e.getMessage(), "it is cut short"), e);
        } finally {
            reader.dispose();
        }
        throw new IOException("is wider or higher than the limit of 8,192 pixels");
    }

    /** Each pixel is the mean of a square of the image's. */
    private static Pixels shrunk(BufferedImage image) {
        int step = (Math.max(image.getWidth(), image.getHeight()) + DRAWN_SIDE - 1) / DRAWN_SIDE;
        int across = Math.min(step, image.getWidth());
        int down = Math.min(step, image.getHeight());
        int width = image.getWidth() / across;
        int height = image.getHeight() / down;
        int[] argb = new int[width * height];
        for (int y = 0; y < height; y++) {
            int[] band = rows(image, y * down, down);
            for (int x = 0; x < width; x++) {
                for (int shift = 0; shift < 32; shift += 8) {
                    int sum = 0;
                    for (int i = 0; i < across * down; i++) {
                        sum += band[i / across * image.getWidth() + x * across + i % across] >> shift & 0xFF;
                    }
                    argb[y * width + x] |= (sum / (across * down)) << shift;
                }
            }
        }
        return new Pixels(width, height, argb);
    }

    /** Java takes a grey picture's values for linear light and brightens them, so those are read as they are. */
    private static int[] rows(BufferedImage image, int top, int count) {
        int width = image.getWidth();
        int[] band = image.getRGB(0, top, width, count, null, 0, width);
        if (image.getColorModel().getNumColorComponents() == 1) {
            int most = (1 << image.getColorModel().getComponentSize(0)) - 1;
            for (int i = 0; i < band.length; i++) {
                int grey = 255 * image.getRaster().getSample(i % width, top + i / width, 0) / most;
                band[i] = (band[i] & 0xFF000000) | grey * 0x010101;
            }
        }
        return band;
    }
}

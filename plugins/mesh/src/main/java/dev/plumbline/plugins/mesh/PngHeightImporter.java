package dev.plumbline.plugins.mesh;

import dev.plumbline.plugins.support.ModelFile;
import dev.plumbline.plugins.support.NamedFormat;
import dev.plumbline.scene.Scene;
import dev.plumbline.scene.format.FormatOption;
import dev.plumbline.scene.format.Importer;
import dev.plumbline.scene.format.Transfer;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** Imports a PNG as a height field. Its numbers are taken as they are stored, with no gamma or colour profile. */
public final class PngHeightImporter extends NamedFormat implements Importer {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final FormatOption CHANNEL =
            FormatOption.choice("channel", "The channel that holds the heights", "grey", "red", "green", "blue");

    public PngHeightImporter() {
        super("png", "PNG height map", List.of("png"), HeightMaps.options(CHANNEL));
    }

    @Override
    public Scene read(Transfer transfer) throws IOException {
        BufferedImage image = decode(transfer);
        Raster raster = image.getRaster();
        ColorModel model = image.getColorModel();
        int channel = CHANNEL.choices().indexOf(transfer.option(CHANNEL.name())) - 1;
        int bits = model instanceof IndexColorModel ? 8 : model.getComponentSize(0);
        int[] pixel = new int[4];
        return HeightMaps.scene(
                image.getWidth(),
                image.getHeight(),
                (1 << bits) - 1,
                (column, row) -> {
                    readPixel(raster, model, column, row, pixel);
                    if (pixel[3] == 0) {
                        return Double.NaN;
                    } else if (channel < 0 && (pixel[0] != pixel[1] || pixel[0] != pixel[2])) {
                        throw transfer.error(
                                0,
                                "the pixel at x = " + column + ", y = " + row + " is not grey; if one channel holds"
                                        + " the heights, set the option channel to red, green or blue");
                    }
                    return pixel[Math.max(0, channel)];
                },
                transfer);
    }

    /** Writes red, green, blue and alpha. */
    private static void readPixel(Raster raster, ColorModel model, int x, int y, int[] pixel) {
        if (model instanceof IndexColorModel palette) {
            palette.getComponents(raster.getSample(x, y, 0), pixel, 0);
        } else {
            for (int i = 0; i < 3; i++) {
                pixel[i] = raster.getSample(x, y, model.getNumColorComponents() == 1 ? 0 : i);
            }
        }
        if (!model.hasAlpha()) {
            pixel[3] = 1;
        } else if (!(model instanceof IndexColorModel)) {
            pixel[3] = raster.getSample(x, y, model.getNumColorComponents());
        }
    }

    private static BufferedImage decode(Transfer transfer) throws IOException {
        if (!Arrays.equals(ModelFile.head(transfer, SIGNATURE.length), SIGNATURE)) {
            throw transfer.error(0, "it does not begin as a PNG does");
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new FileImageInputStream(transfer.file().toFile())) {
            reader.setInput(in, true, true);
            HeightMaps.requireSize(reader.getWidth(0), reader.getHeight(0), transfer);
            return reader.read(0);
        } catch (IIOException e) {
            if (e.getCause() instanceof OutOfMemoryError tooLarge) {
                throw tooLarge;
            }
            throw transfer.error(0, "the PNG is damaged or cut short: " + e.getMessage());
        } finally {
            reader.dispose();
        }
    }
}

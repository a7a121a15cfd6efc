package dev.emberline.tools.export;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a GIF that repeats for ever. All frames share one palette, so that no colour flickers. */
final class Gif {
    /** Delays are in hundredths of a second, and browsers turn one below 2 into 10. */
    static final int FASTEST = 50;

    private Gif() {}

    static void write(FrameSource source, MarkedOutput stream) throws IOException {
        ColorHistogram histogram = new ColorHistogram();
        source.play(Progress.Phase.CHOOSING_COLORS, argb -> argb, (frame, argb) -> histogram.add(argb));
        GifPalette palette = GifPalette.of(histogram, source);
        IndexColorModel model = new IndexColorModel(
                8, GifPalette.SIZE, palette.colors(), 0, false, palette.clearIndex(), DataBuffer.TYPE_BYTE);
        BufferedImage image =
                new BufferedImage(source.width(), source.height(), BufferedImage.TYPE_BYTE_INDEXED, model);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ImageWriteParam param = writer.getDefaultWriteParam();
        param.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(stream)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            source.play(Progress.Phase.DRAWING, argb -> palette.indices(argb, source.width()), (frame, indices) -> {
                image.getRaster().setDataElements(0, 0, source.width(), source.height(), indices);
                IIOMetadata metadata =
                        writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), param);
                metadata.setFromTree(
                        metadata.getNativeMetadataFormatName(), describe(metadata, frame, source.fps(), palette));
                writer.writeToSequence(new IIOImage(image, null, metadata), param);
                out.flush();
            });
            // A comment extension of one block, and the trailer, which is all that ending the sequence would write.
            stream.end("!\u00FE" + (char) ExportMark.LENGTH, "\0;");
        } finally {
            writer.dispose();
        }
    }

    private static IIOMetadataNode describe(IIOMetadata metadata, int frame, double fps, GifPalette palette) {
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        // ImageIO silently drops a tree that has no descriptor. The rest of its default tree would force a stock
        // palette.
        IIOMetadataNode stock = (IIOMetadataNode) metadata.getAsTree(root.getNodeName());
        root.appendChild(stock.getElementsByTagName("ImageDescriptor").item(0));
        boolean clear = palette.clearIndex() >= 0;
        // Rounding each frame's start, and not its length, keeps the speed: 30 a second are 3, 4, 3.
        long delay = Math.round(100 * (frame + 1) / fps) - Math.round(100 * frame / fps);
        child(
                root,
                "GraphicControlExtension",
                Map.of(
                        "disposalMethod",
                        clear ? "restoreToBackgroundColor" : "doNotDispose",
                        "userInputFlag",
                        "FALSE",
                        "transparentColorFlag",
                        clear ? "TRUE" : "FALSE",
                        "transparentColorIndex",
                        "0",
                        "delayTime",
                        Long.toString(delay)));
        if (frame == 0) {
            IIOMetadataNode extensions = child(root, "ApplicationExtensions", Map.of());
            // Sub-block 1 holds the number of repeats, where 0 is for ever.
            child(extensions, "ApplicationExtension", Map.of("applicationID", "NETSCAPE", "authenticationCode", "2.0"))
                    .setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name, Map<String, String> attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        attributes.forEach(node::setAttribute);
        parent.appendChild(node);
        return node;
    }
}

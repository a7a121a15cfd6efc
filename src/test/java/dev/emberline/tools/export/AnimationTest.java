package dev.emberline.tools.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ar.com.hjg.pngj.ChunkReader;
import ar.com.hjg.pngj.ChunkSeqReader;
import ar.com.hjg.pngj.chunks.ChunkRaw;
import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.InflaterInputStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest extends Exports {
    private record GifFrame(Decoded picture, IIOMetadataNode metadata) {
        IIOMetadataNode node(String name) {
            return (IIOMetadataNode) metadata.getElementsByTagName(name).item(0);
        }

        String control(String attribute) {
            return node("GraphicControlExtension").getAttribute(attribute);
        }
    }

    private List<GifFrame> gif(Effect effect, String settings) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(
                export(effect, "format: 'gif', " + settings, "a.gif").toFile())) {
            reader.setInput(in);
            List<GifFrame> frames = new ArrayList<>();
            for (int i = 0; i < reader.getNumImages(true); i++) {
                frames.add(new GifFrame(new Decoded(reader.read(i)), (IIOMetadataNode)
                        reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0")));
            }
            return frames;
        }
    }

    @Test
    void aGifsDelaysAddUpToItsLengthAndItRepeats() throws IOException {
        List<GifFrame> frames = gif(Effects.of(RISER), "fps: 30");
        List<Integer> delays = frames.stream()
                .map(frame -> Integer.parseInt(frame.control("delayTime")))
                .toList();
        assertThat(delays).hasSize(30).containsOnly(3, 4);
        assertThat(delays.stream().mapToInt(delay -> delay).sum()).isEqualTo(100);
        assertThat((byte[]) frames.get(0).node("ApplicationExtension").getUserObject())
                .containsExactly(1, 0, 0);
        assertThatThrownBy(() -> gif(Effects.of(RISER), "fps: 60"))
                .hasMessageEndingWith("use 50 or fewer, or an animated PNG");
    }

    @ParameterizedTest
    @CsvSource({"campfire, true", "portal, false"})
    void aGifsPaletteSuitsItsEffect(String name, boolean dither) throws IOException {
        String settings = "width: 96, height: 96, fps: 3";
        List<GifFrame> frames = gif(gallery(name), settings + ", dither: " + dither);
        List<Decoded> exact = frames(gallery(name), settings + ", background: 'stage'");
        assertThat(frames).hasSameSizeAs(exact);
        for (int i = 0; i < frames.size(); i++) {
            // A fixed palette of 6 × 7 × 6 colours is off by about 12.
            assertThat(frames.get(i).picture().distanceTo(exact.get(i))).isLessThan(1.5);
            assertThat(frames.get(i).picture().at(0, 0)).isEqualTo(exact.get(i).at(0, 0));
        }
    }

    @Test
    void aColourOfOneFrameAloneIsKept() throws IOException {
        Effect flash = Effects.of(
                RISER,
                "main: {looping: false, startDelay: 0.45, startLifetime: 0.1, startSpeed: 0, startColor: '#12e034'}, renderer: {texture: 'builtin:square'}, "
                        + Effects.ONE);
        assertThat(gif(flash, "fps: 10, worldHeight: 4").get(5).picture().at(16, 16))
                .isEqualTo(0xFF12E034);
    }

    @Test
    void aTransparentGifClearsEachFrameAndDithersItsAlpha() throws IOException {
        GifFrame frame = gif(square("#ff800040", "alpha"), "frames: 1, worldHeight: 2, background: 'transparent'")
                .get(0);
        assertThat(frame.control("disposalMethod")).isEqualTo("restoreToBackgroundColor");
        assertThat(frame.picture().rgba(0, 0)[3]).isZero();
        assertThat(IntStream.of(frame.picture().part(12, 12, 8, 8).argb).filter(pixel -> pixel >>> 24 > 0))
                .hasSize(16)
                .containsOnly(0xFFFF8000);
    }

    /** PNGJ takes the file apart, and checks each chunk's checksum. */
    private static List<ChunkRaw> chunks(Path file) {
        List<ChunkRaw> chunks = new ArrayList<>();
        new ChunkSeqReader() {
            @Override
            protected void postProcessChunk(ChunkReader reader) {
                super.postProcessChunk(reader);
                chunks.add(reader.getChunkRaw());
            }
        }.feedFromFile(file.toFile());
        return chunks;
    }

    @ParameterizedTest
    @CsvSource({"30, 1, 30", "12.5, 2, 25", "0.5, 2, 1"})
    void anAnimatedPngHoldsEveryFrameWithItsAlphaAndAnExactDelay(double fps, short seconds, short count)
            throws IOException {
        String settings = "frames: 3, fps: " + fps;
        Path file = export(gallery("campfire"), "format: 'apng', " + settings, "a.apng");
        List<Decoded> exact = frames(gallery("campfire"), settings);
        List<ChunkRaw> chunks = chunks(file);
        assertThat(chunks)
                .extracting(chunk -> chunk.id)
                .containsExactly("IHDR", "acTL", "fcTL", "IDAT", "fcTL", "fdAT", "fcTL", "fdAT", "tEXt", "IEND");
        assertThat(chunks.get(1).data).containsExactly(0, 0, 0, 3, 0, 0, 0, 0);
        assertThat(Stream.of(2, 4, 5, 6, 7)
                        .map(at -> ByteBuffer.wrap(chunks.get(at).data).getInt()))
                .containsExactly(0, 1, 2, 3, 4);
        assertThat(Decoded.png(file).hash()).isEqualTo(exact.get(0).hash());
        for (int frame = 1; frame < 3; frame++) {
            ByteBuffer control = ByteBuffer.wrap(chunks.get(2 + 2 * frame).data);
            assertThat(List.of(
                            control.getInt(4),
                            control.getInt(8),
                            control.getLong(12),
                            control.getShort(20),
                            control.getShort(22),
                            control.getShort(24)))
                    .containsExactly(32, 32, 0L, seconds, count, (short) 0);
            byte[] data = chunks.get(3 + 2 * frame).data;
            ChunkRaw pixels = new ChunkRaw(data.length - 4, "IDAT", false);
            pixels.data = Arrays.copyOfRange(data, 4, data.length);
            // Unlike the other two readers, this one checks the zlib stream's end and checksum.
            assertThat(new InflaterInputStream(new ByteArrayInputStream(pixels.data)).readAllBytes())
                    .hasSize(32 * (1 + 4 * 32));
            ByteArrayOutputStream still = new ByteArrayOutputStream();
            still.write(Files.readAllBytes(file), 0, 8);
            Stream.of(chunks.get(0), pixels, chunks.get(9)).forEach(chunk -> chunk.writeChunk(still));
            assertThat(Decoded.png(still.toByteArray()).hash())
                    .isEqualTo(exact.get(frame).hash());
        }
    }
}

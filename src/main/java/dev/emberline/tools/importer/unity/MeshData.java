package dev.emberline.tools.importer.unity;

import dev.emberline.core.mesh.Model;
import dev.emberline.math.Vec2;
import dev.emberline.math.Vec3;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Decodes a Mesh object, whose vertices are packed into up to four streams of interleaved channels. */
final class MeshData {
    /** The bytes of a number, by its format: a float, a half, and then bytes and shorts. */
    private static final int[] BYTES = {4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};

    private static final int STREAM_ALIGNMENT = 16;

    /** Files before 2018 have at most this many channels, and the tangent last. */
    private static final int OLD_CHANNELS = 8;

    private final List<YamlNode> channels;
    private final ByteBuffer bytes;
    private final int count;

    private MeshData(YamlNode vertices) {
        channels = vertices.get("m_Channels").children();
        bytes = hex(vertices.get("_typelessdata"));
        count = vertices.whole("m_VertexCount", 0);
    }

    static UnityMesh read(YamlNode body) throws IOException {
        if (body.flag("m_MeshCompression")) {
            throw new IOException("it is compressed; set its Mesh Compression to Off");
        }
        try {
            MeshData data = new MeshData(body.get("m_VertexData"));
            if (data.count > Model.MOST_VERTICES) {
                throw new IOException("it has more than the limit of " + Model.MOST_VERTICES + " vertices");
            }
            UnityMesh mesh = new UnityMesh().named(body.get("m_Name").text());
            int color = data.channels.size() <= OLD_CHANNELS ? 2 : 3;
            data.channel(0, 3).forEach(each -> mesh.positions.add(new Vec3(each[0], each[1], each[2])));
            data.channel(1, 3).forEach(each -> mesh.normals.add(new Vec3(each[0], each[1], each[2])));
            data.channel(color, 4).forEach(each -> DoubleStream.of(each).forEach(mesh.colors::add));
            data.channel(color + 1, 2).forEach(each -> mesh.uvs.add(new Vec2(each[0], each[1])));
            ByteBuffer indices = hex(body.get("m_IndexBuffer"));
            boolean wide = body.flag("m_IndexFormat");
            while (indices.hasRemaining()) {
                mesh.triangles.add(wide ? indices.getInt() : indices.getChar());
            }
            return mesh;
        } catch (IndexOutOfBoundsException | BufferUnderflowException | IllegalArgumentException damaged) {
            throw new IOException("its vertices are damaged", damaged);
        }
    }

    private static ByteBuffer hex(YamlNode node) {
        return ByteBuffer.wrap(HexFormat.of().parseHex(node.text())).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The first numbers of a channel for each vertex, or nothing if the mesh lacks it. */
    private List<double[]> channel(int index, int numbers) {
        YamlNode channel = channels.get(index);
        if (dimension(channel) == 0) {
            return List.of();
        }
        int stream = Objects.checkIndex(channel.whole("stream", 0), 4),
                format = channel.whole("format", 0),
                stride = stride(stream);
        int start = channel.whole("offset", 0)
                + IntStream.range(0, stream)
                        .map(before -> -Math.floorDiv(-count * stride(before), STREAM_ALIGNMENT) * STREAM_ALIGNMENT)
                        .sum();
        return IntStream.range(0, count)
                .mapToObj(vertex -> IntStream.range(0, numbers)
                        .mapToDouble(part -> number(start + vertex * stride + part * BYTES[format], format))
                        .toArray())
                .toList();
    }

    /** The upper bits hold flags. Old files call a packed colour one number. */
    private static int dimension(YamlNode channel) {
        int dimension = channel.whole("dimension", 0) & 0xF;
        return dimension == 1 && channel.whole("format", 0) == 2 ? 4 : dimension;
    }

    private int stride(int stream) {
        return channels.stream()
                .filter(channel -> channel.whole("stream", 0) == stream)
                .mapToInt(channel -> dimension(channel) * BYTES[channel.whole("format", 0)])
                .sum();
    }

    private double number(int at, int format) {
        if (format == 1) {
            // A half's bits are a float's, with an exponent that is biased by 112 less.
            int half = bytes.getShort(at);
            return Float.intBitsToFloat((half & 0x8000) << 16 | (half & 0x7FFF) << 13) * 0x1p112;
        }
        return switch (BYTES[format]) {
            case 4 -> bytes.getFloat(at);
            case 2 -> bytes.getChar(at) / 65535.0;
            default -> (bytes.get(at) & 0xFF) / 255.0;
        };
    }
}

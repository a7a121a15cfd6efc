package dev.emberline.tools.importer.unity;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Works out the ids that Unity gives the meshes of a model. */
final class MeshIds {
    private static final long P1 = 0x9E3779B185EBCA87L,
            P2 = 0xC2B2AE3D27D4EB4FL,
            P3 = 0x165667B19E3779F9L,
            P4 = 0x85EBCA77C2B2AE63L,
            P5 = 0x27D4EB2F165667C5L;

    private MeshIds() {}

    /** Whether an id is that of a mesh's name, by a table in the model's import settings or else by the name's hash. */
    static boolean names(long id, String name, YamlNode settings) {
        return settings.get("fileIDToRecycleName").get(Long.toString(id)).text().equals(name)
                || settings.get("internalIDToNameTable").children().stream()
                        .anyMatch(row -> row.get("first")
                                                .get(Integer.toString(UnityFile.MESH))
                                                .bits()
                                        == id
                                && row.get("second").text().equals(name))
                || xxHash64(("Type:Mesh->" + name + "0").getBytes(StandardCharsets.UTF_8)) == id;
    }

    private static long xxHash64(byte[] text) {
        ByteBuffer in = ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN);
        long hash = P5;
        if (text.length >= 32) {
            long[] lanes = {Long.sum(P1, P2), P2, 0, -P1};
            while (in.remaining() >= 32) {
                Arrays.setAll(lanes, lane -> round(lanes[lane], in.getLong()));
            }
            hash = Long.rotateLeft(lanes[0], 1)
                    + Long.rotateLeft(lanes[1], 7)
                    + Long.rotateLeft(lanes[2], 12)
                    + Long.rotateLeft(lanes[3], 18);
            for (long lane : lanes) {
                hash = (hash ^ round(0, lane)) * P1 + P4;
            }
        }
        hash += text.length;
        while (in.remaining() >= 8) {
            hash = Long.rotateLeft(hash ^ round(0, in.getLong()), 27) * P1 + P4;
        }
        if (in.remaining() >= 4) {
            hash = Long.rotateLeft(hash ^ (Integer.toUnsignedLong(in.getInt()) * P1), 23) * P2 + P3;
        }
        while (in.hasRemaining()) {
            hash = Long.rotateLeft(hash ^ (Byte.toUnsignedLong(in.get()) * P5), 11) * P1;
        }
        hash = (hash ^ (hash >>> 33)) * P2;
        hash = (hash ^ (hash >>> 29)) * P3;
        return hash ^ (hash >>> 32);
    }

    private static long round(long lane, long input) {
        return Long.rotateLeft(lane + input * P2, 31) * P1;
    }
}

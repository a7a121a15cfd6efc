package dev.emberline.tools.importer.model;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.emberline.jvm.FileNames;
import dev.emberline.jvm.LfsPointer;
import dev.emberline.jvm.Message;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;

/** Writes a glTF file out plainly, with its buffers in it. Assimp knows neither byte-order marks nor the escapes of a URI. */
final class GltfText {
    private static final ObjectMapper JSON = new ObjectMapper();

    private GltfText() {}

    static byte[] plain(Path file) throws IOException {
        JsonNode root = parse(Files.readAllBytes(file));
        long size = Files.size(file);
        for (JsonNode buffer : root.path("buffers")) {
            String uri = buffer.path("uri").asText("data:");
            if (!uri.startsWith("data:") && buffer instanceof ObjectNode members) {
                Path data = find(file, uri);
                size += Files.size(data);
                ModelFile.requireSmall(size);
                members.put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(Files.readAllBytes(data)));
            }
        }
        return JSON.writeValueAsBytes(root);
    }

    private static JsonNode parse(byte[] bytes) throws IOException {
        try {
            return JSON.readTree(bytes);
        } catch (JsonProcessingException broken) {
            JsonLocation place = broken.getLocation();
            throw new IOException(
                    "is not a valid model: "
                            + (place == null
                                    ? ""
                                    : "line " + place.getLineNr() + ", column " + place.getColumnNr() + ": ")
                            + "the JSON is damaged or cut short",
                    broken);
        }
    }

    private static Path find(Path file, String uri) throws IOException {
        // A plus, and a per cent sign that starts no escape, stand for themselves.
        String name = URLDecoder.decode(
                uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), StandardCharsets.UTF_8);
        Path data = FileNames.beside(file, name);
        if (!Files.isRegularFile(data)) {
            throw new IOException("its buffer " + Message.of(data) + " is missing");
        }
        if (LfsPointer.isOne(data)) {
            throw new IOException("its buffer " + Message.of(data, " ", LfsPointer.CAUSE));
        }
        return data;
    }
}

package dev.emberline.tools.export;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.emberline.core.math.Numbers;
import dev.emberline.math.Vec2;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The files that tell engines where a sheet's frames are.
 *
 * @param repeats whether the effect is a looping one
 */
record SheetMetadata(FrameSource source, SheetLayout layout, ExportNames to, boolean repeats, boolean pixelArt) {
    /** TexturePacker's JSON hash. Phaser reads a frame's {@code pivot}, and PixiJS its {@code anchor}. */
    void json(MarkedOutput out) throws IOException {
        JsonGenerator json = new JsonFactory()
                .createGenerator(out)
                .setPrettyPrinter(new DefaultPrettyPrinter(Separators.createDefaultInstance()
                                .withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                        .withArrayIndenter(new DefaultIndenter("  ", "\n"))
                        .withObjectIndenter(new DefaultIndenter("  ", "\n")));
        json.writeStartObject();
        json.writeObjectFieldStart("frames");
        Vec2 pivot = source.camera().pivot();
        int width = source.width(), height = source.height();
        for (int frame = 0; frame < layout.frames(); frame++) {
            json.writeObjectFieldStart(to.frameName(frame, layout.frames()));
            numbers(json, "frame", "xywh", layout.x(frame), layout.y(frame), width, height);
            json.writeBooleanField("rotated", false);
            json.writeBooleanField("trimmed", false);
            numbers(json, "spriteSourceSize", "xywh", 0, 0, width, height);
            numbers(json, "sourceSize", "wh", width, height);
            numbers(json, "pivot", "xy", pivot.x(), pivot.y());
            numbers(json, "anchor", "xy", pivot.x(), pivot.y());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeObjectFieldStart("animations");
        json.writeArrayFieldStart(to.stem());
        for (int frame = 0; frame < layout.frames(); frame++) {
            json.writeString(to.frameName(frame, layout.frames()));
        }
        json.writeEndArray();
        json.writeEndObject();
        meta(json);
        json.flush();
        out.end(",\n    \"mark\": \"", "\"\n  }\n}\n");
    }

    /** It leaves the object open, for the mark. */
    private void meta(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("meta");
        json.writeStringField("app", "Emberline");
        json.writeStringField("image", to.name());
        json.writeStringField("format", "RGBA8888");
        numbers(json, "size", "wh", layout.width(), layout.height());
        json.writeStringField("scale", "1");
        json.writeFieldName("fps");
        json.writeNumber(text(source.fps()));
        json.writeBooleanField("loop", repeats);
        json.writeBooleanField("premultipliedAlpha", FrameRenderer.isPremultiplied(source.settings()));
        json.writeFieldName("worldHeight");
        json.writeNumber(text(source.camera().worldHeight()));
        if (!source.markers().isEmpty()) {
            json.writeArrayFieldStart("markers");
            for (FrameSequence.MarkedFrame marker : source.markers()) {
                json.writeStartObject();
                json.writeStringField("name", marker.name());
                json.writeFieldName("time");
                json.writeNumber(text(marker.time()));
                json.writeNumberField("frame", marker.frame());
                json.writeEndObject();
            }
            json.writeEndArray();
        }
    }

    /** An object on one line, whose keys are single letters. */
    private static void numbers(JsonGenerator json, String name, String keys, double... values) throws IOException {
        json.writeFieldName(name);
        json.writeRawValue(IntStream.range(0, values.length)
                .mapToObj(i -> "\"" + keys.charAt(i) + "\": " + text(values[i]))
                .collect(Collectors.joining(", ", "{", "}")));
    }

    /** Whether a name survives in an atlas, which has no quoting. */
    static boolean suitsAtlas(ExportNames to) {
        return !to.name().matches("(?s).*[:\\p{Cc}].*")
                && !to.stem().isEmpty()
                && to.stem().equals(to.stem().trim());
    }

    /** A libGDX texture atlas. A region's {@code origin} is the pivot, in pixels from its bottom left. */
    void atlas(MarkedOutput stream) throws IOException {
        Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
        out.write(to.name() + "\nsize: " + list(layout.width(), layout.height())
                + "\nformat: RGBA8888\nfilter: " + (pixelArt ? "Nearest, Nearest" : "Linear, Linear")
                + "\nrepeat: none\npma: "
                + FrameRenderer.isPremultiplied(source.settings()) + "\n");
        Vec2 pivot = source.camera().pivot();
        String origin = list(Math.rint(pivot.x() * source.width()), Math.rint((1 - pivot.y()) * source.height()));
        for (int frame = 0; frame < layout.frames(); frame++) {
            out.write(to.stem() + "\n  index: " + frame + "\n  bounds: " + bounds(frame) + "\n  origin: " + origin
                    + "\n");
        }
        out.flush();
        // The format has no comments, but a region may have fields of any name.
        stream.end("  mark: ", "\n");
    }

    /** A Godot 4 {@code SpriteFrames}. Its metadata has the {@code offset} that puts a centred sprite's pivot on its node. */
    void godot(MarkedOutput stream) throws IOException {
        Writer out = new OutputStreamWriter(stream, StandardCharsets.UTF_8);
        out.write("[gd_resource type=\"SpriteFrames\" load_steps=" + (layout.frames() + 2) + " format=3]\n\n"
                + "[ext_resource type=\"Texture2D\" path=" + TextNode.valueOf(to.name()) + " id=\"1\"]\n\n");
        for (int frame = 0; frame < layout.frames(); frame++) {
            out.write("[sub_resource type=\"AtlasTexture\" id=\"frame_" + frame
                    + "\"]\natlas = ExtResource(\"1\")\nregion = Rect2(" + bounds(frame) + ")\n\n");
        }
        out.write("[resource]\nanimations = [{\n\"frames\": [");
        for (int frame = 0; frame < layout.frames(); frame++) {
            out.write((frame == 0 ? "" : ", ") + "{\n\"duration\": 1.0,\n\"texture\": SubResource(\"frame_" + frame
                    + "\")\n}");
        }
        Vec2 pivot = source.camera().pivot();
        out.write("],\n\"loop\": " + repeats + ",\n\"name\": &\"default\",\n\"speed\": " + text(source.fps())
                + "\n}]\nmetadata/offset = Vector2("
                + list(
                        Numbers.round((0.5 - pivot.x()) * source.width(), 2),
                        Numbers.round((0.5 - pivot.y()) * source.height(), 2))
                + ")\n");
        out.flush();
        stream.end("; ", "\n");
    }

    private String bounds(int frame) {
        return list(layout.x(frame), layout.y(frame), source.width(), source.height());
    }

    private static String list(double... values) {
        return DoubleStream.of(values).mapToObj(SheetMetadata::text).collect(Collectors.joining(", "));
    }

    private static String text(double value) {
        return Numbers.text(Numbers.round(value, 6));
    }
}

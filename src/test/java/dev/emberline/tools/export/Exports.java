package dev.emberline.tools.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.jvm.FileNames;
import dev.emberline.tools.file.EffectReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Exports small effects into a folder of their own. */
abstract class Exports {
    /** A still square, a metre wide, for 1 s. The colour and the blend are left to fill in. */
    static final String SQUARE = "main: {looping: false, startLifetime: 1, startSpeed: 0, startColor: '%s'}, "
            + Effects.ONE + ", renderer: {texture: 'builtin:square', blend: '%s'}";

    /** A white square, a metre wide, that rises at 4 m/s for 1 s. */
    static final String RISER = "main: {looping: false, startLifetime: 1, startSpeed: 4}, " + Effects.ONE
            + ", renderer: {texture: 'builtin:square'}";

    @TempDir
    Path folder;

    static Effect square(String color, String blend) {
        return Effects.of(SQUARE.replaceFirst("%s", color).replaceFirst("%s", blend));
    }

    static Effect gallery(String name) throws IOException {
        return EffectReader.readWhole(Path.of("effects", name + ".json")).effect();
    }

    /** Settings as a file has them, in the terse JSON of {@link Effects}. Frames are 32 pixels square unless they say otherwise. */
    static Settings<ExportSettings> settings(String members) {
        String size = members.contains("width") ? "" : "width: 32, height: 32" + (members.isEmpty() ? "" : ", ");
        return ExportSettings.of(Effects.with("stage: {export: {" + size + members + "}}", Effects.ONE));
    }

    Export plan(Effect effect, String settings) throws IOException {
        return plan(effect, settings, Progress.UNWATCHED);
    }

    Export plan(Effect effect, String settings, Progress progress) throws IOException {
        return new Export(effect, folder.resolve("effect.json"), settings(settings), progress);
    }

    ExportNames to(String name) {
        return new ExportNames(folder.resolve(name));
    }

    /** Exports, and returns the first file. */
    Path export(Effect effect, String settings, String name) throws IOException {
        return plan(effect, settings).write(to(name)).get(0);
    }

    List<Decoded> frames(Effect effect, String settings) throws IOException {
        List<Decoded> frames = new ArrayList<>();
        for (Path file : plan(effect, "format: 'frames', " + settings).write(to("frames/f.png"))) {
            frames.add(Decoded.png(file));
        }
        return frames;
    }

    JsonNode json(String name) throws IOException {
        return new ObjectMapper().readTree(folder.resolve(name).toFile());
    }

    /** Everything in the folder, hidden files included. */
    List<String> contents() throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.skip(1)
                    .map(path -> FileNames.text(folder.relativize(path)))
                    .sorted()
                    .toList();
        }
    }
}

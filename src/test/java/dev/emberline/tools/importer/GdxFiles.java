package dev.emberline.tools.importer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the small libGDX files that tests import, in the newest dialect. */
public final class GdxFiles {
    private static final String OFF = "active: false\n";

    private final Map<String, String> blocks = new LinkedHashMap<>();

    /** One second of 100 white particles a second, 32 pixels wide, which live for a second and stay where they are. */
    public GdxFiles() {
        blocks.put("Delay", OFF);
        blocks.put("Duration", "lowMin: 1000.0\nlowMax: 1000.0\n");
        count(0, 1000).with("Emission", "0 100").with("Life", "0 1000");
        Stream.of("Life Offset", "X Offset", "Y Offset").forEach(title -> blocks.put(title, OFF));
        raw("Life Offset", OFF + "independent: false\n").raw("Spawn Shape", "shape: point\n");
        with("Spawn Width", "0 0").with("Spawn Height", "0 0").with("X Scale", "0 32");
        Stream.of("Y Scale", "Velocity", "Angle", "Rotation", "Wind", "Gravity")
                .forEach(title -> blocks.put(title, OFF));
        raw("Tint", "colorsCount: 3\ncolors0: 1.0\ncolors1: 1.0\ncolors2: 1.0\ntimelineCount: 1\ntimeline0: 0.0\n");
        with("Transparency", "0 1").options().raw("Image Paths", "dot.png\n");
    }

    public GdxFiles raw(String title, String lines) {
        blocks.put(title, lines);
        return this;
    }

    GdxFiles count(int least, int most) {
        return raw("Count", "min: " + least + "\nmax: " + most + "\n");
    }

    GdxFiles time(String title, int milliseconds) {
        return raw(
                title,
                (title.equals("Delay") ? "active: true\n" : "") + "lowMin: " + milliseconds + "\nlowMax: "
                        + milliseconds + "\n");
    }

    /** Sets a scaled value from words such as {@code 0 30..60 relative independent 0:1 1:0}: low, high, flags and keys. */
    public GdxFiles with(String title, String value) {
        List<String> words = List.of(value.split(" ", -1));
        List<String> given = words.stream().filter(word -> word.contains(":")).toList();
        List<String> keys = given.isEmpty() ? List.of("0:1") : given;
        StringBuilder text =
                new StringBuilder(title.matches("Emission|Life|Spawn .*|X Scale|Transparency") ? "" : "active: true\n");
        for (int i = 0; i < 2; i++) {
            String[] ends = words.get(i).split("\\.\\.", -1);
            text.append("%1$sMin: %2$s\n%1$sMax: %3$s\n"
                    .formatted(i == 0 ? "low" : "high", ends[0], ends[ends.length - 1]));
        }
        text.append("relative: " + words.contains("relative") + "\n");
        for (String list : List.of("scaling", "timeline")) {
            text.append(list + "Count: " + keys.size() + "\n");
            for (int i = 0; i < keys.size(); i++) {
                text.append(list + i + ": " + keys.get(i).split(":", -1)[list.equals("scaling") ? 1 : 0] + "\n");
            }
        }
        return raw(
                title, text + (title.startsWith("Life") ? "independent: " + words.contains("independent") + "\n" : ""));
    }

    public GdxFiles options(String... on) {
        List<String> chosen = List.of(on);
        return raw(
                "Options",
                Stream.of("attached", "continuous", "aligned", "additive", "behind", "premultipliedAlpha")
                                .map(key -> key + ": " + chosen.contains(key) + "\n")
                                .collect(Collectors.joining())
                        + "spriteMode: "
                        + chosen.stream()
                                .filter(word -> word.matches("random|animated"))
                                .findFirst()
                                .orElse("single") + "\n");
    }

    public String text() {
        return blocks.entrySet().stream()
                .map(block -> "- " + block.getKey() + " -" + (block.getKey().equals("Image Paths") ? "\n" : " \n")
                        + block.getValue())
                .collect(Collectors.joining("", "Flame\n", ""));
    }

    /** An emitter that uses every block. */
    static GdxFiles everything() {
        return new GdxFiles()
                .time("Delay", 50)
                .time("Duration", 400)
                .count(5, 60)
                .with("Emission", "0 80..120 0:0 0.3:0 0.5:1")
                .with("Life", "100 300..500 0:1 1:0")
                .with("Life Offset", "0 0..50")
                .with("X Offset", "-5..5 0")
                .raw("Spawn Shape", "shape: ellipse\nedges: true\nside: top\n")
                .with("Spawn Width", "10 40 0:0 1:1")
                .with("Spawn Height", "0 20..30")
                .with("X Scale", "4..8 10..30 0:0 1:1")
                .with("Y Scale", "0 12 0:1 1:0")
                .with("Velocity", "0..20 100..200 0:1 1:0")
                .with("Angle", "0..360 -90..90 relative 0:0 1:1")
                .with("Rotation", "0..90 180 0:0 1:1")
                .with("Gravity", "-10..0 -100..-50 0:0 1:1")
                .with("Transparency", "0 0.5..1.5 0:0 0.2:1 1:0")
                .options("continuous", "aligned", "additive");
    }
}

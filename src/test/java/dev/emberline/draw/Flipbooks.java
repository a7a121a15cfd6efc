package dev.emberline.draw;

import dev.emberline.backend.software.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A sheet of red tiles, of which the two that are shown are green. A texel that straddles their edge is red too. */
public record Flipbooks(int width, int height, int columns, int rows, int frame) {
    public static final List<Flipbooks> ALL = List.of(
            new Flipbooks(300, 300, 3, 3, 4),
            new Flipbooks(384, 384, 3, 3, 4),
            new Flipbooks(256, 256, 3, 5, 5),
            new Flipbooks(101, 77, 4, 3, 5),
            new Flipbooks(256, 256, 1, 16, 7),
            new Flipbooks(259, 300, 7, 1, 3),
            new Flipbooks(25, 14, 10, 4, 14));

    public static final String MOVING = "textureMotion: {tilingU: 2.3, tilingV: -1.6, turn: 20, scrollU: 0.7},";

    public int[] argb() {
        return IntStream.range(0, width * height)
                .map(i -> isIn(frame, i) || isIn(frame + 1, i) ? 0xFF00FF00 : 0xFFFF0000)
                .toArray();
    }

    private boolean isIn(int tile, int texel) {
        int x = texel % width, y = texel / width, column = tile % columns, row = tile / columns;
        return x * columns >= column * width
                && (x + 1) * columns <= (column + 1) * width
                && y * rows >= row * height
                && (y + 1) * rows <= (row + 1) * height;
    }

    /** The frame at sizes from half a pixel to 50, with each filter, blended or not, facing the camera or not. */
    public List<Scene> scenes(Texture sheet, String modules) {
        List<Scene> scenes = new ArrayList<>();
        for (String look : List.of("filter: 'linear'", "filter: 'nearest'", "mode: 'horizontal'")) {
            for (boolean blends : List.of(false, true)) {
                String emitter = """
                        main: {startSize: %s, startRotation: {min: 0, max: 90}}, emission: {bursts: [{count: 3}]},
                        shape: {type: 'box', size: [5, 5, 0]}, renderer: {texture: 'sheet.png', %s},
                        textureSheet: {tilesX: %d, tilesY: %d, startFrame: %d, fps: 1, blendFrames: %s}""";
                String[] emitters = List.of(0.06, 0.2, 0.5, 1.1, 2.0, 6.3).stream()
                        .map(size -> modules + emitter.formatted(size, look, columns, rows, frame, blends))
                        .toArray(String[]::new);
                Scene scene = new Scene(path -> sheet, emitters).at(0.5);
                scenes.add(look.contains("horizontal") ? scene.from(1, 5, 4) : scene);
            }
        }
        return scenes;
    }
}

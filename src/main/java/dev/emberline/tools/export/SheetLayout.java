package dev.emberline.tools.export;

import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.param.Settings;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Where frames lie on a sheet: in rows from the top left, each inside its extruded edge, with padding between them. */
public record SheetLayout(
        int frames, int columns, int frameWidth, int frameHeight, int padding, int extrude, boolean powerOfTwo) {
    /** The largest texture side that desktop graphics cards all take. */
    static final int LARGEST = 16_384;

    static SheetLayout of(Settings<ExportSettings> settings, int frames) throws ImpossibleExport {
        SheetLayout asked = new SheetLayout(
                frames,
                settings.get(ExportSettings.COLUMNS).orElse(1),
                settings.get(ExportSettings.WIDTH),
                settings.get(ExportSettings.HEIGHT),
                settings.get(ExportSettings.PADDING),
                settings.get(ExportSettings.EXTRUDE),
                settings.get(ExportSettings.POWER_OF_TWO));
        SheetLayout layout = settings.get(ExportSettings.COLUMNS).isPresent() ? asked : asked.squarest();
        if (layout.longerSide() > LARGEST) {
            throw new ImpossibleExport("a sheet of " + frames + " frames of " + asked.frameWidth + "x"
                    + asked.frameHeight + " would be " + layout.width() + "x" + layout.height()
                    + " pixels, and the limit is " + LARGEST + " on a side; " + asked.advice());
        }
        return layout;
    }

    private SheetLayout squarest() {
        return IntStream.iterate(frames, count -> count > 0, count -> count - 1)
                .mapToObj(
                        count -> new SheetLayout(frames, count, frameWidth, frameHeight, padding, extrude, powerOfTwo))
                .min(Comparator.comparingInt(SheetLayout::longerSide)
                        .thenComparingLong(each -> (long) each.width() * each.height()))
                .orElseThrow();
    }

    private String advice() {
        if (frames <= room(frameWidth, frameHeight)) {
            return "use " + squarest().columns + " columns";
        }
        int longer = Math.max(frameWidth, frameHeight);
        String smaller = IntStream.iterate(longer, side -> side > 0, side -> side - 1)
                .mapToObj(side ->
                        new int[] {Math.max(1, frameWidth * side / longer), Math.max(1, frameHeight * side / longer)})
                .filter(size -> frames <= room(size[0], size[1]))
                .findFirst()
                .map(size -> ", a size of at most " + size[0] + "x" + size[1] + ",")
                .orElse("");
        return "use at most " + room(frameWidth, frameHeight) + " frames" + smaller + " or numbered frames";
    }

    /** How many frames of a size the largest sheet holds. */
    private int room(int width, int height) {
        return ((LARGEST + padding) / pitch(width)) * ((LARGEST + padding) / pitch(height));
    }

    private int pitch(int side) {
        return side + 2 * extrude + padding;
    }

    private int extent(int count, int side) {
        int used = count * pitch(side) - padding;
        return powerOfTwo ? Integer.highestOneBit(2 * used - 1) : used;
    }

    private int longerSide() {
        return Math.max(width(), height());
    }

    public int rows() {
        return (frames + columns - 1) / columns;
    }

    public int width() {
        return extent(columns, frameWidth);
    }

    public int height() {
        return extent(rows(), frameHeight);
    }

    /** The pixels from one frame's left to the next one's. */
    int columnWidth() {
        return pitch(frameWidth);
    }

    /** The rows of pixels from one row of frames to the next. */
    int rowHeight() {
        return pitch(frameHeight);
    }

    /** The left of a frame's own pixels. */
    public int x(int frame) {
        return frame % columns * columnWidth() + extrude;
    }

    /** The top of a frame's own pixels. */
    public int y(int frame) {
        return frame / columns * rowHeight() + extrude;
    }
}

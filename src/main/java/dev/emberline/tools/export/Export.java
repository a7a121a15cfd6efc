package dev.emberline.tools.export;

import dev.emberline.backend.software.Bloom;
import dev.emberline.core.math.Numbers;
import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ExportSettings;
import dev.emberline.core.model.Problem;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.param.Settings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.draw.TextureSource;
import dev.emberline.images.ImageFolder;
import dev.emberline.jvm.FileNames;
import dev.emberline.tools.play.PixelGrid;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One export of one effect. Planning it is quick, and refuses what cannot be done before anything is drawn. It belongs
 * to one thread.
 */
public final class Export {
    private final Effect effect;
    private final Settings<ExportSettings> settings;
    private final Progress progress;
    private final FrameSequence sequence;
    private final Optional<SheetLayout> sheet;
    private final boolean repeats;
    private final Optional<PixelGrid> grid;
    private final List<Problem> warnings = new ArrayList<>();
    private final Path file;
    private Predicate<Path> allowed = any -> false;
    private SourceFiles sources;

    private int threads = Runtime.getRuntime().availableProcessors();

    /**
     * Plans an export.
     *
     * @param file where the effect is, or would be, saved: its textures are found from there, and its exports are known by it
     * @throws ImpossibleExport if the settings cannot be met
     */
    public Export(Effect effect, Path file, Settings<ExportSettings> settings, Progress progress) throws IOException {
        this.effect = settings.get(ExportSettings.SEED)
                .map(seed -> effect.with(Effect.SEED, seed))
                .orElse(effect);
        this.file = file;
        int samples = settings.get(ExportSettings.SUPERSAMPLE).orElse(DrawnTextures.hasPixelArt(effect) ? 1 : 2);
        Bloom bloom = Bloom.of(effect.stage()).with(settings);
        Settings<ExportSettings> complete = settings.with(ExportSettings.SUPERSAMPLE, Optional.of(samples))
                .with(ExportSettings.BLOOM, Optional.of(bloom.strength()))
                .with(ExportSettings.BLOOM_RADIUS, Optional.of(bloom.radius()))
                .with(ExportSettings.BLOOM_THRESHOLD, Optional.of(bloom.threshold()));
        this.progress = progress;
        if (settings.get(ExportSettings.FORMAT) == ExportSettings.Format.GIF
                && settings.get(ExportSettings.FPS) > Gif.FASTEST) {
            throw new ImpossibleExport("a GIF plays at most " + Gif.FASTEST + " frames a second, but "
                    + Numbers.text(settings.get(ExportSettings.FPS)) + " are asked for; use " + Gif.FASTEST
                    + " or fewer, or an animated PNG");
        }
        sources = SourceFiles.of(effect, file);
        TextureSource textures = ImageFolder.beside(file);
        LoadedEffect asset = new LoadedEffect(this.effect, textures);
        DrawnTextures.require(effect, asset);
        grid = DrawnTextures.grid(effect, textures);
        repeats = asset.compiled.loops();
        FrameSequence plain = FrameSequence.of(asset, settings, progress);
        // A sheet that is too large is refused before the slow search for a loop, unless its size comes from the
        // frames.
        if (grid.isEmpty() && settings.get(ExportSettings.FORMAT) == ExportSettings.Format.SHEET) {
            SheetLayout.of(settings, plain.frames());
        }
        sequence = settings.get(ExportSettings.LOOP) ? plain.looped(textures, progress, warnings::add) : plain;
        this.settings = grid.isPresent()
                ? PixelFrame.of(
                        grid.get(),
                        new FramePipeline(sequence, 1, progress),
                        complete,
                        effect.stage().get(StageSettings.VIEW))
                : complete;
        sheet = format() == ExportSettings.Format.SHEET
                ? Optional.of(SheetLayout.of(this.settings, plain.frames()))
                : Optional.empty();
        warnings.addAll(0, DrawnTextures.skippedOn(background(), effect));
    }

    /** Uses at most so many threads to draw, instead of one for each core. */
    public Export threads(int most) {
        threads = most;
        return this;
    }

    /** Refuses to replace the files of other effects too, as in a batch. */
    public Export protecting(SourceFiles others) {
        sources = sources.and(others);
        return this;
    }

    /** Lets it replace or remove some files that are not its own. An effect or one of its images is never replaced even so. */
    public Export replacing(Predicate<Path> files) {
        allowed = files;
        return this;
    }

    public ExportSettings.Format format() {
        return settings.get(ExportSettings.FORMAT);
    }

    /** What is odd, but does not stop the export. Drawing can add to it. */
    public List<Problem> warnings() {
        return List.copyOf(warnings);
    }

    /** The result's length and pixel size, in words. */
    public String summary() {
        return sequence.frames() + (sequence.frames() == 1 ? " frame" : " frames") + " of "
                + settings.get(ExportSettings.WIDTH)
                + " × "
                + settings.get(ExportSettings.HEIGHT)
                + ", " + Numbers.text(Numbers.round(sequence.frames() / sequence.fps(), 2)) + " s"
                + sheet.map(layout -> ", on a sheet of " + layout.width() + " × " + layout.height())
                        .orElse("");
    }

    /** What must be set in the engine for the result to look right. */
    public Optional<String> advice() {
        return sheet.isPresent() && settings.get(ExportSettings.GODOT) && FrameRenderer.isPremultiplied(settings)
                ? Optional.of("In Godot, give the sprite a CanvasItemMaterial whose Blend Mode is Premultiplied Alpha.")
                : Optional.empty();
    }

    /** Names the files that were written, in one line. */
    public String describe(List<Path> files) {
        Stream<String> names = files.stream().skip(1).map(each -> new ExportNames(each).name());
        return FileNames.text(files.get(0))
                + (format() == ExportSettings.Format.FRAMES
                        ? names.reduce((earlier, later) -> later)
                                .map(last -> " to " + last)
                                .orElse("")
                        : names.map(name -> ", " + name).collect(Collectors.joining()));
    }

    /** Writes one of the files that describe a sheet. */
    @FunctionalInterface
    private interface MetadataFile {
        void write(SheetMetadata metadata, MarkedOutput out) throws IOException;
    }

    /** An atlas or a resource from an earlier export is written again, asked for or not, since a game may load it. */
    private Map<Path, MetadataFile> metadata(ExportNames to, ExportMark mark) throws IOException {
        Map<Path, MetadataFile> all = new LinkedHashMap<>();
        if (sheet.isEmpty()) {
            return all;
        }
        all.put(to.json(), SheetMetadata::json);
        if (settings.get(ExportSettings.ATLAS) || mark.ownerOf(to.beside(".atlas")) == ExportMark.Owner.OWN) {
            if (!SheetMetadata.suitsAtlas(to)) {
                throw new ImpossibleExport("a libGDX atlas cannot name \"" + to.name()
                        + "\"; use a name with no colon, and no space at either end");
            }
            all.put(to.beside(".atlas"), SheetMetadata::atlas);
        }
        if (settings.get(ExportSettings.GODOT) || mark.ownerOf(to.beside(".tres")) == ExportMark.Owner.OWN) {
            all.put(to.beside(".tres"), SheetMetadata::godot);
            GodotImport.change(to.godotImport(), FrameRenderer.isPremultiplied(settings))
                    .ifPresent(bytes -> all.put(to.godotImport(), (metadata, out) -> out.write(bytes)));
        }
        return all;
    }

    /**
     * Writes every file, or if it fails or is cancelled changes none. It returns their names, the pictures first.
     *
     * @throws ForeignFiles rather than replace or remove what is not this effect's own export
     */
    public List<Path> write(ExportNames to) throws IOException {
        ExportMark mark = ExportMark.of(file, to.file());
        Map<Path, MetadataFile> metadata = metadata(to, mark);
        Outputs outputs = format() == ExportSettings.Format.FRAMES
                ? Outputs.ofFrames(to, sequence.frames())
                : Outputs.ofPicture(to, metadata.keySet(), mark);
        outputs.check(sources, mark, allowed);
        try (FileTransaction transaction = new FileTransaction()) {
            FrameSource source = source();
            if (format() == ExportSettings.Format.FRAMES) {
                writeFrames(source, to, transaction, mark);
            } else {
                transaction.write(to.file(), out -> writePicture(source, new MarkedOutput(out, mark)));
            }
            for (Map.Entry<Path, MetadataFile> entry : metadata.entrySet()) {
                SheetMetadata facts =
                        new SheetMetadata(source, sheet.orElseThrow(), to, repeats, DrawnTextures.hasPixelArt(effect));
                transaction.write(entry.getKey(), out -> entry.getValue().write(facts, new MarkedOutput(out, mark)));
            }
            outputs.removed().forEach(transaction::remove);
            // Drawing can take minutes, in which another program may have written there.
            outputs.check(sources, mark, allowed);
            progress.check();
            transaction.commit();
        }
        if (sheet.isPresent()) {
            Stream.of(to.beside(".atlas"), to.beside(".tres"))
                    .filter(other -> !metadata.containsKey(other) && Files.isRegularFile(other))
                    .forEach(other -> warnings.add(new Problem(
                            "",
                            new ExportNames(other).name() + " is not this export's, and may not match the new sheet")));
        }
        return outputs.written();
    }

    private void writePicture(FrameSource source, MarkedOutput out) throws IOException {
        if (sheet.isPresent()) {
            Sheet.write(source, sheet.get(), out);
        } else if (format() == ExportSettings.Format.GIF) {
            Gif.write(source, out);
        } else {
            Apng.write(source, out);
        }
    }

    private static void writeFrames(FrameSource source, ExportNames to, FileTransaction transaction, ExportMark mark)
            throws IOException {
        source.play(
                Progress.Phase.DRAWING,
                argb -> PngCompressor.of(argb, source.width()),
                (frame, data) -> transaction.write(
                        to.frame(frame, source.frames()),
                        out -> Png.write(source.width(), source.height(), data, new MarkedOutput(out, mark))));
    }

    /** The result in memory, with frames of at most some pixels on a side. Some of them are handed over as they are drawn. */
    public ExportPreview preview(int side, Consumer<ExportPreview> stills) throws IOException {
        return ExportPreview.of(source(), sheet, side, stills);
    }

    private FrameSource source() throws IOException {
        long affordable = Runtime.getRuntime().maxMemory() / 2 / FrameRenderer.bytesNeeded(settings);
        FramePipeline pipeline =
                new FramePipeline(sequence, (int) Math.max(1, Math.min(threads, affordable)), progress);
        ExportCamera camera = ExportCamera.of(pipeline, settings, effect.stage().get(StageSettings.VIEW));
        if (camera.blank()) {
            warnings.add(new Problem("", "nothing is visible in any frame"));
        }
        return new FrameSource(pipeline, camera, settings, background(), grid);
    }

    private Rgba background() {
        Rgba stage = effect.stage().get(StageSettings.BACKGROUND), clear = new Rgba(0);
        return switch (settings.get(ExportSettings.BACKGROUND)) {
            case AUTOMATIC -> format() == ExportSettings.Format.GIF ? stage : clear;
            case TRANSPARENT -> clear;
            case STAGE -> stage;
            case COLOR -> settings.get(ExportSettings.COLOR);
        };
    }
}

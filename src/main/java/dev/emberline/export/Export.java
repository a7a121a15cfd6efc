package dev.emberline.export;

import dev.emberline.draw.TextureSource;
import dev.emberline.images.FileNames;
import dev.emberline.images.ImageFolder;
import dev.emberline.math.Numbers;
import dev.emberline.model.Baking;
import dev.emberline.model.Effect;
import dev.emberline.model.Staging;
import dev.emberline.param.Settings;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.Rig;
import dev.emberline.value.Rgba;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One export of one effect. Planning it is quick, and refuses what cannot be done before anything is drawn. It belongs
 * to one thread.
 */
public final class Export {
    private final Effect effect;
    private final Settings<Baking> settings;
    private final Progress progress;
    private final Take take;
    private final Optional<SheetLayout> sheet;
    private final boolean repeats;
    private final List<String> warnings;
    private Sources sources;

    private int threads = Runtime.getRuntime().availableProcessors();

    /**
     * Plans an export.
     *
     * @param file where the effect is, or would be, saved: its textures are found from there
     * @throws ImpossibleExport if the settings cannot be met
     */
    public Export(Effect effect, Path file, Settings<Baking> settings, Progress progress) throws IOException {
        this.effect = settings.get(Baking.SEED)
                .map(seed -> effect.with(Effect.SEED, seed))
                .orElse(effect);
        this.settings = settings;
        this.progress = progress;
        if (format() == Baking.Format.GIF && settings.get(Baking.FPS) > Gif.FASTEST) {
            throw new ImpossibleExport("a GIF plays at most " + Gif.FASTEST + " frames a second, but "
                    + Numbers.text(settings.get(Baking.FPS)) + " are asked for; use " + Gif.FASTEST
                    + " or fewer, or an animated PNG");
        }
        sources = Sources.of(effect, file);
        TextureSource textures = ImageFolder.beside(file);
        EffectAsset asset = Rig.asset(this.effect, textures);
        warnings = new ArrayList<>(asset.warnings());
        repeats = asset.isLooping();
        Take plain = Take.of(asset, settings, progress);
        sheet = format() == Baking.Format.SHEET
                ? Optional.of(SheetLayout.of(settings, plain.frames()))
                : Optional.empty();
        take = settings.get(Baking.LOOP) ? plain.looped(textures, progress, warnings::add) : plain;
    }

    /** Uses at most so many threads to draw, instead of one for each core. */
    public Export threads(int most) {
        threads = most;
        return this;
    }

    /** Refuses to replace the files of other effects too, as in a batch. */
    public Export sparing(Sources others) {
        sources = sources.and(others);
        return this;
    }

    public Baking.Format format() {
        return settings.get(Baking.FORMAT);
    }

    /** What is odd, but does not stop the export. Drawing can add to it. */
    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The result's length and pixel size, in words. */
    public String summary() {
        return take.frames() + (take.frames() == 1 ? " frame" : " frames") + " of " + settings.get(Baking.WIDTH) + " × "
                + settings.get(Baking.HEIGHT)
                + ", " + Numbers.text(Numbers.round(take.frames() / take.fps(), 2)) + " s"
                + sheet.map(layout -> ", on a sheet of " + layout.width() + " × " + layout.height())
                        .orElse("");
    }

    /** Names some {@link #files} in one line. */
    public String describe(List<Path> files) {
        Stream<String> names = files.stream().skip(1).map(file -> new Destination(file).name());
        return FileNames.text(files.get(0))
                + (format() == Baking.Format.FRAMES
                        ? names.reduce((earlier, later) -> later)
                                .map(last -> " to " + last)
                                .orElse("")
                        : names.map(name -> ", " + name).collect(Collectors.joining()));
    }

    /** The files that {@link #write} would write, the pictures first. */
    public List<Path> files(Destination to) throws IOException {
        if (format() == Baking.Format.FRAMES) {
            return IntStream.range(0, take.frames())
                    .mapToObj(frame -> to.frame(frame, take.frames()))
                    .toList();
        }
        List<Path> files = new ArrayList<>(List.of(to.file()));
        files.addAll(companions(to).keySet());
        return files;
    }

    /** Writes one of the files that describe a sheet. */
    @FunctionalInterface
    private interface Companion {
        void write(Companions companions, OutputStream out) throws IOException;
    }

    private Map<Path, Companion> companions(Destination to) throws IOException {
        Map<Path, Companion> all = new LinkedHashMap<>();
        if (sheet.isPresent()) {
            all.put(to.json(), Companions::json);
            if (settings.get(Baking.ATLAS)) {
                if (!Companions.suitsAtlas(to)) {
                    throw new ImpossibleExport("a libGDX atlas cannot name \"" + to.name()
                            + "\"; use a name with no colon, and no space at either end");
                }
                all.put(to.beside(".atlas"), Companions::atlas);
            }
            if (settings.get(Baking.GODOT)) {
                all.put(to.beside(".tres"), Companions::godot);
            }
        }
        return all;
    }

    /** Writes every file, or if it fails or is cancelled changes none. It returns their names. */
    public List<Path> write(Destination to) throws IOException {
        List<Path> files = files(to);
        for (Path file : files) {
            Delivery.check(file);
            sources.spare(file);
        }
        if (files.lastIndexOf(files.get(0)) > 0) {
            throw new ImpossibleExport(
                    to.name() + " is also the name of a file that goes beside the sheet; use " + to.stem() + ".png");
        }
        try (Delivery delivery = new Delivery()) {
            if (format() == Baking.Format.FRAMES) {
                writeFrames(to, delivery);
            } else if (sheet.isPresent()) {
                writeSheet(sheet.get(), to, delivery);
            } else if (format() == Baking.Format.GIF) {
                delivery.write(to.file(), out -> Gif.write(reel(), out));
            } else {
                delivery.write(to.file(), out -> Apng.write(reel(), out));
            }
            progress.check();
            delivery.commit();
        }
        if (sheet.isPresent()) {
            Stream.of(to.beside(".atlas"), to.beside(".tres"))
                    .filter(older -> !files.contains(older) && Files.isRegularFile(older))
                    .forEach(older -> warnings.add(new Destination(older).name()
                            + " was not exported this time, and may not match the new sheet"));
        }
        return files;
    }

    private void writeSheet(SheetLayout layout, Destination to, Delivery delivery) throws IOException {
        Reel reel = reel();
        delivery.write(to.file(), out -> Sheet.write(reel, layout, out));
        Companions companions = new Companions(reel, layout, to, repeats);
        for (Map.Entry<Path, Companion> companion : companions(to).entrySet()) {
            delivery.write(companion.getKey(), out -> companion.getValue().write(companions, out));
        }
    }

    private void writeFrames(Destination to, Delivery delivery) throws IOException {
        Reel reel = reel();
        int frames = reel.frames();
        reel.play(
                Progress.Phase.DRAWING,
                argb -> Scanlines.of(argb, reel.width()),
                (frame, data) -> delivery.write(to.frame(frame, frames), out -> {
                    Png png = new Png(out, reel.width(), reel.height());
                    png.chunk("IDAT", data);
                    png.end();
                }));
        // The tail of a longer sequence that this one replaces would be read as part of it.
        for (int frame = frames;
                Files.isRegularFile(to.frame(frame, frames)) && !sources.include(to.frame(frame, frames));
                frame++) {
            delivery.remove(to.frame(frame, frames));
        }
    }

    /** The result in memory, with frames of at most some pixels on a side. */
    public Proof proof(int side) throws IOException {
        return Proof.of(reel(), sheet, side);
    }

    private Reel reel() throws IOException {
        long affordable = Runtime.getRuntime().maxMemory() / 2 / Darkroom.bytesNeeded(settings);
        Pipeline pipeline = new Pipeline(take, (int) Math.max(1, Math.min(threads, affordable)), progress);
        Shot shot = Shot.of(pipeline, settings, effect.stage().get(Staging.VIEW));
        if (shot.blank()) {
            warnings.add("nothing is visible in any frame");
        }
        return new Reel(pipeline, shot, settings, background());
    }

    private Rgba background() {
        Rgba stage = effect.stage().get(Staging.BACKGROUND), clear = new Rgba(0);
        return switch (settings.get(Baking.BACKGROUND)) {
            case AUTOMATIC -> format() == Baking.Format.GIF ? stage : clear;
            case TRANSPARENT -> clear;
            case STAGE -> stage;
            case COLOR -> settings.get(Baking.COLOR);
        };
    }
}

package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.StageSettings;
import dev.emberline.core.play.LoadedEffect;
import dev.emberline.images.ImageFolder;
import dev.emberline.images.codec.Images;
import dev.emberline.jvm.FileNames;
import dev.emberline.tools.export.DrawnTextures;
import dev.emberline.tools.export.ExportMark;
import dev.emberline.tools.export.ExportNames;
import dev.emberline.tools.export.FileTransaction;
import dev.emberline.tools.export.MarkedOutput;
import dev.emberline.tools.export.Png;
import dev.emberline.tools.file.EffectWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Writes an effect and its images into one folder, ready to ship. Nested effects are written into the one file. */
public final class GameExport {
    /** The chunks by which one decoder may show a PNG otherwise than another. */
    private static final Pattern NOT_PLAIN = Pattern.compile("iCCP|gAMA|cHRM|cICP|eXIf|tRNS");

    private GameExport() {}

    /**
     * Exports to a file, with the images beside it as 8-bit sRGB PNGs. A copy replaces only an earlier copy of the same
     * image. If anything fails, nothing is changed.
     *
     * @return a sentence for each image whose name was taken
     */
    public static List<String> write(Document document, Path target) throws IOException {
        NestingEdits.requireOther(document, target);
        Effect effect = ModelEdits.mapSources(document.playedWhole(), source -> "")
                .withStage(document.effect()
                        .stage()
                        .with(StageSettings.BACKDROP, "")
                        .with(StageSettings.PALETTE, ""));
        DrawnTextures.require(effect, new LoadedEffect(effect, ImageFolder.beside(document.location())));
        Map<String, String> names = new HashMap<>();
        // Names that differ only in case are one file on Windows and macOS.
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        taken.add(new ExportNames(target).name());
        Map<Path, String> copies = new HashMap<>();
        List<String> renames = new ArrayList<>();
        try (FileTransaction transaction = new FileTransaction()) {
            for (String texture : TexturePaths.all(effect)) {
                Path source = TexturePaths.resolve(texture, document.file())
                        .orElseThrow(() -> new IOException("texture \"" + texture + "\": is not a legal path"));
                if (!copies.containsKey(TexturePaths.real(source))) {
                    Images.Pixels pixels = read(texture, source);
                    ExportMark mark = ExportMark.of(source, target);
                    String wanted = imageName(source), name = wanted;
                    for (int n = 2; taken.contains(name) || !isFree(beside(target, name), source, mark); n++) {
                        name = n + "-" + wanted;
                    }
                    if (!Files.exists(beside(target, name))
                            || mark.ownerOf(beside(target, name)) == ExportMark.Owner.OWN) {
                        transaction.write(beside(target, name), out -> Png.write(pixels, new MarkedOutput(out, mark)));
                    }
                    if (!name.equals(wanted)) {
                        renames.add(
                                texture + " is exported as " + name + ", since another file is called " + wanted + ".");
                    }
                    taken.add(name);
                    copies.put(TexturePaths.real(source), name);
                }
                names.put(texture, copies.get(TexturePaths.real(source)));
            }
            Effect renamed = TexturePaths.map(effect, texture -> names.getOrDefault(texture, texture));
            transaction.write(target, out -> out.write(EffectWriter.bytes(renamed)));
            transaction.commit();
        }
        return renames;
    }

    private static Images.Pixels read(String texture, Path source) throws IOException {
        try {
            return Images.read(source);
        } catch (IOException unusable) {
            throw new IOException("texture \"" + texture + "\": " + unusable.getMessage(), unusable);
        }
    }

    /** A copy's name ends in .png and starts with no dot, so that an effect cannot make it a script or a hidden file. */
    private static String imageName(Path source) {
        return FileNames.text(source)
                        .replaceFirst("(?s)^(.*/)?\\.*", "")
                        .replaceFirst("(?i)\\.(png|jpe?g|gif|bmp|tiff?|tga|psd|webp)$", "")
                + ".png";
    }

    private static Path beside(Path target, String name) {
        return target.resolveSibling(FileNames.path(name));
    }

    /** Whether a copy may have this file. Another's file is reused, unchanged, if it is the same image as a plain PNG. */
    private static boolean isFree(Path file, Path source, ExportMark mark) throws IOException {
        return switch (mark.ownerOf(file)) {
            case ABSENT, OWN -> true;
            case EDITED, OTHER_EXPORT -> Files.isSameFile(file, source) && isPlainPng(file);
            case UNMARKED -> Files.isRegularFile(file) && Files.mismatch(file, source) < 0 && isPlainPng(file);
        };
    }

    /** Bytes 24 and 25 of a PNG are its bit depth and its colour type, of which 6 is RGBA. */
    private static boolean isPlainPng(Path file) throws IOException {
        String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
        return bytes.startsWith("PNG", 1)
                && bytes.startsWith("\10\6", 24)
                && !NOT_PLAIN.matcher(bytes).find();
    }
}

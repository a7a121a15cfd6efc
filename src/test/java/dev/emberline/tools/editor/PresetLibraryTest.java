package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.model.Effect;
import dev.emberline.modules.Renderer;
import dev.emberline.tools.importer.Imports;
import dev.emberline.value.Curve;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetLibraryTest {
    @TempDir
    Path settings;

    @TempDir
    Path project;

    private PresetLibrary library;

    @BeforeEach
    void useOwnSettings() {
        System.setProperty("emberline.home", settings.toString());
        library = new PresetLibrary(new Preferences(settings));
    }

    @AfterEach
    void restoreSettings() {
        System.clearProperty("emberline.home");
    }

    @Test
    void aNameThatDiffersOnlyInCaseGetsANumber() throws IOException {
        Path first = library.save(PresetLibrary.CURVES, "Boom", Curve.line(0, 1));
        library.save(PresetLibrary.CURVES, "boom", Curve.line(0, 2));
        Files.copy(first, first.resolveSibling("LOUD.JSON"));
        assertThat(library.values(PresetLibrary.CURVES, problem -> {}).keySet())
                .containsExactly("Boom", "boom 2", "LOUD");
    }

    @Test
    void damagedPresetsAreToldOfTogether() throws IOException {
        Path good = library.save(PresetLibrary.CURVES, "good", Curve.line(0, 1));
        Files.writeString(good.resolveSibling("merged.json"), "<<<<<<< HEAD");
        Files.writeString(good.resolveSibling("short.json"), "{");
        List<String> notices = new ArrayList<>();
        assertThat(library.values(PresetLibrary.CURVES, notices::add)).containsOnlyKeys("good");
        assertThat(notices).singleElement().asString().contains("merged.json", "short.json");
    }

    @Test
    void anImageOfThePrivateLibraryIsCopiedBesideAnEffectThatUsesIt() throws IOException {
        Files.write(project.resolve("art.png"), Imports.png(1, 1, -1));
        Document source =
                new Document(Effects.of("renderer: {texture: 'art.png'}"), Optional.of(project.resolve("a.json")));
        Document other = new Document(Effect.of(""), Optional.empty());
        PresetLibrary.add(other, library.saveEmitters(source, List.of(Item.emitter(0)), "mine"));
        Path game = Files.createDirectory(project.resolve("game"));
        other.saveAs(game.resolve("b.json"));
        assertThat(other.emitter(0).modules().get(Renderer.TEXTURE)).isEqualTo("art.png");
        assertThat(game.resolve("art.png")).hasSameBinaryContentAs(settings.resolve("library/emitters/art.png"));
    }
}

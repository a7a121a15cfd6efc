package dev.emberline.core.module;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Lists;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import dev.emberline.core.param.Settings;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds the parameters that name textures, by their descriptors. */
public final class TextureSlots {
    private static final Kind<String> TEXTURE = new Kind.Text(Kind.Text.Role.TEXTURE);

    private TextureSlots() {}

    @SuppressWarnings("unchecked") // a parameter of a text kind holds a String
    public static <M> List<Param<M, String>> of(Section<M> section) {
        return section.params().stream()
                .filter(param -> param.kind().equals(TEXTURE))
                .map(param -> (Param<M, String>) param)
                .collect(Lists.immutable());
    }

    /** It leaves out a texture that is optional and not chosen. */
    public static <M> Stream<String> names(Settings<M> settings) {
        return of(settings.section()).stream()
                .filter(slot -> !(slot.defaultValue().isEmpty() && settings.isDefault(slot)))
                .map(settings::get);
    }

    /** The textures that the modules which pass a test name. */
    public static Stream<String> names(ModuleSet modules, Predicate<ModuleType<?>> test) {
        return modules.types().stream().filter(test).flatMap(type -> names(modules.get(type)));
    }

    public static boolean isFile(String texture) {
        return !texture.isEmpty() && !texture.startsWith("builtin:");
    }

    /** Changes the names of the image files in some modules, whether those are on or off. */
    public static ModuleSet mapFiles(ModuleSet modules, UnaryOperator<String> change) {
        ModuleSet mapped = modules;
        for (ModuleType<?> type : modules.types()) {
            mapped = mapFiles(mapped, type, change);
        }
        return mapped;
    }

    private static <M> ModuleSet mapFiles(ModuleSet modules, ModuleType<M> type, UnaryOperator<String> change) {
        return modules.with(type, mapFiles(modules.get(type), change));
    }

    public static <M> Settings<M> mapFiles(Settings<M> settings, UnaryOperator<String> change) {
        Settings<M> mapped = settings;
        for (Param<M, String> slot : of(settings.section())) {
            if (isFile(settings.get(slot))) {
                mapped = mapped.changed(slot, change);
            }
        }
        return mapped;
    }
}

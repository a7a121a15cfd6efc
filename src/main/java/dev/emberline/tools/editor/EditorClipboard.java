package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
import dev.emberline.core.model.ModelLinks;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.param.Settings;
import dev.emberline.core.param.Slot;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What has been copied. There is one for all documents, and it holds one thing of each kind. */
public final class EditorClipboard {
    private record Copied<M>(ModuleType<M> type, Settings<M> settings, Optional<Path> file, Effect models) {
        Effect into(Effect effect, int emitter, Optional<Path> target) {
            ModelEdits.Added added = ModelEdits.add(
                    effect, TexturePaths.moved(models, file, target).models());
            Settings<M> values = added.relink(
                            ModuleSet.MINIMAL.with(type, TexturePaths.map(settings, TexturePaths.mover(file, target))))
                    .get(type);
            return added.effect().withModules(emitter, modules -> ModuleEdits.withValues(modules, type, values));
        }
    }

    public final Slot<Optional<Scalar>> scalar = Slot.holding(Optional.empty());
    public final Slot<Optional<Tint>> tint = Slot.holding(Optional.empty());
    private Optional<Copied<?>> module = Optional.empty();
    private Effect emitters = Effect.of("");

    public <M> void copyModule(Document document, int emitter, ModuleType<M> type) {
        Settings<M> settings = document.emitter(emitter).modules().get(type);
        module = Optional.of(new Copied<>(
                type,
                settings,
                document.file(),
                Effect.of("")
                        .with(
                                Effect.MODELS,
                                ModelLinks.usedBy(document.effect(), ModuleSet.MINIMAL.with(type, settings)))));
    }

    /** The kind of module that has been copied. */
    public Optional<ModuleType<?>> module() {
        return module.map(Copied::type);
    }

    public void pasteModule(Document document, int emitter) {
        module.ifPresent(copied -> document.edit(
                "Paste " + copied.type().label(), effect -> copied.into(effect, emitter, document.file())));
    }

    /** Copies an emitter with its sub-emitters. */
    public void copyEmitter(Document document, int index) {
        List<Emitter> family = EmitterEdits.withDescendants(document.effect(), index);
        emitters = TexturePaths.moved(
                Effect.of("")
                        .withEmitters(family)
                        .with(
                                Effect.MODELS,
                                family.stream()
                                        .flatMap(each -> ModelLinks.usedBy(document.effect(), each.modules()).stream())
                                        .distinct()
                                        .toList()),
                document.file(),
                Optional.empty());
    }

    public boolean hasEmitter() {
        return !emitters.emitters().isEmpty();
    }

    public void pasteEmitter(Document document) {
        if (hasEmitter()) {
            Effect placed = TexturePaths.moved(emitters, Optional.empty(), document.file());
            EmitterEdits.insert(
                    document,
                    "Paste " + placed.emitters().get(0).name(),
                    placed,
                    document.effect().emitters().size());
        }
    }
}

package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.Emitter;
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
    private record Copied<M>(ModuleType<M> type, Settings<M> settings, Optional<Path> file) {
        ModuleSet into(ModuleSet modules, Optional<Path> target) {
            return ModuleEdits.withValues(modules, type, TexturePaths.map(settings, TexturePaths.mover(file, target)));
        }
    }

    public final Slot<Optional<Scalar>> scalar = Slot.holding(Optional.empty());
    public final Slot<Optional<Tint>> tint = Slot.holding(Optional.empty());
    private Optional<Copied<?>> module = Optional.empty();
    private Effect emitters = Effect.of("");

    public <M> void copyModule(Document document, int emitter, ModuleType<M> type) {
        module = Optional.of(
                new Copied<>(type, document.emitter(emitter).modules().get(type), document.file()));
    }

    /** The kind of module that has been copied. */
    public Optional<ModuleType<?>> module() {
        return module.map(Copied::type);
    }

    public void pasteModule(Document document, int emitter) {
        module.ifPresent(copied -> document.editModules(
                "Paste " + copied.type().label(), emitter, modules -> copied.into(modules, document.file())));
    }

    /** Copies an emitter with its sub-emitters. */
    public void copyEmitter(Document document, int index) {
        emitters = TexturePaths.moved(
                Effect.of("").withEmitters(EmitterEdits.withDescendants(document.effect(), index)),
                document.file(),
                Optional.empty());
    }

    public boolean hasEmitter() {
        return !emitters.emitters().isEmpty();
    }

    public void pasteEmitter(Document document) {
        if (hasEmitter()) {
            List<Emitter> placed = TexturePaths.moved(emitters, Optional.empty(), document.file())
                    .emitters();
            EmitterEdits.insert(
                    document,
                    "Paste " + placed.get(0).name(),
                    placed,
                    document.effect().emitters().size());
        }
    }
}

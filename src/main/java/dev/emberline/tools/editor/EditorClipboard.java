package dev.emberline.tools.editor;

import dev.emberline.core.model.Effect;
import dev.emberline.core.model.ModelLinks;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.core.module.TextureSlots;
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
            Settings<M> values = added.relink(ModuleSet.MINIMAL.with(
                            type, TextureSlots.mapFiles(settings, TexturePaths.mover(file, target))))
                    .get(type);
            return added.effect().withModules(emitter, modules -> ModuleEdits.withValues(modules, type, values));
        }
    }

    public final Slot<Optional<Scalar>> scalar = Slot.holding(Optional.empty());
    public final Slot<Optional<Tint>> tint = Slot.holding(Optional.empty());
    private Optional<Copied<?>> module = Optional.empty();
    private Effect part = Effect.of("");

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

    /** Copies some emitters and groups, with their contents, sub-emitters and followers. */
    public void copy(Document document, List<Item> items) {
        Effect effect = document.effect();
        part = TexturePaths.moved(
                Parts.closed(Parts.extract(effect, Parts.withChildren(effect, items))),
                document.file(),
                Optional.empty());
    }

    public boolean canPaste() {
        return !part.emitters().isEmpty() || !part.groups().isEmpty();
    }

    public void paste(Document document) {
        if (canPaste()) {
            Effect placed = TexturePaths.moved(part, Optional.empty(), document.file());
            TreeEdits.add(
                    document,
                    "Paste "
                            + EffectTree.rows(placed, any -> false)
                                    .get(0)
                                    .item()
                                    .name(placed),
                    placed);
        }
    }
}

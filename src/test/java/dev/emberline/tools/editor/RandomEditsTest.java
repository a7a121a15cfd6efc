package dev.emberline.tools.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberline.Effects;
import dev.emberline.core.math.Pose;
import dev.emberline.core.model.Effect;
import dev.emberline.core.module.ModuleSet;
import dev.emberline.core.module.ModuleType;
import dev.emberline.draw.Texture;
import dev.emberline.math.Vec3;
import dev.emberline.modules.Modules;
import dev.emberline.pool.Space;
import dev.emberline.tools.file.EffectWriter;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RandomEditsTest {
    private final Random random = new Random(20_240_607);
    private final Document document = new Document(BundledEffects.first(), Optional.empty());
    private final EditorClipboard clipboard = new EditorClipboard();

    @Test
    void fiveHundredRandomEditsUndoToTheOriginalBytesAndRedoToTheLast() {
        List<String> versions = new ArrayList<>(List.of(EffectWriter.text(document.effect())));
        while (versions.size() <= 500) {
            Effect before = document.effect();
            editAtRandom();
            if (!document.effect().equals(before)) {
                versions.add(EffectWriter.text(document.effect()));
            }
        }
        assertThat(Effects.read(versions.get(500))).isEqualTo(document.effect());
        for (int step = 499; step >= 0; step--) {
            document.undo();
            assertThat(EffectWriter.text(document.effect()))
                    .as("version %d", step)
                    .isEqualTo(versions.get(step));
        }
        assertThat(document.isDirty()).isFalse();
        assertThat(document.history().undoStep()).isEmpty();
        IntStream.range(0, 500).forEach(step -> document.redo());
        assertThat(EffectWriter.text(document.effect())).isEqualTo(versions.get(500));
    }

    private <T> T any(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }

    private void editAtRandom() {
        int count = document.effect().emitters().size(), emitter = random.nextInt(count);
        ModuleSet modules = document.effect().emitters().get(emitter).modules();
        if (count > 8) {
            TreeEdits.remove(document, List.of(Item.emitter(emitter)));
            return;
        }
        switch (random.nextInt(20)) {
            case 0 -> EmitterEdits.add(document, any(Starters.emitters()));
            case 1 -> TreeEdits.duplicate(document, List.of(Item.emitter(emitter)));
            case 2 -> TreeEdits.rename(document, Item.emitter(emitter), "name " + random.nextInt(9));
            case 3 ->
                TreeEdits.moveBeside(
                        document,
                        List.of(Item.emitter(emitter)),
                        Item.emitter(random.nextInt(count)),
                        random.nextBoolean());
            case 4 -> TreeEdits.toggleEnabled(document, List.of(Item.emitter(emitter)));
            case 5 -> EmitterEdits.addModule(document, emitter, any(Modules.ALL));
            case 6 -> EmitterEdits.reroll(document);
            case 7 -> {
                clipboard.copyModule(document, emitter, any(modules.types()));
                clipboard.pasteModule(document, random.nextInt(count));
            }
            case 8 -> {
                clipboard.copy(document, List.of(Item.emitter(emitter)));
                clipboard.paste(document);
            }
            case 9 -> TextureEdits.choose(document, emitter, Texture.BUILTIN + any(Texture.builtinNames()));
            case 10 -> dragHandle(emitter, any(Handles.of(modules, new Pose(), 1, random.nextBoolean(), 0.5)));
            case 11 ->
                document.verdict(emitter).findings().stream()
                        .limit(1)
                        .forEach(finding ->
                                EmitterEdits.applyFix(document, any(EmitterEdits.fixes(document.effect(), finding))));
            case 12 ->
                TreeEdits.group(
                        document,
                        List.of(
                                any(document.rows()).item(),
                                any(document.rows()).item()));
            case 13 ->
                TreeEdits.moveBeside(
                        document,
                        List.of(any(document.rows()).item()),
                        any(document.rows()).item(),
                        random.nextBoolean());
            case 14 -> ChildEdits.follow(document, List.of(emitter), random.nextInt(count), Space.EFFECT);
            case 15 -> TreeEdits.rename(document, any(document.rows()).item(), "name " + random.nextInt(9));
            default -> change(emitter, any(modules.types()));
        }
    }

    private void dragHandle(int emitter, Handles.Handle handle) {
        String name = document.effect().emitters().get(emitter).name();
        document.beginGesture();
        for (int move = 0; move < 3; move++) {
            Vec3 to = new Vec3(random.nextGaussian(), random.nextGaussian(), 0);
            document.continueGesture(() -> EmitterEdits.change(
                    document, name, handle.step(), old -> handle.drag().apply(to)));
        }
        document.endGesture();
    }

    private <M> void change(int emitter, ModuleType<M> type) {
        change(SettingsLocation.ofModule(document, emitter, type)
                .at(any(type.section().params())));
    }

    @SuppressWarnings("unchecked") // each new value is of the old one's type
    private <T> void change(Setting<T> setting) {
        Nudge nudge = Nudge.of(setting.param());
        T old = setting.get();
        Object value = setting.param().defaultValue();
        if (old instanceof Double number) {
            value = nudge.apply(number, random.nextInt(200) - 100);
        } else if (old instanceof Boolean flag) {
            value = !flag;
        } else if (old instanceof Scalar scalar) {
            value = random.nextBoolean()
                    ? nudge.apply(scalar, 30)
                    : Scalar.of(
                            CurveEdits.added(scalar.high(), random.nextDouble(), random.nextDouble(), nudge.limits()));
        } else if (old instanceof Tint tint) {
            value = ValueForms.as(
                    any(List.of(ValueForms.Form.values())),
                    Tint.of(any(
                            List.copyOf(GradientEdits.presets(tint.low(), false).values()))));
        }
        setting.set((T) value);
    }
}

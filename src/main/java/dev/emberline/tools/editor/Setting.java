package dev.emberline.tools.editor;

import dev.emberline.core.param.Param;
import dev.emberline.core.param.Slot;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** One parameter in a document, as a slot whose edits can be undone. The components are those of {@link SettingsLocation}. */
public record Setting<T>(
        Document document,
        String id,
        String title,
        int emitter,
        Param<?, T> param,
        Function<String, Slot<T>> slotFor,
        BooleanSupplier exists)
        implements Slot<T> {

    @Override
    public T get() {
        return slotFor.apply("").get();
    }

    @Override
    public void set(T value) {
        set("Change " + title, value);
    }

    /** Sets it in a step of some name. A value out of range is refused with a notice. */
    public void set(String step, T value) {
        param.problem(value)
                .ifPresentOrElse(
                        problem -> document.showNotice(param.label() + " " + problem + "."),
                        () -> slotFor.apply(step).set(value));
    }

    public void reset() {
        set("Reset " + title, param.defaultValue());
    }

    public boolean isDefault() {
        return get().equals(param.defaultValue());
    }

    /** A stand-in with this one's names, for a control that takes its limits from another parameter and its value from a slot. */
    public <V> Setting<V> as(Param<?, V> other) {
        return new Setting<>(document, id, title, emitter, other, step -> Slot.holding(other.defaultValue()), exists);
    }
}

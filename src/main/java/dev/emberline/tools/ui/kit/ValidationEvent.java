package dev.emberline.tools.ui.kit;

import javafx.event.Event;
import javafx.event.EventType;

/** Rises from a field to whatever shows its problems. An empty message withdraws the last one. */
public final class ValidationEvent extends Event {
    public static final EventType<ValidationEvent> TYPE = new EventType<>(Event.ANY, "VALIDATION");

    private final String message;

    public ValidationEvent(String message) {
        super(TYPE);
        this.message = message;
    }

    public String message() {
        return message;
    }
}

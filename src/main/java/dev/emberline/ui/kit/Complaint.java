package dev.emberline.ui.kit;

import javafx.event.Event;
import javafx.event.EventType;

/** Rises from a field to whatever shows its problems. An empty message withdraws the last one. */
public final class Complaint extends Event {
    public static final EventType<Complaint> TYPE = new EventType<>(Event.ANY, "COMPLAINT");

    private final String message;

    public Complaint(String message) {
        super(TYPE);
        this.message = message;
    }

    public String message() {
        return message;
    }
}

package dev.emberline.core.model;

import dev.emberline.core.param.Kind;
import dev.emberline.core.param.Param;
import dev.emberline.core.param.Section;
import java.util.List;

/** A named moment that a game hears, for a sound, a camera shake or the moment of damage. */
public final class Marker {
    public static final Param<Marker, Double> TIME =
            Param.number("time", 0).unit("s").atLeast(0).help("When play passes it.");
    public static final Param<Marker, String> NAME =
            Param.text("name", Kind.Text.Role.PLAIN, "marker").help("What the game hears.");
    public static final Section<Marker> SECTION = new Section<>("markers", "Marker", List.of(TIME, NAME));

    private Marker() {}
}

package dev.emberline.tools.importer.libgdx;

import dev.emberline.core.math.Numbers;
import dev.emberline.core.param.Param;
import dev.emberline.modules.ColorOverLifetime;
import dev.emberline.modules.EndValues;
import dev.emberline.modules.Ending;
import dev.emberline.modules.Main;
import dev.emberline.modules.Renderer;
import dev.emberline.modules.Shape;
import dev.emberline.modules.SizeOverLifetime;
import dev.emberline.modules.Variety;
import dev.emberline.tools.importer.draft.EmitterDraft;
import dev.emberline.tools.importer.draft.Scalars;
import dev.emberline.value.Curve;
import dev.emberline.value.Gradient;
import dev.emberline.value.Rgba;
import dev.emberline.value.Scalar;
import dev.emberline.value.Tint;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Maps size, rotation, colour and blending.
 *
 * @param unit the world units in a pixel
 */
record LookMapping(EmitterText text, EmitterDraft emitter, double unit) {
    void apply(SpriteTexture sprite) {
        size(sprite);
        rotation();
        color();
        FieldGroup options = text.block("Options");
        emitter.set(
                Renderer.BLEND,
                options.flag("additive")
                        ? Renderer.Blend.ADDITIVE
                        : sprite.premultiplied() ? Renderer.Blend.PREMULTIPLIED : Renderer.Blend.ALPHA);
        if (options.flag("behind")) {
            emitter.dropped("Behind", "it is a hint to the game, which libGDX ignores too");
        }
    }

    private void size(SpriteTexture sprite) {
        ScaledValue width = ScaledValue.of(text.block("X Scale", "Scale")).times(unit * sprite.widthFactor());
        if (text.optional("Y Scale").isActive()) {
            extent(width, start -> emitter.set(Main.START_SIZE, start), SizeOverLifetime.X, EndValues.SIZE);
            ScaledValue height = ScaledValue.of(text.optional("Y Scale")).times(unit * sprite.heightFactor());
            extent(
                    height,
                    start -> emitter.set(Main.START_SIZE_Y, Optional.of(start)),
                    SizeOverLifetime.Y,
                    EndValues.HEIGHT);
        } else {
            extent(width, start -> emitter.set(Main.START_SIZE, start), SizeOverLifetime.SIZE, EndValues.SIZE);
            emitter.setIfUsed(SizeOverLifetime.Y, Scalar.of(sprite.heightPerWidth()));
        }
    }

    /** Takes the plainest form that is exact: a start size, that times a curve, a start and an end, or two curves. */
    private void extent(
            ScaledValue size,
            Consumer<Scalar> start,
            Param<SizeOverLifetime, Scalar> factor,
            Ending<EndValues> ending) {
        Scalar whole = size.scalar();
        if (Scalars.max(whole) <= 0 && Scalars.min(whole) < 0) {
            // A negative width mirrors the sprite, and its height too unless that has a scale of its own.
            emitter.setIfUsed(Variety.MIRROR_X, factor.equals(SizeOverLifetime.Y) ? 0.0 : 1.0);
            emitter.setIfUsed(Variety.MIRROR_Y, factor.equals(SizeOverLifetime.X) ? 0.0 : 1.0);
            extent(size.times(-1), start, factor, ending);
        } else if (!whole.isCurved() && !size.drawsTwice() && Scalars.min(whole) >= 0) {
            start.accept(whole);
        } else if (Scalars.is(size.low(), 0) && Scalars.min(size.high()) >= 0) {
            start.accept(size.high());
            emitter.set(factor, Scalars.simplest(size.curve(), size.curve()));
        } else if (whole.isRandom() && Math.min(Scalars.min(size.low()), Scalars.min(size.high())) >= 0) {
            size.setEnding(emitter, start, ending);
        } else {
            double largest = Math.max(1e-9, Math.max(Scalars.max(whole), -Scalars.min(whole)));
            start.accept(Scalar.of(largest));
            emitter.set(factor, Scalars.times(size.scalar("Scale", emitter), 1 / largest));
        }
    }

    private void rotation() {
        ScaledValue rotation = ScaledValue.of(text.block("Rotation")), angle = ScaledValue.of(text.block("Angle"));
        boolean moves = text.block("Velocity").isActive();
        // These are the cases in which libGDX adds the heading.
        boolean aligned = text.block("Options").flag("aligned")
                && (angle.keyed()
                        ? moves && rotation.keyed()
                        : moves || (text.block("Rotation").isActive() && !rotation.keyed()));
        // We point the top of the texture along the heading, and libGDX its right side.
        Consumer<Scalar> start = turn -> emitter.set(Main.START_ROTATION, turn);
        ScaledValue turned = aligned ? rotation.plus(90) : rotation;
        emitter.set(Shape.ALIGN_TO_DIRECTION, aligned);
        if (turned.varies() || turned.drawsTwice()) {
            turned.setEnding(emitter, start, EndValues.ROTATION);
        } else {
            start.accept(turned.scalar());
        }
    }

    private void color() {
        FieldGroup tint = text.block("Tint");
        double[] parts = tint.numbers("colors", 3 * ScaledValue.MOST_KEYS), times = ScaledValue.timeline(tint);
        if (parts.length < 3 * times.length) {
            throw tint.refusal("colorsCount", "must be three times timelineCount");
        }
        List<Gradient.ColorStop> colors = IntStream.range(0, times.length)
                .mapToObj(i ->
                        new Gradient.ColorStop(times[i], Rgba.of(parts[3 * i], parts[3 * i + 1], parts[3 * i + 2], 1)))
                .toList();
        Scalar alpha = ScaledValue.of(text.block("Transparency")).absolute().scalar("Transparency", emitter);
        Gradient low = new Gradient(colors, stops(alpha.low()), false),
                high = new Gradient(colors, stops(alpha.high()), false);
        emitter.set(ColorOverLifetime.COLOR, low.equals(high) ? Tint.of(low) : new Tint.BetweenGradients(low, high));
    }

    /** An opacity is held within 0..1, so a line that crosses either gets a stop there. */
    private static List<Gradient.AlphaStop> stops(Curve curve) {
        List<Curve.Key> keys = curve.keys();
        Stream<Gradient.AlphaStop> crossings = IntStream.range(1, keys.size())
                .boxed()
                .flatMap(i -> Stream.of(0.0, 1.0)
                        .filter(level ->
                                (keys.get(i - 1).value() - level) * (keys.get(i).value() - level) < 0)
                        .map(level -> {
                            Curve.Key from = keys.get(i - 1), to = keys.get(i);
                            double share = (level - from.value()) / (to.value() - from.value());
                            return new Gradient.AlphaStop(
                                    Numbers.round(Numbers.mix(from.time(), to.time(), share), 5), level);
                        }));
        return Stream.concat(
                        keys.stream()
                                .map(key -> new Gradient.AlphaStop(
                                        key.time(), Scalars.rounded(Numbers.clamp(key.value(), 0, 1)))),
                        crossings)
                .sorted(Comparator.comparingDouble(Gradient.AlphaStop::time))
                .toList();
    }
}

package dev.emberline.bench;

import dev.emberline.draw.Camera;
import dev.emberline.draw.DrawList;
import dev.emberline.runtime.EffectAsset;
import dev.emberline.runtime.EffectWorld;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** A hundred orbs with tails, against as many of the tails' particles in a plain emitter. A frame is the update and the draw list. */
final class FollowerBenchmark {
    private static final int PARTICLES = 10_000;
    private static final String TAIL = """
            {"name": "tail", %s "main": {"startLifetime": 1, "startSpeed": 0.5}, "emission": {"rateOverTime": %d},
             "sizeOverLifetime": {"size": {"curve": [{"time": 0, "value": 1}, {"time": 1, "value": 0}]}}}""";
    private static final String ORBS = """
            {"name": "orbs", "main": {"startLifetime": 4, "startSpeed": 2, "gravityModifier": 0.1}, "emission": {"rateOverTime": 25}}""";
    static final List<Race> RACES = List.of(new Race(
            "10,000 particles that follow 100",
            "a plain emitter",
            1 / 1.5,
            () -> List.of(
                    frame(ORBS + "," + TAIL.formatted("\"follow\": {\"emitter\": \"orbs\"},", 114)),
                    frame(ORBS + "," + TAIL.formatted("", PARTICLES)))));

    private FollowerBenchmark() {}

    private static Runnable frame(String emitters) {
        EffectWorld world = new EffectWorld();
        Camera camera = new Camera().setOrthographic(0, 0, 100, 100);
        DrawList list = new DrawList();
        try {
            world.spawn(EffectAsset.load(
                            new ByteArrayInputStream(
                                    ("{\"format\": \"emberline-effect\", \"version\": 2, \"emitters\": [" + emitters
                                                    + "]}")
                                            .getBytes(StandardCharsets.UTF_8)),
                            "orbs.json"))
                    .play();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
        Runnable frame = () -> {
            world.update(Fountain.FRAME);
            list.clear();
            world.draw(list, camera);
        };
        IntStream.range(0, 2 * Fountain.FILLING).forEach(count -> frame.run());
        Race.requireFull(world.particleCount(), PARTICLES);
        return frame;
    }
}

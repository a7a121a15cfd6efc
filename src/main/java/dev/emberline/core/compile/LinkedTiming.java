package dev.emberline.core.compile;

import dev.emberline.core.math.Nanos;
import dev.emberline.core.math.Numbers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the settings alone say about the timing of some linked emitters, on the effect's clock.
 *
 * @param beginning when stepping starts: 0, or earlier to prewarm
 * @param memory how long a birth can go on mattering, through the particle, its trail and its descendants
 * @param lastBirth of the emitters that play by themselves
 * @param firstCycle when the first cycle of those emitters has ended, and the second not begun
 */
public record LinkedTiming(long beginning, long memory, long lastBirth, long firstCycle, double fastest) {
    /** The most of a prewarm that is stepped, on the emitter's clock. */
    public static final long LONGEST_PREWARM = 300 * Nanos.SECOND;

    public static LinkedTiming of(List<CompiledEmitter> emitters, List<Integer> members) {
        long beginning = 0, memory = 0, lastBirth = 0, firstCycle = 0;
        double fastest = 0;
        Map<String, Long> tails = new HashMap<>();
        for (int i = members.size() - 1; i >= 0; i--) {
            CompiledEmitter member = emitters.get(members.get(i));
            if (!member.enabled) {
                continue;
            }
            EmitterClock clock = member.clock;
            double own = (double) member.births.longestLife * (1 + Math.max(0, member.trailShare))
                    + (member.isSubEmitter ? member.births.delay + member.births.lastBurst : 0);
            long descendants = members.stream()
                    .map(emitters::get)
                    .filter(child -> member.equals(child.leader)
                            || member.source.children().contains(child.source.name()))
                    .mapToLong(child -> tails.getOrDefault(child.source.name(), 0L))
                    .max()
                    .orElse(0);
            // A rider dies with the particle that it follows, so only its trail and its descendants outlast that.
            own -= member.leader != null && member.rides ? (double) member.births.longestLife : 0;
            long tail = Math.min(Nanos.NEVER, clock.lasting(Nanos.round(own)) + descendants);
            tails.put(member.source.name(), tail);
            fastest = Math.max(fastest, clock.speed());
            if (!member.isChild) {
                memory = Math.max(memory, tail);
                beginning = Math.min(
                        beginning,
                        clock.time(member.isProcedural() ? 0 : Math.max(0, clock.offset() - LONGEST_PREWARM)));
                lastBirth = Math.max(lastBirth, clock.looping() ? Nanos.NEVER : clock.time(member.births.lastBirth));
                firstCycle = Math.max(
                        firstCycle,
                        clock.time(Math.max(0, clock.instant(member.start))
                                + (clock.looping() ? clock.cycle() - 1000 : member.births.lastBirth)));
            }
        }
        // A slow parent's prewarm would otherwise last for ages on the clock of a quicker sub-emitter.
        long earliest = members.size() == 1
                ? beginning
                : -Nanos.round(LONGEST_PREWARM / Numbers.clamp(fastest, EmitterClock.SLOWEST_WARMING, 1));
        return new LinkedTiming(Math.max(earliest, beginning), memory, lastBirth, firstCycle, fastest);
    }

    long firstRound() {
        return Math.min(Nanos.NEVER, firstCycle + memory);
    }
}

package dev.emberline.core.pool;

import dev.emberline.core.curve.CubicSpline;
import dev.emberline.core.math.Decay;

/** The exact effect of an acceleration that follows a curve over a particle's life. */
final class CurveAcceleration {
    private CurveAcceleration() {}

    static void over(CubicSpline curve, ParticleBatch batch, boolean dragged, float[] velocity, float[] distance) {
        for (int i = 0; i < batch.n; i++) {
            if (dragged) {
                damped(curve, batch, i, velocity, distance);
            } else {
                double from = batch.lifeBefore[i], to = batch.life[i], lifetime = batch.lifetime[i];
                double before = curve.integral(from);
                double twice = curve.secondIntegral(to) - curve.secondIntegral(from) - before * (to - from);
                velocity[i] = (float) ((curve.integral(to) - before) * lifetime);
                distance[i] = (float) (twice * lifetime * lifetime);
            }
        }
    }

    /** Solves dv/dt = a(t) − k v piece by piece, by the formulas of {@link Decay}. */
    private static void damped(CubicSpline curve, ParticleBatch batch, int i, float[] velocity, float[] distance) {
        double at = batch.lifeBefore[i], to = batch.life[i];
        double v = 0, x = 0;
        for (int piece = curve.pieceAt(at); at < to; piece++) {
            double end = Math.min(to, curve.end(piece));
            double length = end - at, seconds = length * batch.lifetime[i], decay = batch.drag[i] * seconds;
            // Term n of the cubic, at the end of the stretch, times n!.
            double a0 = curve.coefficient(piece, 0, at);
            double a1 = curve.coefficient(piece, 1, at) * length;
            double a2 = curve.coefficient(piece, 2, at) * length * length * 2;
            double a3 = curve.coefficient(piece, 3, at) * length * length * length * 6;
            double phi1 = Decay.phi(1, decay), phi2 = Decay.phi(2, decay), phi3 = Decay.phi(3, decay);
            double phi4 = Decay.phi(4, decay), phi5 = Decay.phi(5, decay);
            x += seconds * (v * phi1 + seconds * (a0 * phi2 + a1 * phi3 + a2 * phi4 + a3 * phi5));
            v = v * Decay.lower(0, decay, phi1) + seconds * (a0 * phi1 + a1 * phi2 + a2 * phi3 + a3 * phi4);
            at = end;
        }
        velocity[i] = (float) v;
        distance[i] = (float) x;
    }
}

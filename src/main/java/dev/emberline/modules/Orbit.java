package dev.emberline.modules;

import dev.emberline.core.math.Trig;
import dev.emberline.core.pool.ParticleBatch;
import dev.emberline.core.pool.ScalarSampler;
import dev.emberline.math.Vec3;

/**
 * The orbit of {@link VelocityOverLifetime}. Turning by half the angle, moving, and turning by the other half is
 * accurate to second order, and keeps a particle that only orbits on its circle.
 */
final class Orbit {
    private final ScalarSampler speed;
    private final Vec3 axis;

    Orbit(ScalarSampler speed, Vec3 axis) {
        this.speed = speed;
        this.axis = axis;
    }

    /** Adds the orbit's velocity to the drift. It runs once the particle is where the step leaves it. */
    void addVelocity(ParticleBatch batch) {
        float[] rate = batch.scratch[0];
        speed.values(batch, batch.life, rate);
        for (int i = 0; i < batch.n; i++) {
            double radians = (1 - 2 * batch.mirrored[i]) * rate[i] / 360 * Trig.TURN;
            for (int c = 0; c < 3; c++) {
                int next = (c + 1) % 3, last = (c + 2) % 3;
                double across = batch.turned(i, next, axis) * (batch.position[last][i] - batch.origin[last][i])
                        - batch.turned(i, last, axis) * (batch.position[next][i] - batch.origin[next][i]);
                batch.drift[c][i] += (float) (radians * across);
            }
        }
    }

    void turn(ParticleBatch batch) {
        float[] angle = batch.scratch[0];
        float[][] p = batch.position, before = batch.positionBefore, origin = batch.origin;
        speed.integrals(batch, angle);
        for (int i = 0; i < batch.n; i++) {
            double sense = 1 - 2 * batch.mirrored[i];
            double ax = sense * batch.turned(i, 0, axis),
                    ay = sense * batch.turned(i, 1, axis),
                    az = sense * batch.turned(i, 2, axis);
            double sin = Trig.sinTurns(angle[i] / 720), cos = Trig.cosTurns(angle[i] / 720);
            double x = before[0][i] - origin[0][i], y = before[1][i] - origin[1][i], z = before[2][i] - origin[2][i];
            for (int half = 0; half < 2; half++) {
                // Rodrigues' formula.
                double along = (ax * x + ay * y + az * z) * (1 - cos);
                double turnedX = x * cos + (ay * z - az * y) * sin + ax * along;
                double turnedY = y * cos + (az * x - ax * z) * sin + ay * along;
                double turnedZ = z * cos + (ax * y - ay * x) * sin + az * along;
                x = turnedX + (half == 0 ? p[0][i] - before[0][i] : 0);
                y = turnedY + (half == 0 ? p[1][i] - before[1][i] : 0);
                z = turnedZ + (half == 0 ? p[2][i] - before[2][i] : 0);
            }
            p[0][i] = (float) (origin[0][i] + x);
            p[1][i] = (float) (origin[1][i] + y);
            p[2][i] = (float) (origin[2][i] + z);
        }
    }
}

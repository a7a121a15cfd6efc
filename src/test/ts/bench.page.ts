import { load, Renderer, World } from "emberline";
import * as THREE from "three";
import * as Q from "three.quarks";

const FRAME = 1 / 59.3;
const WARM_FRAMES = 400;
const ROUNDS = 15;
const FRAMES = 30;
const MATRIX = [0.01, 0, 0, 0, 0, 0.01, 0, 0, 0, 0, -0.01, 0, 0, 0, 0, 1];

export interface Work {
  effects: number;
  emitters: number;
  /** In each emitter. */
  particles: number;
}

interface Runner {
  frame: () => void;
  count: () => number;
}

/** A frame ends with all the particles' data in the typed arrays that WebGL takes: the calls that would send or draw do nothing. */
async function ours({ effects, emitters, particles }: Work): Promise<Runner> {
  const file = (await (await fetch("/src/test/resources/dev/emberline/bench/fountain.json")).json()) as {
    emitters: { main: object }[];
  };
  const [water] = file.emitters;
  const layers = Array.from({ length: emitters }, (_, index) => ({
    ...water,
    name: `water ${index}`,
    main: { ...water?.main, maxParticles: 2 * particles },
    emission: { rateOverTime: particles / 2 },
  }));
  const asset = await load({ ...file, emitters: layers });
  const gl = new OffscreenCanvas(8, 8).getContext("webgl2");
  if (!gl) throw new Error("no WebGL 2");
  gl.texSubImage2D = gl.drawArrays = () => undefined;
  const [world, renderer] = [new World(), new Renderer(gl)];
  for (let index = 0; index < effects; index++)
    world.spawn(asset, { position: [index % 20, Math.floor(index / 20), 0] }).play();
  return {
    frame() {
      world.update(FRAME);
      renderer.draw(world, { matrix: MATRIX });
    },
    count: () => world.stats.particles,
  };
}

/** The same fountain. Its update fills its instance buffers, and nothing is drawn. */
function quarks({ effects, emitters, particles }: Work): Runner {
  const batches = new Q.BatchedRenderer();
  const scene = new THREE.Scene().add(batches);
  const material = new THREE.MeshBasicMaterial({ transparent: true });
  const line = (from: number, to: number) => new Q.Bezier(from, (2 * from + to) / 3, (from + 2 * to) / 3, to);
  const systems = Array.from({ length: effects * emitters }, (_, index) => {
    const system = new Q.ParticleSystem({
      looping: true,
      duration: 5,
      startLife: new Q.IntervalValue(1.5, 2.5),
      startSpeed: new Q.IntervalValue(8, 12),
      startSize: new Q.ConstantValue(0.1),
      emissionOverTime: new Q.ConstantValue(particles / 2),
      shape: new Q.ConeEmitter({ angle: Math.PI / 9, radius: 0.001 }),
      material,
      behaviors: [
        new Q.ApplyForce(new Q.Vector3(0, -1, 0), new Q.ConstantValue(9.81)),
        new Q.SizeOverLife(
          new Q.PiecewiseBezier([
            [line(0.5, 1), 0],
            [line(1, 0.2), 0.3],
          ]),
        ),
        new Q.ColorOverLife(
          new Q.Gradient(
            [
              [new Q.Vector3(1, 1, 1), 0],
              [new Q.Vector3(0.5, 0.75, 1), 0.5],
              [new Q.Vector3(0.13, 0.25, 0.75), 1],
            ],
            [
              [0, 0],
              [1, 0.2],
              [0, 1],
            ],
          ),
        ),
      ],
    });
    system.emitter.position.x = index % 20;
    scene.add(system.emitter);
    batches.addSystem(system);
    return system;
  });
  scene.updateMatrixWorld();
  return {
    frame: () => {
      batches.update(FRAME);
    },
    count: () => systems.reduce((sum, system) => sum + system.particleNum, 0),
  };
}

/** For Emberline and then three.quarks, which take turns: the median milliseconds of a frame, and the particles alive. */
export async function race(work: Work): Promise<{ milliseconds: number; particles: number }[]> {
  const runners = [await ours(work), quarks(work)].map((runner) => ({ ...runner, times: [] as number[] }));
  for (let round = -1; round < ROUNDS; round++) {
    for (const { frame, times } of runners) {
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      for (let count = round < 0 ? WARM_FRAMES : FRAMES; count > 0; count--) frame();
      if (round >= 0) times.push((performance.now() - start) / FRAMES);
    }
  }
  return runners.map(({ times, count }) => ({
    milliseconds: times.sort((one, other) => one - other)[ROUNDS >> 1] ?? 0,
    particles: count(),
  }));
}

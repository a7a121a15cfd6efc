import files from "emberline-glsl";
import { load } from "../../main/ts/asset.js";
import { Device } from "../../main/ts/device.js";
import { core } from "../../main/ts/wasm.js";
import { type Hashes, SIDE } from "./reference.js";

const MOMENTS = [0.6, 0.08, 1.3, 0.25];
const FRAMES = 24;

/** Plays the steps of WebReference.java, and gives the hash so far of all that the core has sent to its device after each. */
export async function hashes(file: string): Promise<Hashes[]> {
  const hash: Hashes = {};
  const add = (kind: string, numbers: Float32Array | Int32Array, count = numbers.length) => {
    for (const bits of new Int32Array(numbers.buffer, numbers.byteOffset, count)) {
      const mixed = Math.imul((hash[kind] ?? 0) ^ bits, 0x01000193);
      hash[kind] = (mixed << 13) | (mixed >>> 19);
    }
    return {};
  };
  const answers: Record<string | symbol, unknown> = {
    setItems: (numbers: Float32Array, width: number, rows: number) => {
      add("setItems", numbers, width * rows);
      return rows;
    },
    setUniform: (_: number, numbers: Float32Array, count: number) => add("setUniform", numbers, count),
    createMesh: (floats: Float32Array) => add("createMesh", floats),
    setPixels: (_left: number, _top: number, width: number, height: number, pixels: Int32Array) =>
      add("setPixels", pixels, width * height),
    largestSide: () => 4096,
    vertexVectors: () => 256,
    viewport: (index: number) => (index < 2 ? 0 : SIDE),
    hasDepth: () => true,
    copyColor: () => true,
    copyDepth: () => true,
    source: (name: string) => files[name],
  };
  const asset = await load(file);
  const world = new (core().WebWorld)();
  const instance = world.spawn(asset.core, {}, {});
  const stage = new (core().WebStage)(world, instance);
  const renderer = new (core().WebRenderer)(
    new Proxy(Device.prototype, { get: (_, name) => answers[name] ?? (() => ({})) }),
  );
  const matrix = stage.matrix(stage.isFlat(), 1, 0, 0, 1);
  const found: Hashes[] = [];
  const draw = () => {
    if (world.fill(Float32Array.of(...matrix, ...matrix), -1)) renderer.draw(world, false, true);
    found.push({ ...hash });
  };
  for (const moment of MOMENTS) {
    instance.seek(moment * stage.duration());
    draw();
  }
  instance.play();
  for (let frame = 1; frame <= FRAMES; frame++) {
    instance.setPosition(frame / 8, 0, 0);
    world.update(1 / 47);
    draw();
  }
  return found;
}

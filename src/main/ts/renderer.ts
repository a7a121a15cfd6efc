import type { CoreRenderer } from "./core.js";
import { Device } from "./device.js";
import { type Color, rgba } from "./values.js";
import { core } from "./wasm.js";
import type { World } from "./world.js";

const WHITE = [1, 1, 1, 1];

export interface View {
  /** Projection × view: 16 numbers, column after column, for a world whose Y points up. */
  matrix: ArrayLike<number>;
  /** What maps the world to the screen instead, where a 2D parent turns or flips the picture as a whole. */
  screen?: ArrayLike<number>;
  /** Whether the depth buffer holds a scene that hides particles, and that soft fade reads. The default is false. */
  depth?: boolean;
  /** Whether refracting emitters are drawn. The default is true; on a clear canvas they have nothing to bend. */
  refraction?: boolean;
  /** Whether the target holds linear light and not sRGB, as one for post-processing does. */
  linear?: boolean;
  /** Premultiplied red, green, blue and alpha, which multiply all that is drawn. */
  tint?: Float32List;
  /** The one layer to draw. The default is all. */
  layer?: number;
}

export interface Bloom {
  strength: number;
  /** How far the glow reaches, in hundredths of the viewport's shorter side; the default is 12. */
  radius?: number;
  /** How much brighter than the background a pixel must be; the default is 0.5. */
  threshold?: number;
  background?: Color;
}

/** Draws worlds on a WebGL 2 context, and leaves its state as it found it. It carries on after the context is lost and restored. */
export class Renderer {
  readonly #gl: WebGL2RenderingContext;
  readonly #matrices = new Float32Array(32);
  #live: { device: Device; core: CoreRenderer } | undefined;
  readonly #forget = () => {
    this.#live = undefined;
  };

  constructor(gl: WebGL2RenderingContext) {
    if (!("texStorage2D" in gl)) {
      throw new Error("Emberline needs WebGL 2, but was given another kind of context");
    }
    this.#gl = gl;
    gl.canvas.addEventListener("webglcontextlost", this.#forget);
  }

  draw(world: World, view: View): void {
    this.#matrices.set(view.matrix);
    this.#matrices.set(view.screen ?? view.matrix, 16);
    if (world.fill(this.#matrices, view.layer ?? -1)) {
      this.#run((renderer) => {
        renderer.draw(world.core, view.depth ?? false, view.refraction ?? true);
      }, view);
    }
  }

  /** Adds the editor's bloom to whatever has been drawn in the viewport. */
  bloom({ strength, radius = 12, threshold = 0.5, background = "#000" }: Bloom): void {
    if (strength > 0) {
      this.#run((renderer) => {
        renderer.bloom(strength, radius, threshold, rgba(background));
      });
    }
  }

  /** Makes each pixel at least as opaque as it is bright. A page may drop light that has no alpha, so a clear canvas needs this last. */
  coverLight(): void {
    this.#run((renderer) => {
      renderer.coverLight();
    });
  }

  /** Frees the graphics card's copies of textures and meshes, as after leaving a level. One that is drawn again is sent again. */
  trim(): void {
    this.#live?.core.trim();
  }

  dispose(): void {
    this.trim();
    this.#live?.device.dispose();
    this.#forget();
    this.#gl.canvas.removeEventListener("webglcontextlost", this.#forget);
  }

  #run(drawing: (renderer: CoreRenderer) => void, view?: View): void {
    if (this.#gl.isContextLost()) {
      return;
    }
    if (!this.#live) {
      const device = new Device(this.#gl);
      this.#live = { device, core: new (core().WebRenderer)(device) };
    }
    const live = this.#live;
    live.device.within(view?.tint ?? WHITE, view?.linear ?? false, () => {
      drawing(live.core);
    });
  }
}

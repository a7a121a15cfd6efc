import type { Asset } from "./asset.js";
import type { CoreStage } from "./core.js";
import { createContext } from "./images.js";
import type { Instance } from "./instance.js";
import { Renderer } from "./renderer.js";
import { channels, type Color, rgba } from "./values.js";
import { core } from "./wasm.js";
import { World } from "./world.js";

/** A page may have only a few WebGL contexts, so every stage draws on one of two, by whether edges are smooth, and copies the picture. */
const contexts = new Map<boolean, { gl: WebGL2RenderingContext; renderer: Renderer }>();

/** One effect, shown as the editor shows it: with its own seed, light, background and bloom, and framed. */
export class Stage {
  readonly world = new World();
  readonly instance: Instance;
  /** The seconds that show all of it once. */
  readonly duration: number;
  /** Whether the view is 2D. It starts as the effect's file says. */
  flat: boolean;
  /** Degrees of orbit from the editor's first view, and how many times nearer it is. */
  yaw = 0;
  pitch = 0;
  zoom = 1;
  readonly #core: CoreStage;

  constructor(asset: Asset) {
    this.instance = this.world.spawn(asset);
    this.#core = new (core().WebStage)(this.world.core, this.instance.core);
    this.duration = this.#core.duration();
    this.flat = this.#core.isFlat();
  }

  /** Fills a canvas, on the effect's own background or on another, which may be clear. */
  draw(canvas: HTMLCanvasElement, background?: Color): void {
    const { width, height } = canvas;
    const antialias = !this.#core.isPixelArt();
    let shared = contexts.get(antialias);
    if (!shared || shared.gl.isContextLost()) {
      const gl = createContext({ antialias });
      contexts.set(antialias, (shared = { gl, renderer: new Renderer(gl) }));
    }
    const { gl, renderer } = shared;
    const behind = background === undefined ? this.#core.background() | 0xff : rgba(background);
    const [red, green, blue, alpha] = channels(behind);
    const [strength = 0, radius, threshold] = this.#core.bloom();
    if (gl.canvas.width < width || gl.canvas.height < height) {
      Object.assign(gl.canvas, { width: Math.max(width, gl.canvas.width), height: Math.max(height, gl.canvas.height) });
    }
    gl.viewport(0, 0, width, height);
    gl.clearColor(red * alpha, green * alpha, blue * alpha, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    renderer.draw(this.world, {
      matrix: this.#core.matrix(this.flat, width / height, this.yaw, this.pitch, this.zoom),
      refraction: alpha === 1,
    });
    renderer.bloom({ strength, radius, threshold, background: `#${(behind >>> 0).toString(16).padStart(8, "0")}` });
    if (alpha < 1) renderer.coverLight();
    const picture = canvas.getContext("2d");
    picture?.clearRect(0, 0, width, height);
    picture?.drawImage(gl.canvas, 0, height - gl.drawingBufferHeight);
  }
}

import { type DestroyOptions, Matrix, RenderContainer, type Renderer as Host } from "pixi.js";
import { Renderer } from "./renderer.js";
import { World } from "./world.js";

/** A step along Z moves depth this much, so that a 2D view has an order for solid meshes. */
const DEPTH = -1e-4;

/** A world of effects in a PixiJS scene. Positions are its own pixels, with Y down, and it obeys its parents' transform, tint, alpha and masks. */
export class Effects extends RenderContainer {
  readonly world: World;
  readonly #toClip = new Matrix();
  #renderer: Renderer | undefined;

  /** The default is 100 pixels for each of an effect's units. */
  constructor({ pixelsPerUnit = 100 }: { pixelsPerUnit?: number } = {}) {
    super({ label: "Effects" });
    this.world = new World({ pixelsPerUnit, yDown: true });
  }

  override render(host: Host): void {
    if (!("gl" in host)) {
      throw new Error('Emberline needs WebGL 2; start PixiJS with preference: "webgl"');
    }
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } = host.globalUniforms.globalUniformData;
    const { a, b, c, d, tx, ty } = this.#toClip
      .copyFrom(this.groupTransform)
      .prepend(worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix);
    if (a * d === b * c) {
      return;
    }
    // The draw list is filled for the upright rectangle that holds the screen, so that particles turn with the container.
    const back = this.#toClip.invert();
    const [across, up] = [1 / (Math.abs(back.a) + Math.abs(back.c)), 1 / (Math.abs(back.b) + Math.abs(back.d))];
    const channel = (shift: number) =>
      (((worldColor >>> shift) & 0xff) * ((this.groupColorAlpha >>> shift) & 0xff)) / 255 ** 2;
    const alpha = channel(24);
    this.#renderer ??= new Renderer(host.gl);
    this.#renderer.draw(this.world, {
      matrix: [across, 0, 0, 0, 0, up, 0, 0, 0, 0, DEPTH, 0, -back.tx * across, back.ty * up, 0, 1],
      screen: [a, b, 0, 0, -c, -d, 0, 0, 0, 0, DEPTH, 0, tx, ty, 0, 1],
      tint: [channel(0) * alpha, channel(8) * alpha, channel(16) * alpha, alpha],
    });
  }

  override destroy(options?: DestroyOptions): void {
    this.world.dispose();
    this.#renderer?.dispose();
    super.destroy(options);
  }
}

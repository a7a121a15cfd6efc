import type { CoreBody, CoreForce } from "./core.js";
import { type Axes, type Rotation, type Vector, Y_UP } from "./values.js";

/** One shape, and a pose. A circle and a rectangle are endless along Z, so they catch every particle of a 2D game. */
export interface BodySettings {
  /** The normal of a plane that is solid behind it. */
  plane?: Vector;
  sphere?: number;
  box?: Vector;
  circle?: number;
  rectangle?: Vector;
  position?: Vector;
  rotation?: Rotation;
}

/** A collider or a trigger volume in a world. */
export class Body {
  readonly #core: CoreBody;
  readonly #axes: Axes;

  /** @internal */
  constructor(core: CoreBody, axes: Axes) {
    this.#core = core;
    this.#axes = axes;
  }

  set({ plane, sphere, box, circle, rectangle, position, rotation }: BodySettings): this {
    if (plane !== undefined) this.#core.plane(...this.#axes.vector(plane));
    if (sphere !== undefined) this.#core.sphere(sphere);
    if (box !== undefined) this.#core.box(...Y_UP.vector(box));
    if (circle !== undefined) this.#core.circle(circle);
    if (rectangle !== undefined) this.#core.rectangle(Y_UP.vector(rectangle)[0], Y_UP.vector(rectangle)[1]);
    if (position !== undefined) this.#core.setPosition(...this.#axes.vector(position));
    if (rotation !== undefined) this.#core.setRotation(...this.#axes.rotation(rotation));
    return this;
  }

  remove(): void {
    this.#core.remove();
  }
}

/** One kind of field, and its position. The strength of an attractor or a vortex falls to 0 at its radius. */
export interface ForceSettings {
  wind?: Vector;
  attractor?: { strength: number; radius: number };
  /** The default axis is Z. */
  vortex?: { strength: number; radius: number; axis?: Vector };
  position?: Vector;
}

/** A force field in a world. */
export class Force {
  readonly #core: CoreForce;
  readonly #axes: Axes;

  /** @internal */
  constructor(core: CoreForce, axes: Axes) {
    this.#core = core;
    this.#axes = axes;
  }

  set({ wind, attractor, vortex, position }: ForceSettings): this {
    if (wind) this.#core.wind(...this.#axes.vector(wind));
    if (attractor) this.#core.attractor(attractor.strength, attractor.radius);
    if (vortex)
      this.#core.vortex(...this.#axes.rotation(Y_UP.vector(vortex.axis ?? [0, 0, 1])), vortex.strength, vortex.radius);
    if (position) this.#core.setPosition(...this.#axes.vector(position));
    return this;
  }

  remove(): void {
    this.#core.remove();
  }
}

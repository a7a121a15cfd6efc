import type { Asset } from "./asset.js";
import type { CoreLaunch, CoreWorld } from "./core.js";
import { Instance, type InstanceSettings, type Settings } from "./instance.js";
import { Body, type BodySettings, Force, type ForceSettings } from "./surroundings.js";
import { Axes, rgba, type Triple, type Vector, Y_UP } from "./values.js";
import { core } from "./wasm.js";

export interface WorldOptions {
  /** How many of the game's units make one of an effect's; the default is 1. */
  pixelsPerUnit?: number;
  /** Whether the game's Y points down. Effects still rise up the screen. */
  yDown?: boolean;
}

export interface EffectEvent {
  readonly asset: Asset;
  /** Absent if the effect was fired and forgotten, or released. */
  readonly instance: Instance | undefined;
}

export interface MarkerEvent extends EffectEvent {
  readonly name: string;
  readonly position: Triple;
}

export interface ParticleEvent extends EffectEvent {
  readonly emitter: string;
  readonly position: Triple;
  readonly velocity: Triple;
  /** The surface's, for a collision. */
  readonly normal: Triple;
}

/** What a world tells of, once an update is over. The last four come from triggers whose action is "callback". */
export interface WorldEvents {
  finished: EffectEvent;
  marker: MarkerEvent;
  collision: ParticleEvent;
  enter: ParticleEvent;
  exit: ParticleEvent;
  inside: ParticleEvent;
  outside: ParticleEvent;
}

const STATS = [
  "instances",
  "awake",
  "heldBack",
  "particles",
  "steppedEmitters",
  "dropped",
  "bytes",
  "updateSeconds",
] as const;

/** Plays effects. Those that no view has shown since the last update sleep, if they can. */
export class World {
  readonly #options: WorldOptions;
  readonly #axes: Axes;
  #core: CoreWorld | undefined;
  #events: EventTarget | undefined;

  constructor(options: WorldOptions = {}) {
    this.#options = options;
    this.#axes = new Axes(options.yDown ?? false);
  }

  /** It is made on first use, so that a world can be in a scene before any effect has loaded. @internal */
  get core(): CoreWorld {
    if (!this.#core) {
      this.#core = new (core().WebWorld)();
      this.#core.setPixelsPerUnit(this.#options.pixelsPerUnit ?? 1);
      if (this.#events) this.#listen(this.#events);
    }
    return this.#core;
  }

  /** Fills the draw list, and tells whether there is anything to draw. @internal */
  fill(matrices: Float32Array, layer: number): boolean {
    return this.#core?.fill(matrices, layer) ?? false;
  }

  /** Plays on, and then tells the listeners. */
  update(seconds: number): void {
    this.#core?.update(seconds);
  }

  /** Plays a one-shot and forgets it. An effect that loops plays its first cycle. */
  fire(asset: Asset, settings: Settings = {}): void {
    this.core.fire(asset.core, asset, this.#launch(settings));
  }

  /** An instance to keep and control. It waits for `play`, and `release` gives it back. */
  spawn(asset: Asset, settings: InstanceSettings = {}): Instance {
    const instance = new Instance(this.core, this.#axes, asset);
    try {
      return instance.set(settings);
    } catch (refused) {
      instance.release();
      throw refused;
    }
  }

  /** Listens to a kind of event, until the function that it returns is called. */
  on<Type extends keyof WorldEvents>(type: Type, listener: (event: WorldEvents[Type]) => void): () => void {
    if (!this.#events) {
      this.#events = new EventTarget();
      this.#listen(this.#events);
    }
    const passOn = (event: Event) => {
      listener((event as CustomEvent<WorldEvents[Type]>).detail);
    };
    this.#events.addEventListener(type, passOn);
    return () => this.#events?.removeEventListener(type, passOn);
  }

  /** Adds something for particles to bounce off, in every emitter whose Collision module is on. */
  addCollider(settings: BodySettings): Body {
    return new Body(this.core.addCollider(), this.#axes).set(settings);
  }

  /** Adds a volume for every emitter whose Triggers module is on. */
  addTrigger(settings: BodySettings): Body {
    return new Body(this.core.addTrigger(), this.#axes).set(settings);
  }

  /** Adds a field for every emitter whose External forces module is on. */
  addForce(settings: ForceSettings): Force {
    return new Force(this.core.addForce(), this.#axes).set(settings);
  }

  /** Sets the light that shades emitters with a Lighting module. The direction is the way to it. */
  setLight(light: { direction: Vector; color: Readonly<Triple>; ambient: Readonly<Triple> }): void {
    this.core.setLight(Float64Array.of(...this.#axes.vector(light.direction), ...light.color, ...light.ambient));
  }

  /** Lets at most some instances of an effect play at once. The least important and the farthest are dropped. */
  setInstanceLimit(asset: Asset, instances: number): void {
    this.core.setInstanceLimit(asset.core, Math.min(instances, 2 ** 31 - 1));
  }

  /** As {@link setInstanceLimit}, for the particles of all effects. */
  setParticleLimit(particles: number): void {
    this.core.setParticleLimit(Math.min(particles, 2 ** 31 - 1));
  }

  /** Keeps about a share of the particles, above 0 and at most 1. It replays the instances, so it is for a settings menu. */
  setQuality(quality: number): void {
    this.core.setQuality(quality);
  }

  /** Fills an effect's pool ahead of time. */
  reserve(asset: Asset, instances: number): void {
    this.core.reserve(asset.core, instances);
  }

  /** Figures for a debug overlay. */
  get stats(): Record<(typeof STATS)[number], number> {
    const figures = this.#core?.stats();
    return Object.fromEntries(STATS.map((name, index) => [name, figures?.[index] ?? 0])) as World["stats"];
  }

  /** Ends every instance at once, fired ones included. Listeners, colliders, forces and limits stay. */
  clear(): void {
    this.#core?.clear();
  }

  /** Ends every instance, and lets go of the pools, the listeners and the settings. */
  dispose(): void {
    this.#core?.clear();
    this.#core?.trim();
    this.#core = this.#events = undefined;
  }

  #listen(events: EventTarget): void {
    this.#core?.listen({
      hear: (type, name, asset, instance, vectors) => {
        const [position, velocity, normal] = [0, 3, 6].map((at) => this.#axes.read(vectors, at));
        const more =
          type === "finished"
            ? {}
            : type === "marker"
              ? { name, position }
              : { emitter: name, position, velocity, normal };
        events.dispatchEvent(new CustomEvent(type, { detail: { asset, instance: instance ?? undefined, ...more } }));
      },
    });
  }

  #launch({
    position,
    rotation,
    scale,
    speed,
    tint,
    hue,
    flipX,
    layer,
    importance,
    seed,
    inputs,
  }: Settings): CoreLaunch {
    const launch = new (core().WebLaunch)();
    if (position !== undefined) launch.at(...this.#axes.vector(position));
    if (rotation !== undefined) launch.rotation(...this.#axes.rotation(rotation));
    if (scale !== undefined) launch.scale(scale);
    if (speed !== undefined) launch.speed(speed);
    if (tint !== undefined) launch.tint(rgba(tint));
    if (hue !== undefined) launch.hue(hue);
    if (flipX !== undefined) launch.flipX(flipX);
    if (layer !== undefined) launch.layer(layer);
    if (importance !== undefined) launch.importance(importance);
    if (seed !== undefined) launch.seed(seed);
    for (const [name, value] of Object.entries(inputs ?? {})) {
      if (typeof value === "number") launch.input(name, value);
      else if (typeof value === "string") launch.colorInput(name, rgba(value));
      else if ("aim" in value) launch.aim(name, ...this.#axes.vector(value.aim));
      else launch.pointInput(name, ...Y_UP.vector(value));
    }
    return launch;
  }
}

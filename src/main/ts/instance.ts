import type { Asset } from "./asset.js";
import type { CoreInstance, CoreWorld } from "./core.js";
import {
  type Axes,
  type Color,
  type InputValue,
  rgba,
  type Rotation,
  type Triple,
  type Vector,
  Y_UP,
} from "./values.js";

/** What firing, spawning and {@link Instance.set} take. */
export interface Settings {
  position?: Vector;
  rotation?: Rotation;
  /** Scales every length, speed and force alike. */
  scale?: number;
  /** How fast it plays: 1 is normal. */
  speed?: number;
  /** Multiplies every colour. */
  tint?: Color;
  /** Degrees that are added to the hue. */
  hue?: number;
  /** Mirrors motion, spin and textures, for a character that faces left. */
  flipX?: boolean;
  /** From 0 to 31; a higher one is drawn later. */
  layer?: number;
  /** A budget drops instances of lower importance first. */
  importance?: number;
  /** The same whole number plays the same particles again, here and on a JVM. */
  seed?: number;
  inputs?: Readonly<Record<string, InputValue>>;
}

export interface InstanceSettings extends Settings {
  quaternion?: { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
  /** Switches births off or on. The living particles carry on. */
  emitting?: boolean;
  /** Hides or shows it, without pausing it. */
  visible?: boolean;
}

/** One playing of an effect. After {@link release} it is stale: it does nothing, and reads as finished. */
export class Instance {
  /** @internal */
  readonly core: CoreInstance;
  readonly #axes: Axes;

  /** @internal */
  constructor(
    world: CoreWorld,
    axes: Axes,
    readonly asset: Asset,
  ) {
    this.#axes = axes;
    this.core = world.spawn(asset.core, asset, this);
  }

  /** Changes the settings that are given, and no others. A move spreads births along the way. */
  set(settings: InstanceSettings): this {
    const { core } = this;
    const {
      position,
      rotation,
      quaternion,
      scale,
      speed,
      tint,
      hue,
      flipX,
      layer,
      importance,
      seed,
      emitting,
      visible,
    } = settings;
    if (seed !== undefined) core.setSeed(seed);
    if (position !== undefined) core.setPosition(...this.#axes.vector(position));
    if (rotation !== undefined) core.setRotation(...this.#axes.rotation(rotation));
    if (quaternion !== undefined)
      core.setQuaternion(...this.#axes.rotation([quaternion.x, quaternion.y, quaternion.z]), quaternion.w);
    if (scale !== undefined) core.setScale(scale);
    if (speed !== undefined) core.setSpeed(speed);
    if (tint !== undefined) core.setTint(rgba(tint));
    if (hue !== undefined) core.setHue(hue);
    if (flipX !== undefined) core.setFlipX(flipX);
    if (layer !== undefined) core.setLayer(layer);
    if (importance !== undefined) core.setImportance(importance);
    if (emitting !== undefined) core.setEmitting(emitting);
    if (visible !== undefined) core.setVisible(visible);
    for (const [name, value] of Object.entries(settings.inputs ?? {})) {
      this.setInput(name, value);
    }
    return this;
  }

  setInput(name: string, value: InputValue): this {
    if (typeof value === "number") this.core.setInput(name, value);
    else if (typeof value === "string") this.core.setColorInput(name, rgba(value));
    else if ("aim" in value) this.core.aim(name, ...this.#axes.vector(value.aim));
    else this.core.setPointInput(name, ...Y_UP.vector(value));
    return this;
  }

  /** The value of a number input. */
  input(name: string): number {
    return this.core.input(name);
  }

  /** Sets a parameter such as `emission/rateOverTime` to a value as a file has it. It compiles that emitter anew. */
  setParameter(emitter: string, path: `${string}/${string}`, value: unknown): this {
    const slash = path.indexOf("/");
    this.core.set(emitter, path.slice(0, slash), path.slice(slash + 1), JSON.stringify(value ?? null));
    return this;
  }

  /** Moves it at once, with no births or trail along the jump. */
  teleport(position: Vector): this {
    this.core.teleport(...this.#axes.vector(position));
    return this;
  }

  /** Resumes after a pause. After a stop, or once finished, it starts again. */
  play(): this {
    this.core.play();
    return this;
  }

  pause(): this {
    this.core.pause();
    return this;
  }

  /** Stops births, and lets the living particles finish. */
  stop(): this {
    this.core.stop();
    return this;
  }

  /** Stops, and removes every particle at once. */
  clear(): this {
    this.core.clear();
    return this;
  }

  /** Shows what playing would show at a time. An instance that was not playing is left paused. */
  seek(seconds: number): this {
    this.core.seek(seconds);
    return this;
  }

  /** Runs ahead by some seconds, without events. */
  simulate(seconds: number): this {
    this.core.simulate(seconds);
    return this;
  }

  /** Adds some particles now, to one emitter or to all. */
  emit(count: number, emitter?: string): this {
    this.core.emit(emitter ?? null, count);
    return this;
  }

  /** Adds one particle, whose position, velocity and size are the world's. */
  emitOne(emitter: string, particle: { position: Vector; velocity: Vector; size: number; color: Color }): this {
    const { position, velocity, size, color } = particle;
    this.core.emitOne(emitter, ...this.#axes.vector(position), ...this.#axes.vector(velocity), size, rgba(color));
    return this;
  }

  /**
   * Pauses and hides it while a sphere round it is out of view. A procedural effect needs none of this, since it sleeps by itself.
   *
   * @param radius 0 switches this off
   * @param catchUp the seconds to simulate each time that it comes back
   */
  cull(radius: number, catchUp = 0): this {
    this.core.cull(radius, catchUp);
    return this;
  }

  /** Gives it up. A looping one stops emitting and a one-shot plays on. To remove it at once, {@link clear} it first. */
  release(): void {
    this.core.release();
  }

  /** Why an emitter is not procedural, in plain words. */
  reasons(emitter: string): string[] {
    return this.core.reasons(emitter);
  }

  /** Its box in the world, unless it is empty. */
  get bounds(): { min: Triple; max: Triple } | undefined {
    const box = this.core.bounds();
    const [min, max] = [this.#axes.read(box, 0), this.#axes.read(box, 3)];
    [min[1], max[1]] = [Math.min(min[1], max[1]), Math.max(min[1], max[1])];
    return box.length > 0 ? { min, max } : undefined;
  }

  get position(): Triple {
    return this.#axes.vector([this.core.position(0), this.core.position(1), this.core.position(2)]);
  }

  /** The seconds of the effect's time since play began. */
  get time(): number {
    return this.core.time();
  }

  get seed(): number {
    return this.core.seed();
  }

  get particleCount(): number {
    return this.core.particleCount();
  }

  get playing(): boolean {
    return this.core.isPlaying();
  }

  get emitting(): boolean {
    return this.core.isEmitting();
  }

  /** Whether no particle is left and none will be born. */
  get finished(): boolean {
    return this.core.isFinished();
  }

  /** Whether any emitter did not sleep in the last update. */
  get awake(): boolean {
    return this.core.isAwake();
  }

  get procedural(): boolean {
    return this.core.isProcedural();
  }

  get released(): boolean {
    return this.core.isReleased();
  }
}

// The classes of dev.emberline.web, as TeaVM exports them. Each is documented there.
import type { Device } from "./device.js";

type Xyz = [x: number, y: number, z: number];

export interface CoreAsset {
  read(): string[];
  readImages(): string[];
  addFile(path: string, text: string): void;
  addImage(path: string, width: number, height: number, pixels: Int32Array): void;
  addFailure(path: string, cause: string): void;
  name(): string;
  isLooping(): boolean;
  emitters(): string[];
  inputs(): string[];
  warnings(): string[];
}

export interface CoreInstance {
  play(): void;
  pause(): void;
  stop(): void;
  clear(): void;
  release(): void;
  seek(seconds: number): void;
  simulate(seconds: number): void;
  setEmitting(on: boolean): void;
  setImportance(importance: number): void;
  setPosition(...position: Xyz): void;
  teleport(...position: Xyz): void;
  setRotation(...degrees: Xyz): void;
  setQuaternion(x: number, y: number, z: number, w: number): void;
  setScale(scale: number): void;
  setFlipX(flipped: boolean): void;
  setTint(rgba: number): void;
  setHue(degrees: number): void;
  setSpeed(speed: number): void;
  setSeed(seed: number): void;
  setLayer(layer: number): void;
  setVisible(visible: boolean): void;
  setInput(name: string, value: number): void;
  setColorInput(name: string, rgba: number): void;
  setPointInput(name: string, ...point: Xyz): void;
  aim(name: string, ...point: Xyz): void;
  set(emitter: string, module: string, key: string, json: string): void;
  emit(emitter: string | null, count: number): void;
  emitOne(emitter: string, ...state: [...position: Xyz, ...velocity: Xyz, size: number, rgba: number]): void;
  cull(radius: number, catchUp: number): void;
  input(name: string): number;
  position(axis: number): number;
  time(): number;
  seed(): number;
  particleCount(): number;
  bounds(): Float64Array;
  reasons(emitter: string): string[];
  isEmitting(): boolean;
  isReleased(): boolean;
  isPlaying(): boolean;
  isFinished(): boolean;
  isAwake(): boolean;
  isProcedural(): boolean;
}

export interface CoreLaunch {
  at(...position: Xyz): void;
  rotation(...degrees: Xyz): void;
  scale(factor: number): void;
  speed(factor: number): void;
  tint(rgba: number): void;
  hue(degrees: number): void;
  flipX(mirror: boolean): void;
  layer(layer: number): void;
  importance(importance: number): void;
  seed(seed: number): void;
  input(name: string, value: number): void;
  colorInput(name: string, rgba: number): void;
  pointInput(name: string, ...point: Xyz): void;
  aim(name: string, ...point: Xyz): void;
}

export interface CoreBody {
  plane(...normal: Xyz): void;
  sphere(radius: number): void;
  box(...size: Xyz): void;
  circle(radius: number): void;
  rectangle(width: number, height: number): void;
  setPosition(...position: Xyz): void;
  setRotation(...degrees: Xyz): void;
  remove(): void;
}

export interface CoreForce {
  wind(...acceleration: Xyz): void;
  attractor(strength: number, radius: number): void;
  vortex(...field: [...axis: Xyz, strength: number, radius: number]): void;
  setPosition(...position: Xyz): void;
  remove(): void;
}

export interface CoreReceiver {
  hear(type: string, name: string, asset: object | null, instance: object | null, vectors: Float64Array): void;
}

export interface CoreWorld {
  update(seconds: number): void;
  fill(matrices: Float32Array, layer: number): boolean;
  spawn(asset: CoreAsset, assetOwner: object, owner: object): CoreInstance;
  fire(asset: CoreAsset, assetOwner: object, launch: CoreLaunch): void;
  reserve(asset: CoreAsset, instances: number): void;
  clear(): void;
  trim(): void;
  stats(): Float64Array;
  setLight(light: Float64Array): void;
  setPixelsPerUnit(pixels: number): void;
  setParticleLimit(particles: number): void;
  setInstanceLimit(asset: CoreAsset, instances: number): void;
  setQuality(quality: number): void;
  addCollider(): CoreBody;
  addTrigger(): CoreBody;
  addForce(): CoreForce;
  listen(receiver: CoreReceiver): void;
}

export interface CoreRenderer {
  draw(world: CoreWorld, sceneHasDepth: boolean, refracts: boolean): void;
  bloom(strength: number, radius: number, threshold: number, background: number): void;
  coverLight(): void;
  trim(): void;
}

export interface CoreStage {
  duration(): number;
  background(): number;
  bloom(): Float64Array;
  isFlat(): boolean;
  isPixelArt(): boolean;
  matrix(flat: boolean, aspect: number, yaw: number, pitch: number, zoom: number): Float32Array;
}

export interface Core {
  WebAsset: new (name: string, text: string) => CoreAsset;
  WebWorld: new () => CoreWorld;
  WebLaunch: new () => CoreLaunch;
  WebRenderer: new (device: Device) => CoreRenderer;
  WebStage: new (world: CoreWorld, instance: CoreInstance) => CoreStage;
}

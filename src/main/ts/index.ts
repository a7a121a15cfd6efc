export { Asset, load, type LoadOptions } from "./asset.js";
export { Instance, type InstanceSettings, type Settings } from "./instance.js";
export { type Bloom, Renderer, type View } from "./renderer.js";
export { Body, type BodySettings, Force, type ForceSettings } from "./surroundings.js";
export type { Color, InputValue, Rotation, Triple, Vector } from "./values.js";
export { ready } from "./wasm.js";
export {
  type EffectEvent,
  type MarkerEvent,
  type ParticleEvent,
  World,
  type WorldEvents,
  type WorldOptions,
} from "./world.js";

// What the build supplies from outside this folder.

declare module "teavm-runtime" {
  export function load(bytes: ArrayBuffer): Promise<{ exports: unknown }>;
}

declare module "emberline-glsl" {
  /** The shaders' files, by name. */
  const files: Record<string, string>;
  export default files;
}

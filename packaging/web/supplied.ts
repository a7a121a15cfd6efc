import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

const GLSL = "src/main/resources/dev/emberline/glsl";
const read = (file: string) => readFileSync(file, "utf8");

/** Supplies the two modules that are not TypeScript: the shaders, and TeaVM's loader. */
export const supplied: Plugin = {
  name: "supplied",
  setup(bundler) {
    bundler.onResolve({ filter: /^(teavm-runtime|emberline-glsl)$/ }, ({ path }) => ({ path, namespace: "supplied" }));
    bundler.onLoad({ filter: /glsl/, namespace: "supplied" }, () => ({
      contents: JSON.stringify(Object.fromEntries(readdirSync(GLSL).map((name) => [name, read(`${GLSL}/${name}`)]))),
      loader: "json",
    }));
    // Only Node and Emscripten modules reach the runtime's dynamic imports, and a game's bundler would warn of each.
    bundler.onLoad({ filter: /teavm/, namespace: "supplied" }, () => ({
      contents: read("target/wasm/classes.wasm-runtime.js").replaceAll(/\bimport\(/g, "Promise.reject("),
    }));
  },
};

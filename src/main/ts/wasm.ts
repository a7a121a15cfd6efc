import { load } from "teavm-runtime";
import type { Core } from "./core.js";

/** A module whose one type is an empty struct, which only WasmGC has. */
const NEEDS_GC = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 3, 1, 0x5f, 0);

let loading: Promise<void> | undefined;
let loaded: Core | undefined;

/**
 * Starts the simulation. Loading an effect does that too, so call it only to start early or to say where the file is.
 *
 * @param wasm the address of `emberline.wasm`, if it is not beside this module
 */
export function ready(wasm: string | URL = new URL("./emberline.wasm", import.meta.url)): Promise<void> {
  loading ??= start(wasm).catch((failure: unknown) => {
    loading = undefined;
    throw failure;
  });
  return loading;
}

async function start(wasm: string | URL): Promise<void> {
  if (typeof WebAssembly === "undefined" || !WebAssembly.validate(NEEDS_GC)) {
    throw new Error(
      "Emberline needs WebAssembly with garbage collection, as in Chrome 119, Firefox 120 and Safari 18.2 or newer",
    );
  }
  const bytes = await (await fetch(wasm)).arrayBuffer();
  if (new TextDecoder().decode(bytes.slice(0, 4)) !== "\0asm") {
    throw new Error(
      `${String(wasm)} is not Emberline's WebAssembly; serve emberline.wasm there, or give its address to ready()`,
    );
  }
  loaded = (await load(bytes)).exports as Core;
}

export function core(): Core {
  if (!loaded) {
    throw new Error("Emberline has not started; await load() or ready() first");
  }
  return loaded;
}

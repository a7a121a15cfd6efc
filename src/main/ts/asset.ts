import type { CoreAsset } from "./core.js";
import { decode } from "./images.js";
import { core, ready } from "./wasm.js";

/** As on the JVM. */
const MOST_MEGABYTES = 32;

/** An effect, loaded and compiled. It is immutable: load it once, and play it any number of times. */
export class Asset {
  readonly name: string;
  readonly looping: boolean;
  readonly emitters: readonly string[];
  readonly inputs: readonly string[];
  /** Unknown keys in the file, and images that could not be loaded and are drawn as a chequerboard. */
  readonly warnings: readonly string[];

  /** @internal */
  constructor(/** @internal */ readonly core: CoreAsset) {
    this.name = core.name();
    this.looping = core.isLooping();
    this.emitters = core.emitters();
    this.inputs = core.inputs();
    this.warnings = core.warnings();
  }
}

export interface LoadOptions {
  /** What errors call it. The default is the address as it was given, or the file's name. */
  name?: string;
  /** The address that its images and nested effects are relative to. The default is its own, or else the page's. */
  base?: string | URL;
  /** Supplies an image or a nested effect by its path, in place of the network. */
  open?: (path: string) => Blob | Promise<Blob>;
}

/**
 * Loads an effect from an address, a file or parsed JSON, with its images and the effects that it nests. It rejects with the
 * file, the place and the cause, as `emberline check` gives them.
 */
export async function load(source: string | URL | Blob | object, options: LoadOptions = {}): Promise<Asset> {
  const address = typeof source === "string" || source instanceof URL ? String(source) : undefined;
  const name = options.name ?? address ?? (source instanceof File ? source.name : "effect");
  const base = new URL(options.base ?? address ?? "", document.baseURI);
  const open = options.open ?? ((path: string) => download(beside(base, path), "there is no such file"));
  const content = async () => {
    const file =
      address === undefined
        ? source
        : await download(address, "there is no such file or folder").catch(prefixed("cannot be read"));
    return file instanceof Blob ? readText(file) : JSON.stringify(file);
  };
  const [text] = await Promise.all([content().catch(prefixed(name)), ready()]);
  const asset = new (core().WebAsset)(name, text);
  await supply(
    asset,
    () => asset.read(),
    async (path) => {
      asset.addFile(path, await readText(await open(path)));
    },
  );
  await supply(
    asset,
    () => asset.readImages(),
    async (path) => {
      const { width, height, pixels } = await decode(await open(path));
      asset.addImage(path, width, height, pixels);
    },
  );
  return new Asset(asset);
}

/** Hands in files until none is asked for. */
async function supply(asset: CoreAsset, wanted: () => string[], add: (path: string) => Promise<void>): Promise<void> {
  for (let paths = wanted(); paths.length > 0; paths = wanted()) {
    await Promise.all(
      paths.map((path) =>
        add(path).catch((failure: unknown) => {
          asset.addFailure(path, messageOf(failure));
        }),
      ),
    );
  }
}

/** A path in a file is no address: it cannot lead to another site, and its # and ? are letters of a name. */
function beside(base: URL, path: string): URL {
  if (/^(\/\/|[a-z][\w+.-]*:\/)/i.test(path)) {
    throw new Error("it is on another computer; copy it to the effect's folder");
  }
  return new URL(path.split("/").map(encodeURIComponent).join("/"), base);
}

async function download(address: string | URL, missing: string): Promise<Blob> {
  const response = await fetch(address);
  // A development server answers for a missing file with its start page.
  if (response.status === 404 || (response.ok && response.headers.get("content-type")?.startsWith("text/html"))) {
    throw new Error(missing);
  }
  if (!response.ok) {
    throw new Error(`the server answered with status ${response.status}`);
  }
  return response.blob();
}

/** FileReader, unlike Blob.text, goes by a byte-order mark. */
async function readText(file: Blob): Promise<string> {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Error(`is larger than the limit of ${MOST_MEGABYTES} MB`);
  }
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file, "utf-8");
  });
  if (typeof reader.result !== "string") {
    throw new Error(`cannot be read: ${messageOf(reader.error)}`);
  }
  if (reader.result.includes("\uFFFD")) {
    throw new Error("is not Unicode text; save the file as UTF-8");
  }
  return reader.result;
}

function prefixed(prefix: string): (failure: unknown) => never {
  return (failure) => {
    throw new Error(`${prefix}: ${messageOf(failure)}`, { cause: failure });
  };
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}

// Makes the npm package and the gallery page from the TypeScript and from what TeaVM has left in target/wasm.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Entry } from "../../src/main/ts/gallery/gallery.js";
import { supplied } from "./supplied.js";

const SOURCE = "src/main/ts";
const PACKAGE = "target/web/package";
const GALLERY = "target/web/gallery";
const MOST_GZIPPED_BYTES = 400_000;

/** Naming each keeps the optimiser from using a feature that a browser with WasmGC may lack. */
const FEATURES = [
  "gc",
  "reference-types",
  "exception-handling",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "mutable-globals",
  "multivalue",
];

const read = (file: string) => readFileSync(file, "utf8");
const run = (script: string, ...args: string[]) =>
  execFileSync(process.execPath, [script, ...args], { stdio: ["ignore", "pipe", "inherit"], encoding: "utf8" });

async function bundle(outdir: string, entries: string[], minify: boolean): Promise<void> {
  const entryPoints = entries.map((entry) => `${SOURCE}/${entry}.ts`);
  await build({
    entryPoints,
    entryNames: "[name]",
    outdir,
    minify,
    bundle: true,
    splitting: true,
    format: "esm",
    target: "es2022",
    external: ["three", "pixi.js"],
    plugins: [supplied],
  });
}

function optimize(): void {
  const binaryen = (tool: string, ...args: string[]) =>
    run(`node_modules/binaryen/bin/${tool}`, ...FEATURES.map((feature) => `--enable-${feature}`), ...args);
  binaryen(
    "wasm-merge",
    "target/wasm/classes.wasm",
    "core",
    "packaging/web/math.wat",
    "teavmMath",
    "-o",
    "target/wasm/merged.wasm",
  );
  binaryen("wasm-opt", "-O2", "target/wasm/merged.wasm", "-o", `${PACKAGE}/emberline.wasm`);
  const gzipped = gzipSync(readFileSync(`${PACKAGE}/emberline.wasm`)).length;
  console.log(`emberline.wasm is ${gzipped} bytes gzipped`);
  if (gzipped > MOST_GZIPPED_BYTES) {
    throw new Error(`the WebAssembly may be at most ${MOST_GZIPPED_BYTES} bytes gzipped`);
  }
}

async function pack(): Promise<void> {
  const { name, version, description, license, type } = JSON.parse(read("package.json")) as Record<string, string>;
  const exports = {
    ".": "./index.js",
    "./three": "./three.js",
    "./pixi": "./pixi.js",
    "./element": "./element.js",
    "./emberline.wasm": "./emberline.wasm",
  };
  const peerDependencies = { three: ">=0.163.0", "pixi.js": "^8.0.0" };
  const peerDependenciesMeta = { three: { optional: true }, "pixi.js": { optional: true } };
  await bundle(PACKAGE, ["index", "three", "pixi", "element"], false);
  run(
    "node_modules/typescript/bin/tsc",
    "-p",
    SOURCE,
    "--noEmit",
    "false",
    "--emitDeclarationOnly",
    "--declaration",
    "--stripInternal",
    "--outDir",
    PACKAGE,
  );
  rmSync(`${PACKAGE}/gallery`, { recursive: true });
  writeFileSync(
    `${PACKAGE}/package.json`,
    JSON.stringify(
      { name, version, description, license, type, exports, peerDependencies, peerDependenciesMeta },
      null,
      2,
    ),
  );
  cpSync("LICENSE", `${PACKAGE}/LICENSE`);
  cpSync("docs/web.md", `${PACKAGE}/README.md`);
  cpSync("packaging/web/NOTICES.md", `${PACKAGE}/NOTICES.md`);
  cpSync("packaging/licenses/Apache-2.0.txt", `${PACKAGE}/Apache-2.0.txt`);
  run(process.env.npm_execpath ?? "npm", "pack", `./${PACKAGE}`, "--pack-destination", "target", "--loglevel=error");
  renameSync(`target/${name}-${version}.tgz`, "target/emberline-web.tgz");
}

async function gallery(): Promise<void> {
  const entries = readdirSync("effects")
    .filter((file) => file.endsWith(".json"))
    .map((file): Entry => {
      const { name, stage } = JSON.parse(read(`effects/${file}`)) as { name: string; stage: { category: string } };
      return {
        file,
        name,
        category: stage.category,
        poster: `posters/${name.toLowerCase().replaceAll(/[^a-z0-9]+/g, "-")}.jpg`,
      };
    });
  await bundle(GALLERY, ["gallery/gallery", "element"], true);
  writeFileSync(
    `${GALLERY}/effects.json`,
    JSON.stringify(entries.sort((one, other) => one.category.localeCompare(other.category))),
  );
  for (const [from, to] of [
    [`${SOURCE}/gallery/index.html`, "index.html"],
    [`${SOURCE}/gallery/gallery.css`, "gallery.css"],
    [`${PACKAGE}/emberline.wasm`, "emberline.wasm"],
    [`${PACKAGE}/NOTICES.md`, "NOTICES.md"],
    ["icons/emberline.svg", "icon.svg"],
    ["effects", "effects"],
    ["src/main/resources/dev/emberline/tools/editor/posters", "posters"],
  ] as const) {
    cpSync(from, `${GALLERY}/${to}`, { recursive: true });
  }
}

for (const folder of [PACKAGE, GALLERY]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
optimize();
await pack();
await gallery();

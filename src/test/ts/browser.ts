import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { existsSync } from "node:fs";
import { delimiter, extname, join } from "node:path";
import { build } from "esbuild";
import { chromium, type Page } from "playwright-core";
import { supplied } from "../../../packaging/web/supplied.js";

const PACKAGE = "./target/web/package";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

// A module of functions that run in the page, and take and give plain data.
type Scripts = Record<string, (...parameters: never[]) => unknown>;
type Remote<Module extends Scripts> = {
  [Name in keyof Module]: (...parameters: Parameters<Module[Name]>) => Promise<Awaited<ReturnType<Module[Name]>>>;
};

export interface Browser {
  /** Opens a file of the repository. An uncaught error in the page fails the run. */
  open: (path: string, prepare?: () => void) => Promise<Page>;
  /** Opens a page with `NAME.page.ts`, in which `emberline` is the built package, and returns that module's functions. */
  scripts: <Module extends Scripts>(name: string, prepare?: () => void) => Promise<Remote<Module>>;
  version: string;
  close: () => Promise<void>;
}

function findChromium(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env.CHROMIUM ??
    ["chromium", "chromium-browser", "google-chrome"]
      .flatMap((name) => folders.map((folder) => join(folder, name)))
      .find(existsSync);
  if (!found) {
    throw new Error("Chromium is not on the PATH; install it, or set CHROMIUM to its file");
  }
  return found;
}

async function bundle(name: string): Promise<Uint8Array | undefined> {
  const alias = {
    emberline: `${PACKAGE}/index.js`,
    ...Object.fromEntries(["three", "pixi", "element"].map((part) => [`emberline/${part}`, `${PACKAGE}/${part}.js`])),
  };
  const built = await build({
    entryPoints: [`src/test/ts/${name}`],
    bundle: true,
    format: "esm",
    write: false,
    alias,
    tsconfigRaw: {},
    plugins: [supplied],
  });
  return built.outputFiles[0]?.contents;
}

async function content(path: string): Promise<string | Uint8Array | undefined> {
  if (path === "/blank.html") return "<!doctype html><title>Test</title><link rel=icon href=data:,>";
  if (path.endsWith(".page.js")) return bundle(path.replace(/js$/, "ts"));
  return readFile(path === "/emberline.wasm" ? PACKAGE + path : `.${path}`);
}

/** Starts headless Chromium, and a server of the repository's files that only this machine can reach. */
export async function start(): Promise<Browser> {
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    content(path).then(
      (body) =>
        response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
  const open: Browser["open"] = async (path, prepare) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on("pageerror", (error) => {
      throw error;
    });
    if (prepare) await page.addInitScript(prepare);
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${path}`);
    return page;
  };
  return {
    open,
    version: browser.version(),
    async scripts<Module extends Scripts>(name: string, prepare?: () => void) {
      const page = await open("blank.html", prepare);
      const module = `(await import("/${name}.page.js"))`;
      const names = await page.evaluate<string[]>(`(async () => Object.keys(${module}))()`);
      const call =
        (script: string) =>
        (...parameters: unknown[]) =>
          page.evaluate(`(async () => ${module}.${script}(...${JSON.stringify(parameters)}))()`);
      return Object.fromEntries(names.map((script) => [script, call(script)])) as unknown as Remote<Module>;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import type * as Api from "./api.page.js";
import { start } from "./browser.js";
import { effect, square } from "./effects.js";

const MARKUP = "<img src=x onerror=alert(1)>";
const good = JSON.stringify(effect(square("#ffffff")), null, 2);
const browser = await start();
const page = await browser.scripts<typeof Api>("api");
const folder = mkdtempSync(join(tmpdir(), "emberline-"));
after(async () => {
  rmSync(folder, { recursive: true });
  await browser.close();
});

function check(name: string): string {
  return spawnSync("java", ["-jar", resolve("target/emberline.jar"), "check", name], {
    cwd: folder,
    encoding: "utf8",
  }).stderr.trim();
}

test("a damaged file rejects with what check says", async () => {
  const damaged = [
    good.slice(0, 150),
    good.replace("0.1", "-1"),
    good.replace('"version": 1', '"version": 9'),
    "",
    "[]",
    Buffer.from(good.replace("Test", "Tést"), "latin1"),
  ];
  for (const content of damaged) {
    writeFileSync(join(folder, "bad.json"), content);
    assert.equal(await page.loaded("bad.json", [...Buffer.from(content)]), check("bad.json"));
  }
  assert.equal(await page.fetched("missing.json"), check("missing.json"));
});

test("a file with a byte-order mark, or in UTF-16, reads as a clean one", async () => {
  for (const encoding of ["utf8", "utf16le"] as const) {
    assert.equal(
      await page.loaded("saved.json", [...Buffer.from(`\uFEFF${good.replaceAll("\n", "\r\n")}`, encoding)]),
      "Test",
    );
  }
});

test("an image that is missing, or on another site, is a warning", async () => {
  assert.match((await page.warnings("gone.png")).join(), /gone\.png.*no such file/);
  assert.match((await page.warnings("//127.0.0.1/a.png")).join(), /another computer/);
});

test("a browser without WasmGC or WebGL 2 is told so", async () => {
  const old = await browser.scripts<typeof Api>("api", () => {
    Reflect.set(WebAssembly, "validate", Boolean.bind(null, false));
  });
  const flat = await browser.scripts<typeof Api>("api", () => {
    Reflect.set(HTMLCanvasElement.prototype, "getContext", Boolean.bind(null, false));
  });
  assert.match((await old.shown("/effects/candle.json")).text, /needs WebAssembly with garbage collection/);
  assert.match((await flat.shown("/effects/candle.json")).text, /needs WebGL 2/);
});

test("listeners hear of markers, collisions and the end", async () => {
  assert.deepEqual(await page.heard(), [
    ["hit", [1, 2, 0]],
    ["e0", [1, 0, 0], [0, 1, 0]],
    ["finished", true],
  ]);
});

test("an instance seeks, takes parameters, refuses a wrong input and sleeps out of view", async () => {
  const { refused, ...others } = await page.controlled();
  assert.deepEqual(others, { counts: [10, 20], awake: false, finished: true });
  assert.match(refused, /nothing/);
});

test("an error stays text in the element", async () => {
  assert.deepEqual(await page.shown(MARKUP), {
    text: `${MARKUP}: cannot be read: there is no such file or folder`,
    elements: 2,
  });
});

test("the gallery page picks, scrubs, orbits, and opens a file whose name stays text", async () => {
  const gallery = await browser.open("target/web/gallery/index.html#candle.json");
  const picture = () =>
    gallery.locator("canvas").evaluate(async (canvas: HTMLCanvasElement) => {
      await new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame));
      return canvas.toDataURL();
    });
  await gallery.fill("#search", "camp");
  await gallery.click("#list button:visible");
  await gallery.waitForFunction(
    () => document.querySelector("emberline-effect")?.stage?.instance.asset.name === "Campfire",
  );
  assert.match(await gallery.innerText("#embed"), /<emberline-effect src=".*effects\/campfire\.json">/);
  const pictures: string[] = [];
  for (const time of ["1", "0.5", "1"]) {
    await gallery.fill("#time", time);
    pictures.push(await picture());
  }
  await gallery.locator("emberline-effect").dragTo(gallery.locator("#name"));
  pictures.push(await picture());
  assert.deepEqual(
    pictures.map((each) => pictures.indexOf(each)),
    [0, 1, 0, 3],
  );

  await gallery.setInputFiles("#open", {
    name: "mine.json",
    mimeType: "application/json",
    buffer: Buffer.from(good.replace("Test", MARKUP)),
  });
  await gallery.getByRole("heading", { name: MARKUP }).waitFor();
  assert.equal(await gallery.locator("main img").count(), 0);
});

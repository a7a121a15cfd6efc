import assert from "node:assert/strict";
import { after, test } from "node:test";
import { start } from "./browser.js";
import type * as Hosts from "./hosts.page.js";

const [ORANGE, GREEN, BLUE, BLACK] = [
  [255, 128, 0],
  [0, 255, 0],
  [0, 0, 255],
  [0, 0, 0],
];
const browser = await start();
const page = await browser.scripts<typeof Hosts>("hosts");
after(browser.close);

function near(actual: number[], expected: number[]): void {
  assert.ok(
    expected.every((value, index) => Math.abs(value - (actual[index] ?? NaN)) <= 2),
    `${actual.join()} is not ${expected.join()}`,
  );
}

test("three.js hides particles behind the scene, and draws on after them", async () => {
  assert.deepEqual(await page.inThree({}, 0x0000ff, 1), { left: ORANGE, right: BLUE, later: GREEN, error: 0 });
  assert.deepEqual(await page.inThree({}, 0x0000ff, -1), { left: ORANGE, right: ORANGE, later: GREEN, error: 0 });
});

for (const options of [{}, { antialias: true }, { target: true }]) {
  test(`soft fade reads three.js's depth with ${JSON.stringify(options)}`, async () => {
    // The wall lies a quarter of the fade's distance behind the square.
    const { left, right, error } = await page.inThree({ softFade: { distance: 2, groundY: -100 } }, 0, -0.5, options);
    near([left[0] ?? 0, right[0] ?? 0, error], [255, 64, 0]);
  });
}

test("a render target of three.js gets linear light", async () => {
  near((await page.inThree({}, 0, 1, { target: true })).left, [255, 255 * ((128 / 255 + 0.055) / 1.055) ** 2.4, 0]);
});

test("PixiJS moves, turns, scales and fades it with its parents, in its place among the others", async () => {
  const { inside, ...others } = await page.inPixi();
  near(inside, [128, 0, 0]);
  assert.deepEqual(others, { before: BLUE, outside: BLACK, after: GREEN, error: 0 });
});

test("the context's state is left as it was", async () => {
  for (const file of ["explosion", "black-hole", "ground-eruption"]) {
    assert.deepEqual(await page.changedState(`/effects/${file}.json`), { error: 0, drew: true, changed: [] });
  }
});

test("it draws the same after a lost context", async () => {
  const { before, after } = await page.acrossALostContext();
  near(before, [127, 128, 0]);
  assert.deepEqual(after, before);
});

test("a nested effect and its image are loaded from their own folder", async () => {
  assert.deepEqual(await page.withAnImage(), { asked: ["parts/inner.json", "parts/blue.png"], centre: [32, 128, 255] });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, describe, test } from "node:test";
import { start } from "./browser.js";
import type * as Exact from "./exact.page.js";
import type * as Pictures from "./pictures.page.js";
import type { Case } from "./reference.js";

/** In 255ths. A screen rounds after every layer, and its samples cover an edge in quarters. */
const MEAN = 2.5;
/** SwiftShader moves each corner to a sixteenth of a pixel, which shows on what is thinner than a pixel. */
const OUTLIERS = 0.01;

const cases = JSON.parse(readFileSync("target/web/reference/cases.json", "utf8")) as Case[];
const browser = await start();
const exact = await browser.scripts<typeof Exact>("exact");
const pictures = await browser.scripts<typeof Pictures>("pictures");
after(browser.close);

describe("the browser gives the JVM's bits", () => {
  for (const { file, hashes } of cases) {
    test(file, async () => {
      assert.ok(hashes.at(-1)?.setUniform, "nothing was drawn");
      assert.deepEqual(await exact.hashes(file), hashes);
    });
  }
});

describe("WebGL draws the rasteriser's picture", () => {
  for (const { file, picture } of cases) {
    if (picture) {
      test(file, async () => {
        for (const [way, { drawn, mean, outliers }] of Object.entries(await pictures.differences(file, picture))) {
          assert.ok(
            drawn > 100 && mean <= MEAN && outliers <= OUTLIERS * drawn,
            JSON.stringify({ way, drawn, mean, outliers }),
          );
        }
      });
    }
  }
});

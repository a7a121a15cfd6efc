// Races Emberline against three.quarks in one Chromium.
import type * as Bench from "./bench.page.js";
import { start } from "./browser.js";

const WORK = {
  "A fountain of 10,000": { effects: 1, emitters: 1, particles: 10_000 },
  "200 effects of five emitters": { effects: 200, emitters: 5, particles: 20 },
};

const browser = await start();
const page = await browser.scripts<typeof Bench>("bench");
console.log(`Chromium ${browser.version}`);
for (const [name, work] of Object.entries(WORK)) {
  const [ours, theirs] = await page.race(work);
  if (ours && theirs) {
    const figures = ({ milliseconds, particles }: typeof ours) =>
      `${milliseconds.toFixed(2)} ms for ${particles} particles`;
    console.log(
      `${name}: Emberline ${figures(ours)}, three.quarks ${figures(theirs)}, ${(theirs.milliseconds / ours.milliseconds).toFixed(1)}×`,
    );
  }
}
await browser.close();

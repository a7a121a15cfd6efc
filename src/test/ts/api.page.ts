import { load, World } from "emberline";
import "emberline/element";
import { effect, square } from "./effects.js";

const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : "not an Error");

/** The name of what some bytes load as, or the reason why they do not. */
export function loaded(name: string, bytes: number[]): Promise<string> {
  return load(new File([Uint8Array.from(bytes)], name)).then((asset) => asset.name, messageOf);
}

export function fetched(address: string): Promise<string> {
  return load(address).then((asset) => asset.name, messageOf);
}

export async function warnings(texture: string): Promise<readonly string[]> {
  return (await load(effect(square("#ffffff", { renderer: { texture } })))).warnings;
}

/** What an element shows for an address, and how many elements its shadow then has. */
export async function shown(src: string): Promise<{ text: string; elements: number }> {
  const element = document.body.appendChild(document.createElement("emberline-effect"));
  await new Promise((resolve) => {
    element.addEventListener("error", resolve);
    element.setAttribute("src", src);
  });
  return {
    text: element.shadowRoot?.querySelector("p")?.innerText ?? "",
    elements: element.shadowRoot?.querySelectorAll("*").length ?? 0,
  };
}

/** What a listener hears of a square that falls from 2 units up onto a floor, and then ends. */
export async function heard(): Promise<unknown[]> {
  const world = new World();
  const events: unknown[] = [];
  const main = {
    looping: false,
    duration: 0.1,
    startLifetime: 2,
    startSpeed: 0,
    gravityModifier: 1,
    simulationSpace: "world",
  };
  const falling = square("#ffffff", { main, collision: { radiusScale: 0, lifetimeLoss: 1, sendEvents: true } });
  const instance = world
    .spawn(await load({ ...effect(falling), markers: [{ name: "hit", time: 0.05 }] }), { position: [1, 2, 0] })
    .play();
  world.addCollider({ plane: [0, 1, 0] });
  world.on("marker", ({ name, position }) => events.push([name, position]));
  world.on("collision", ({ emitter, position, normal }) =>
    events.push([emitter, position.map((along) => Math.abs(Math.round(along))), normal]),
  );
  world.on("finished", (event) => events.push(["finished", event.instance === instance]));
  for (let frame = 0; frame < 200; frame++) world.update(1 / 60);
  return events;
}

/** A looping effect's particles with an input at its default and doubled, whether it sleeps out of view, and its end. */
export async function controlled() {
  const world = new World();
  const rate = { emission: { rateOverTime: 10 }, main: { startLifetime: 1 } };
  const instance = world.spawn(await load(effect(rate))).seek(5.05);
  const counts = [
    instance.particleCount,
    instance.setParameter("e0", "emission/rateOverTime", 20).clear().seek(5.025).particleCount,
  ];
  const refused = await Promise.resolve()
    .then(() => instance.setInput("nothing", 1))
    .then(String, messageOf);
  const sleeper = world.spawn(instance.asset, { position: [1000, 0, 0] }).play();
  world.fill(
    Float32Array.from({ length: 32 }, (_, index) => Number((index % 16) % 5 === 0)),
    -1,
  );
  world.update(0.1);
  const awake = sleeper.awake;
  world.dispose();
  return { counts, refused, awake, finished: sleeper.finished };
}

import { load } from "../asset.js";
import { EffectElement } from "../element.js";

/** One of the effects in effects.json, which the build writes. */
export interface Entry {
  file: string;
  name: string;
  category: string;
  poster: string;
}

function find<Type extends Element>(selector: string, type: new () => Type): Type {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

const view = find("emberline-effect", EffectElement);
const time = find("#time", HTMLInputElement);
const search = find("#search", HTMLInputElement);
const chooser = find("#open", HTMLInputElement);
const play = find("#play", HTMLButtonElement);
const copy = find("#copy", HTMLButtonElement);
const buttons = new Map<Entry, HTMLButtonElement>();

function say(selector: string, text: string): void {
  find(selector, HTMLElement).textContent = text;
}

function pause(paused: boolean): void {
  view.paused = paused;
  play.textContent = paused ? "Play" : "Pause";
}

/** Shows what is being loaded, and the code that embeds it from an address. */
function announce(name: string, address: string, current?: Entry): void {
  say("#name", name);
  say("#warnings", "");
  say(
    "#embed",
    `<script type="module" src="${new URL("element.js", location.href).href}"></script>\n<emberline-effect src="${address}"></emberline-effect>`,
  );
  copy.textContent = "Copy the embed code";
  buttons.forEach((button, entry) => (button.ariaCurrent = String(entry === current)));
  pause(false);
}

function pick(entry: Entry): void {
  const address = new URL(`effects/${entry.file}`, location.href).href;
  announce(entry.name, address, entry);
  history.replaceState(null, "", `#${entry.file}`);
  void view.show(load(address));
}

/** Plays the effect that no other of the files names. The others are its images and nested effects, found by their names. */
async function openFiles(files: File[]): Promise<void> {
  const effects = files.filter((file) => file.name.toLowerCase().endsWith(".json"));
  const texts = await Promise.all(effects.map((file) => file.slice(0, 1 << 25).text()));
  const isNested = (file: File) =>
    texts.some(
      (text, index) => effects[index] !== file && [`"`, "/"].some((before) => text.includes(`${before}${file.name}"`)),
    );
  const first = effects.find((file) => !isNested(file)) ?? effects[0] ?? files[0];
  const open = (path: string) => {
    const file = files.find(({ name }) => name === path.split("/").pop());
    if (!file) {
      throw new Error("it is not among the files; open or drop it together with the effect");
    }
    return file;
  };
  if (first) {
    announce(first.name, encodeURIComponent(first.name));
    await view.show(load(first, { open }));
  }
}

function list(entries: Entry[]): void {
  for (const category of new Set(entries.map((entry) => entry.category))) {
    const section = document.createElement("section");
    section.append(Object.assign(document.createElement("h3"), { textContent: category }));
    for (const entry of entries.filter((each) => each.category === category)) {
      const button = section.appendChild(document.createElement("button"));
      button.append(
        Object.assign(document.createElement("img"), { src: entry.poster, alt: "", loading: "lazy" }),
        entry.name,
      );
      button.onclick = () => {
        pick(entry);
      };
      buttons.set(entry, button);
    }
    find("#list", HTMLElement).append(section);
  }
}

search.oninput = () => {
  const words = search.value.toLowerCase().split(/\s+/);
  buttons.forEach(
    (button, { name, category }) =>
      (button.hidden = !words.every((word) => `${name} ${category}`.toLowerCase().includes(word))),
  );
  document
    .querySelectorAll("section")
    .forEach((section) => (section.hidden = !section.querySelector("button:not([hidden])")));
};
view.addEventListener("load", () => {
  say("#name", view.stage?.instance.asset.name ?? "");
  say("#warnings", view.stage?.instance.asset.warnings.join("\n") ?? "");
  time.max = String(view.stage?.duration);
});
view.addEventListener("timeupdate", () => {
  const duration = view.stage?.duration ?? 1;
  if (!view.paused)
    time.valueAsNumber = view.stage?.instance.asset.looping ? view.currentTime % duration : view.currentTime;
  say("#seconds", `${time.valueAsNumber.toFixed(2)} / ${duration.toFixed(2)} s`);
});
time.oninput = () => {
  pause(true);
  view.currentTime = time.valueAsNumber;
};
play.onclick = () => {
  pause(!view.paused);
};
copy.onclick = async () => {
  const code = find("#embed", HTMLElement);
  getSelection()?.selectAllChildren(code);
  try {
    await navigator.clipboard.writeText(code.textContent);
    copy.textContent = "Copied";
  } catch {
    copy.textContent = "Selected: press Ctrl+C";
  }
};
chooser.onchange = () => openFiles([...(chooser.files ?? [])]);
document.ondragover = (event) => {
  event.preventDefault();
};
document.ondrop = (event) => {
  event.preventDefault();
  return openFiles([...(event.dataTransfer?.files ?? [])]);
};

const entries = (await (await fetch("effects.json")).json()) as Entry[];
const opening =
  entries.find(({ file }) => `#${file}` === location.hash) ?? entries.find(({ file }) => file === "fireball.json");
list(entries);
if (opening) pick(opening);

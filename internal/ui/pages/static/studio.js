// The studio: asks the host, and shows one of its screens.

import { make, save } from "./dom.js";
import { kept } from "./drafts.js";
import { link } from "./link.js";
import { forget, fromFile, record, rescued } from "./microphone.js";
import { messageOf } from "./refusal.js";
import { cutsScreen, readingScreen } from "./studio-reading.js";
import { bar, packScreen, shelfScreen, takeScreen } from "./studio-screens.js";
import { language, say, speak } from "./words.js";

const root = make("main", { id: "studio" });
const [news, screen] = [make("div"), make("div", { className: "screen" })];
const player = make("audio", { controls: true, hidden: true });
const meter = make("meter", { min: -60, max: 0, low: -30, high: -3, optimum: -12, value: -60 });
news.setAttribute("role", "status");
screen.style.display = "contents";
root.append(news, screen, player);

/** @type {StudioView} */
let view;
/** @type {StudioPlace} */
let place = kept("studio") ?? {};
let busy = false;
/** @type {{ask: StudioRequest, stop: () => Blob, since: number} | undefined} */
let recording;
/** @type {{ask: StudioRequest, audio: Blob} | undefined} What the microphone recorded, until the host has it. */
let unsent;

/**
 * @param {string[]} texts
 * @param {string} className
 */
const tell = (texts, className = "notice") =>
  news.replaceChildren(...texts.map((text) => make("p", { className }, text)));

function draw() {
  const take = view.parts
    ?.flatMap((part) => part.takes ?? [])
    .find(({ name }) => name === place.take);
  const part = view.parts?.find(({ id }) => id === place.part);
  meter.ariaLabel = say("Microphone level");
  root.classList.toggle("recording", !!recording);
  if (!view.draft) screen.replaceChildren(...shelfScreen(view, studio));
  else if (take) screen.replaceChildren(...takeScreen(view, take, studio));
  else if (place.cuts && view.reading)
    screen.replaceChildren(...cutsScreen(view, view.reading, place, studio));
  else if (part) screen.replaceChildren(...readingScreen(view, part, studio));
  else screen.replaceChildren(...packScreen(view, place, studio));
  if (unsent && !recording) screen.prepend(secondChance(unsent));
}

/**
 * Does one thing at a time. A tap that comes meanwhile is dropped, so it cannot land on another line.
 * @param {() => Promise<unknown>} work
 */
async function attempt(work) {
  if (busy) return;
  [busy, document.body.ariaBusy] = [true, "true"];
  tell([]);
  await work().catch((error) => {
    tell([messageOf(error)], "notice problem");
    scrollTo(0, 0);
  });
  [busy, document.body.ariaBusy] = [false, null];
}

/**
 * @param {StudioRequest} ask
 * @param {Blob} [audio]
 */
async function send(ask, audio) {
  if (ask.do === "split")
    tell([say("Finding the lines. That can take a minute: keep this page open.")]);
  const done = await link.studio(
    { draft: place.draft, menus: studio.leave || view ? language() : undefined, ...ask },
    audio,
  );
  if (!(done instanceof Blob)) {
    view = done;
    speak(view.menus);
    place = kept("studio", {
      ...place,
      draft: view.draft,
      ...(ask.do === "split" && { cuts: true, part: undefined, take: undefined }),
    });
    tell(view.told ?? []);
    if (view.told) scrollTo(0, 0);
    return draw();
  }
  const url = URL.createObjectURL(done);
  if (ask.do === "zip") return save(url, `${view.name}.zip`);
  URL.revokeObjectURL(player.src);
  Object.assign(player, { src: url, hidden: ask.do !== "night" });
  player.play().catch(() => {}); // another sound took its place, or it needs a tap of its own
}

/** @param {StudioRequest} ask */
const playBack = async ({ do: done, draft, take }) =>
  done === "record" && send({ do: "hear", draft, take });

/**
 * Sends a recording that exists nowhere else, so a refusal must not lose it.
 * @param {StudioRequest} ask
 * @param {Blob} audio
 */
async function deliver(ask, audio) {
  unsent = undefined;
  try {
    await send(ask, audio);
  } catch (error) {
    unsent = { ask, audio };
    draw();
    throw error;
  }
  await forget();
  await playBack(ask);
}

/** @param {NonNullable<typeof unsent>} lost */
function secondChance({ ask, audio }) {
  const drop = () => {
    unsent = undefined;
    attempt(() => forget().then(draw));
  };
  return bar(
    studio.button(say("Send that recording again"), () => attempt(() => deliver(ask, audio))),
    studio.button(say("Save it as a file"), () =>
      save(URL.createObjectURL(audio), "recording.wav"),
    ),
    studio.button(say("Throw it away"), drop),
  );
}

/**
 * @param {StudioRequest} ask
 * @param {number} longest in seconds
 */
async function toggle(ask, longest) {
  const secondClick = 600;
  if (recording && performance.now() - recording.since < secondClick) return;
  if (recording) {
    const [purpose, audio] = [recording.ask, recording.stop()];
    recording = undefined;
    draw();
    return deliver(purpose, audio);
  }
  player.pause();
  const purpose = { ...ask, draft: place.draft };
  const stop = await record(purpose, (peak, seconds) => {
    meter.value = Math.max(20 * Math.log10(peak + 1e-6), meter.value - 0.1);
    if (seconds > longest - 2 && recording) attempt(() => toggle(ask, longest));
  }).catch((error) => {
    throw new Error(
      say(
        "The microphone cannot be used (%s). Allow it in the browser, then try again.",
        messageOf(error),
      ),
    );
  });
  recording = { ask: purpose, stop, since: performance.now() };
  draw();
}

/** @type {Studio} */
const studio = {
  button: (label, onclick, className = "") =>
    make("button", { type: "button", className, disabled: !!recording, onclick }, label),
  ask: (ask) => attempt(() => send(ask)),
  remember(change) {
    place = kept("studio", { ...place, ...change });
  },
  go(next) {
    if (busy) return;
    player.pause();
    player.hidden = true;
    place = kept("studio", { draft: place.draft, unfolded: place.unfolded, ...next });
    tell([]);
    if (place.draft !== view.draft) attempt(() => send({ do: "look" }));
    else draw();
    scrollTo(0, 0);
  },
  recorder(ask, longest) {
    const picker = Object.assign(document.createElement("input"), {
      type: "file",
      hidden: true,
      accept: "audio/*,video/*,.m4a,.opus,.ogg,.flac,.webm",
    });
    picker.onchange = () =>
      attempt(async () => {
        const [file] = picker.files ?? [];
        picker.value = "";
        if (!file) return;
        await send(ask, await fromFile(file));
        await playBack({ ...ask, draft: place.draft });
      });
    const onclick = () => attempt(() => toggle(ask, longest));
    const toggler = make(
      "button",
      { className: "primary", onclick },
      recording ? say("Stop") : say("Record"),
    );
    return recording
      ? [toggler, meter]
      : [toggler, studio.button(say("Bring a file"), () => picker.click()), picker];
  },
  leave: undefined,
};

/** @param {boolean} [leavable] whether there is a game behind it */
export function openStudio(leavable) {
  if (leavable) {
    studio.leave = () => {
      kept("studio", null);
      place = {};
      player.pause();
      root.remove();
      document.body.classList.remove("studio");
    };
  }
  document.body.classList.add("studio");
  document.body.append(root);
  attempt(async () => {
    await send({ do: "look" }).catch(async (error) => {
      if (studio.leave) await send({ do: "look", draft: "" }); // the shelf, which has the way out
      throw error;
    });
    const lost = await rescued();
    if (!lost) return;
    await deliver(lost.ask, lost.audio);
    tell([say("The recording that was interrupted has been kept.")]);
  });
}

// The recording booth: read a line, hear it over the ambience, keep it or try again.

import { request } from "./api.js";
import { byId, make, tell, write } from "./dom.js";
import { openMicrophone, wavFile } from "./microphone.js";
import { messageOf } from "./refusal.js";

/** The click of the button is cut from both ends. In seconds. */
const click = 0.15;
const longest = 115;

const lines = /** @type {HTMLSelectElement} */ (byId("lines"));
const level = /** @type {HTMLMeterElement} */ (byId("level"));
const playback = /** @type {HTMLAudioElement} */ (byId("playback"));

/** @type {BoothList} */
let list;
let rate = 0;
/** @type {Float32Array[] | undefined} While recording. */
let parts;
/** @type {Blob | undefined} Until it is kept. */
let take;
let busy = false;

/** @param {string} hint */
function draw(hint) {
  write("hint", hint);
  write("record", parts ? "Stop" : take ? "Retake" : "Record");
  document.body.classList.toggle("recording", !!parts);
  byId("record").className = take ? "" : "primary";
  byId("keep").className = take ? "primary" : "";
  for (const id of ["listen", "keep"]) byId(id).toggleAttribute("disabled", !take);
  for (const id of ["previous", "next", "lines"]) byId(id).toggleAttribute("disabled", !!parts);
}

/** @param {number} index */
function goTo(index) {
  lines.selectedIndex = (index + list.takes.length) % list.takes.length;
  const line = list.takes[lines.selectedIndex];
  take = undefined;
  playback.pause();
  write("words", line.words);
  if (list.takes.every((t) => t.recorded)) draw("Every line is recorded. You can stop here, or record one again.");
  else draw(line.recorded ? "This line is recorded. A new take replaces it." : "Press Record, read the line, then press Stop.");
}

/**
 * Goes to a line whose words have no recording, or else to the next that is not recorded.
 * @param {Response} response
 * @param {number} from
 */
async function showList(response, from) {
  list = await response.json();
  write("pack", `Recording ${list.pack}`);
  write("count", `${list.takes.filter((t) => t.recorded).length} of ${list.takes.length} recorded`);
  byId("words").lang = list.language;
  lines.replaceChildren(...list.takes.map((t) => make("option", {}, t.recorded ? `${t.name} ✓` : t.name)));
  const candidates = [list.takes.findIndex((t) => t.needed), list.takes.findIndex((t, i) => i >= from && !t.recorded), list.takes.findIndex((t) => !t.recorded)];
  goTo(candidates.find((i) => i >= 0) ?? 0);
}

/** @param {Float32Array} samples */
function hear(samples) {
  const peak = samples.reduce((most, s) => Math.max(most, Math.abs(s)), 1e-3);
  level.value = Math.max(20 * Math.log10(peak), level.value - 0.1);
  if (parts && parts.push(samples) * samples.length > longest * rate) attempt(record);
}

async function record() {
  if (!parts) {
    playback.pause();
    rate ||= await openMicrophone(hear).catch((error) => {
      throw new Error(`The microphone cannot be used (${messageOf(error)}). Allow it in the browser, then try again.`);
    });
    [parts, take] = [[], undefined];
    draw("Recording…");
    return;
  }
  const edge = Math.ceil((click * rate) / (parts[0]?.length ?? 1));
  const body = wavFile(parts.slice(edge, -edge), rate);
  parts = undefined;
  draw("");
  const response = await request("api/audition", { method: "POST", body });
  take = body;
  URL.revokeObjectURL(playback.src);
  playback.src = URL.createObjectURL(await response.blob());
  const clipped = response.headers.get("Clipped") === "true";
  draw(clipped ? "That was too loud, and is distorted. Move back from the microphone and retake it." : "This is how the table will hear it.");
  await playback.play();
}

async function keep() {
  const line = list.takes[lines.selectedIndex];
  const query = new URLSearchParams({ take: line.name, words: line.words });
  await showList(await request(`api/keep?${query}`, { method: "POST", body: take }), lines.selectedIndex + 1);
  byId("record").focus();
}

/** @param {() => Promise<void>} action */
async function attempt(action) {
  if (busy) return;
  busy = true;
  tell("problem", "");
  await action().catch((error) => tell("problem", messageOf(error)));
  busy = false;
}

byId("record").onclick = () => attempt(record);
byId("keep").onclick = () => attempt(keep);
byId("listen").onclick = () => {
  playback.currentTime = 0;
  attempt(() => playback.play());
};
byId("previous").onclick = () => goTo(lines.selectedIndex - 1);
byId("next").onclick = () => goTo(lines.selectedIndex + 1);
lines.onchange = () => goTo(lines.selectedIndex);
attempt(async () => showList(await request("api/takes"), 0));

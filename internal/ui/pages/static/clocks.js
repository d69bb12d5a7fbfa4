// Draws what moves between frames: captions, the night's progress and the timer.

import { byId, now, write } from "./dom.js";
import { needsTap, position } from "./sound.js";
import { say } from "./words.js";

/** @param {Frame} frame */
export function drawClocks(frame) {
  const { show, timer } = frame;
  const left = timer
    ? Math.max(Math.ceil(timer.left - (timer.paused ? 0 : now() - frame.received)), 0)
    : 0;
  write("timer", timer ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "");
  write("timer-word", timer?.paused ? say("paused") : timer && !left ? say("time is up") : "");
  byId("timer").className = timer?.paused ? "paused" : left <= 10 ? "late" : "";

  byId("narration").hidden = !show && !needsTap();
  byId("unblock").hidden = !needsTap();
  document.body.classList.toggle("blocked", needsTap());
  if (!show) return void write("caption", "");

  const at = position();
  const cues = show.timeline.cues.filter((cue) => cue.kind !== "sound");
  const cue = cues.filter((c) => c.start <= at).pop();
  const next = cues.find((c) => c.start > at && c.text);
  const reading = show.outlet === "prompter";
  byId("caption").lang = frame.language;
  byId("caption").ariaLive = reading ? "polite" : "off"; // a screen reader must not talk over the narrator
  write("caption", cue?.sentence ?? cue?.text ?? (cue?.kind === "act" ? "· · ·" : ""));
  const ahead =
    reading && frame.dark && next && !cue?.text
      ? say("In %s s, read: %s", Math.ceil(next.start - at), next.sentence ?? next.text ?? "")
      : "";
  write("cue", show.paused ? say("Paused") : ahead);
  Object.assign(byId("progress"), { max: show.timeline.duration, value: at });
}

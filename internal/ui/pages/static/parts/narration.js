// What the narrator is saying.

import { partAt } from "../caption-parts.js";
import { classMap, html, nothing } from "../lit.js";
import { say } from "../words.js";
import { helpersCue } from "./turns.js";

/** @param {narrator.Cue | undefined} cue */
const wordsOf = (cue) => cue?.caption ?? cue?.sentence ?? cue?.text ?? "";

/**
 * The cue that the show is at, and the next one with words.
 * @param {View} view
 */
function cuesAround({ frame, position }) {
  const cues = frame.show?.timeline.cues?.filter((cue) => cue.kind !== "sound") ?? [];
  return {
    current: cues.filter((cue) => cue.start <= position).pop(),
    next: cues.find((cue) => cue.start > position && cue.text),
  };
}

/**
 * Whether the sound has yet to start, here or on the page that plays it.
 * @param {View} view
 */
function isComing({ frame, hearing }) {
  if (!frame.show || frame.show.paused) {
    return false;
  }
  return hearing === "nothing" ? Boolean(frame.show.coming) : hearing === "coming";
}

/**
 * The cue that is being heard.
 * @param {View} view
 */
export const currentCue = (view) => (isComing(view) ? undefined : cuesAround(view).current);

/**
 * The part of a sentence that is being said, for a room that has only a few lines.
 * @param {View} view
 * @param {narrator.Cue} cue
 */
function partSaid({ frame, position }, cue) {
  const joined = frame.show?.timeline.cues?.filter(
    (each) => cue.sentence && each.sentence === cue.sentence,
  );
  const [first, last] = joined?.length ? [joined[0], joined[joined.length - 1]] : [cue, cue];
  const share = (position - first.start) / (last.start + last.duration - first.start);
  return partAt(wordsOf(cue), share);
}

/**
 * While a role acts, that is a reminder of what it may do.
 * @param {View} view
 */
export function caption(view) {
  const { show, language, menus, roles, screen } = view.frame;
  const current = currentCue(view);
  const isActing = current?.kind === "act";
  const reminder = roles?.find((role) => role.id === current?.role)?.reminder;
  const turnText = current?.role ? reminder || say("Take your turn") : "";
  const said = current && screen !== "night" ? partSaid(view, current) : wordsOf(current);
  const text = isActing ? turnText : said;
  const live = show?.outlet === "prompter" && !isActing ? "polite" : "off"; // a screen reader must not talk over the narrator
  return html`<p id="caption" lang=${isActing ? menus : language} aria-live=${live}>${text}</p>`;
}

/**
 * Says that the show is paused or coming, or warns whoever reads the night aloud of their next line.
 * @param {View} view
 */
export function cueLine(view) {
  const { show, screen } = view.frame;
  if (show?.paused) {
    return html`<p id="cue">${say("Paused")}</p>`;
  }
  if (isComing(view)) {
    return html`<p id="cue">${say("The narrator is about to speak…")}</p>`;
  }
  const { current, next } = cuesAround(view);
  if (show?.outlet !== "prompter" || screen !== "night" || !next || current?.text) {
    return nothing;
  }
  const seconds = Math.ceil(next.start - view.position);
  return html`<p id="cue">${say("In %s s, read: %s", seconds, wordsOf(next))}</p>`;
}

/**
 * The narration by day. It keeps its room in silence too, so that no button moves when a caption comes.
 * @param {View} view
 */
export function narration(view) {
  const blocked = view.hearing === "needs-tap";
  const hasTouches = Boolean(view.frame.question.parts.signals);
  const classes = { blocked, silent: !view.frame.show && !blocked, "with-touches": hasTouches };
  const label = say("Tap to hear the narrator");
  return html`
    <section id="narration" class=${classMap(classes)} aria-label=${say("Narration")}>
      ${blocked ? html`<button class="primary" @click=${view.actions.hear}>${label}</button>` : nothing}
      <div>${helpersCue(view)} ${cueLine(view)} ${caption(view)}</div>
    </section>
  `;
}

// Makes sure that the cues by touch get through, since a phone that drops them does not say so.

import * as vibration from "./device/vibration.js";
import { closeDialog, showDialog } from "./dialog.js";
import { html } from "./lit.js";
import { say } from "./words.js";

/** @type {{id: number, isPractice: boolean, hasEnded: boolean, wasHidden: boolean} | undefined} The show that is being cued. */
let cued;

/**
 * @param {string} text
 * @param {unknown} [buttons]
 */
const tell = (text, buttons) =>
  showDialog(
    say("Cues by touch"),
    html`<div class="files">
      <p>${text}</p>
      ${buttons}
    </div>`,
  );

function adviseOnBuzz() {
  tell(
    say(
      "A phone does not vibrate in Silent mode or Do Not Disturb, and may not while it saves its battery. Turn those off. If it still does not, a helper has to tap.",
    ),
    html`<button class="primary" @click=${askIfFelt}>${say("Try again")}</button>`,
  );
}

function askIfFelt() {
  vibration.buzz();
  tell(
    say("Did you feel the phone vibrate?"),
    html`
      <button class="primary" @click=${closeDialog}>${say("Yes")}</button>
      <button @click=${adviseOnBuzz}>${say("No")}</button>
    `,
  );
}

/** For the table's page. Call it inside a tap. */
export function toggle() {
  vibration.toggle();
  if (vibration.isAskedFor()) {
    askIfFelt();
  }
}

/** @param {NonNullable<typeof cued>} show that is over */
function reportOn({ isPractice, hasEnded, wasHidden }) {
  if (wasHidden) {
    tell(
      say(
        "The screen went off, and a phone cannot vibrate then. Give the screen a longer time in the phone's settings, and try the practice night.",
      ),
    );
  } else if (isPractice && hasEnded) {
    tell(say("The screen stayed on for the whole practice."));
  }
}

/**
 * @param {Frame} next
 * @param {Frame | undefined} last
 */
export function update(next, last) {
  const isHandHeld = navigator.maxTouchPoints > 0;
  const isTurnedOnHere = next.question.parts.signals && last && !last.touchCues;
  if (isTurnedOnHere && isHandHeld && vibration.isOn(next)) {
    askIfFelt();
  }
  if (cued && cued.id !== next.show?.id) {
    reportOn(cued);
    cued = undefined;
  }
  const isPractice = Boolean(next.practice);
  const isHeld = isPractice || !next.moderator; // a host's phone may lie locked on the table
  if (next.show && next.touches && isHeld && vibration.isOn(next)) {
    cued ??= { id: next.show.id, isPractice, hasEnded: false, wasHidden: document.hidden };
  }
}

/**
 * @param {Frame} frame
 * @param {number} position in seconds
 */
export function follow(frame, position) {
  const given = vibration.follow(frame, position);
  if (cued && given && given === frame.touches?.at(-1)) {
    cued.hasEnded = true;
  }
}

document.addEventListener("visibilitychange", () => {
  if (cued && document.hidden) {
    cued.wasHidden = true;
  }
});

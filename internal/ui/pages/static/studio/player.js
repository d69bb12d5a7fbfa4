// Plays the sounds that the host sends.

import { messageOf } from "../refusal.js";
import { say } from "../words.js";

/** It is made once, so that drawing the page never interrupts it. */
export const player = document.createElement("audio");
player.controls = true;
player.hidden = true;

let unlocked = false;

/**
 * Call it at every click. A sound comes some time after its tap, and an iPhone plays it only
 * in an element that has been loaded inside one.
 * @param {Event} click
 */
export function unlockPlayer(click) {
  if (unlocked || !click.isTrusted || click.target === player) {
    return;
  }
  unlocked = true;
  if (player.paused) {
    player.load();
  }
}

/**
 * Fails with what to tell the person, if nothing will be heard.
 * @param {Blob} sound
 * @param {boolean} withControls
 */
export async function play(sound, withControls) {
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(sound);
  player.hidden = !withControls;
  try {
    await player.play();
  } catch (error) {
    const name = error instanceof DOMException ? error.name : "";
    if (name === "AbortError") {
      return; // it was stopped, or another sound took its place
    }
    if (name === "NotAllowedError") {
      throw new Error(say("The browser plays nothing without a tap. Tap Listen to hear it."));
    }
    throw new Error(say("The browser could not play that: %s", messageOf(error)));
  }
}

/** Whether a long sound is in the player, which then needs a Stop beside it. */
export const isPlayerShown = () => !player.hidden;

export function stopPlaying() {
  player.pause();
  player.hidden = true;
}

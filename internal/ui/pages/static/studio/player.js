// Plays or saves the files that the host sends.

/** It is made once, so that drawing the page never interrupts it. */
export const player = document.createElement("audio");
player.controls = true;
player.hidden = true;

/**
 * @param {Blob} sound
 * @param {boolean} withControls
 */
export function play(sound, withControls) {
  URL.revokeObjectURL(player.src);
  player.src = URL.createObjectURL(sound);
  player.hidden = !withControls;
  player.play().catch(() => {}); // another sound took its place, or it needs a tap of its own
}

export function stopPlaying() {
  player.pause();
  player.hidden = true;
}

/**
 * Puts a file among the device's downloads.
 * @param {Blob} file
 * @param {string} name
 */
export function saveFile(file, name) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(file);
  anchor.download = name;
  anchor.click();
}

// The controls that a phone shows for the narration on its lock screen, and those of a headset.

import * as sound from "../sound.js";
import { useForPlayback } from "./audio-session.js";

const session = "mediaSession" in navigator ? navigator.mediaSession : undefined;

useForPlayback();

session?.setActionHandler("play", sound.resume);
session?.setActionHandler("pause", sound.pause);
session?.setActionHandler("stop", sound.pause);
// Nothing may repeat or skip one role's turn.
session?.setActionHandler("seekto", () => {});
session?.setActionHandler("seekbackward", () => {});
session?.setActionHandler("seekforward", () => {});

/** @param {Frame} frame */
export function labelLockScreen(frame) {
  const title = frame.title?.join(" · ") ?? "";
  if (session && frame.moderator && title !== (session.metadata?.title ?? "")) {
    session.metadata = new MediaMetadata({ title, artist: document.title });
  }
}

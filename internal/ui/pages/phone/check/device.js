// What the page can tell of the phone that it is on.

import { canVibrate } from "../device/vibration.js";
import { byId } from "../dom.js";
import { now } from "../time.js";

/** @returns {checkup.Device} */
export function describeDevice() {
  /** @type {Site} */
  const site = JSON.parse(byId("site").textContent ?? "");
  const isApplesApp = "standalone" in navigator && navigator.standalone === true;
  return {
    agent: navigator.userAgent,
    touch: navigator.maxTouchPoints > 0,
    vibrates: navigator.maxTouchPoints > 0 && canVibrate(),
    installed: isApplesApp || matchMedia("(display-mode: standalone)").matches,
    version: site.version,
  };
}

let hidden = 0;
/** @type {number | undefined} */
let hiddenSince;

export function startCountingHidden() {
  hidden = 0;
}

/** For how long the page has been out of sight, as it is behind a locked screen. */
export const secondsHidden = () => hidden;

document.addEventListener("visibilitychange", () => {
  hidden += now() - (hiddenSince ?? now());
  hiddenSince = document.hidden ? now() : undefined;
});

// The version of the site that this page is of.

import { byId } from "./dom.js";

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent ?? "");

export const base = new URL(".", location.href).href;

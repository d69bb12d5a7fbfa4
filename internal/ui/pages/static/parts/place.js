// Where the evening is set, with its narrator.

import { placeArt, portraitOf } from "../art.js";
import { html } from "../lit.js";

/** @param {View} view */
export const place = ({ frame }) => html`
  <div id="place">
    <img class="place" alt="" src=${placeArt(frame.place)} />
    <img class="portrait" alt="" src=${portraitOf(frame.narrator)} />
  </div>
`;

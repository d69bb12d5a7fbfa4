import { html } from "../lit.js";
import { narration } from "../parts/narration.js";

/**
 * A screen that shows a moment. Its scene takes whatever room is left, or on a wide screen, one side.
 * @param {View} view
 * @param {unknown} scene
 * @param {unknown} rest
 */
export const withScene = (view, scene, rest) => html`
  ${narration(view)}
  <div id="scene">${scene}</div>
  <div id="rest">${rest}</div>
`;

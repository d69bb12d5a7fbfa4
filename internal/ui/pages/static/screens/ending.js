// The winning side's picture fills the screen, and then the story is told over it.

import { html, nothing } from "../lit.js";
import { answers } from "../parts/answers.js";
import { narration } from "../parts/narration.js";
import { story } from "../parts/record.js";
import { turnedCard } from "../parts/turned-card.js";

/** @param {View} view */
export function endingScreen(view) {
  const { turned, language, question } = view.frame;
  const lastCard = turned && question.id === "cheer" ? turnedCard(turned, language) : nothing;
  return html`
    <div id="finale">${story(view)} ${lastCard}</div>
    ${narration(view)} ${answers(view)}
  `;
}

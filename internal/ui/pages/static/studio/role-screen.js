// One role: its picture, its turn, and for a house role, its form.

import { drawingOf } from "../art.js";
import { html, nothing } from "../lit.js";
import { bar, buttons, choiceButton, heading, isOccupied, takeList } from "./controls.js";
import { filePicker } from "./file-picker.js";
import { forms } from "./forms.js";

/** @import { Page } from "./view.js" */

/**
 * @param {studio.Card} card
 * @param {Page} page
 */
function cardView(card, page) {
  const shown = card.jpeg ? `data:image/jpeg;base64,${card.jpeg}` : drawingOf(card.drawing);
  /** @param {studio.Choice} choice */
  const drawing = (choice) =>
    choiceButton(
      choice,
      page,
      html`<img alt=${choice.label} src=${drawingOf(choice.tap.value)} />`,
    );
  const look = { label: card.bring.label, accept: "image/*", disabled: isOccupied(page) };
  return html`
    <div id="role-card">
      <img alt="" src=${shown} />
      <div>${card.drawings?.map(drawing)}</div>
    </div>
    <div class="bar">${filePicker(look, (file) => page.bringPicture(card, file))}</div>
  `;
}

/**
 * @param {studio.Question} question
 * @param {Page} page
 */
export function roleScreen(question, page) {
  const { card, takes, language, footer } = question.parts;
  return html`
    ${heading(question, page)} ${bar(question.choices, page)} ${takeList(takes, language, page)}
    ${card ? cardView(card, page) : nothing} ${forms(question, page)} ${buttons(footer, page)}
  `;
}

// The ways to answer a question, but for the seats.

import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { choiceButton } from "./button.js";
import { field } from "./field.js";
import { nameRecorder } from "./name-recorder.js";
import { rows } from "./rows.js";
import { sharing } from "./share.js";

/** Labels up to this many letters fit three abreast, or two where there is a table to make room for. */
const shortLabel = 10;
const shortLabelUnderSeats = 18;

/**
 * The class of the box that a choice shares with others like it, if any.
 * @param {menu.Choice} choice
 */
function groupOf({ number, small }) {
  if (number) {
    return "numbers";
  }
  return small ? "smalls" : undefined;
}

/**
 * Gathers each group at the place of its first choice. Any other choice stands alone.
 * @param {menu.Choice[]} choices
 */
function inGroups(choices) {
  /** @type {Map<string, menu.Choice[]>} */
  const groups = new Map();
  for (const choice of choices) {
    const key = groupOf(choice) ?? `choice ${choice.id}`;
    groups.set(key, [...(groups.get(key) ?? []), choice]);
  }
  return groups;
}

/** @param {View} view */
function buttons(view) {
  const all = view.frame.question.choices ?? [];
  const choices = all.filter((choice) => !choice.seat);
  const longest = choices.length < all.length ? shortLabelUnderSeats : shortLabel;
  const allShort = choices.every((choice) => choice.primary || choice.label.length <= longest);
  /** @param {menu.Choice} choice */
  const button = (choice) => choiceButton(view, choice, { short: allShort && !choice.primary });
  return repeat(
    inGroups(choices),
    ([key]) => key,
    ([, members]) => {
      const group = groupOf(members[0]);
      if (!group) {
        return button(members[0]);
      }
      return html`<div class=${group}>${repeat(members, (choice) => choice.id, button)}</div>`;
    },
  );
}

/**
 * What the page itself adds to the host's choices.
 * @param {View} view
 */
function pagesOwn({ frame, actions }) {
  if (frame.question.id === "lobby" && frame.studio) {
    const check = html`<button @click=${actions.openCheck}>${say("Check this phone")}</button>`;
    return html`
      <button @click=${actions.openStudio}>${say("Make a narrator")}</button>
      ${frame.phone ? check : nothing}
    `;
  }
  if (frame.question.id === "ready" && frame.moderator?.night) {
    const label = say("Download this night");
    return html`<button class="quiet" @click=${actions.downloadNight}>${label}</button>`;
  }
  return nothing;
}

/** @param {View} view */
export function answers(view) {
  const { question } = view.frame;
  const hasButtons = question.choices?.some((choice) => !choice.seat);
  if (!hasButtons && !question.rows && !question.input && !question.share) {
    return nothing;
  }
  return html`
    <section id="answers" aria-labelledby="question">
      ${nameRecorder(view)} ${rows(view)} ${field(view)} ${buttons(view)} ${sharing(view)}
      ${pagesOwn(view)}
    </section>
  `;
}

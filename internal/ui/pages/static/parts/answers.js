// The ways to answer a question, but for the seats.

import { form } from "../common/form.js";
import { html, nothing, repeat } from "../lit.js";
import { say } from "../words.js";
import { choiceButton } from "./button.js";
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
function groupOf({ number, small, role, kind }) {
  if (number) {
    return "numbers";
  }
  if (role) {
    return "tiles";
  }
  if (kind === "aside") {
    return "asides";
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

/**
 * @param {View} view
 * @param {menu.Choice[]} choices
 */
function buttons(view, choices) {
  const hasSeats = view.frame.question.choices?.some((choice) => choice.seat);
  const longest = hasSeats ? shortLabelUnderSeats : shortLabel;
  const alone = choices.filter((choice) => !choice.primary && !groupOf(choice));
  const allShort = alone.every((choice) => choice.label.length <= longest);
  /** @param {menu.Choice} choice */
  const button = (choice) =>
    choiceButton(view, choice, { short: allShort && alone.includes(choice) });
  return repeat(
    inGroups(choices),
    ([key]) => key,
    ([, members]) => {
      const group = groupOf(members[0]);
      if (!group) {
        return button(members[0]);
      }
      return html`<div class=${group}>${repeat(members, ({ id }) => id, button)}</div>`;
    },
  );
}

/**
 * What the page itself adds to the host's choices under More.
 * @param {View} view
 */
function pagesOwn({ frame, actions, linkTool }) {
  if (frame.question.id !== "more") {
    return nothing;
  }
  const inLobby = frame.round === 0;
  const offers = [
    {
      label: say("Download the coming night"),
      act: actions.downloadNight,
      if: frame.moderator?.night,
    },
    { label: say("Make a narrator"), act: actions.openStudio, if: inLobby && frame.studio },
    { label: say("Check this phone"), act: actions.openCheck, if: inLobby && frame.phone },
    { label: linkTool, act: actions.openLinkTool, if: true },
  ];
  return offers
    .filter((offer) => offer.if)
    .map(({ label, act }) => html`<button @click=${act}>${label}</button>`);
}

/** @param {View} view */
function field({ frame, typed, actions }) {
  /** @type {import("../common/form.js").Filling} */
  const filling = {
    read: ({ value }) => typed ?? value ?? "",
    type: (_, text) => actions.type(text),
    submit: ({ text }) => actions.answer(text),
  };
  return frame.question.forms?.map((each) => form(each, filling));
}

/** These kinds of choice are drawn with what they are about. */
const drawnElsewhere = ["recount", "box"];

/**
 * @param {View} view
 * @param {(choice: menu.Choice) => boolean} isWanted
 */
export function answers(view, isWanted = () => true) {
  const { question } = view.frame;
  const choices = (question.choices ?? [])
    .filter((choice) => !choice.seat && !drawnElsewhere.includes(choice.kind ?? ""))
    .filter(isWanted);
  const { share, result, files, link } = question.parts;
  const hasMore = question.rows || question.forms || share || result || files || link;
  if (choices.length === 0 && !hasMore) {
    return nothing;
  }
  return html`
    <section id="answers" aria-labelledby="question">
      ${nameRecorder(view)} ${rows(view)} ${field(view)} ${sharing(view)} ${buttons(view, choices)}
      ${pagesOwn(view)}
    </section>
  `;
}

// The page of checks, as a function of its state.

import { button } from "../common/button.js";
import { meter } from "../common/meter.js";
import { failure } from "../common/notices.js";
import { wording } from "../common/wording.js";
import { html, nothing } from "../lit.js";
import { copyBox } from "../parts/share.js";
import { say } from "../words.js";

/**
 * @typedef {object} State
 * @property {checkup.Frame} [frame]
 * @property {import("./tries.js").Activity} [activity] of what is being tried
 * @property {boolean} [waiting] for the answer to a tap
 * @property {string} [problem] with the last one
 */

/** @typedef {{choose: (choice: checkup.Choice) => void, close: () => void}} Actions */

/** @type {Record<checkup.Verdict, string>} Lines on a 24-unit grid. */
const marks = {
  untried: "",
  passed: "m7 12.5 3.5 3.5 6.5-7.5",
  failed: "M12 7v6M12 16.5v.5",
  skipped: "M8 12h8",
};

/** @param {checkup.Listed} row */
const mark = ({ verdict, said }) => html`
  <svg class="emblem" viewBox="0 0 24 24" role="img" aria-label=${said}>
    <circle cx="12" cy="12" r="10.5" />
    <path d=${marks[verdict]} />
  </svg>
`;

/**
 * @param {checkup.Frame} frame
 * @param {checkup.Choice} choice
 * @param {Actions} actions
 * @param {string} [about] the id of what it belongs to
 */
function choiceButton({ progress }, choice, actions, about) {
  const name = `${progress.at} ${progress.step} ${choice.id}`;
  return button(choice, () => actions.choose(choice), { name, about });
}

/**
 * @param {checkup.Frame} frame
 * @param {checkup.Listed} row
 * @param {Actions} actions
 */
function listItem(frame, row, actions) {
  const id = `check-${row.id}`;
  return html`
    <li class=${row.verdict} aria-current=${row.id === frame.progress.at ? "step" : nothing}>
      ${mark(row)}
      <h4 id=${id}>${row.name}</h4>
      ${row.again && choiceButton(frame, row.again, actions, id)}
      ${row.finding ? html`<p>${row.finding}</p>` : nothing}
      ${row.advice ? html`<p class="advice">${row.advice}</p>` : nothing}
    </li>
  `;
}

/** @param {State["activity"]} activity */
function activityBar(activity) {
  if (!activity) {
    return nothing;
  }
  return html`<progress
    aria-label=${say("Time so far")}
    max=${activity.of}
    value=${activity.seconds}
  ></progress>`;
}

/**
 * While it records, the meter stands in place of the button that began it.
 * @param {checkup.Frame} frame
 * @param {State["activity"]} activity
 * @param {Actions} actions
 */
function choices(frame, activity, actions) {
  return frame.question.choices?.map((choice) => {
    if (choice.try !== "record" || activity?.level === undefined) {
      return choiceButton(frame, choice, actions);
    }
    const prompt = say("Say a few words…");
    return html`<p class="recording" role="status">${prompt}</p>
      ${meter({ level: activity.level, seconds: activity.seconds }, prompt)}`;
  });
}

/**
 * @param {checkup.Frame} frame
 * @param {State["activity"]} activity
 * @param {Actions} actions
 */
function page(frame, activity, actions) {
  const { checks, report } = frame.question.parts;
  const buttons = html`<div class="choices">${choices(frame, activity, actions)}</div>`;
  const list = html`<ol>
    ${checks?.map((row) => listItem(frame, row, actions))}
  </ol>`;
  const look = { prefix: "check-", level: 3 };
  const heading = wording(frame.question, (choice) => choiceButton(frame, choice, actions), look);
  if (!report) {
    return html`<section class=${frame.progress.step ?? ""}>
        ${heading} ${activityBar(activity)} ${buttons}
      </section>
      ${list}`;
  }
  return html`
    <section>${heading}</section>
    ${list} ${copyBox(report.label, report.text)}
    <p class="about">${report.about}</p>
    ${buttons}
    <button class="primary" @click=${actions.close}>${say("Done")}</button>
  `;
}

/**
 * @param {State} state
 * @param {Actions} actions
 */
export function checkView({ frame, activity, waiting, problem }, actions) {
  return html`
    <div id="check">
      ${failure(problem)} ${frame && page(frame, activity, actions)}
      <p class="waiting" ?hidden=${!waiting}>${say("One moment…")}</p>
    </div>
  `;
}

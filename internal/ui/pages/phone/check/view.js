// The page of checks, as a function of its state.

import { classMap, html, nothing } from "../lit.js";
import { guarded } from "../parts/button.js";
import { copyBox } from "../parts/share.js";
import { meter } from "../studio/recorder.js";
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

/** @param {checkup.Row} row */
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
function button({ progress }, choice, actions, about) {
  const classes = { primary: Boolean(choice.primary), quiet: Boolean(choice.quiet) };
  // prettier-ignore
  return html`<button
    class=${classMap(classes)}
    data-name=${`${progress.at} ${progress.step} ${JSON.stringify(choice.command)}`}
    aria-describedby=${about ?? nothing}
    @click=${guarded(() => actions.choose(choice))}
  >${choice.label}</button>`;
}

/**
 * @param {checkup.Frame} frame
 * @param {checkup.Row} row
 * @param {Actions} actions
 */
function listItem(frame, row, actions) {
  const id = `check-${row.id}`;
  return html`
    <li class=${row.verdict} aria-current=${row.id === frame.progress.at ? "step" : nothing}>
      ${mark(row)}
      <h4 id=${id}>${row.name}</h4>
      ${row.again && button(frame, row.again, actions, id)}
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
  return frame.choices?.map((choice) => {
    if (choice.try !== "record" || activity?.level === undefined) {
      return button(frame, choice, actions);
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
  const { report } = frame;
  const buttons = html`<div class="choices">${choices(frame, activity, actions)}</div>`;
  const list = html`<ol>
    ${frame.rows?.map((row) => listItem(frame, row, actions))}
  </ol>`;
  const heading = html`
    <p class="lead">${frame.lead}</p>
    <h3 id="check-title" tabindex="-1" aria-describedby="check-text">${frame.title}</h3>
    <div id="check-text">${frame.text?.map((text) => html`<p>${text}</p>`)}</div>
  `;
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
      <p class="notice problem" role="alert" ?hidden=${!problem}>${problem}</p>
      ${frame && page(frame, activity, actions)}
      <p class="waiting" ?hidden=${!waiting}>${say("One moment…")}</p>
    </div>
  `;
}

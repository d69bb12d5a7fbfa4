// Draws a question and the ways to answer it.

import { button } from "./button.js";
import { byId, fill, make, write } from "./dom.js";
import { kept } from "./drafts.js";
import { drawRow } from "./rows.js";
import { sharing } from "./share.js";
import { say } from "./words.js";

const field = () =>
  /** @type {HTMLInputElement | null} */ (byId("answers").querySelector("form input"));

/** What is in the question's field, and not yet entered. */
export const typed = () => field()?.value;

export function forgetTyped() {
  kept("text", "");
  const input = field();
  if (input) input.value = "";
}

/**
 * @param {NonNullable<Question["input"]>} input
 * @param {(text: string) => void} answer
 */
function form(input, answer) {
  const box = Object.assign(document.createElement("input"), {
    required: true,
    autocomplete: "off",
    spellcheck: false,
  });
  box.value = kept("text") || (input.value ?? "");
  box.dataset.name = "field";
  box.oninput = () => kept("text", box.value);
  box.onpaste = (event) => {
    event.preventDefault(); // a field would run a pasted list's lines together
    const lines = (event.clipboardData?.getData("text") ?? "").trim().replace(/[\r\n\t]+/g, ", ");
    box.setRangeText(lines, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    kept("text", box.value);
  };
  const element = make(
    "form",
    {},
    make("label", {}, input.label, box),
    make("button", {}, input.action),
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    answer(box.value);
  };
  return element;
}

/** @param {Standing[]} standings */
function scoreTable(standings) {
  const unsure = standings.some((s) => s.unknown);
  const heads = [
    say("The evening"),
    say("Won"),
    say("Played"),
    ...(unsure ? [say("Unknown")] : []),
  ].map((text) => make("th", { scope: "col" }, text));
  const rows = standings.map(({ name, wins, games, unknown }) => {
    const counts = [wins, games, ...(unsure ? [unknown] : [])].map((n) =>
      make("td", {}, String(n)),
    );
    return make("tr", {}, make("th", { scope: "row" }, make("bdi", {}, name)), ...counts);
  });
  return make("table", {}, make("thead", {}, make("tr", {}, ...heads)), make("tbody", {}, ...rows));
}

/**
 * Puts each run of buttons of one class in a box of that name.
 * @param {HTMLElement[]} answers
 * @param {string} className
 */
function group(answers, className) {
  const alike = answers.filter((each) => each.classList.contains(className));
  if (alike.length)
    answers.splice(
      answers.indexOf(alike[0]),
      alike.length,
      make("div", { className: `${className}s` }, ...alike),
    );
}

/**
 * @param {Question} question
 * @param {Actions} actions
 */
function answersOf(question, { choose, answer, download, linkable, studio }) {
  const all = question.choices ?? [];
  const choices = all.filter((c) => !c.seat);
  /** @type {HTMLElement[]} */
  const answers = choices.map((c) => button(c, choose));
  const short = choices.every(
    (c) => c.primary || c.label.length <= (choices.length < all.length ? 18 : 10),
  );
  for (const each of answers) each.classList.toggle("short", short && !each.matches(".primary"));
  group(answers, "number");
  group(answers, "small");
  if (question.input) answers.unshift(form(question.input, answer));
  if (question.rows)
    answers.unshift(
      make("div", { className: "rows" }, ...question.rows.map((row) => drawRow(row, choose))),
    );
  if (question.share) answers.push(...sharing(question.share, linkable));
  if (studio) answers.push(make("button", { onclick: studio }, say("Make a narrator")));
  if (download)
    answers.push(
      make("button", { className: "quiet", onclick: download }, say("Download this night")),
    );
  return answers;
}

/** @param {string[] | undefined} texts */
const paragraphs = (texts) => (texts ?? []).map((text) => make("p", {}, text));

let asked = "";

/**
 * Draws everything but the choices that are seats, and reports whether the buttons have changed.
 * @typedef {{choose: (choice: Choice) => void, answer: (text: string) => void, download?: () => void, linkable: boolean, studio?: () => void}} Actions
 * @param {Question} question
 * @param {string} asking differs from one question to the next
 * @param {Actions} actions
 */
export function drawQuestion(question, asking, actions) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset?.name;
  write("question", question.text);
  write("tip", question.prompt ?? "");
  for (const part of /** @type {const} */ (["lead", "detail", "story"]))
    fill(part, question[part], () => paragraphs(question[part]));
  fill("standings", question.standings, () =>
    question.standings ? [scoreTable(question.standings)] : [],
  );
  const changed = fill(
    "answers",
    [question.choices, question.rows, question.input, question.share, !!actions.download],
    () => answersOf(question, actions),
  );

  const isNew = asking !== asked;
  asked = asking;
  const named = [
    .../** @type {NodeListOf<HTMLElement>} */ (byId("answers").querySelectorAll("[data-name]")),
  ];
  if (!isNew) {
    if (changed)
      named
        .find((each) => each.dataset.name === focused)
        ?.focus({ preventScroll: focused !== "field" });
    return changed;
  }
  scrollTo(0, 0);
  // A list that is there to be read must not be hidden by the keyboard.
  ((!question.rows && field()) || byId("question")).focus({ preventScroll: true });
  return true;
}

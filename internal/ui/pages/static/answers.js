// Draws a question and the ways to answer it.

import { byId, emblem, fill, make, write } from "./dom.js";
import { lands } from "./finger.js";

/**
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 * @param {...(Node | string)} content
 */
export function bareButton(choice, choose, ...content) {
  const element = make("button", { onclick: (event) => lands(event) && choose(choice) }, ...content);
  element.dataset.command = choice.command;
  return element;
}

/**
 * @param {Choice} choice
 * @param {(choice: Choice) => void} choose
 */
export function button(choice, choose) {
  const element = bareButton(choice, choose, choice.label);
  const nightfall = choice.command === "night";
  if (choice.role || nightfall) element.prepend(emblem(choice.role ?? "moon"));
  element.classList.toggle("card", !!choice.role);
  element.classList.toggle("number", !!choice.number);
  element.classList.toggle("nightfall", nightfall);
  element.classList.toggle("primary", !!choice.primary);
  element.classList.toggle("current", !!choice.current);
  if (choice.current) element.ariaCurrent = "true";
  return element;
}

/**
 * @param {NonNullable<Question["input"]>} input
 * @param {(text: string) => void} answer
 */
function form(input, answer) {
  const field = Object.assign(document.createElement("input"), { value: input.value ?? "", required: true, autocomplete: "off", spellcheck: false });
  const element = make("form", {}, make("label", {}, input.label, field), make("button", {}, input.more ? "Add" : "Save"));
  element.onsubmit = (event) => {
    event.preventDefault();
    answer(field.value);
  };
  return element;
}

/**
 * Draws everything but the choices that are seats, and reports whether the question is new.
 * @param {Question} question
 * @param {{choose: (choice: Choice) => void, answer: (text: string) => void, download?: () => void}} actions
 */
export function drawQuestion(question, { choose, answer, download }) {
  const asked = write("question", question.text);
  fill("detail", question.detail, () => (question.detail ?? []).map((text) => make("p", {}, text)));
  const changed = fill("answers", [question.choices, question.input, !!download], () => {
    const all = question.choices ?? [];
    const choices = all.filter((c) => !c.seat);
    const short = choices.length < all.length || choices.every((c) => c.label.length <= 10);
    /** @type {HTMLElement[]} */
    const answers = choices.map((c) => button(c, choose));
    for (const each of answers) each.classList.toggle("short", short && !each.matches(".primary"));
    const numbers = answers.filter((each) => each.matches(".number"));
    if (numbers.length) answers.splice(answers.indexOf(numbers[0]), numbers.length, make("div", { className: "numbers" }, ...numbers));
    if (question.input) answers.unshift(form(question.input, answer));
    if (download) answers.push(make("button", { className: "quiet", onclick: download }, "Download this night"));
    return answers;
  });
  const field = byId("answers").querySelector("input");
  if (changed && field) field.focus();
  else if (asked) byId("question").focus({ preventScroll: true });
  if (asked) scrollTo(0, 0);
  return asked || changed;
}

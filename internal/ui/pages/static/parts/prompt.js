// The question's own words, with the news before it and any warning after it.

import { html, repeat } from "../lit.js";

/** @param {string[] | undefined} texts */
export const paragraphs = (texts) => texts?.map((text) => html`<p>${text}</p>`);

/** @param {View} view */
export function prompt({ frame, problem }) {
  const { question } = frame;
  const notices = repeat(
    frame.moderator?.notices ?? [],
    (notice) => notice.id,
    (notice) => html`<p class="notice">${notice.text}</p>`,
  );
  return html`
    <section id="prompt">
      <div id="lead" role="status">${paragraphs(question.lead)}</div>
      <h1 id="question" tabindex="-1">${question.text}</h1>
      <div id="detail">${paragraphs(question.detail)}</div>
      <div id="notices" role="status">${notices}</div>
      <p id="problem" class="notice problem" role="alert" ?hidden=${!problem}>${problem}</p>
    </section>
  `;
}

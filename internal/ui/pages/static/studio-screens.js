// The studio's screens for its packs, one pack, and one line.

import { make } from "./dom.js";
import { say } from "./words.js";

/** @param {...Node} buttons */
export const bar = (...buttons) => make("div", { className: "bar" }, ...buttons);

/** @param {StudioFault[] | null} faults */
const notices = (faults) =>
  (faults ?? []).map(({ text, fatal }) =>
    make("p", { className: fatal ? "notice problem" : "notice" }, text),
  );

/**
 * @param {string} action
 * @param {() => void} submit
 * @param {...[string, HTMLElement]} fields
 */
function form(action, submit, ...fields) {
  const element = document.createElement("form");
  element.append(
    ...fields.map(([label, input]) => make("label", {}, label, input)),
    make("button", {}, action),
  );
  element.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return element;
}

/** @param {{value: string, label: string}[]} values */
function select(values) {
  const element = document.createElement("select");
  element.append(...values.map(({ value, label }) => new Option(label, value)));
  return element;
}

/** @param {string} name */
const field = (name) =>
  Object.assign(document.createElement("input"), { required: true, maxLength: 60, name });

/**
 * @param {StudioView} view
 * @param {Studio} studio
 */
export function shelfScreen(view, studio) {
  const [name, base] = [
    field("name"),
    select((view.bases ?? []).map((value) => ({ value, label: value }))),
  ];
  const start = () => studio.ask({ do: "start", text: name.value, extends: base.value });
  return [
    make("h1", {}, say("The studio")),
    make(
      "p",
      { className: "hint" },
      say(
        "Make a narrator with your own voice and words. Whatever you leave out is said by a built-in one.",
      ),
    ),
    make(
      "ul",
      {},
      ...(view.drafts ?? []).map((draft) =>
        make(
          "li",
          {},
          studio.button(draft, () => studio.go({ draft })),
        ),
      ),
    ),
    form(say("Start a narrator"), start, [say("Its name"), name], [say("Based on"), base]),
    ...(studio.leave ? [studio.button(say("Leave the studio"), studio.leave)] : []),
  ];
}

/**
 * @param {StudioView} view
 * @param {Studio} studio
 */
function roleForms(view, studio) {
  const role = select(view.roles.map(({ id, name }) => ({ value: id, label: name })));
  const [renamed, added] = ["renamed", "added"].map(field);
  const [side, banished] = [select(view.sides), select(view.effects)];
  return [
    form(
      say("Rename the role"),
      () => studio.ask({ do: "rename", role: role.value, text: renamed.value }),
      [say("Role"), role],
      [say("Its new name"), renamed],
    ),
    make("h2", {}, say("A house role")),
    make(
      "p",
      { className: "hint" },
      say("Record its name under Names and abilities, and give it a turn on the character sheet."),
    ),
    form(
      say("Add the role"),
      () =>
        studio.ask({
          do: "add-role",
          text: added.value,
          side: side.value,
          banished: banished.value,
        }),
      [say("Its name"), added],
      [say("Wins with"), side],
      [say("If banished"), banished],
    ),
  ];
}

/**
 * @param {StudioView} view
 * @param {StudioPlace} place
 * @param {Studio} studio
 */
export function packScreen(view, place, studio) {
  /**
   * @param {string} id
   * @param {string} title
   * @param {...Node} content
   */
  function section(id, title, ...content) {
    const element = make(
      "details",
      { open: id === (place.unfolded ?? "night") },
      make("summary", {}, title),
      ...content,
    );
    element.ontoggle = () => element.open && studio.remember({ unfolded: id });
    return element;
  }
  const parts = view.parts.map(({ id, title, takes }) => {
    const lines = (takes ?? []).map((take) => {
      const open = studio.button("", () => studio.go({ take: take.name }), take.done ? "done" : "");
      open.append(
        make("span", { lang: view.language }, take.words),
        make("small", {}, take.done ? `✓ ${take.state}` : take.state),
      );
      return make("li", {}, open, ...notices(take.faults));
    });
    const count = `${title}: ${takes?.filter((take) => take.done).length ?? 0}/${lines.length}`;
    return section(
      id,
      count,
      bar(studio.button(say("Read them all in one go"), () => studio.go({ part: id }))),
      make("ul", {}, ...lines),
    );
  });
  const drop = () =>
    confirm(say("Delete this narrator's recordings for good?")) && studio.ask({ do: "drop" });
  return [
    make("h1", {}, view.name),
    ...notices(view.faults),
    bar(
      ...(view.reading
        ? [
            studio.button(
              say("Go on with the long recording"),
              () => studio.go({ cuts: true }),
              "primary",
            ),
          ]
        : []),
      studio.button(say("Hear a night"), () => studio.ask({ do: "night" })),
      studio.button(say("Play with it"), () => studio.ask({ do: "play" })),
      studio.button(say("Save the zip"), () => studio.ask({ do: "zip" })),
      ...(view.canVoice
        ? [
            studio.button(say("Speak new words with a synthetic voice"), () =>
              studio.ask({ do: "voice" }),
            ),
          ]
        : []),
      ...(view.oneOfMany
        ? [studio.button(say("Other narrators"), () => studio.go({ draft: "" }))]
        : []),
      ...(studio.leave ? [studio.button(say("Leave the studio"), studio.leave)] : []),
    ),
    ...parts,
    section("roles", say("The roles"), ...roleForms(view, studio)),
    ...(view.oneOfMany ? [studio.button(say("Delete this narrator"), drop, "quiet")] : []),
  ];
}

/**
 * @param {StudioView} view
 * @param {StudioTake} take
 * @param {Studio} studio
 */
export function takeScreen(view, take, studio) {
  const all = view.parts.flatMap((part) => part.takes ?? []);
  /** @param {number} by */
  const step = (by) => () =>
    studio.go({ take: all[(all.indexOf(take) + by + all.length) % all.length].name });
  const words = Object.assign(document.createElement("textarea"), {
    value: take.words,
    rows: 3,
    required: true,
    lang: view.language,
  });
  return [
    bar(
      studio.button(say("All lines"), () => studio.go({})),
      studio.button(say("Previous"), step(-1)),
      studio.button(say("Next"), step(1)),
    ),
    make("h1", { className: "words", lang: view.language }, take.words),
    make("p", { className: "hint" }, `${take.name}: ${take.state}`),
    ...notices(take.faults),
    bar(
      ...studio.recorder({ do: "record", take: take.name, text: take.words }, view.longestClip),
      studio.button(say("Listen"), () => studio.ask({ do: "hear", take: take.name })),
      ...(take.earlier
        ? [
            studio.button(say("Bring back the take before"), () =>
              studio.ask({ do: "swap", take: take.name }),
            ),
          ]
        : []),
    ),
    form(
      say("Save the words"),
      () => studio.ask({ do: "reword", take: take.name, text: words.value }),
      [say("Your own words"), words],
    ),
  ];
}

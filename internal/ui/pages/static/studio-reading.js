// The studio's screens for one long recording: the sheet to read, and the cuts to check.

import { make } from "./dom.js";
import { bar } from "./studio-screens.js";
import { say } from "./words.js";

/**
 * @param {StudioView} view
 * @param {StudioPart} part
 * @param {Studio} studio
 */
export function readingScreen(view, part, studio) {
  const lines = (part.takes ?? [])
    .filter((take) => take.first)
    .map((take) => make("p", {}, take.words));
  return [
    make("h1", {}, part.title),
    make("p", { className: "hint" }, view.howToRead),
    ...(view.reading
      ? [
          make(
            "p",
            { className: "notice" },
            say("A new recording takes the place of the one whose cuts are not all kept yet."),
          ),
        ]
      : []),
    make(
      "div",
      { className: "bar top" },
      ...studio.recorder({ do: "split", part: part.id }, view.longest),
      studio.button(say("All lines"), () => studio.go({})),
    ),
    make("div", { className: "sheet", lang: view.language }, ...lines),
  ];
}

/** @param {number} seconds */
const clock = (seconds) =>
  `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(1).padStart(4, "0")}`;

/**
 * The buttons that move a cut's ends. Each move is played.
 * @param {StudioCut} cut
 * @param {StudioCut[]} strays
 * @param {Studio} studio
 */
function correcting(cut, strays, studio) {
  /**
   * @param {number} start
   * @param {number} end
   */
  const move = (start, end) => async () => {
    await studio.ask({ do: "move-cut", take: cut.id, start, end });
    if (end > start) studio.ask({ do: "hear-cut", start, end });
  };
  const end = cut.end > cut.start ? cut.end : cut.start + 2;
  /**
   * @param {string} label
   * @param {(by: number) => () => void} nudge
   */
  const ends = (label, nudge) =>
    bar(
      make("span", {}, label),
      ...[-1, -0.2, 0.2, 1].map((by) => studio.button(by < 0 ? `−${-by}` : `+${by}`, nudge(by))),
    );
  const near = strays.filter((stray) => stray.end > cut.start - 8 && stray.start < end + 8);
  return [
    ends(say("Start %s", clock(cut.start)), (by) => move(Math.min(cut.start + by, end - 0.2), end)),
    ends(say("End %s", clock(end)), (by) => move(cut.start, Math.max(end + by, cut.start + 0.2))),
    bar(
      ...near.map((stray) =>
        studio.button(
          say("Use what is said at %s", clock(stray.start)),
          move(stray.start, stray.end),
        ),
      ),
      studio.button(say("Leave it out"), move(cut.start, cut.start)),
    ),
  ];
}

/**
 * @param {StudioView} view
 * @param {NonNullable<StudioView["reading"]>} reading
 * @param {StudioPlace} place
 * @param {Studio} studio
 */
export function cutsScreen(view, { cuts, strays }, place, studio) {
  const doubts = {
    unsure: say("Not sure: listen to this one."),
    "not-found": say("Not found. Was it skipped?"),
  };
  const items = cuts.map((cut) => {
    const { id, start, end, doubt } = cut;
    const correct = () => {
      studio.remember({ cut: id });
      studio.ask({ do: "look" });
    };
    return make(
      "li",
      { className: "cut" },
      make("p", { lang: view.language }, cut.text),
      doubt
        ? make("p", { className: "notice" }, doubts[doubt])
        : make("small", {}, `✓ ${clock(start)} – ${clock(end)}`),
      bar(
        ...(end > start
          ? [studio.button(say("Listen"), () => studio.ask({ do: "hear-cut", start, end }))]
          : []),
        ...(doubt === "unsure"
          ? [
              studio.button(say("That is right"), () =>
                studio.ask({ do: "move-cut", take: id, start, end }),
              ),
            ]
          : []),
        ...(place.cut === id ? [] : [studio.button(say("Correct it"), correct)]),
      ),
      ...(place.cut === id ? correcting(cut, strays ?? [], studio) : []),
    );
  });
  const sure = cuts.filter((cut) => !cut.doubt).length;
  const keep = () =>
    studio.ask({
      do: "keep-cuts",
      replace:
        !!view.replacing &&
        confirm(say("Some of these lines are recorded already. Replace those too?")),
    });
  const drop = () =>
    confirm(say("Throw the rest of this recording away?")) && studio.ask({ do: "drop-cuts" });
  return [
    make("h1", {}, say("The cuts")),
    make("p", { className: "hint" }, say("Matched: %s of %s.", sure, cuts.length)),
    bar(
      ...(sure ? [studio.button(say("Keep the matched lines"), keep, "primary")] : []),
      studio.button(say("All lines"), () => studio.go({})),
      studio.button(say("Throw the rest away"), drop),
    ),
    make("ul", {}, ...items),
  ];
}

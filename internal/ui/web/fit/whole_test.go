//go:build slow

package fit

import (
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"deceivers/internal/testkit"
	"deceivers/internal/testkit/browser"
)

// cutOff is a script's function that lists the text in an element which cannot be read whole:
// it is broken inside a word, clipped, outside its button or seat, or lies on other text or on a picture.
const cutOff = `((root) => {
	const faults = [];
	const range = document.createRange();
	const linesOf = (text, from = 0, to = text.length) => {
		range.setStart(text, from);
		range.setEnd(text, to);
		return [...range.getClientRects()].filter(({width}) => width > 1);
	};
	// A line's box is taller than its letters.
	const ink = ({left, right, top, height}) => ({left, right, top: top + height / 4, bottom: top + height * 0.8});
	const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
	const within = (a, b) => a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
	const ancestors = (e) => (e && e !== root.parentElement ? [e, ...ancestors(e.parentElement)] : []);
	const isSeen = (e) => e.checkVisibility({visibilityProperty: true}) && ancestors(e).every((a) => getComputedStyle(a).clipPath === "none");
	// What is scrolled passes under what is held in view.
	const layerOf = (e) => ancestors(e).find((a) => a.id !== "scene" && (getComputedStyle(a).position === "sticky" || getComputedStyle(a).overflowY === "auto"));

	const texts = [];
	for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
		const text = walker.currentNode;
		const e = text.parentElement;
		if (!text.data.trim() || !isSeen(e) || e.closest("#pause, #timer")) continue;
		const lines = linesOf(text).map(ink);
		texts.push({e, lines, words: text.data.trim(), layer: layerOf(e)});
		for (const {index, 0: word} of text.data.matchAll(/\p{Script=Latin}{2,}/gu)) {
			if (linesOf(text, index, index + word.length).length > 1) faults.push("broken: " + word);
		}
		const holds = (a) => getComputedStyle(a).overflowX === "hidden" || a.matches("button, .seat, #narration");
		const isHeld = (box) => lines.every((line) => within(line, box.getBoundingClientRect()));
		if (!ancestors(e).filter(holds).every(isHeld)) faults.push("clipped: " + text.data);
	}
	const pictures = [...root.querySelectorAll("img:not(#backdrop, .place, .portrait), .emblem")].filter(isSeen);
	texts.forEach((a, i) => {
		for (const b of texts.slice(0, i)) {
			if (a.layer === b.layer && a.lines.some((x) => b.lines.some((y) => overlap(x, y)))) faults.push(a.words + " lies on " + b.words);
		}
		for (const picture of pictures) {
			const isItsOwn = a.e.closest(".card, .pile li, .steps li, #cards li")?.contains(picture);
			const box = (picture.closest(".card") ?? picture).getBoundingClientRect();
			if (!isItsOwn && layerOf(picture) === a.layer && a.lines.some((line) => overlap(line, box))) faults.push(a.words + " lies on a picture");
		}
		const hasGround = (e) => getComputedStyle(e).backgroundImage !== "none" || !/, 0(\.[0-7]\d*)?\)$/.test(getComputedStyle(e).backgroundColor);
		if (a.e.closest("[data-question=cheer]") && !ancestors(a.e).some(hasGround)) faults.push(a.words + " has only the picture behind it");
	});
	return faults;
})`

// cutOffWhileSpeaking draws a copy of the screen with as much of a caption as is ever shown at once.
const cutOffWhileSpeaking = `(async () => {
	const {page} = await import("./pages/page.js");
	const {render} = await import("./pages/lit.js");
	const {keepWordsWhole} = await import("./pages/whole-words.js");
	const text = "Cuando la mayoría esté preparada cuenten hasta tres y señalen todos con el mismo dedo al más sospechoso.";
	const show = latestFrame.screen === "night" ? latestFrame.show : {timeline: {duration: 9, cues: [{kind: "say", start: 0, duration: 9, text}]}};
	const real = document.getElementById("page");
	const copy = real.cloneNode();
	const view = {frame: {...latestFrame, show}, age: 0, position: show?.position ?? 1, hearing: "playing", problem: "", linkTool: "TV", actions: {}};
	render(page(view, ""), copy);
	real.hidden = true;
	real.before(copy);
	scrollTo(0, 0);
	copy.getAnimations({subtree: true}).forEach((animation) => animation.finish());
	keepWordsWhole(copy);
	const faults = ` + cutOff + `(copy);
	if (!latestFrame.moderator && document.documentElement.scrollHeight > innerHeight) faults.push("it scrolls");
	copy.remove();
	real.hidden = false;
	keepWordsWhole(real);
	return faults;
})()`

func (tb table) checkWhole(page browser.Tab, name string) {
	tb.Helper()
	tb.expectNone(browser.Eval[[]string](page, cutOffWhileSpeaking), name+", cut off")
}

func (tb table) checkRolesOnTV(name string) {
	const faults = `(() => {
		const dialog = document.getElementById("dialog");
		document.querySelector("#tools button").click();
		const faults = dialog.open && dialog.scrollHeight <= dialog.clientHeight ? ` + cutOff + `(dialog) : ["it scrolls"];
		dialog.close();
		return faults;
	})()`
	tb.expectNone(browser.Eval[[]string](tb.tv, faults), name+", the roles on a TV")
}

// checkNotches turns the phone on its side, with a notch at each end and a bar along the top.
func (tb table) checkNotches(name string) {
	const underANotch = `(scrollTo(0, 0), [...document.querySelectorAll("button, p, h1")]).filter((e) => {
		const {left, right, top, width} = e.getBoundingClientRect();
		return width > 1 && (left < 47 || right > innerWidth - 47 || top < 20);
	}).map((e) => e.innerText)`
	set := func(insets emulation.SafeAreaInsets) {
		params := emulation.SetSafeAreaInsetsOverrideParams{Insets: &insets}
		testkit.Must(chromedp.Call(tb.phone.Context, emulation.SetSafeAreaInsetsOverride, params))
	}
	set(emulation.SafeAreaInsets{Top: new(int64(20)), Left: new(int64(47)), Right: new(int64(47))})
	defer set(emulation.SafeAreaInsets{})
	tb.resize(tb.phone, size{844, 390})
	tb.expectNone(browser.Eval[[]string](tb.phone, underANotch), name+", under a notch")
}

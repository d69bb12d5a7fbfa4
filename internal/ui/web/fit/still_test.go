//go:build slow

package fit

import "deceivers/internal/testkit/browser"

// noteFrames keeps the latest frame, whether it was pushed or answered a tap.
const noteFrames = `{
	const note = (value) => {
		if (value?.screen) window.latestFrame = value;
		return value;
	};
	const {parse} = JSON;
	JSON.parse = (...args) => note(parse(...args));
	const {json} = Response.prototype;
	Response.prototype.json = function () { return json.call(this).then(note); };
}`

// moved draws the screen with each thing that comes and goes by itself, and lists those that move a button.
const moved = `(async () => {
	const {page} = await import("./pages/page.js");
	const {render} = await import("./pages/lit.js");
	const quiet = {
		frame: {...latestFrame, show: undefined, phone: {}},
		age: 0, position: 1, hearing: "nothing", problem: "", offline: {ready: true}, linkTool: "TV", actions: {},
	};
	const saying = (text) => {
		const timeline = {duration: 9, cues: [{kind: "say", start: 0, text}]};
		return {...quiet.frame, show: {timeline}};
	};
	const changes = {
		"a caption": {frame: saying("Good evening."), hearing: "playing"},
		"a long caption": {frame: saying("Good evening to you all. ".repeat(7)), hearing: "playing"},
		"sound that is coming": {frame: saying("Good evening."), hearing: "coming"},
		"sound that is blocked": {frame: saying("Good evening."), hearing: "needs-tap"},
		"no word of the signal": {offline: undefined},
		"getting ready": {offline: {ready: false}},
		"a download": {offline: {ready: false, fetching: {done: 1, size: 2}}},
		"a failed download": {offline: {ready: false, obstacle: "unreached"}},
	};
	const dropPictures = (copy) => copy.querySelectorAll("img").forEach((picture) => {
		const late = document.createElement("img");
		for (const {name, value} of picture.attributes) late.setAttribute(name, name === "src" ? value + "?late" : value);
		picture.replaceWith(late);
	});
	const places = (change, alter) => {
		const real = document.getElementById("page");
		const copy = real.cloneNode();
		render(page({...quiet, ...change}, ""), copy);
		alter?.(copy);
		real.hidden = true;
		real.before(copy);
		const buttons = [...copy.querySelectorAll("button:not(#narration > .primary)")];
		const found = buttons.map((button) => button.getBoundingClientRect());
		copy.remove();
		real.hidden = false;
		return found;
	};
	const usual = places({});
	const faults = [];
	const compare = (cause, now) => {
		const distances = usual.map(({x, y}, i) => Math.hypot(now[i]?.x - x, now[i]?.y - y));
		const most = Math.round(Math.max(...distances));
		if (most !== 0) faults.push(cause + ", by " + most);
	};
	for (const [cause, change] of Object.entries(changes)) compare(cause, places(change));
	compare("a late picture", places({}, dropPictures));
	return faults;
})()`

// checkStill holds the phone's buttons to their places, since a finger may be on its way to one.
func (tb table) checkStill(name string) {
	tb.Helper()
	tb.expectNone(browser.Eval[[]string](tb.phone, moved), name+", a button is moved")
}

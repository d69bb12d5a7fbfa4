// What the rules share. iphone.go puts it ahead of them.

const told = new Set();

/** Fails the test. */
function broke(rule, how) {
  const fault = `${rule}: ${how}`;
  if (!told.has(fault)) {
    told.add(fault);
    tellBrokenRule(fault);
  }
}

let lastTap;
for (const type of ["click", "touchend", "keydown", "keypress", "submit"]) {
  const note = (event) => {
    if (event.isTrusted) {
      lastTap = event;
    }
  };
  addEventListener(type, note, true);
}

/** Safari 15.4 forgets a tap as soon as its handlers have run. Later ones allow a few seconds. */
const isInsideTap = () => lastTap !== undefined && lastTap.eventPhase !== Event.NONE;

/** Before any tap a page cannot unlock its sound, so a refusal then is not its fault. */
const hasBeenTapped = () => lastTap !== undefined;

const microphones = [];
const isCapturing = () => microphones.some((track) => track.readyState === "live");

/** Has a hook see each call of a method first, with the object and the arguments. */
function beforeCall(prototype, name, hook) {
  const method = prototype[name];
  prototype[name] = function (...args) {
    hook(this, ...args);
    return method.apply(this, args);
  };
}

/** The same for each assignment to a property. */
function beforeSet(prototype, name, hook) {
  const property = Object.getOwnPropertyDescriptor(prototype, name);
  Object.defineProperty(prototype, name, {
    ...property,
    set(value) {
      hook(this, value);
      property.set.call(this, value);
    },
  });
}

/** Checks what a selector finds, whenever the document gains an element or one of the attributes. */
function checkElements(selector, attributeFilter, check) {
  const checkAll = () => document.querySelectorAll(selector).forEach(check);
  new MutationObserver(checkAll).observe(document, { subtree: true, childList: true, attributeFilter });
}

/** What the test itself may ask. */
window.iphone = {};

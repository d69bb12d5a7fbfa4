// An element plays only once it has been loaded or played inside a tap. That unlocks no other.
// A muted video needs no tap.
// Source: WebKit's HTMLMediaElement.cpp, and WebKit/WebKit#9327.

const unlocked = new WeakSet();

function unlockInsideTap(element) {
  if (isInsideTap()) {
    unlocked.add(element);
  }
}

function noteRefusal(element) {
  if (hasBeenTapped()) {
    broke("element-unlock", `${element.cloneNode().outerHTML} was played, and no tap had unlocked it`);
  }
}

beforeCall(HTMLMediaElement.prototype, "load", unlockInsideTap);
beforeSet(HTMLMediaElement.prototype, "src", unlockInsideTap);

const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  unlockInsideTap(this);
  const isMutedVideo = this instanceof HTMLVideoElement && this.muted;
  if (unlocked.has(this) || isMutedVideo) {
    return play.call(this);
  }
  noteRefusal(this);
  return Promise.reject(new DOMException("No tap has unlocked this element.", "NotAllowedError"));
};

function stopAutoplay({ target }) {
  if (target.autoplay && !unlocked.has(target)) {
    target.pause();
    noteRefusal(target);
  }
}
addEventListener("play", stopAutoplay, true);

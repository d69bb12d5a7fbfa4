// An AudioContext runs only once it has been made, resumed or played inside a tap, or while the
// microphone is open. Source: WebKit's AudioContext.cpp.

const locked = new WeakSet();
const mayStart = () => isInsideTap() || isCapturing();

function noteRefusal(what) {
  if (hasBeenTapped()) {
    broke("web-audio-unlock", `${what} in an AudioContext that no tap had unlocked`);
  }
}

window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    if (!mayStart()) {
      locked.add(this);
      this.suspend();
    }
  }

  resume() {
    if (mayStart()) {
      locked.delete(this);
    }
    if (!locked.has(this)) {
      return super.resume();
    }
    noteRefusal("resume() was called");
    return new Promise(() => {}); // WebKit gives no answer
  }
};

function onStart({ context }) {
  if (!locked.has(context)) {
    return;
  }
  if (mayStart()) {
    context.resume();
  } else {
    noteRefusal("a sound was started");
  }
}
beforeCall(AudioScheduledSourceNode.prototype, "start", onStart);
beforeCall(AudioBufferSourceNode.prototype, "start", onStart);

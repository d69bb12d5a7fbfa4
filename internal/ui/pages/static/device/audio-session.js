// Tells Safari what the page's sound is for. Other browsers do not ask.

/** @param {"playback" | "play-and-record"} type */
function setType(type) {
  if ("audioSession" in navigator) {
    const session = /** @type {{type: string}} */ (navigator.audioSession);
    session.type = type;
  }
}

/** Sound then ignores the switch that silences the ringer, and the microphone is refused. */
export const useForPlayback = () => setType("playback");

/** The microphone is then allowed, and sound may be quieter. */
export const useForRecording = () => setType("play-and-record");

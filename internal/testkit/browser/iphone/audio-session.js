// The microphone is refused, or cut off, unless the audio session is one that records.
// Source: WebKit/WebKit#7190, and w3c/audio-session-fork#3.

let type = "auto";
const allowsCapture = () => type === "auto" || type === "play-and-record";

navigator.audioSession = {
  get type() {
    return type;
  },
  set type(next) {
    type = next;
    if (isCapturing() && !allowsCapture()) {
      broke("audio-session", `it became "${type}" while the microphone was open`);
      microphones.forEach((track) => track.stop());
    }
  },
};

const devices = navigator.mediaDevices; // only a secure page has them
if (devices) {
  const getUserMedia = devices.getUserMedia.bind(devices);
  devices.getUserMedia = async (wanted) => {
    if (wanted.audio && !allowsCapture()) {
      broke("audio-session", `the microphone was opened while it was "${type}"`);
      throw new DOMException("This audio session does not record.", "InvalidStateError");
    }
    const stream = await getUserMedia(wanted);
    microphones.push(...stream.getAudioTracks());
    return stream;
  };
}

// Opens the microphone, on an iPhone too.

import { useForPlayback, useForRecording } from "./audio-session.js";

/** The browser's own processing would pump the level and cut the ends of words. */
const unprocessed = {
  channelCount: 1,
  echoCancellation: false,
  noiseSuppression: false,
  autoGainControl: false,
};

/**
 * Fails with the browser's own error. Close it as soon as it is done with, and before it is opened again.
 * @returns {Promise<{stream: MediaStream, close: () => void}>}
 */
export async function openMicrophone() {
  useForRecording();
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: unprocessed });
    return { stream, close: () => close(stream) };
  } catch (error) {
    useForPlayback();
    throw error;
  }
}

/** @param {MediaStream} stream */
function close(stream) {
  for (const track of stream.getTracks()) {
    track.stop();
  }
  useForPlayback();
}

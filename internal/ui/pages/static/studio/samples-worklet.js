// An audio worklet that hands the microphone's samples to the page.

class Samples extends AudioWorkletProcessor {
  /** @param {Float32Array[][]} inputs each a list of channels */
  process(inputs) {
    const samples = inputs[0][0];
    if (samples) {
      this.port.postMessage(samples);
    }
    return true;
  }
}

registerProcessor("samples", Samples);

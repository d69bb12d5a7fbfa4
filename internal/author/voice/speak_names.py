"""Speaks a list of first names with Kokoro, for sounds/names/voice.sh.

Kokoro gives a word that stands alone an extra vowel, so that Ann becomes Anna. So the model is
run in two halves. The first plans each name as the end of a sentence. The second makes sound
of only that part of the plan, between two silences, which is also three times as fast.
"""

import argparse
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from kokoro_onnx.tokenizer import Tokenizer

import speak
from speak import Samples

SENTENCES = {"en": "The name on the card that I picked:", "es": "El nombre que aparece en la carta es:"}
LANGUAGES = {"a": "en-us", "b": "en-gb", "e": "es"}  # by a voice's first letter
SLOWER = 0.88  # than the voice's lines, since a name has no other words to help it
TOGETHER = 10  # names that are made at once, since the model levels its work over all that it is given

# The model's own names for the sounds, the pitch and the loudness of each frame, and for each token's frames.
PLAN = ["/encoder/MatMul_1_output_0", "/encoder/Reshape_output_0", "/encoder/Reshape_1_output_0"]
FRAMES = "/encoder/Clip_output_0"
FRAME = speak.KOKORO_RATE // 40
MARGIN = 4  # frames of silence on each side

# The extra vowel comes from the last sound's frames, so most of them are dropped. These sounds need the fewest.
ABRUPT = "bdɡmnŋlv"


@dataclass
class Name:
    spelling: str
    phonemes: str


def read(file: Path) -> list[Name]:
    rows = [line.split("\t") for line in file.read_text("utf-8").splitlines() if not line.startswith("#")]
    return [Name(spellings.split()[0], phonemes) for spellings, phonemes in rows]


class Speaker:
    def __init__(self, voice: str, speed: float, model_name: str, cache: str, threads: int) -> None:
        model = onnx.load(speak.fetch(model_name or speak.KOKORO_MODEL, "onnx/model.onnx"))
        for tensor in [*PLAN, FRAMES]:
            model.graph.value_info.append(onnx.helper.make_tensor_value_info(tensor, onnx.TensorProto.FLOAT, None))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        halves = onnx.utils.Extractor(model)
        planner = halves.extract_model(["input_ids", "style", "speed"], [*PLAN, FRAMES])
        sounder = halves.extract_model([*PLAN, "style"], ["waveform"])
        self.planner = onnxruntime.InferenceSession(planner.SerializeToString(), options)
        self.sounder = onnxruntime.InferenceSession(sounder.SerializeToString(), options)

        language = LANGUAGES[voice[0]]
        self.tokenizer = Tokenizer()
        self.sentence = self.tokenizer.phonemize(SENTENCES[language[:2]], language)
        styles = np.frombuffer(speak.kokoro_styles(voice, speak.KOKORO_MODEL, cache), np.float32).reshape(-1, 1, 256)
        self.style = styles[len(self.sentence) + 6]  # the style goes by the length of what is said
        self.speed = np.array([speed * SLOWER], np.float32)

    def plan(self, name: Name) -> list[Samples]:
        tokens = self.tokenizer.tokenize(f"{self.sentence} {name.phonemes}.")
        inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": self.style, "speed": self.speed}
        sounds, pitch, loudness, lengths = self.planner.run(None, inputs)
        starts = np.concatenate([[0], np.cumsum(lengths)]).astype(int)
        space, last_sound, full_stop, end = starts[1 + len(self.sentence)], *starts[-4:-1]
        ring = 2 if name.phonemes[-1] in ABRUPT else 4
        frames = np.r_[0:MARGIN, space : min(last_sound + ring, full_stop), end - MARGIN : end]
        half_frames = np.stack([2 * frames, 2 * frames + 1], axis=1).ravel()
        return [sounds[..., frames], pitch[..., half_frames], loudness[..., half_frames]]

    def say(self, names: list[Name]) -> list[Samples]:
        plans = [self.plan(name) for name in names]
        inputs = {tensor: np.concatenate([plan[i] for plan in plans], axis=-1) for i, tensor in enumerate(PLAN)}
        whole = self.sounder.run(None, {**inputs, "style": self.style})[0].ravel()
        ends = np.cumsum([plan[0].shape[-1] * FRAME for plan in plans])
        return [faded(samples) for samples in np.split(whole, ends[:-1])]


def faded(samples: Samples) -> Samples:
    """Silences the clicks where two names meet."""
    ramp = np.concatenate([np.zeros(FRAME), np.linspace(0, 1, FRAME)]).astype(np.float32)
    samples[: len(ramp)] *= ramp
    samples[-len(ramp) :] *= ramp[::-1]
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", type=Path)
    parser.add_argument("voice")
    parser.add_argument("speed", type=float)
    parser.add_argument("folder", type=Path, help="for the WAV files; those that it has already are kept")
    parser.add_argument("--cache", default=str(Path.home() / ".cache" / "deceivers"))
    parser.add_argument("--model", default="")
    parser.add_argument("--threads", type=int, default=0)
    args = parser.parse_args()
    speaker = Speaker(args.voice, args.speed, args.model, args.cache, args.threads)
    args.folder.mkdir(parents=True, exist_ok=True)
    names = [name for name in read(args.names) if not (args.folder / f"{name.spelling}.wav").exists()]
    batches = -(-len(names) // TOGETHER)
    for first in range(batches):
        batch = names[first::batches]  # unlike ones
        for name, samples in zip(batch, speaker.say(batch), strict=True):
            speak.save(str(args.folder / f"{name.spelling}.wav"), samples, speak.KOKORO_RATE)


if __name__ == "__main__":
    main()

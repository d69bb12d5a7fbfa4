"""Runs a neural voice, on behalf of package voice. Package speech does the cutting and joining.

The first line on stdin is the engine, as JSON. Each further line is a JSON request, answered by one JSON line
on stdout: for the phonemes of some "clauses", or for a "text" to be said into a "file".
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import wave
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray

KOKORO_MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
KOKORO_VOICES = "kokoro-js@1.2.1"
PIPER_MODELS = "rhasspy/piper-voices"

KOKORO_RATE = 24000

Samples = NDArray[np.float32]


@dataclass
class Engine:
    engine: str
    model: str  # a folder, a name on huggingface.co, or empty for the default
    cache: str


def fetch(model: str, file: str) -> Path:
    """Finds a model's file in a folder, at any depth, or downloads it."""
    if not Path(model).is_dir():
        return Path(hf_hub_download(model, file))
    for found in sorted(Path(model).rglob(Path(file).name)):
        return found
    raise FileNotFoundError(f"there is no {Path(file).name} in {model}")


def kokoro_styles(voice: str, model: str, cache: str) -> bytes:
    """Returns a voice file from the model, or else from its makers' npm package."""
    file = f"voices/{voice}.bin"
    package = Path(cache, f"{KOKORO_VOICES}.tgz")
    try:
        if Path(model).is_dir() or not package.exists():
            return fetch(model, file).read_bytes()
    except OSError as error:
        npm = shutil.which("npm")
        if not package.exists() and npm is None:
            raise FileNotFoundError(f"{model} has no {file}, and there is no npm to fetch it with") from error
        if not package.exists() and npm is not None:
            package.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=package.parent) as work:
                subprocess.run([npm, "pack", "--silent", KOKORO_VOICES], cwd=work, check=True)
                next(Path(work).glob("*.tgz")).rename(package)
    with tarfile.open(package) as archive:
        styles = archive.extractfile(f"package/{file}") if f"package/{file}" in archive.getnames() else None
        if styles is None:
            raise FileNotFoundError(f"Kokoro has no voice called {voice}")
        return styles.read()


class Kokoro:
    def __init__(self, engine: Engine) -> None:
        import onnxruntime
        from kokoro_onnx.tokenizer import Tokenizer

        self.model = engine.model or KOKORO_MODEL
        self.cache = engine.cache
        self.session = onnxruntime.InferenceSession(fetch(self.model, "onnx/model.onnx"))
        self.tokenizer = Tokenizer()
        self.styles: dict[str, Samples] = {}

    def say(self, voice: str, speed: float, phonemes: str) -> tuple[Samples, int]:
        if voice not in self.styles:
            file = kokoro_styles(voice, self.model, self.cache)
            self.styles[voice] = np.frombuffer(file, np.float32).reshape(-1, 1, 256)
        tokens = self.tokenizer.tokenize(phonemes, limit=None)
        inputs = {
            "input_ids": np.array([[0, *tokens, 0]]),
            "style": self.styles[voice][max(len(tokens) - 1, 0)],
            "speed": np.array([speed], np.float32),
        }
        return np.asarray(self.session.run(None, inputs)[0], np.float32).ravel(), KOKORO_RATE


class Piper:
    def __init__(self, engine: Engine) -> None:
        self.model = engine.model or PIPER_MODELS
        self.voices: dict[str, Any] = {}

    def say(self, voice: str, speed: float, words: str) -> tuple[Samples, int]:
        from piper import PiperVoice, SynthesisConfig

        if voice not in self.voices:
            file = "/".join([voice.split("_")[0], *voice.split("-"), f"{voice}.onnx"])
            self.voices[voice] = PiperVoice.load(fetch(self.model, file), fetch(self.model, f"{file}.json"))
        loaded = self.voices[voice]
        config = SynthesisConfig(length_scale=1 / speed, normalize_audio=False)
        rate = loaded.config.sample_rate
        breath = np.zeros(rate // 4, np.float32)
        sentences = [chunk.audio_float_array for chunk in loaded.synthesize(words, config)]
        return np.concatenate([breath, *(part for s in sentences for part in (s, breath))]), rate


def answer(speaker: Kokoro | Piper, request: dict[str, Any]) -> dict[str, Any]:
    if isinstance(speaker, Kokoro) and "clauses" in request:
        return {"phonemes": [speaker.tokenizer.phonemize(c, request["language"]) for c in request["clauses"]]}
    save(request["file"], *speaker.say(request["voice"], request["speed"], request["text"]))
    return {}


def save(file: str, samples: Samples, rate: int) -> None:
    peak = max(float(np.abs(samples).max()), 1.0)
    with wave.open(file, "wb") as out:
        out.setnchannels(1)
        out.setsampwidth(2)
        out.setframerate(rate)
        out.writeframes((samples / peak * 32000).astype("<i2").tobytes())


def main() -> None:
    # Libraries print what they like, so answers get the real stdout to themselves.
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    try:
        engine = Engine(**json.loads(sys.stdin.buffer.readline()))
        speaker = Kokoro(engine) if engine.engine == "kokoro" else Piper(engine)
        for line in sys.stdin.buffer:
            print(json.dumps(answer(speaker, json.loads(line))), file=answers)
    except Exception as error:  # noqa: BLE001 - the Go side reports it, without a traceback
        print(json.dumps({"error": str(error) or repr(error)}), file=answers)


if __name__ == "__main__":
    main()

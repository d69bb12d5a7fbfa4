"""Compares --room noisy with --voice-volume 200, from a phone's speaker in speech-shaped noise.

Run it through bench/pub.sh.
"""

import argparse
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from pystoi import stoi
from scipy import signal

from heard import RATE, Audio, Listener, Passage, mix, read, score

# The settings of each mix. "dry" is what ESTOI compares the others with.
MIXES = {
    "dry": ["ambience-volume=0"],
    "usual": [],
    "doubled": ["voice-volume=200"],
    "noisy": ["room=noisy"],
}
CROWDS = (-24, -18, -12)  # the noise's RMS in dBFS, which is the same whatever plays
WHISPERS_CROWDS = (-18, -12)


@dataclass
class Trial:
    """One passage, in each of the mixes."""

    passage: Passage
    mixes: dict[str, Audio]


def make_trials(count: int, shuffle: str) -> list[Trial]:
    trials: dict[str, Trial] = {}
    with tempfile.TemporaryDirectory() as work:
        for name, settings in MIXES.items():
            for passage in mix(work, shuffle, "-phone", f"-most={count}", *(f"-set={s}" for s in settings)):
                trials.setdefault(passage.file, Trial(passage, {})).mixes[name] = read(passage)
    return list(trials.values())


def through_a_phone(audio: Audio) -> Audio:
    high_pass = signal.butter(2, 400, "highpass", fs=RATE, output="sos")
    low_pass = signal.butter(2, 7500, "lowpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(np.vstack([high_pass, high_pass, low_pass]), audio), np.float32)


class Crowd:
    """Noise with the long-term spectrum of some speech."""

    def __init__(self, speech: Audio) -> None:
        self.hertz, self.power = signal.welch(speech, RATE, nperseg=512)

    def around(self, trial: Trial, name: str, level: int) -> Audio:
        """One mix as a listener gets it. Every mix of a passage has the same noise."""
        played = through_a_phone(trial.mixes[name])
        white = np.random.default_rng(list(Path(trial.passage.file).name.encode())).normal(size=len(played))
        shape = np.sqrt(np.interp(np.fft.rfftfreq(len(white), 1 / RATE), self.hertz, self.power))
        noise = np.fft.irfft(np.fft.rfft(white) * shape, len(white))
        return np.asarray(played + noise / noise.std() * 10 ** (level / 20), np.float32)


def compare_estoi(trials: list[Trial], crowd: Crowd) -> bool:
    def estoi(name: str, level: int) -> float:
        scores = [stoi(t.mixes["dry"], crowd.around(t, name, level), RATE, extended=True) for t in trials]
        return float(np.mean(scores))

    met = True
    for level in CROWDS:
        doubled, noisy = estoi("doubled", level), estoi("noisy", level)
        print(f"  ESTOI in noise at {level} dBFS: doubled {doubled:.3f}, noisy {noisy:.3f}")
        met &= noisy > doubled
    return met


def count_errors(trials: list[Trial], crowd: Crowd, listener: Listener) -> Counter[str]:
    """A passage counts for no more errors than it has words, since Whisper may repeat itself without end."""
    errors = Counter[str]()
    for trial in trials:
        conditions = {f"{name} in quiet": trial.mixes[name] for name in ("usual", "noisy")}
        for level, name in product(WHISPERS_CROWDS, ("doubled", "noisy")):
            conditions[f"{name} at {level}"] = crowd.around(trial, name, level)
        for condition, audio in conditions.items():
            count = score(trial.passage, listener.hear(audio, trial.passage.language), condition)
            errors[condition] += min(count["errors"], count["words"])
        errors.update(words=count["words"], lines=len(trial.passage.cues))
    return errors


def compare_whisper(trials: list[Trial], crowd: Crowd, listener: Listener) -> bool:
    errors = count_errors(trials, crowd, listener)
    print(f"  Whisper heard {errors.pop('lines')} lines, of {errors.pop('words')} words")
    for condition, count in errors.items():
        print(f"  misheard, {condition}: {count}")
    better_in_noise = all(errors[f"noisy at {level}"] < errors[f"doubled at {level}"] for level in WHISPERS_CROWDS)
    return better_in_noise and errors["noisy in quiet"] <= errors["usual in quiet"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--passages", type=int, default=5, help="how many of each pack's, of about 25 s each")
    parser.add_argument("--shuffle", default="pub", help="any word; tune with another than is reported")
    parser.add_argument("--no-whisper", action="store_true", help="only ESTOI, which is far quicker")
    args = parser.parse_args()
    trials = make_trials(args.passages, args.shuffle)
    crowd = Crowd(np.concatenate([trial.mixes["dry"] for trial in trials]))
    listener = None if args.no_whisper else Listener(args.cache, threads=1)
    missed = False
    for pack in dict.fromkeys(trial.passage.pack for trial in trials):
        print(pack)
        own = [trial for trial in trials if trial.passage.pack == pack]
        met = compare_estoi(own, crowd)
        if listener:
            met &= compare_whisper(own, crowd, listener)
        print("  met" if met else "  MISSED", flush=True)
        missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

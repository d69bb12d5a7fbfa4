"""Compares the clips in a browser's zips with the same lines from `pack voice`. See bench/spoken.sh."""

import argparse
import json
import subprocess
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal
from speechmos import dnsmos

from heard import RATE, Audio, Listener, Passage, score

LONGEST = 26 * RATE  # of a passage, for Whisper


def clips(pack: Path) -> list[tuple[str, str, Audio]]:
    """Gives each take's name, words and sound."""
    found = []
    for record in json.loads((pack / "recordings.json").read_text("utf-8"))["recordings"]:
        file = next(path for path in (pack / "clips").iterdir() if path.stem == record["take"])
        samples, rate = soundfile.read(file, dtype="float32")
        found.append((record["take"], record["words"], signal.resample_poly(samples, RATE, rate).astype(np.float32)))
    return found


def judge(listener: Listener, pack: Path, passages: list[list[str]]) -> str:
    takes = {name: (words, sound) for name, words, sound in clips(pack)}
    count: Counter[str] = Counter()
    qualities = []
    for names in passages:
        gap = np.zeros(RATE // 2, np.float32)
        audio = np.concatenate([part for name in names for part in (takes[name][1], gap)])
        cues = [{"id": name, "take": 1, "text": takes[name][0]} for name in names]
        count += score(Passage("", pack.name, "en", "", False, [], cues), listener.hear(audio, "en"), "")
        qualities.append(dnsmos.run(np.clip(audio, -1, 1), RATE)["p808_mos"])
    return (
        f"word error {100 * count['errors'] / count['words']:.1f}% of {count['words']}, DNSMOS {np.mean(qualities):.2f}"
    )


def passages_of(pack: Path) -> list[list[str]]:
    """Shuffles the takes, since Whisper passes over a line that is like the one before."""
    takes = clips(pack)
    passages: list[list[str]] = [[]]
    length = 0
    for i in np.random.default_rng(1).permutation(len(takes)):
        name, _, sound = takes[i]
        length += len(sound) + RATE // 2
        if length > LONGEST:
            passages.append([])
            length = len(sound) + RATE // 2
        passages[-1].append(name)
    return passages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("zips", type=Path, nargs="+")
    args = parser.parse_args()
    listener = Listener(args.cache)
    for file in args.zips:
        with tempfile.TemporaryDirectory() as work, zipfile.ZipFile(file) as archive:
            browser, computer = Path(work, "browser"), Path(work, "computer")
            archive.extractall(browser)
            archive.extract("pack.yaml", computer)
            subprocess.run(["go", "run", "./cmd/deceivers", "pack", "voice", computer], check=True, capture_output=True)
            passages = passages_of(browser)
            for pack in (browser, computer):
                print(f"{file.stem}, {pack.name}: {judge(listener, pack, passages)}", flush=True)


if __name__ == "__main__":
    main()

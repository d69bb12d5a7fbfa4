"""Has Whisper transcribe every built-in line as it is mixed, and scores it.

Run it through bench/heard.sh. Transcripts are cached by the audio's checksum.
"""

import argparse
import hashlib
import json
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import jiwer
import numpy as np
import soundfile
from faster_whisper import WhisperModel
from numpy.typing import NDArray
from scipy import signal
from speechmos import dnsmos

MODEL = "openai/whisper-small"
RATE = 16000
TARGETS = {"clean": 1, "degraded": 2}  # word error, in percent

# Spellings of one sound, which a listener could not tell apart.
SAME = {
    "en": {
        "centre": "center",
        "defence": "defense",
        "cosy": "cozy",
        "roll": "role",
        "write": "right",
        "practise": "practice",
        "1": "one",
        "2": "two",
        "3": "three",
        "10": "ten",
    },
    "es": {"1": "uno", "2": "dos", "3": "tres", "10": "diez", "wesped": "huesped"},
}

Audio = NDArray[np.float32]


@dataclass
class Passage:
    file: str
    pack: str
    language: str
    ambience: str
    joined: bool
    roles: list[str]
    cues: list[dict[str, Any]]


def mix(folder: str, shuffle: str, *flags: str) -> list[Passage]:
    """Has main.go write the passages."""
    listing = subprocess.check_output(["go", "run", "./bench/heard", *flags, folder, shuffle], text=True)
    return [Passage(**json.loads(line)) for line in listing.splitlines()]


def read(passage: Passage) -> Audio:
    channels, rate = soundfile.read(passage.file, dtype="float32", always_2d=True)
    return np.asarray(signal.resample_poly(channels.mean(axis=1), RATE, rate), np.float32)


def words(text: str, language: str) -> list[str]:
    """Drops case, accents and punctuation."""
    bare = re.sub(r"[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFD", text.lower()))
    return [SAME[language].get(word, word) for word in re.findall(r"\w+", bare)]


def alike_names(language: str) -> dict[str, str]:
    """Gives each spelling in a book the first one of its sound."""
    rows = Path(f"sounds/names/{language}.txt").read_text("utf-8").splitlines()
    sounds = [[" ".join(words(name, language)) for name in row.split("\t")[0].split()] for row in rows[1:]]
    return {spelling: spellings[0] for spellings in sounds for spelling in spellings if " " not in spellings[0]}


def degrade(clean: Audio, passage: Passage) -> Audio:
    """A poor speaker, in a room whose pink noise is 10 dB below the voice."""
    thin = signal.sosfilt(signal.butter(4, [300, 5000], "bandpass", fs=RATE, output="sos"), clean)
    speech = [thin[int(c["start"] * RATE) : int((c["start"] + c["duration"]) * RATE)] for c in passage.cues]
    spectrum = np.fft.rfft(np.random.default_rng(list(Path(passage.file).name.encode())).normal(size=len(clean)))
    hertz = np.fft.rfftfreq(len(clean), 1 / RATE)
    noise = np.fft.irfft(np.where(hertz >= 50, spectrum / np.sqrt(np.maximum(hertz, 1)), 0), len(clean))
    return np.asarray(thin + noise / noise.std() * np.concatenate(speech).std() * 10 ** (-10 / 20), np.float32)


class Listener:
    def __init__(self, cache: Path, threads: int = 2) -> None:
        self.cache = cache
        model = cache / "whisper-small-int8"
        if not model.exists():
            from ctranslate2.converters import TransformersConverter

            files = ["tokenizer.json", "preprocessor_config.json"]
            TransformersConverter(MODEL, copy_files=files).convert(str(model), quantization="int8")
        self.model = WhisperModel(str(model), device="cpu", compute_type="int8", cpu_threads=threads)

    def hear(self, audio: Audio, language: str) -> str:
        saved = self.cache / f"{hashlib.sha256(audio.tobytes()).hexdigest()}.txt"
        if not saved.exists():
            segments, _ = self.model.transcribe(audio, language, beam_size=1, temperature=0, without_timestamps=True)
            saved.write_text("".join(segment.text for segment in segments))
        return saved.read_text()


def score(passage: Passage, heard: str, condition: str) -> Counter[str]:
    """Counts words, errors and misheard role names, and prints each error."""
    said = [(w, f"{c['id']}.{c['take']}") for c in passage.cues for w in words(c["text"], passage.language)]
    reference, got = [w for w, _ in said], words(heard, passage.language)
    players = {w for c in passage.cues if "player" in c for w in words(c["text"], passage.language)}
    if players:
        alike = alike_names(passage.language)
        reference, got = ([alike.get(w, w) for w in side] for side in (reference, got))
        players = {alike.get(w, w) for w in players}
    names = {w for role in passage.roles for w in words(role, passage.language) if len(w) > 3}
    names |= {name + ending for name in names for ending in ("s", "es")}
    count = Counter(words=len(said), names=sum(w in names for w in reference))
    count.update(players=sum(w in players for w in reference))
    chunks = jiwer.process_words(" ".join(reference), " ".join(got)).alignments[0]
    for equal, group in groupby(chunks, lambda chunk: chunk.type == "equal"):
        run = list(group)
        start = run[0].ref_start_idx
        lost, instead = reference[start : run[-1].ref_end_idx], got[run[0].hyp_start_idx : run[-1].hyp_end_idx]
        if equal or "".join(lost) == "".join(instead):  # spaces cannot be heard: "la drón" is "ladrón"
            continue
        misheard = sum(w in names for w in lost)
        count.update(errors=max(len(lost), len(instead)), misheard=misheard, misnamed=sum(w in players for w in lost))
        where = f"{passage.pack} {said[min(start, len(said) - 1)][1]} {passage.ambience} {condition}"
        print(f"{where}: {' '.join(lost)!r} as {' '.join(instead)!r}{' (ROLE)' * bool(misheard)}", file=sys.stderr)
    return count


def quality(pack: Path) -> float:
    """DNSMOS P.808 of the voice alone, over every fifth clip."""
    parts: list[Audio] = []
    for clip in sorted(pack.glob("clips/*"))[::5]:
        samples, rate = soundfile.read(clip, dtype="float32")
        parts += [signal.resample_poly(samples, RATE, rate), np.zeros(RATE // 3, np.float32)]
    return float(dnsmos.run(np.clip(np.concatenate(parts), -1, 1), RATE)["p808_mos"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument(
        "--shuffle", default="figures", help="any word; choose voices and lines with another than is reported"
    )
    parser.add_argument("--extras", action="store_true", help="hear the extras and the names instead")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("only", nargs="*", help="run only these packs, ambiences or conditions; or whole or joined")
    args = parser.parse_intermixed_args()
    listener = Listener(args.cache, args.threads)
    totals: dict[tuple[str, str], dict[str, Counter[str]]] = defaultdict(lambda: defaultdict(Counter))
    with tempfile.TemporaryDirectory() as work:
        for passage in mix(work, args.shuffle, f"-extras={args.extras}"):
            clean = read(passage)
            kind = "joined" if passage.joined else "whole"
            for condition in TARGETS:
                if set(args.only) <= {passage.pack, passage.ambience, condition, kind}:
                    audio = clean if condition == "clean" else degrade(clean, passage)
                    count = score(passage, listener.hear(audio, passage.language), condition)
                    totals[passage.pack, condition][kind] += count
    missed = False
    for (pack, condition), by_kind in totals.items():
        total = sum(by_kind.values(), Counter[str]())
        rates = {name: 100 * c["errors"] / c["words"] for name, c in {**by_kind, "all": total}.items()}
        met = rates["all"] <= TARGETS[condition] and not total["misheard"]
        missed |= not met
        figures = ", ".join(f"{name} {rate:.1f}%" for name, rate in rates.items())
        names = f"{total['misheard']} of {total['names']} role words misheard"
        if args.extras:
            names += f"; {total['misnamed']} of {total['players']} words of players' names misheard"
        print(f"{pack} {condition}: {figures}; {names}; {'met' if met else 'MISSED'}")
    for manifest in [] if args.only else sorted(Path("sounds").glob("*/pack.yaml")):
        print(f"{manifest.parent.name}: DNSMOS {quality(manifest.parent):.2f}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

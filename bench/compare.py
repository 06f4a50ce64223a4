"""Measures cardc beside its nearest peer, phase, and prints the table of docs/performance.md.

    pip install phase-python
    python3 bench/compare.py

It builds cardc, and needs the pool and the two decks in $CARDC_SHARED (default ../shared). Linux only.
"""

import argparse
import gzip
import json
import os
import random
import re
import subprocess
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import phase

Card = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT / os.environ.get("CARDC_SHARED", "../shared")
POOL = SHARED / "oracle/cards.jsonl.gz"
DECKS = [SHARED / "decks/boros.txt", SHARED / "decks/golgari.txt"]
SUPERTYPES = {"Basic", "Legendary", "Snow", "World"}
PEER_CARDS = 1000
PEER_GAMES = 5
GAMES = 2000
# As in `cardc playtest`.
TURN_LIMIT = 60


@dataclass
class Run:
    cpu: float
    wall: float
    megabytes: float
    output: str


def run(cardc: Path, *arguments: object, keep_output: bool = False, times: int = 1) -> Run:
    """The quickest of some runs of the whole process."""
    runs = []
    for _ in range(times):
        with tempfile.TemporaryFile("w+") as output:
            start = time.perf_counter()
            stdout = output if keep_output else subprocess.DEVNULL
            child = subprocess.Popen([cardc, *map(str, arguments)], stdout=stdout, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            wall = time.perf_counter() - start
            if status:
                raise SystemExit(f"cardc {arguments} failed")
            output.seek(0)
            runs.append(Run(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / 1024, output.read()))
    return min(runs, key=lambda it: it.wall)


def pool() -> Iterator[Card]:
    with gzip.open(POOL, "rt", encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def atomic(face: Card) -> Card:
    """A face of the pool, as MTGJSON would give it."""
    types, _, subtypes = face["type_line"].partition(" — ")
    return {
        "name": face["name"],
        "manaCost": face.get("mana_cost") or None,
        "manaValue": face.get("cmc", 0.0),
        "colors": face.get("colors", []),
        "colorIdentity": face.get("color_identity", []),
        "type": face["type_line"],
        "types": [word for word in types.split() if word not in SUPERTYPES],
        "supertypes": [word for word in types.split() if word in SUPERTYPES],
        "subtypes": subtypes.split(),
        "text": face.get("oracle_text"),
        "layout": "normal",
        "keywords": [],
        "identifiers": {},
        **{key: face[key] for key in ("power", "toughness", "loyalty", "defense") if key in face},
    }


def peer_cards_a_second(cards: list[Card]) -> float:
    sample = random.Random(1).sample(cards, PEER_CARDS)
    faces = [atomic(face) for card in sample for face in card.get("card_faces", [card])]
    start = time.process_time()
    for face in faces:
        phase.build_oracle_face(face, None)
    return len(sample) / (time.process_time() - start)


def peer_games(cards: list[Card]) -> tuple[float, float]:
    """Games a second, and decisions in a game."""
    lists = [re.findall(r"^(\d+) (.+)$", deck.read_text(), re.MULTILINE) for deck in DECKS]
    decks = [[name for count, name in entries for _ in range(int(count))] for entries in lists]
    used = [card for card in cards if any(card["name"] in deck for deck in decks)]
    # This builder reads keywords from the text; the pool has no list of them.
    faces = {card["name"].lower(): phase.build_oracle_face_multi(atomic(card), None) for card in used}
    engine = phase.Engine.from_json(json.dumps(faces))
    chance, decisions, start = random.Random(1), 0, time.process_time()
    for seed in range(PEER_GAMES):
        game = engine.new_game(decks[0], decks[1], seed=seed, format="Legacy")
        while game.turn <= TURN_LIMIT and (actions := game.actions()):
            # Mulligans and conceding would make games short, not quick.
            mulligan = next((action for action in actions if action.kind == "MulliganDecision"), None)
            apply(game, mulligan or chance.choice([action for action in actions if action.kind != "Concede"]))
            decisions += 1
    return PEER_GAMES / (time.process_time() - start), decisions / PEER_GAMES


def apply(game: phase.Game, action: phase.GameAction) -> None:
    """The peer doesn't say cheaply whose decision it is, so the other seat tries if the likely one is refused."""
    seat = game.priority_player()
    try:
        game.apply(seat, action)
    except (ValueError, RuntimeError):
        game.apply(1 - seat, action)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures cardc beside phase.")
    parser.add_argument("--cardc", type=Path, help="a program that is already built")
    cardc = parser.parse_args().cardc
    if cardc is None:
        subprocess.run(["cargo", "build", "--release", "-p", "cardc"], cwd=ROOT, check=True)
        cardc = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/cardc"

    # A child starts with this process's peak of memory as its own, so these runs come before the pool is loaded here.
    once = run(cardc, "compile", POOL, "--jobs", 1, "--format", "jsonl", times=3)
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as tenfold:
        for copy in range(10):
            # Padding makes each copy a distinct card that reads the same, as another name would not.
            for card in pool():
                face = card.get("card_faces", [card])[0]
                face["type_line"] += " " * copy
                tenfold.write(json.dumps(card) + "\n")
        tenfold.flush()
        ten = run(cardc, "compile", tenfold.name, "--jobs", 1, "--format", "jsonl")
    compiles = [run(cardc, "compile", POOL, "--jobs", jobs, times=3) for jobs in (1, 2)]
    show = run(cardc, "show", "--text", "Draw two cards.", times=30)

    playtest = ["playtest", POOL, "--deck", DECKS[0], "--deck", DECKS[1], "--format", "jsonl", "--games"]
    loading = run(cardc, *playtest, 0, "--jobs", 1, times=3)
    games = [run(cardc, *playtest, GAMES, "--jobs", jobs, keep_output=True, times=2) for jobs in (1, 2)]
    decisions = json.loads(games[0].output.splitlines()[-1])["decisions"] / GAMES

    cards = list(pool())
    rate, peer_rate = len(cards) / compiles[0].cpu, peer_cards_a_second(cards)
    game_rate, (peer_game_rate, peer_decisions) = GAMES / (games[0].cpu - loading.cpu), peer_games(cards)
    for row in [
        ("work", "cardc", "phase", "ratio"),
        ("---",) * 4,
        ("cards a second", f"{rate:,.0f}", f"{peer_rate:,.0f}", f"{rate / peer_rate:.0f}"),
        ("games a second", f"{game_rate:,.0f}", f"{peer_game_rate:.2f}", f"{game_rate / peer_game_rate:,.0f}"),
        ("decisions in a game", f"{decisions:,.0f}", f"{peer_decisions:,.0f}", ""),
        ("ten times the pool, `jsonl`", f"{ten.cpu:.1f} s, {ten.megabytes:.0f} MB", "", f"{ten.cpu / once.cpu:.1f}"),
        ("`show --text`", f"{show.wall * 1000:.0f} ms", "", ""),
        ("the pool on two cores", f"{compiles[1].wall:.2f} s", "", f"{compiles[0].wall / compiles[1].wall:.2f}"),
        ("games on two cores", "", "", f"{(games[0].wall - loading.wall) / (games[1].wall - loading.wall):.2f}"),
    ]:
        print("|", " | ".join(row), "|")


if __name__ == "__main__":
    main()

"""One version's engine in a process of its own, asked through its public interface alone."""

import json
import os
import subprocess
import sys
import time


class Analyst:
    """`source` is the `src` folder of another checkout, or None for this one."""

    def __init__(self, source=None):
        environment = os.environ | ({"PYTHONPATH": source} if source else {})
        self._process = subprocess.Popen(
            [sys.executable, "-P", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=environment,
            text=True,
        )

    def __call__(self, **position):
        """From `position`'s arguments: the CPU seconds, and each option's cards and chance."""
        print(json.dumps(position), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())


def serve():
    from fifteentwo import Card, Discard, position
    from fifteentwo.engine import analyse, warm_up

    warm_up(2)
    for line in sys.stdin:
        asked = json.loads(line)
        asked["plays"] = [(seat, Card(card)) for seat, card in asked.get("plays", ())]
        view, start = position(**asked), time.process_time()
        options = analyse(view).options
        seconds = time.process_time() - start
        moves = [one.action for one in options]
        cards = [move.cards if isinstance(move, Discard) else [move.card] for move in moves]
        wins = [one.win for one in options]
        print(json.dumps([seconds, list(zip(cards, wins, strict=True))]), flush=True)


if __name__ == "__main__":
    serve()

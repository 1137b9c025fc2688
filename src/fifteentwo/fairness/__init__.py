"""A deal that anyone can check. docs/fairness.md has the method."""

from fifteentwo.fairness.proof import Verification, as_entropy, proof_headers, verify
from fifteentwo.fairness.shuffle import checkable_shuffle, commitment

__all__ = [
    "Verification",
    "as_entropy",
    "checkable_shuffle",
    "commitment",
    "proof_headers",
    "verify",
]

"""A deal that anyone can check. docs/fairness.md has the method."""

from fifteentwo.fairness.proof import Verification, as_entropy, proof_headers, verify
from fifteentwo.fairness.shuffle import checkable_shuffle, commitment, new_seed

__all__ = [
    "Verification",
    "as_entropy",
    "checkable_shuffle",
    "commitment",
    "new_seed",
    "proof_headers",
    "verify",
]

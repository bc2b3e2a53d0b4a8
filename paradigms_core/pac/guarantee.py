"""A theorem solved for whichever of N, ε and δ is missing, kept so that it can be explained."""

from dataclasses import dataclass

from paradigms_core._inputs.errors import InputError

from .bounds import error_bound, failure_bound, sample_size


@dataclass(frozen=True, repr=False)
class Guarantee:
    N: int
    epsilon: float
    delta: float
    size: int | None
    vc: int | None
    realizable: bool
    solved_for: str  # "N", "epsilon" or "delta"

    @property
    def theorem(self) -> int:
        """Its number in the lesson."""
        if self.vc is None:
            return 1 if self.realizable else 2
        return 3 if self.realizable else 4

    def __repr__(self) -> str:
        return (
            f"Theorem {self.theorem}: N = {self.N:,} is sufficient for ε = {self.epsilon:.4g} and "
            f"δ = {self.delta:.4g}.\nlesson.explain(guarantee) writes out the steps."
        )


def solve(
    *,
    N: int | None = None,
    epsilon: float | None = None,
    delta: float | None = None,
    size: int | None = None,
    vc: int | None = None,
    realizable: bool = True,
) -> Guarantee:
    """Give two of `N`, `epsilon` and `delta`, and either `size` or `vc`. It finds the third."""
    if N is None and epsilon is not None and delta is not None:
        unknown = "N"
        N = sample_size(epsilon=epsilon, delta=delta, size=size, vc=vc, realizable=realizable)
    elif epsilon is None and N is not None and delta is not None:
        unknown = "epsilon"
        epsilon = error_bound(N, delta=delta, size=size, vc=vc, realizable=realizable)
    elif delta is None and N is not None and epsilon is not None:
        if size is None or vc is not None:
            raise InputError("delta is found only for a finite H. Give its size, and no vc.")
        unknown, delta = (
            "delta",
            failure_bound(N, epsilon=epsilon, size=size, realizable=realizable),
        )
    else:
        raise InputError("Give two of N, epsilon and delta, and leave out the one to find.")
    size, vc = (None if each is None else int(each) for each in (size, vc))
    return Guarantee(int(N), float(epsilon), float(delta), size, vc, bool(realizable), unknown)

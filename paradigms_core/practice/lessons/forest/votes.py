"""Problems on bags and out-of-bag votes."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from paradigms_core import forest
from paradigms_core.drawing.scene import Table
from paradigms_core.drawing.text import Math, half_up
from paradigms_core.forest.algorithm import chance_left_out
from paradigms_core.forest.result import share_wrong
from paradigms_core.practice.forms import Number
from paradigms_core.practice.parts import AnyOf, Part, Parts
from paradigms_core.practice.problems import Draft, Slip

from .exercise import ties_to_zero


def out_of_bag_error(rng: np.random.Generator) -> Draft | None:
    y, predictions = rng.integers(2, size=6), rng.integers(2, size=(3, 6))
    bags = [np.sort(forest.bootstrap(6, rng)) for _ in predictions]
    in_bag = np.array([np.isin(range(6), bag) for bag in bags])
    predictions = np.where(in_bag, y, predictions)  # a full tree is right about its own bag
    votes = forest.out_of_bag_vote(predictions, in_bag)
    voted, answer = np.flatnonzero(votes >= 0), share_wrong(votes, y)
    if answer is None or len(voted) < 4:
        return None
    wrong = [row for row in voted if votes[row] != y[row]]
    rows = [[str(n) for n in (i + 1, y[i], *predictions[:, i])] for i in range(6)]
    listed = [", ".join(str(row + 1) for row in bag) for bag in bags]
    other_rules = [
        Slip(
            "ties to 0",
            share_wrong(ties_to_zero(predictions, in_bag), y),
            "You gave a tied vote to 0. Here a tie goes to 1.",
        ),
        Slip(
            "predicted 1 with no vote",
            np.mean(np.where(votes < 0, 1, votes) != y),
            "You predicted 1 for a row with no vote, as the lesson does. Here, leave it out.",
        ),
    ]
    return Draft(
        question=[
            f"Tree 1 was trained on rows {listed[0]}; tree 2 on rows {listed[1]}; and tree 3 on "
            f"rows {listed[2]}. The table gives their predictions.",
            "What is the out-of-bag error? A tie goes to 1. Leave out any row that has no vote.",
        ],
        figure=Table("figure", ["row", "label", "tree 1", "tree 2", "tree 3"], rows, align="c"),
        answer=answer,
        form=Number(2),
        hint="For each row, cross out the trees whose bag holds it, and let the others vote.",
        solution=[
            "A row is judged only by the trees whose bags lack it.",
            f"Rows with a vote: {', '.join(str(row + 1) for row in voted)}.",
            f"Their votes: {', '.join(map(str, votes[voted]))}.",
            f"Their labels: {', '.join(map(str, y[voted]))}.",
            f"Wrong: {len(wrong)} of {len(voted)}.",
        ],
        slips=[
            Slip(
                "all trees voted",
                np.mean(forest.vote(predictions) != y),
                "That is the training error. A tree may not vote on a row that is in its bag.",
            ),
            Slip(
                "divided by all rows",
                len(wrong) / len(y),
                "You divided by all the rows. Divide by the number of rows that have a vote.",
            ),
            Slip(
                "counted the right ones",
                1 - answer,
                "That is the share of votes that are right. The error counts the wrong ones.",
            ),
        ],
        also=[slip for slip in other_rules if not np.isclose(slip.value, answer)],
        given={"y": y, "predictions": predictions, "bags": bags},
    )


def left_out(rng: np.random.Generator) -> Draft | None:
    n_rows, n_trees = int(rng.integers(3, 9)), int(rng.integers(3, 9))
    chance = chance_left_out(n_rows)

    def following(missed: float) -> list[float]:
        return [missed, n_trees * missed, (1 - missed) ** n_trees]

    def carried(part: int, earlier: Sequence[float]) -> AnyOf:
        """A chance of 0 or 1 gives the same (c) in every forest, and leaves no work to do."""
        return AnyOf([following(earlier[0])[part]] if 0.01 <= earlier[0] <= 0.99 else [])

    answer, shown = following(chance), half_up(chance, 5)
    slips = [
        Slip("one draw", 1 - 1 / n_rows, "That is the chance that one draw misses it. All must."),
        Slip("took the limit", 1 / np.e, "That is the limit for very many rows. Use this N."),
        Slip("in the bag", 1 - chance, "That is the chance that the bag does hold the row."),
    ]
    in_bag = Slip("counted who saw it", n_trees - answer[1], "Those are the trees that saw it.")
    all_vote = Slip("all miss it", chance**n_trees, "That is the chance that every tree can vote.")
    form = Parts(
        [
            Part("(a)", Number(3), slips=slips),
            Part("(b)", Number(2), partial(carried, 1), [in_bag]),
            Part("(c)", Number(3), partial(carried, 2), [all_vote], is_guessable=True),
        ]
    )
    if form.write(following(shown)) != form.write(answer):  # the solution's rounding would show
        return None
    return Draft(
        question=[
            f"A forest of {n_trees} trees is grown on {n_rows} rows, and each bag is {n_rows} "
            "draws with replacement. Think of the first row.",
            "(a) What is the chance that one bag misses it? (b) On average, how many trees vote "
            "on it out of bag? (c) What is the chance that it has no out-of-bag vote?",
        ],
        answer=answer,
        form=form,
        hint="Draws are independent, and so are bags. A tree votes if its bag misses the row.",
        solution=[
            ("(a) Every draw must miss it: ", Math(f"(1 - 1/{n_rows})^{n_rows} = {shown}")),
            ("(b) Each tree votes with that chance: ", Math(rf"{n_trees} \times {shown}")),
            ("(c) Every bag must hold it: ", Math(f"(1 - {shown})^{n_trees}")),
        ],
        given={"n_rows": n_rows, "n_trees": n_trees},
    )

"""Fresh problems that know the usual slips, and checks for the functions that students write."""

from ._catalog import KINDS, LESSONS, check, kinds, problem, solution
from ._exercises import Report
from ._problems import Problem, Verdict

__all__ = [
    "KINDS",
    "LESSONS",
    "Problem",
    "Report",
    "Verdict",
    "check",
    "kinds",
    "problem",
    "solution",
]

"""Fresh problems that know the usual slips, and checks for the functions that students write."""

from .catalog import KINDS, LESSONS, check, kinds, load, problem, solution
from .exercises import Report
from .problems import Problem
from .verdicts import Verdict

__all__ = [
    "KINDS",
    "LESSONS",
    "Problem",
    "Report",
    "Verdict",
    "check",
    "kinds",
    "load",
    "problem",
    "solution",
]

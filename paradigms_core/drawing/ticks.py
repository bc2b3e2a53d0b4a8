"""Chooses an axis's ticks and writes their labels."""

import math
from functools import lru_cache

from .scene import Axis
from .text import number

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


@lru_cache(maxsize=128)
def ticks(axis: Axis, most: float) -> dict[float, str]:
    """Round values between the limits, about `most` of them at the most."""
    low, high = sorted((axis.low, axis.high))
    if axis.ticks is not None:
        return {value: text for value, text in axis.ticks.items() if low <= value <= high}
    values, step = _log_values(low, high, most) if axis.log else _values(axis, low, high, most)
    return {value: _label(value, step or value, axis, max(-low, high)) for value in values}


def _values(axis: Axis, low: float, high: float, most: float) -> tuple[list[float], float]:
    least_step = max((high - low) / max(most, 2), 1 if axis.whole else 0)
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(times * power for times in (1, 2, 5, 10) if times * power >= least_step * 0.999)
    first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    return [index * step for index in range(first, last + 1)], step


def _log_values(low: float, high: float, most: float) -> tuple[list[float], float]:
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    for multiples in ((1, 2, 5), (1, 3), (1,)):
        values = [times * 10.0**power for power in powers for times in multiples]
        values = [value for value in values if low * 0.999 <= value <= high * 1.001]
        if len(values) <= most + 1:
            break
    return values[:: math.ceil(len(values) / (max(most, 2) + 1)) or 1], 0


def _label(value: float, step: float, axis: Axis, reach: float) -> str:
    if value == 0:
        return "0%" if axis.percent else "0"
    size = abs(value) if axis.log else reach
    if axis.percent:
        value, step, suffix = 100 * value, 100 * step, "%"
    elif size >= 1e12 or size < 1e-3:
        digits, exponent = f"{value:.5e}".split("e")
        power = "10" + str(int(exponent)).translate(_SUPERSCRIPTS)
        return f"{number(float(digits), 5)}×{power}".removeprefix("1×")
    else:
        units = [(1e9, "B"), (1e6, "M"), (1e3, "k")] if size >= (1e3 if axis.log else 1e4) else []
        unit, suffix = next((u for u in units if size >= u[0] and step >= u[0] / 10), (1, ""))
        value, step = value / unit, step / unit
    return number(value, max(0, -math.floor(math.log10(step) + 1e-9))) + suffix

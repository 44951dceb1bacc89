"""Work is priced before it starts. Rules have no clock, and so the same dice always get the same answer."""

ENTRY = 400  # to find and update one total's weight


class OutOfReach(Exception):
    """Counting this would take too long."""


class Budget:
    """A unit is about a nanosecond on the machine named in docs/performance.md."""

    def __init__(self, units: float) -> None:
        self.left = units

    def require(self, units: float) -> None:
        if units > self.left:
            raise OutOfReach

    def spend(self, units: float) -> None:
        self.require(units)
        self.left -= units


def adding(bits: float) -> float:
    """The price of one addition, in a loop."""
    return 70 + bits / 14


def multiplying(bits: float, other_bits: float) -> float:
    """Python multiplies 30 bits at a time, and by Karatsuba's method above 70 such digits."""
    short, long = sorted((bits / 30 + 1, other_bits / 30 + 1))
    return 70 + 2 * long * (short if short < 70 else 90 * float((short / 70) ** 0.585))

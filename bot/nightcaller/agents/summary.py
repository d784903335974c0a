"""What the status message shows of the talk. It is made from the public view alone."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Summary:
    calls: dict[int, tuple[int, ...]]
    """By caller: the seats that it has asked the table to vote out this round."""
    claims: dict[int, str] = field(default_factory=dict)
    """By seat: the role that it claims now."""
    checks: dict[int, dict[int, str]] = field(default_factory=dict)
    """By reporter and target: the result that was reported."""
    proven: dict[int, str] = field(default_factory=dict)
    """By seat: the role that the rules have shown the table."""

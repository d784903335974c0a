"""Reviews recorded games of Undercover. docs/review.md describes the format."""

from nightcaller.reports.review.undercover.findings import Findings, is_undercover, review_line
from nightcaller.reports.review.undercover.tables import tables

__all__ = ["Findings", "is_undercover", "review_line", "tables"]

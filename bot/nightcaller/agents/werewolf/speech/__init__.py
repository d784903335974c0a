"""From a plan to a chat line: the grounds that the public record gives it, and its wording."""

"""Counting what an export could not hold."""

from collections import Counter


class Losses(Counter[str]):
    def messages(self) -> list[str]:
        return [f"{message}: {count:,}." for message, count in self.items() if count]

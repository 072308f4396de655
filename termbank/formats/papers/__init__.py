"""Papers for a committee: the vocabulary in Word, and the change report in Word and Excel."""

from termbank.formats.papers.report import write_report
from termbank.formats.papers.vocabulary import write_vocabulary

__all__ = ["write_report", "write_vocabulary"]

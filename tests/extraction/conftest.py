from importlib.resources import files

import pytest

from extraction.analysis import analyse
from extraction.corpus import Corpus
from extraction.languages import get_language


@pytest.fixture(scope="session")
def sample_texts():
    def read(tag):
        folder = files("termbank.demo") / "samples" / "texts" / tag
        return [path.read_text("utf-8") for path in sorted(folder.iterdir())]

    return read


@pytest.fixture(scope="session", params=["zh", "es", "en"])
def sample(request, sample_texts):
    texts = sample_texts(request.param)
    return texts, analyse(Corpus.from_texts(texts, get_language(request.param)))

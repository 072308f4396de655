import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from termbank.accounts.credentials import create_token
from termbank.demo.loading import SAMPLES


class Client(APIClient):
    """Calls the API with a user's token. Paths are relative to the test bank unless they start with /."""

    def __init__(self, user=None):
        super().__init__(enforce_csrf_checks=True)
        self.default_format = "json"
        if user:
            self.credentials(HTTP_AUTHORIZATION=f"Bearer {create_token(user=user)[1]}")

    def generic(self, method, path, *args, **kwargs):
        return super().generic(method, path if path[:1] == "/" else f"/api/banks/it/{path}", *args, **kwargs)

    def upload(self, path, files, **fields):
        uploads = [SimpleUploadedFile(name, data) for name, data in files.items()]
        return self.post(path, {"file": uploads, **fields}, format="multipart")

    def results(self, path, **query):
        response = self.get(path, query)
        assert response.status_code == 200, response.json()
        return response.json()["results"]

    def decide(self, language, *choices):
        return self.post("decisions/", {"language": language, "choices": choices})


@pytest.fixture
def client_of(db):
    return Client


@pytest.fixture
def api(editor):
    return Client(editor)


@pytest.fixture
def extract(api, run_jobs):
    """A function that imports the sample bank and extracts from the samples in one language."""

    def extract(language):
        assert api.upload("imports/", {"bank.csv": (SAMPLES / "bank.csv").read_bytes()}).status_code == 200
        texts = {path.name: path.read_bytes() for path in (SAMPLES / "texts" / language).iterdir()}
        assert len(api.upload("documents/", texts, language=language).json()["added"]) == len(texts)
        run = api.post("runs/", {"language": language}).json()
        run_jobs()
        return run

    return extract

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile as Upload

from termbank.review.deciding import Choice, decide
from termbank.review.selectors import queue


def test_the_same_text_in_another_format_is_a_duplicate(client, bank, editor, save):
    client.force_login(editor)
    paragraphs = save.paragraphs("es")[:8]
    files = [Upload(f"norma.{form}", getattr(save, form)(paragraphs)) for form in ("docx", "txt", "html")]
    page = client.post("/banks/it/documents/", {"uploads": files, "language": "es"}, follow=True).text
    assert "Added 1 document." in page
    assert "2 files were already there." in page


def test_a_document_opens_at_a_marked_stretch_and_stays_text(client, bank, editor):
    client.force_login(editor)
    text = "The cloud is a pool of servers.\n" * 300 + "Use the <b>gateway</b> for this."
    client.post("/banks/it/documents/", {"uploads": Upload("a.txt", text.encode()), "language": "en"})
    start = text.index("gateway")
    page = client.get(f"/banks/it/documents/{bank.documents.get().pk}/?start={start}&end={start + 7}").text
    assert '&lt;b&gt;<mark id="marked">gateway</mark>&lt;/b&gt;' in page


@pytest.mark.django_db(transaction=True)
def test_removal_keeps_decisions_and_leaves_no_copy(client, extracted, admin, editor, run_jobs, home):
    decide(bank=extracted, user=editor, language="zh", choices=[Choice("rejected", "宿主机")])
    document = extracted.documents.first()
    address = f"/banks/it/documents/{document.pk}/remove/"
    client.force_login(editor)
    assert client.post(address).status_code == 403
    client.force_login(admin)
    assert client.post(address, follow=True).status_code == 200
    run_jobs()
    assert document.pk not in queue(extracted, "zh").run.document_ids
    assert extracted.decisions.count() == 1
    assert not list(home.rglob(document.checksum))
    assert len(list(home.glob("cache/runs/*"))) == len(list(home.glob("cache/tokens/*/*/zh/*/*"))) == 1

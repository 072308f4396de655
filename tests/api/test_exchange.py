import io
import json

from python_calamine import CalamineWorkbook

BANK = {"bank.csv": "id,en,es\n1,cache,caché\n2,bus,barra\n3,core,núcleo\n".encode()}


def test_a_preview_shows_the_reading_and_takes_corrections(api):
    preview = api.upload("imports/", BANK, dry_run=True).json()
    assert (preview["new"], preview["changeset"]) == (3, None)
    assert preview["columns"][2] == {"header": "es", "field": "term", "language": "es"}
    assert preview["sample"][0]["sections"][1]["terms"][0]["text"] == "caché"
    mapping = {"columns": [{"index": 2, "field": "term", "language": "es-MX"}]}
    assert api.upload("imports/", BANK, mapping=json.dumps(mapping)).json()["new"] == 3
    assert api.get("stats/").json()["terms"] == {"en": 3, "es-MX": 3}
    for bad in ("[1]", "{", "null", '{"columns": [{"index": 0, "field": "colour"}]}'):
        assert api.upload("imports/", BANK, mapping=bad).status_code == 400


def test_an_editor_imports_drafts_and_an_admin_approves(api, bank, admin, client_of):
    changeset = api.upload("imports/", BANK).json()["changeset"]
    assert {concept.is_draft for concept in bank.concepts.all()} == {True}
    api.post(f"changesets/{changeset}/undo/")
    client_of(admin).upload("imports/", BANK)
    assert {concept.is_draft for concept in bank.concepts.all()} == {False}
    newer = {"b.csv": BANK["bank.csv"].rsplit(b"3,", 1)[0]}
    assert api.upload("imports/", newer, retire_missing=True).json()["retired"] == 1
    assert bank.concepts.get(life="retired").is_draft
    past = [(item["added"], item["updated"], bool(item["undone_by"])) for item in api.results("imports/")]
    assert past == [(0, 1, False), (3, 0, False), (3, 0, True)]


def test_a_conflict_comes_with_both_sides(api):
    api.upload("imports/", BANK)
    sheet = api.get("export/", {"format": "csv"}).content.replace(b"barra", b"canal")
    concept = next(item for item in api.results("concepts/") if "barra" in str(item))
    concept["entry"]["sections"][1]["terms"][0]["text"] = "bus de datos"
    api.put(f"concepts/{concept['id']}/", {"entry": concept["entry"], "revision": concept["revision"]})
    [clash] = api.upload("imports/", {"it.csv": sheet}).json()["clashes"]
    sides = [clash[side]["sections"][1]["terms"][0]["text"] for side in ("in_bank", "in_file")]
    assert sides == ["bus de datos", "canal"]


def test_a_reader_exports_under_a_safe_name(api, bank, reader, client_of):
    bank.name = '术语"\r\nX: y'
    bank.save()
    api.upload("imports/", BANK)
    response = client_of(reader).get("export/", {"format": "skos"}, headers={"accept": "text/turtle"})
    assert response["Content-Disposition"] == 'attachment; filename="it.ttl"'
    assert "caché" in response.text
    assert api.get("export/losses/", {"format": "json"}).json() == {"losses": []}
    assert api.get("export/", {"format": "pdf"}).status_code == 400


def test_the_queue_exports_to_excel(api, client, editor, extracted):
    client.force_login(editor)
    best = api.results("candidates/", language="zh")[0]["term"]
    for response in (
        api.get("candidates/export/", {"language": "zh"}),
        client.get("/banks/it/review/zh/export/"),
    ):
        rows = (
            CalamineWorkbook.from_filelike(io.BytesIO(response.content))
            .get_sheet_by_index(0, load_merged_cells=False)
            .to_python()
        )
        assert [row[:2] for row in rows[:2]] == [["rank", "term"], [1, best]]

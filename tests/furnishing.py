"""A bank that holds one of everything, for the tests that visit every address."""

from dataclasses import replace

from termbank.accounts.credentials import create_token
from termbank.accounts.models import Role
from termbank.accounts.services import create_bank, set_member
from termbank.bank.comments import add_comment
from termbank.bank.duplicates import merge_concepts
from termbank.bank.services import create_concept, edit_concept
from termbank.corpus.services import add_documents
from termbank.cycles import approval
from termbank.cycles.opening import open_cycle
from termbank.demo.loading import SAMPLES
from termbank.editions.services import publish, set_public
from termbank.exchange import uploads
from termbank.exchange.services import import_file
from termbank.formats.files import File
from termbank.formats.records import Entry, Relation, Section, Statement, Term
from termbank.jobs import running
from termbank.review.deciding import Choice, decide
from termbank.review.drafting import Additions
from termbank.review.passages import Span
from termbank.review.services import propose_now, refresh_queue, start_run
from termbank.review.topics import group

# Leaves any attribute, text area or script that it is put in, then makes an element and an attribute.
MARKUP = "\"' x-y=1 ></textarea></title></script><x-y>"


def furnish(slug, admin, editor, mark=None, members=()):
    """Create the bank, and return its ids by name. Every text that a user can write carries `mark`."""
    mark = mark or f"{slug}-only"
    bank = create_bank(user=admin, slug=slug, name=f"Bank {mark}")
    for user, role in [(editor, Role.EDITOR), *members]:
        set_member(bank=bank, user=user, role=Role.ADMIN if user == admin else role)
    ids = {"slug": slug, "name": bank.name, "member": bank.memberships.get(user=editor).pk}
    ids["token"] = create_token(user=editor, name=f"token {mark}")[0].pk
    ids |= _entries(bank, admin, editor, mark) | _review(bank, admin, editor, mark)
    terms = File(f"waiting {mark}.csv", _csv(["en", f"column {mark}"], [f"edge {mark}", mark]))
    for member in bank.memberships.all():
        ids[f"upload of {member.user}"] = uploads.hold(bank=bank, user=member.user, file=terms).hex
    for job in bank.jobs.all():
        running.run(job.pk)
    waiting = start_run(bank=bank, user=editor, language="en", background=False)
    waiting.job.status = "running"  # so that it can be cancelled, and no worker takes it
    waiting.job.save()
    return {name: str(value) for name, value in (ids | {"run": waiting.pk, "job": waiting.job_id}).items()}


def _csv(*rows):
    return "\n".join(",".join('"' + cell.replace('"', '""') + '"' for cell in row) for row in rows).encode()


def _entry(text, mark, *relations):
    said, extra = [Statement(f"The {text} {mark}", f"source {mark}")], [{"name": mark, "value": mark}]
    terms = [
        Term(f"{text} {mark}", "preferred", mark, mark, mark, mark, extra),
        Term(f"old {mark}", "deprecated"),
    ]
    sections = [
        Section("en", terms, said, said, said, [mark], extra),
        Section("es", [Term(f"el {text} {mark}")]),
    ]
    return Entry(sections, [mark], list(relations), extra=extra)


def _entries(bank, admin, editor, mark):
    def create(text, *relations):
        return create_concept(bank=bank, user=editor, entry=_entry(text, mark, *relations), reason=mark)

    import_file(bank=bank, user=admin, name="bank.csv", data=(SAMPLES / "bank.csv").read_bytes())
    draft = create("pool")
    approved = create("grid", Relation("related", str(draft.id)))
    approval.approve(bank=bank, user=admin, comment=mark)
    set_public(edition=publish(bank=bank, user=admin, name="open"), public=True)
    publish(bank=bank, user=admin, name=f"only-{bank.slug}")
    entry = replace(draft.entry, subjects=[f"more {mark}"])
    edit_concept(bank=bank, user=editor, concept_id=draft.id, revision=1, entry=entry, reason=mark)
    returned, merged, absorbed = create("farm"), create("rack"), create("shelf")
    approval.send_back(bank=bank, user=admin, concepts={returned.id: 1}, comment=mark)
    merge = merge_concepts(
        bank=bank,
        user=editor,
        concept_id=merged.id,
        revision=1,
        other=absorbed.id,
        other_revision=1,
        reason=mark,
    )
    for required in (True, False):
        approval.require_second_person(bank=bank, user=admin, required=required)
    imported = import_file(bank=bank, user=editor, name=f"{mark}.csv", data=_csv(["en"], [f"fog {mark}"]))
    return {
        "closed": f"only-{bank.slug}",
        "approved": approved.id,
        "draft": draft.id,
        "term key": draft.terms.get(order=0).key,
        "returned": returned.id,
        "merged": merged.id,
        "merge": merge.pk,
        "import": imported.changeset.pk,
        "comment": add_comment(bank=bank, user=editor, concept_id=draft.id, text=mark).pk,
    }


def _review(bank, admin, editor, mark):
    """The first cycle's documents are the same in every bank, and the second's are its own."""
    for name, folder, ending in (("before", "last-year", ""), ("now", "texts", f" {mark}.")):
        open_cycle(bank=bank, name=f"{name} {mark}")
        texts = [
            (f"{path.stem} {mark}.txt", path.read_text().replace(".", ending or ".").encode())
            for path in sorted((SAMPLES / folder / "en").iterdir())[:3]
        ]
        document = add_documents(bank=bank, user=editor, files=texts, language="en").added[0]
    reference = [(f"{mark}.txt", f"The weather was fine, and we went for a walk. Old {mark} too.".encode())]
    add_documents(bank=bank, user=editor, files=reference, language="en", reference=True, name=mark)
    rejected, waiting = (item.key for item in propose_now(bank=bank, user=editor, language="en")[:2])
    choices = [
        Choice("rejected", key=rejected),
        Choice("accepted", f"mesh {mark}", additions=Additions(Span(document.pk, 0, 300), "", "")),
    ]
    step = decide(bank=bank, user=editor, language="en", choices=choices).changeset
    queue = refresh_queue(bank=bank, language="en")
    topic = group(queue.run, queue.order, None)[0].id
    return {
        "document": document.pk,
        "rejected": rejected,
        "key": waiting,
        "decision": step.pk,
        "topic": topic,
    }

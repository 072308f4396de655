"""Writing SKOS as Turtle. The text is joined directly: rdflib takes minutes over a large bank."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import BinaryIO
from urllib.parse import quote

from termbank.formats.records import (
    ADMITTED,
    DEPRECATED,
    PREFERRED,
    VALID,
    Extra,
    Json,
    Section,
    Statement,
    Term,
)
from termbank.formats.terms.losses import Losses
from termbank.formats.terms.skos.vocabulary import (
    BANK,
    CONCEPT,
    HIDDEN,
    LINK,
    PREFIXES,
    RELATIONS,
    TERM_FIELDS,
)
from termbank.formats.terms.writing import About, Item

_IRI = re.compile(r'[A-Za-z][A-Za-z0-9+.-]*:[^\x00-\x20<>"{}|^`\\]*')
_PLAIN = {"prefLabel": (PREFERRED, ""), "altLabel": (ADMITTED, ""), "hiddenLabel": ("", HIDDEN)}
_OURS = "{} that SKOS has no property for, written as properties that only Termbank reads back"
_quoted = json.JSONEncoder(ensure_ascii=False).encode  # a JSON string is also a Turtle string


def write(items: Sequence[Item], about: About, file: BinaryIO) -> list[str]:
    losses = Losses()
    scheme = f"<{BANK}{quote(about.origin)}>"
    prefixes = "".join(f"@prefix {prefix}: <{namespace}> .\n" for prefix, namespace in PREFIXES.items())
    file.write(f"{prefixes}\n{scheme} a skos:ConceptScheme ;\n  dct:title {_quoted(about.name)} .\n".encode())
    for item in items:
        body = " ;\n  ".join(_concept(item, scheme, losses))
        file.write(f"\n<{CONCEPT}{quote(item.id)}> a skos:Concept ;\n  {body} .\n".encode())
    return losses.messages()


def _concept(item: Item, scheme: str, losses: Losses) -> Iterator[str]:
    entry = item.entry
    yield f"skos:inScheme {scheme}"
    if entry.life == VALID and not any(relation.type == "broader" for relation in entry.relations):
        yield f"skos:topConceptOf {scheme}"
    yield f"tb:revision {item.revision}"
    if not item.approved:
        losses[_OURS.format("Draft marks")] += 1
        yield "tb:draft true"
    if entry.life != VALID:
        yield f'owl:deprecated true ; tb:life "{entry.life}"'
    for subject in entry.subjects:
        yield f"dct:subject {_quoted(subject)}"
    for relation in entry.relations:
        yield f"{RELATIONS[relation.type]} <{CONCEPT}{quote(relation.target)}>"
    for section in entry.sections:
        yield from _section(section, losses)
    yield from _extra(entry.extra, "", losses)


def _section(section: Section, losses: Losses) -> Iterator[str]:
    tag = f"@{section.language}"
    yield from _labels(section.terms, tag, losses)
    for property, statements in (
        ("definition", section.definitions),
        ("note", section.notes),
        ("example", section.examples),
    ):
        for statement in statements:
            yield f"skos:{property} {_statement(statement, tag)}"
    for source in section.sources:
        yield f"dct:source {_quoted(source)}{tag}"
    yield from _extra(section.extra, tag, losses)


def _statement(statement: Statement, tag: str) -> str:
    text = _quoted(statement.text) + tag
    return f"[ rdf:value {text} ; dct:source {_quoted(statement.source)} ]" if statement.source else text


def _labels(terms: list[Term], tag: str, losses: Losses) -> Iterator[str]:
    """SKOS allows one preferred label in a language, and one kind of label for a text."""
    usable = [term for term in terms if term.acceptability != DEPRECATED and term.type != HIDDEN]
    preferred = [term for term in usable if term.acceptability == PREFERRED]
    if len(preferred) > 1:
        losses["Preferred terms after a language's first, written as alternative labels"] += (
            len(preferred) - 1
        )
    kinds = {term.text: "hiddenLabel" for term in terms} | {term.text: "altLabel" for term in usable}
    if usable:
        kinds[(preferred or usable)[0].text] = "prefLabel"
    for text, kind in kinds.items():
        yield f"skos:{kind} {_quoted(text)}{tag}"
    if len(kinds) == len(terms) and all(_is_plain(term, kinds[term.text]) for term in terms):
        return
    for term in terms:
        parts = [
            f"{name} {_quoted(value)}"
            for field, name in TERM_FIELDS.items()
            if (value := getattr(term, field))
        ]
        if parts:
            losses[_OURS.format("Terms with a status, grammar or usage note")] += 1
        parts += _extra(term.extra, "", losses)
        body = " ; ".join(["a skosxl:Label", f"skosxl:literalForm {_quoted(term.text)}{tag}", *parts])
        yield f"skosxl:{kinds[term.text]} [ {body} ]"


def _is_plain(term: Term, kind: str) -> bool:
    """Whether a bare label says all that there is to say."""
    return (term.acceptability, term.type) == _PLAIN[kind] and not (
        term.part_of_speech or term.gender or term.usage_note or term.extra
    )


def _extra(extra: Extra, tag: str, losses: Losses) -> Iterator[str]:
    for native, run in groupby(extra, lambda field: _native(field, tag)):
        if native:
            yield native
        else:
            fields = list(run)
            losses[_OURS.format("Imported fields")] += len(fields)
            yield f"tb:fields {_quoted(_quoted(fields))}{tag}"


def _native(field: Json, tag: str) -> str:
    """A field that came from RDF, as the statement that it was."""
    if field.keys() != {"name", "value", "datatype"} or not all(
        isinstance(part, str) for part in field.values()
    ):
        return ""
    name, value, datatype = field["name"], field["value"], field["datatype"]
    if not _IRI.fullmatch(name):
        return ""
    if not datatype:
        return f"<{name}> {_quoted(value)}{tag}"
    if tag or not _IRI.fullmatch(value if datatype == LINK else datatype):
        return ""
    return f"<{name}> <{value}>" if datatype == LINK else f"<{name}> {_quoted(value)}^^<{datatype}>"

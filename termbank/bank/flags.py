"""Which of an entry's languages need a look, because a definition changed in another."""

from termbank.formats.records import Json


def unchecked_after(before: Json, after: Json, unchecked: str) -> str:
    """The flagged tags, separated by spaces, once an edit is made.

    Editing a flagged language answers its flag and raises none, or two languages would flag each other for
    ever. Nor does a language's first definition, which usually translates one that is there.
    """
    old, new = ({section["language"]: section for section in side["sections"]} for side in (before, after))
    flagged = set(unchecked.split())
    edited = {tag for tag in new if new[tag] != old.get(tag)}
    for tag in edited - flagged:
        if _definitions(old.get(tag, {})) not in ([], _definitions(new[tag])):
            return " ".join(other for other in new if other not in edited)
    return " ".join(tag for tag in new if tag in flagged - edited)


def _definitions(section: Json) -> list[str]:
    return [item["text"] for item in section.get("definitions", ())]

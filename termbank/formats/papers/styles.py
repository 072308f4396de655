"""The papers' Word styles. All formatting is here, so that a secretariat can restyle a paper in Word."""

from termbank.formats.tables import ADDED_COLOUR, REMOVED_COLOUR

_BOLD = "<w:b/><w:bCs/>"
_KEEP = "<w:keepNext/>"


def _size(points: int) -> str:
    return f'<w:sz w:val="{points * 2}"/><w:szCs w:val="{points * 2}"/>'


def _space(before: int, after: int) -> str:
    return f'<w:spacing w:before="{before * 20}" w:after="{after * 20}"/>'


# Each name with its paragraph and character properties, in the order that the schema demands.
_PARAGRAPHS = {
    "Title": (_space(0, 6), _BOLD + _size(24)),
    "Subtitle": (_space(0, 12), _size(13)),
    "Heading 1": (_KEEP + _space(20, 8) + '<w:outlineLvl w:val="0"/>', _BOLD + _size(14)),
    "Heading 2": (_KEEP + _space(14, 3) + '<w:outlineLvl w:val="1"/>', _BOLD + _size(11)),
    "Entry Number": (_KEEP + _space(14, 0), _BOLD),
    "Preferred Term": (_KEEP + _space(0, 0), ""),
    "Admitted Term": (_KEEP + _space(0, 0), ""),
    "Deprecated Term": (_KEEP + _space(0, 0), ""),
    "Definition": (_space(0, 4), ""),
    "Example": (_space(0, 4), _size(9)),
    "Note": (_space(0, 4), _size(9)),
    "Source": (_space(0, 4), _size(9)),
    "Change": (_space(0, 3), ""),
    "Index Heading": (_KEEP + _space(8, 2), _BOLD),
    "Index 1": (
        '<w:tabs><w:tab w:val="right" w:leader="dot" w:pos="4150"/></w:tabs>' + _space(0, 0),
        _size(9),
    ),
    "Footer": ('<w:tabs><w:tab w:val="right" w:pos="9026"/></w:tabs>', _size(9)),
}
# An entry's languages hang from their tags, which stand in the margin.
_IN_ENTRY = ("Preferred Term", "Admitted Term", "Deprecated Term", "Definition", "Example", "Note", "Source")
_HANGING = '<w:ind w:left="850" w:hanging="850"/>'
_CHARACTERS = {
    "Strong": _BOLD,
    "Label": '<w:color w:val="5A626B"/>' + _size(9),
    "Added": f'<w:color w:val="{ADDED_COLOUR}"/><w:u w:val="single"/>',
    "Removed": f'<w:strike/><w:color w:val="{REMOVED_COLOUR}"/>',
}


def styles() -> str:
    found = [
        '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Cambria" w:hAnsi="Cambria" '
        f'w:eastAsia="SimSun" w:cs="Times New Roman"/>{_size(11)}'
        '<w:lang w:val="en" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault></w:docDefaults>'
        '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/>'
        f"<w:qFormat/><w:pPr>{_space(0, 6)}</w:pPr></w:style>"
        '<w:style w:type="character" w:default="1" w:styleId="DefaultParagraphFont">'
        '<w:name w:val="Default Paragraph Font"/></w:style>'
    ]
    found += [
        f'<w:style w:type="paragraph" w:styleId="{name.replace(" ", "")}"><w:name w:val="{name}"/>'
        f'<w:basedOn w:val="Normal"/><w:qFormat/><w:pPr>{block}{_HANGING * (name in _IN_ENTRY)}</w:pPr>'
        f"<w:rPr>{letters}</w:rPr></w:style>"
        for name, (block, letters) in _PARAGRAPHS.items()
    ]
    found += [
        f'<w:style w:type="character" w:styleId="{name}"><w:name w:val="{name}"/><w:qFormat/>'
        f"<w:rPr>{letters}</w:rPr></w:style>"
        for name, letters in _CHARACTERS.items()
    ]
    return "".join(found)

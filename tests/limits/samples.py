"""A small, sound file in each format that is read, for the tests to spoil."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from reportlab.pdfgen.canvas import Canvas

SAVED = Path(__file__).parent.parent / "formats" / "saved"


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(file := io.BytesIO(), "w") as archive:
        for name, data in members.items():
            archive.writestr(name if isinstance(name, ZipInfo) else ZipInfo(name), data, method)
    return file.getvalue()


def members_of(data):
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def saved(name, *changes):
    """An office file, with each (member, old text, new text) replaced."""
    members = members_of((SAVED / name).read_bytes())
    for member, old, new in changes:
        assert old.encode() in members[member]
        members[member] = members[member].replace(old.encode(), new.encode(), 1)
    return zipped(members)


def pdf(pages, draw=lambda canvas: None):
    canvas = Canvas(file := io.BytesIO(), pageCompression=0, invariant=1)
    for number in range(pages):
        for height, line in ((800, "Norma"), (700, "El nodo guarda los datos de la me-"), (686, "moria.")):
            canvas.drawString(72, height, line)
        canvas.drawString(300, 30, str(number + 1))
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


TBX = """<martif type="TBX" xml:lang="es"><text><body>
<termEntry id="a"><descrip type="subjectField">redes</descrip>
<descripGrp><descrip type="definition">Punto de <hi>una</hi> red.</descrip><admin type="source">UNE</admin>
</descripGrp><ref type="crossReference" target="t2">red</ref>
<transacGrp><transac type="transactionType">origination</transac><date>2020-01-02</date></transacGrp>
<langSet xml:lang="es"><note>Nota.</note><ntig><termGrp><term>nodo</term>
<termNote type="administrativeStatus">supersededTerm-admn-sts</termNote></termGrp>
<descrip type="context">Un nodo.</descrip><xref type="xGraphic" target="nodo.png">foto</xref></ntig></langSet>
<langSet xml:lang="zh_CN"><tig><term>节点</term><termNote type="partOfSpeech">noun</termNote></tig></langSet>
</termEntry>
<termEntry id="b"><langSet xml:lang="es"><tig id="t2"><term>red</term></tig></langSet></termEntry>
</body></text></martif>"""
MULTITERM = """<mtf><conceptGrp><concept>1</concept>
<transacGrp><transac type="origination">admin</transac><date>2020-01-02T10:00:00</date></transacGrp>
<descripGrp><descrip type="Subject">redes</descrip></descripGrp>
<languageGrp><language type="Spanish" lang="ES"/>
<descripGrp><descrip type="Definition">Punto de una <xref Ulink="red.html">red</xref>.</descrip></descripGrp>
<descripGrp><descrip type="D_Source">UNE</descrip></descripGrp>
<termGrp><term>nodo</term><descripGrp><descrip type="Status">preferred</descrip></descripGrp></termGrp>
</languageGrp></conceptGrp></mtf>"""
RDF = """<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"
 xmlns:skos="http://www.w3.org/2004/02/skos/core#"><skos:Concept rdf:about="urn:x:a">
<skos:prefLabel xml:lang="es">nodo</skos:prefLabel><skos:narrower rdf:resource="urn:x:b"/>
<skos:notation rdf:datatype="http://www.w3.org/2001/XMLSchema#integer">12</skos:notation>
<skos:note rdf:parseType="Resource"><rdf:value xml:lang="es">Nota.</rdf:value></skos:note></skos:Concept>
<skos:Concept rdf:about="urn:x:b"><skos:altLabel xml:lang="zh">节点</skos:altLabel></skos:Concept>
</rdf:RDF>"""
TURTLE = """@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
@prefix : <urn:x:> .
:a a skos:Concept ; skos:prefLabel "nodo"@es, "节点"@zh ; skos:broader :b ; :order ( 1 2.5 true ) ;
  xl:altLabel [ xl:literalForm "vértice"@es ; :origin "UNE" ] ; skos:definition "Punto de una red."@es .
:b a skos:Concept ; skos:prefLabel "red"@es .
"""
YAML = """termid: 7
related:
- {type: supersedes, ref: {id: 8}}
spa: &spanish
  terms:
  - designation: nodo
    normative_status: preferred
    grammar_info: [{gender: [m], noun: true}]
  definition:
  - content: Punto de una red.
    sources: [{origin: {ref: UNE, clause: 3.1}, type: lineage}]
  dates: [{type: accepted, date: 2020-01-02}]
  domain: redes
glg: *spanish
"""
GLOSSARIST = {
    "concept/a.yaml": "id: a\ndata:\n  identifier: 1\n  localized_concepts: {spa: b}\nstatus: valid\n",
    "localized/b.yaml": "id: b\ndata:\n  language_code: spa\n  terms:\n  - designation: red\n",
}
CSV = """Vocabulario
编号,中文,Español,Synonym [es],Status,定义,definition source,Life,Other: origen
1,节点,nodo,"vértice; punto",preferred,"网络中的
一个点",GB 1,valid,UNE
2,网络,red,,拒用,,,retired,
"""
BY_ROW = """IEVREF;LANGUAGE;TERM;TERMATTRIBUTE;SYNONYM1;SYNONYM1STATUS;DEFINITION
1-01;es;<i>nodo</i>;m <redes>;vértice;admitted;Punto de una red
1-01;zh;节点;;;;网络中的一个点
"""
HTML = """<!doctype html><html><head><meta charset="utf-8"><title>Norma</title></head><body><nav>Inicio</nav>
<main><h1>Alcance</h1><p>El <b>nodo</b> guarda los datos<br>de la red &amp; la memoria.</p>
<table><tr><td>red</td><td hidden>oculto</td></tr></table><pre>x = 1</pre></main></body></html>"""
MARKDOWN = """---\ntitle: Norma\n---\n# Alcance\n\nEl *nodo* guarda [los datos](a.md) de la `red`.\n
> - La memoria\n>   1. caché\n\n| a | b |\n|---|---|\n| nodo | red |\n\n```\nx = 1\n```\n"""
WRAPPED = "El nodo guarda los datos de la red en la me-\nmoria y en el disco. " * 2
PAGES = "\f".join(f"Norma\n\n{WRAPPED}\n\n{number}" for number in range(1, 4))


def _encoded(files):
    return {name: data.encode() if isinstance(data, str) else data for name, data in files.items()}


TERM_FILES = _encoded(
    {
        "a.tbx": TBX,
        "multiterm.xml": MULTITERM,
        "a.rdf": RDF,
        "a.ttl": TURTLE,
        "a.yaml": YAML,
        "glossarist.zip": zipped(GLOSSARIST),
        "a.csv": CSV,
        "rows.csv": BY_ROW.encode("utf-16"),
        "omegat.txt": "# Glossary in tab-separated format\nnodo\t节点\tnota\nred\t网络\n",
        "jieba.txt": "# 词表\n云计算 5 n\n虚拟机 3\nISO 9001 2 nz\n".encode("gb18030"),
        **{path.name: path.read_bytes() for path in sorted(SAVED.glob("bank.*"))},
    }
)
DOCUMENTS = _encoded(
    {
        "a.html": HTML,
        "a.md": MARKDOWN,
        "a.txt": PAGES,
        "a.pdf": pdf(3),
        "draft.docx": saved("draft.docx"),
        "texts.zip": zipped({"año/a.md": MARKDOWN, "a.txt": PAGES}),
    }
)

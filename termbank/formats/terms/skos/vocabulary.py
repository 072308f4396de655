"""The RDF names that the reader and the writer share."""

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
SKOS = "http://www.w3.org/2004/02/skos/core#"
XL = "http://www.w3.org/2008/05/skos-xl#"
DCT = "http://purl.org/dc/terms/"
OWL = "http://www.w3.org/2002/07/owl#"
OURS = "urn:termbank:vocabulary:"
BANK = "urn:termbank:bank:"
CONCEPT = "urn:uuid:"
PREFIXES = {"rdf": RDF, "skos": SKOS, "skosxl": XL, "dct": DCT, "owl": OWL, "tb": OURS}

RELATIONS = {"broader": "skos:broader", "related": "skos:related", "superseded_by": "dct:isReplacedBy"}
TERM_FIELDS = {
    "acceptability": "tb:acceptability",
    "part_of_speech": "tb:partOfSpeech",
    "type": "tb:termType",
    "gender": "tb:gender",
    "usage_note": "tb:usageNote",
}
HIDDEN = "hidden"  # the type of a term that was a hidden label
LINK = "@id"  # the datatype of a kept field whose value is an address

"""English."""

from extraction.languages.alphabetic import Alphabetic
from extraction.languages.base import Role


class English(Alphabetic):
    code = "en"
    name = "English"
    clitics = r"(?<=\w)['’](?:s|t|re|ve|ll|d|m)\b"
    defines = "is defined as|are defined as|refers to|refer to|means|denotes|can be defined as"
    names = "is called|are called|is termed|known as|referred to as|we call"
    describes = "is a|is an|is the|are the|:"
    function_words = {
        Role.LINK: "of 's",
        Role.ARTICLE: "the",
        Role.DETERMINER: """a an this these those each every either neither some any no all both several
            such its their his her our your my another other many much few more most less whose various
            certain""",
        Role.PREPOSITION: """about above across after against along among amongst around at before behind
            below beneath beside besides between beyond by despite during except for from in including
            into like onto on over per regarding since through throughout toward towards under unlike
            until upon versus via with within without""",
        Role.CONJUNCTION: """and or but nor if whether because although though while whilst whereas
            unless than as when where whenever wherever whereby how why that e.g i.e etc""",
        Role.PRONOUN: """i you he she it we they me him us them who whom which what there itself
            themselves himself herself yourself something anything nothing everything someone anyone
            everyone others whatever""",
        Role.AUXILIARY: """to can cannot could may might must shall should will would do does did not 't
            'll 'd don doesn didn isn aren wasn""",
        Role.COPULA: "be am is are was were been being have has had having become becomes 're 've 'm",
        Role.ADVERB: """also very too so only just even still already yet then thus hence therefore
            however moreover furthermore here now often always never sometimes usually rather quite
            almost again instead otherwise respectively together ever else""",
    }
    plurals = (
        *(("ies", "y"), ("sses", "ss"), ("shes", "sh"), ("ches", "ch"), ("xes", "x")),
        ("s", ""),
    )
    irregular_plurals = (
        *(("es", ""), ("ices", "ix"), ("ices", "ex"), ("es", "is"), ("ves", "f"), ("ves", "fe")),
        *(("men", "man"), ("ia", "ion"), ("ora", "us"), ("ena", "enon"), ("eet", "oot"), ("ren", "")),
    )
    invariable = ("ss", "us", "is", "ics")
    endings = {
        "n": "tion sion ment ness ity ance ence ism er or ship ure ogy",
        "a": "al ic ive ous able ible ar ary less ful ant ent",
        "d": "ly",
        "v": "ize ise ify ate",
        "vp": "ed en",
        "vg": "ing",
    }
    patterns = """n+n a+n vp+n vg+n n+vg n+n+n a+n+n a+a+n n+a+n vp+n+n n+vp+n n+vg+n n+u+n n+u+a+n a+n+u+n
        n+u+n+n n+u+r+n n+n+n+n a+n+n+n a+a+n+n n+a+n+n n+m"""


LANGUAGE = English()

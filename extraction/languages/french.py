"""French."""

from extraction.languages.alphabetic import Alphabetic
from extraction.languages.base import Role


class French(Alphabetic):
    code = "fr"
    name = "French"
    head_first = True
    clitics = r"(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)['’]"
    defines = "se définit comme|est défini comme|est définie comme|désigne|consiste à|signifie"
    names = "on appelle|est appelé|est appelée|appelé|appelée|s'appelle|on entend par|sous le nom de"
    describes = "est un|est une|est le|est la|sont des|sont les|:"
    function_words = {
        Role.LINK: "de d' du des à au aux en",
        Role.ARTICLE: "le la les l'",
        Role.DETERMINER: """un une ce cet cette ces son sa ses leur leurs mon ma mes ton ta tes notre nos
            votre vos chaque tout toute tous toutes quelque quelques plusieurs aucun aucune certain
            certaine certains certaines autre autres même mêmes tel telle tels telles quel quelle quels
            quelles ledit ladite deux trois quatre cinq six sept huit dix""",
        Role.PREPOSITION: """avec chez contre dans depuis dès entre envers jusqu' jusque malgré par parmi
            pendant pour sans selon sous sur vers via avant après afin lors auprès durant""",
        Role.CONJUNCTION: """et ou ni mais car donc que qu' si comme quand lorsque lorsqu' puisque
            puisqu' parce où dont comment pourquoi tandis etc""",
        Role.PRONOUN: """je j' tu il elle on nous vous ils elles se s' me m' te t' lui eux y qui quoi c'
            ceci cela ça celui celle ceux celles celui-ci celle-ci ceux-ci celles-ci lequel laquelle
            lesquels lesquelles chacun chacune rien""",
        Role.AUXILIARY: """ne n' a ai avez avons ont avait avaient aura auront aurait ait avoir ayant
            peut peuvent pourra pourront pourrait pouvez puisse puissent doit doivent devra devront
            devrait devez faut va vont""",
        Role.COPULA: "est sont était étaient sera seront serait seraient soit soient être été étant fut",
        Role.ADVERB: """pas plus moins très trop aussi ainsi alors encore déjà toujours jamais souvent
            ici là puis ensuite enfin cependant toutefois néanmoins également notamment assez peu
            beaucoup tant surtout plutôt presque""",
    }
    plurals = (("eaux", "eau"), ("aux", "al"), ("s", ""))
    irregular_plurals = (("x", ""), ("aux", "ail"))
    feminines = (
        *(("e", ""), ("ive", "if"), ("elle", "el"), ("enne", "en"), ("onne", "on"), ("euse", "eux")),
        *(("ère", "er"), ("ique", "ic"), ("trice", "teur")),
    )
    invariable = ("ss", "us", "is", "ès", "ps")
    infinitives = ("er", "ir", "re")
    endings = {
        "n": "ion té ment nce ure age isme eur ie",
        "a": "al el ique if eux ble aire oire",
        "d": "ement",
        "v": "er ir",
        "vp": "é ée i ie u ue",
        "vg": "ant",
    }
    patterns = """n+a n+n n+vp n+u+n n+u+r+n n+a+a n+a+vp n+u+n+a n+u+n+vp n+a+u+n n+u+a+n n+u+r+n+a
        n+u+n+u+n n+a+u+n+a n+m"""


LANGUAGE = French()

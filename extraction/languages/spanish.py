"""Spanish."""

from extraction.languages.alphabetic import Alphabetic
from extraction.languages.base import Role


class Spanish(Alphabetic):
    code = "es"
    name = "Spanish"
    head_first = True
    defines = "se define como|se definen como|se refiere a|consiste en|designa|significa"
    names = (
        "se denomina|se denominan|se llama|se llaman|se conoce como|se conocen como|se entiende por"
        "|se entenderá por|recibe el nombre de|denominado|denominada|se considera|se considerará"
    )
    describes = "es un|es una|es el|es la|son los|son las|es aquel|es aquella|:"
    function_words = {
        Role.LINK: "de del a en por",
        Role.ARTICLE: "el la los las",
        Role.DETERMINER: """un una unos unas este esta estos estas ese esa esos esas aquel aquella
            aquellos aquellas su sus mi mis tu tus nuestro nuestra nuestros nuestras cada cualquier
            cualquiera todo toda todos todas otro otra otros otras algún alguno alguna algunos algunas
            ningún ninguno ninguna mucho mucha muchos muchas poco poca pocos pocas varios varias dicho
            dicha dichos dichas mismo misma mismos mismas cuyo cuya cuyos cuyas tal tales ambos ambas
            demás al cierta ciertos ciertas uno dos tres cuatro cinco seis siete ocho nueve diez""",
        Role.PREPOSITION: """ante con contra desde durante entre hacia hasta mediante para según sin
            sobre tras través dentro fuera acerca salvo excepto""",
        Role.CONJUNCTION: """y e o u ni pero sino aunque porque pues si como cuando donde mientras que
            qué cómo cuándo dónde etc""",
        Role.PRONOUN: """se le les lo me te nos yo tú él ella ellos ellas ello nosotros usted ustedes
            esto eso aquello quien quienes cual cuales cuál cuáles algo nada alguien nadie sí éste ésta
            éstos éstas""",
        Role.AUXILIARY: """puede pueden podrá podrán podría podrían pueda puedan puedes podemos debe
            deben deberá deberán debería deberían deba deban suele suelen ha han he has hemos había
            habían habrá habrán haya hayan hubiera hubieran haber hay tiene tienen tendrá tendrán tenga
            tengan""",
        Role.COPULA: """es son era eran fue fueron será serán sería serían sea sean ser sido siendo está
            están estaba estaban estará estarán esté estén estar""",
        Role.ADVERB: """no muy más menos también tampoco ya aún todavía siempre nunca solo sólo así aquí
            allí ahora antes después luego entonces además tan tanto casi incluso embargo asimismo""",
    }
    plurals = (
        *(("iones", "ión"), ("ores", "or"), ("ales", "al"), ("ades", "ad"), ("ares", "ar"), ("iles", "il")),
        ("s", ""),
    )
    irregular_plurals = (
        *(("es", ""), ("ces", "z"), ("ones", "ón"), ("anes", "án"), ("enes", "én"), ("ines", "ín")),
        *(("eses", "és"), ("ágenes", "agen"), ("árgenes", "argen"), ("ígenes", "igen"), ("órdenes", "orden")),
        *(("úmenes", "umen"), ("ámenes", "amen"), ("acteres", "ácter"), ("egímenes", "égimen")),
    )
    feminines = (("a", "o"), ("ora", "or"))
    invariable = ("is", "us", "ss", "és", "ás", "ís", "ós")
    infinitives = ("ar", "er", "ir", "ír")
    endings = {
        "n": "ión dad miento mento ncia anza ura aje ismo dor ez eza tud ía",
        "a": "al ico ica ivo iva oso osa ble ario orio nte il",
        "d": "mente",
        "v": "ar er ir arse erse irse",
        "vp": "ado ada ido ida",
        "vg": "ando iendo yendo",
    }
    patterns = """n+a n+n n+vp n+u+n n+u+r+n n+a+a n+a+vp n+u+n+a n+u+n+vp n+a+u+n n+u+a+n n+u+r+n+a
        n+u+n+u+n n+a+u+n+a n+m"""


LANGUAGE = Spanish()

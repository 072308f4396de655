"""The fixed words of a vocabulary. They follow the language of the text, not that of the user."""

from typing import NamedTuple

from extraction.languages import pool


class Wording(NamedTuple):
    entries: str
    index_of: str
    edition: str
    draft: str
    deprecated: str
    example: str
    note: str
    source: str


_WORDINGS = {
    "en": Wording(
        "Terms and definitions", "Index ({})", "Edition {}", "draft",
        "DEPRECATED: ", "EXAMPLE{}  ", "Note {} to entry: ", "[SOURCE: {}]",
    ),
    "es": Wording(
        "Términos y definiciones", "Índice alfabético ({})", "Edición {}", "borrador",
        "DESACONSEJADO: ", "EJEMPLO{}  ", "Nota {} a la entrada: ", "[FUENTE: {}]",
    ),
    "fr": Wording(
        "Termes et définitions", "Index alphabétique ({})", "Édition {}", "projet",
        "DÉCONSEILLÉ: ", "EXEMPLE{}  ", "Note {} à l’article: ", "[SOURCE: {}]",
    ),
    "zh": Wording(
        "术语和定义", "汉语拼音索引（{}）", "版本 {}", "草案", "拒用：", "示例{}：", "注{}：", "[来源：{}]"
    ),
    "zh-Hant": Wording(
        "術語和定義", "漢語拼音索引（{}）", "版本 {}", "草案", "拒用：", "示例{}：", "註{}：", "[來源：{}]"
    ),
}  # fmt: skip


def wording(language: str) -> Wording:
    return _WORDINGS.get(pool(language) or "", _WORDINGS["en"])

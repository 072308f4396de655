"""The words that name fields, languages and statuses, in English, Chinese and Spanish."""

import unicodedata
from functools import lru_cache

from termbank.formats.records import ADMITTED, DEPRECATED, PREFERRED, RETIRED, SUPERSEDED, VALID


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """The letters alone, without case or accents."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text).casefold()))


def _meanings(words: dict[str, str]) -> dict[str, str]:
    return {key(word): meaning for meaning, listed in words.items() for word in listed.split(",")}


_ENGLISH = {
    "id": "id,concept id,entry id,entry number,identifier,ievref,no,number",
    "revision": "revision",
    "language": "language,lang,language code,locale",
    "source_language": "source language,src lng,src lang,source lang",
    "target_language": "target language,tgt lng,tgt lang,target lang",
    "subject": "subject,subjects,subject field,domain,concept subject,category",
    "life": "life,concept status,entry status",
    "term": "term,terms,name,word,headword,designation,terminology",
    "source_term": "source term,source text,src",
    "target_term": "target,target term,target text,tgt,translation,equivalent",
    "synonym": "synonym,synonyms,alias,variant,variants",
    "preferred_term": "preferred term",
    "admitted_term": "admitted term",
    "deprecated_term": "deprecated term,forbidden term",
    "abbreviation": "abbreviation,acronym,abbr",
    "status": "status,term status,acceptability,normative status,usage status,synonym status",
    "part_of_speech": "pos,part of speech,word class",
    "type": "type,term type",
    "gender": "gender,grammatical gender",
    "usage_note": "usage note,usage",
    "attributes": "term attribute,synonym attribute",
    "definition": "definition,definitions,description,explanation,meaning,concept definition",
    "definition_source": "definition source,source of definition",
    "note": "note,notes,comment,comments,remark,remarks,concept note",
    "note_source": "note source",
    "example": "example,examples,context",
    "example_source": "example source,context source",
    "source": "source,sources,reference,references",
    "extra": "other",
    "term_extra": "term other",
    "frequency": "frequency,freq,count",
}
_CHINESE = {
    "id": "编号,序号,条目编号,术语编号,概念编号,編號,序號",
    "language": "语言,语种,語言,語種",
    "source_language": "源语言,來源語言",
    "target_language": "目标语言,目標語言",
    "subject": "领域,学科,专业,专业领域,所属领域,分类,类别,領域,學科,分類",
    "life": "条目状态,概念状态",
    "term": "术语,名称,名词,词条,名,词,词语,词汇,术语名称,规范名,对应词,译名,術語,名稱,名詞,詞條,詞彙,詞語",
    "source_term": "原文,源术语",
    "target_term": "译文,翻译,目标术语,譯文,翻譯",
    "synonym": "同义词,别名,又称,同义术语,同義詞,別名,又稱",
    "preferred_term": "首选术语,优先术语",
    "admitted_term": "许用术语",
    "deprecated_term": "拒用术语,弃用术语,曾称",
    "abbreviation": "缩写,缩略语,简称,縮寫,簡稱",
    "status": "状态,术语状态,狀態",
    "part_of_speech": "词性,詞性",
    "type": "类型,术语类型,類型",
    "usage_note": "用法,用法说明",
    "definition": "定义,释义,解释,描述,定義,釋義,解釋",
    "definition_source": "定义来源,定義來源",
    "note": "注,注释,备注,说明,註,註釋,備註,說明",
    "example": "示例,例句,语境,範例",
    "source": "来源,出处,來源,出處",
    "frequency": "词频,频次,频率,詞頻",
}
_SPANISH = {
    "id": "identificador,número,núm",
    "language": "idioma,lengua",
    "source_language": "idioma de origen",
    "target_language": "idioma de destino",
    "subject": "dominio,materia,área,área temática,campo temático,categoría",
    "term": "término,términos,nombre,denominación,palabra",
    "source_term": "origen,término de origen,término origen",
    "target_term": "destino,traducción,equivalente,término de destino,término destino",
    "synonym": "sinónimo,sinónimos,variante,variantes",
    "preferred_term": "término preferido,término preferente",
    "admitted_term": "término admitido",
    "deprecated_term": "término desaconsejado,término obsoleto",
    "abbreviation": "abreviatura,sigla,siglas,acrónimo",
    "status": "estado,estatus,aceptabilidad",
    "part_of_speech": "categoría gramatical",
    "type": "tipo,tipo de término",
    "gender": "género",
    "usage_note": "nota de uso,uso",
    "definition": "definición,definiciones,descripción,significado",
    "definition_source": "fuente de la definición",
    "note": "nota,notas,comentario,comentarios,observaciones",
    "example": "ejemplo,ejemplos,contexto",
    "source": "fuente,fuentes,referencia",
    "frequency": "frecuencia",
}
# Each word's field, and the language that the word is in.
HEADINGS = {
    word: (field, language)
    for language, words in (("en", _ENGLISH), ("zh", _CHINESE), ("es", _SPANISH))
    for word, field in _meanings(words).items()
}
LANGUAGES = _meanings(
    {
        "zh": "chinese,中文,汉语,漢語,chino,zho,chi",
        "zh-Hans": "simplified chinese,chinese simplified,简体中文,中文简体,简体,簡體中文,chino simplificado",
        "zh-Hant": "traditional chinese,chinese traditional,繁体中文,繁體中文,中文繁体,繁体,繁體,"
        "chino tradicional",
        "zh-CN": "chinese china,chinese prc",
        "zh-TW": "chinese taiwan",
        "en": "english,英文,英语,英語,inglés,eng",
        "en-US": "english us,english united states",
        "en-GB": "english uk,english united kingdom",
        "es": "spanish,西班牙文,西班牙语,西班牙語,西语,西文,español,castellano,spa",
        "es-ES": "spanish spain,español españa",
        "es-MX": "spanish mexico,español méxico",
        "fr": "french,法文,法语,法語,francés,français,fra,fre",
        "de": "german,德文,德语,德語,alemán,deutsch,deu,ger",
        "ru": "russian,俄文,俄语,俄語,ruso,русский,rus",
        "ja": "japanese,日文,日语,日語,japonés,日本語,jpn",
        "ko": "korean,韩文,韩语,韓文,韓語,朝鲜语,coreano,한국어,kor",
        "ar": "arabic,阿拉伯文,阿拉伯语,árabe,ara",
        "pt": "portuguese,葡萄牙文,葡萄牙语,portugués",
        "it": "italian,意大利文,意大利语,italiano,ita",
        "nl": "dutch,荷兰语,neerlandés,nederlands,nld,dut",
        "pl": "polish,波兰语,polaco,polski",
        "sv": "swedish,瑞典语,sueco,svenska,swe",
        "ca": "catalan,加泰罗尼亚语,català",
        "gl": "galician,gallego,galego",
        "eu": "basque,euskera,vasco",
        "la": "latin,拉丁文,拉丁语",
    }
)
ACCEPTABILITIES = _meanings(
    {
        PREFERRED: "preferred,preferred term,preferredTerm-admn-sts,recommended,"
        "首选,首选术语,优先,优先术语,推荐,首選,優先,推薦,preferido,preferida,preferente,recomendado,recomendada",
        ADMITTED: "admitted,admitted term,admittedTerm-admn-sts,allowed,permitted,"
        "许用,许用术语,允许,許用,允許,admitido,admitida,permitido,permitida",
        DEPRECATED: "deprecated,deprecated term,deprecatedTerm-admn-sts,supersededTerm-admn-sts,"
        "not recommended,forbidden,do not use,obsolete,"
        "拒用,拒用术语,弃用,已弃用,禁用,不推荐,棄用,不推薦,"
        "desaconsejado,desaconsejada,obsoleto,obsoleta,no recomendado,prohibido,en desuso",
    }
)
LIVES = _meanings(
    {
        VALID: "valid,standard,current,active,有效,现行,現行,válido,vigente",
        SUPERSEDED: "superseded,replaced,被代替,已替代,sustituido,reemplazado",
        RETIRED: "retired,withdrawn,废止,已废止,作废,廢止,retirado,anulado",
    }
)

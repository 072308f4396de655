"""The advice before an edition."""


def add(api, language, term, definition="", deprecated="", **entry):
    terms = [{"text": term}] + [{"text": deprecated, "acceptability": "deprecated"}] * bool(deprecated)
    section = {"language": language, "terms": terms, "definitions": [{"text": definition}] * bool(definition)}
    return api.post("concepts/", {"entry": {"sections": [section], **entry}}).json()["id"]


def advice(api, check):
    return {
        row["term"]: [(item["language"], item["found"], item["other_term"]) for item in row["details"]]
        for row in api.results("readiness/entries/", check=check)
    }


def test_an_empty_bank_is_ready(api):
    assert {row["entries"] for row in api.results("readiness/")} == {0}


def test_deprecated_terms_are_found_inflected_and_unspaced_but_not_inside_valid_ones(api):
    add(api, "es", "computadora", deprecated="ordenador")
    add(api, "es", "ordenador cuántico", "máquina de cúbits")
    add(api, "es", "red", "conjunto de ordenadores")
    add(api, "es", "cúbit lógico", "unidad de los ordenadores cuánticos")
    add(api, "zh", "互联网", deprecated="因特网")
    add(api, "zh", "因特网协议", "一种规则")
    add(api, "zh", "网站", "通过因特网访问的页面")
    add(api, "zh", "路由器", "按因特网协议转发的设备")
    assert advice(api, "deprecated") == {
        "red": [("es", "ordenadores", "computadora")],
        "网站": [("zh", "因特网", "互联网")],
    }


def test_circles_are_found_in_one_entry_and_through_others(api):
    add(api, "en", "cache", "a store that caches use")
    add(api, "en", "network", "a set of nodes")
    add(api, "en", "node", "an end of a link")
    add(api, "en", "link", "a part of networks")
    add(api, "en", "router", "a node that forwards")
    add(api, "en", "virtual machine", "a program")
    add(api, "en", "machine", "a device, unlike a virtual machine")
    assert advice(api, "circular") == {
        "cache": [("en", "caches", "")],
        "network": [("en", "nodes", "node")],
        "node": [("en", "link", "link")],
        "link": [("en", "networks", "network")],
    }


def test_gaps_duplicates_and_dead_links(api):
    old = add(api, "es", "disquete", life="retired")
    add(api, "es", "disco", "soporte", relations=[{"type": "related", "target": old}])
    add(api, "es", "discos")
    add(api, "zh", "磁盘", "一种介质")
    assert advice(api, "no_definition") == {"discos": [("es", "", "")]}
    assert advice(api, "no_language")["磁盘"] == [("es", "", "")]
    assert advice(api, "duplicate").keys() == {"disco", "discos"}
    assert advice(api, "retired_link") == {"disco": [("", "", "disquete")]}
    assert api.results("readiness/")[0] == {"check": "waiting", "entries": 4}

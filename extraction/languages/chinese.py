"""Chinese, Simplified or Traditional: jieba's algorithm and dictionary, on a Simplified copy of the text."""

import re
from functools import cached_property
from importlib.util import find_spec
from itertools import accumulate, pairwise
from pathlib import Path

from extraction.languages.base import Language, Role

# jieba would cut TCP/IP, Wi-Fi, B+ and 3.5 apart.
COMPOUND = re.compile(
    r"(?a)\b([A-Za-z0-9]++(?:(?:(?:[-._&]|(?<=[A-Z0-9])/(?=[A-Z0-9]))[A-Za-z0-9]++)+|[+#]{1,2}(?![\w+#])))"
)

# The dictionary gives each word one tag, often an odd one (几何 is a pronoun there), so each is widened.
WIDER = {
    "n": ("n",),
    "v": ("v", "vn"),
    "vn": ("n", "v", "vn"),
    "a": ("a",),
    "an": ("a", "n"),
    "ad": ("a", "d"),
    "b": ("b",),
    "d": ("d",),
    "f": ("f",),
    "l": ("l", "n"),
    "m": ("m", "n"),
    "q": ("n", "q"),
    "c": ("c",),
    "p": ("p",),
    **dict.fromkeys(("nr", "nrt", "nrfg", "ns", "nt"), ("n", "np")),
}


class Chinese(Language):
    code = "zh"
    name = "Chinese"
    spaced = False
    defines = "是指|指的是|是指在|定义为|被定义为|的定义是|的定义为|系指|指"
    names = "称为|被称为|称之为|称作|叫做|叫作|简称|简称为|称其为|统称为|所谓"
    describes = "是一种|是一个|是一类|是一组|是一门|就是|是用于|是用来|是由|是对|是将|是把|:"
    # Characters that also build terms (上采样, 无监督, 过拟合, 有向图) are left to the statistics.
    function_words = {
        Role.LINK: "的 与",
        Role.DETERMINER: """这 那 该 此 其 某 各 每 这个 那个 这些 那些 这种 那种 这样 那样 这里 那里
            这是 这一 一个 一些 一种 一组 一次 一下 一样 一系列 两个 三个 几个 多个 两种 几种 每个 每次
            每种 各个 各种 某个 某些 某种 所有 任何 其他 其它 其中 其余 另 另一 许多 很多 整个 哪个 哪些
            第一个 第二个 上述 以下 如下 下列 个 些 种 本节 本章 本文 本书 多种 若干 这项 这次 这类 此类
            两者""",
        Role.PREPOSITION: """在 从 把 被 给 让 以 为 于 由 对于 关于 由于 通过 根据 按照 为了 除了 随着
            针对 作为 用于 经过 依据 之间 之后 之前 之中 之一 以上 以及 以便 来自 当 跟 之 等等 的话 为止
            而言 来说""",
        Role.CONJUNCTION: """和 或 及 而 但 且 则 即 若 如 或者 并且 而且 但是 然而 因此 所以 因为 如果
            虽然 尽管 即使 那么 然后 于是 从而 因而 此外 另外 否则 不过 只要 只有 无论 不仅 而是 还是
            例如 比如 以免 除非 一旦 不管 既 譬如 一方面 另一方面 也就是说 换句话说 总之""",
        Role.PRONOUN: """我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 自己 大家 什么 怎么 怎样 如何
            为什么 谁 哪 多少""",
        Role.AUXILIARY: """了 着 得 吗 呢 吧 啊 所 会 要 将 来 去 使 能够 可以 可能 应该 应当 必须 需要
            不能 不会 不要 无法 将会 使得 进行 想要 用来""",
        Role.COPULA: "是 就是 不是 是否 没有 具有 成为 称为 叫做 属于 包括 是从 还有 称之为",
        Role.ADVERB: """也 都 就 还 又 才 很 更 太 只 仅 却 已 便 已经 正在 非常 十分 更加 仍然 依然 通常
            往往 经常 总是 一直 一般 几乎 甚至 尤其 特别 首先 其次 最后 接着 接下来 现在 刚刚 进一步 分别
            实际上 事实上 其实 当然 只是 仅仅 只能 只需 并不 不再 同样 此时 这时 有时 时候 一起 如此 下面
            上面""",
    }
    # The table of Sui et al. (4.3), in which (n-v) is a word that may be either.
    patterns = """n+v n-v+n v+n a+n d+n b+n
        n+n+n n+v+n v+v+n b+v+n n+m+n
        v+n+n+n v+n+v+n n+v+v+n v+v+n+n n-v+n+n-v+n v+n+b+n
        v+v+n+n+n d+v+n+n+n m+v+m+n+n b+v+n+v+n n+n+v+n+n a+n+v+n+n
        n+n+c+vn+n+n n+n+vn+c+vn+n n+n+u+b+vn+n vn+n+vn+c+vn+n l+vn+k+n+vn+n n+vn+u+n+vn+n"""

    def cut(self, text: str) -> list[str]:
        from rjieba import cut

        plain = self._plain(text)
        pieces: list[str] = []
        for index, part in enumerate(COMPOUND.split(plain)):
            pieces += [part] if index % 2 else cut(part, False)
        if plain is text:
            return pieces
        return [text[start:end] for start, end in pairwise(accumulate(map(len, pieces), initial=0))]

    def _normalise(self, word: str) -> str:
        return super()._normalise(self._plain(word))

    def base_form(self, word: str) -> str:
        return word

    def tags(self, word: str) -> tuple[str, ...]:
        return ("c",) if self.normalise(word) == "与" else super().tags(word)

    def content_tags(self, word: str) -> tuple[str, ...]:
        tag = self._dictionary.get(word)
        if tag is None:
            return ("n", "x")
        tags = WIDER.get(tag, ("n",))
        # A lone character is a morpheme, which may be a noun, a verb or a suffix.
        return tuple(sorted({*tags, "k", "n", "v"})) if len(word) == 1 else tags

    def is_word(self, text: str) -> bool:
        return text in self._dictionary

    def _plain(self, text: str) -> str:
        """Simplified characters and half-width letters, each in the place of its original."""
        unusual, table = self._characters
        return text.translate(table) if unusual.search(text) else text

    @cached_property
    def _characters(self) -> tuple[re.Pattern[str], dict[int, int]]:
        from opencc import OpenCC

        han = [chr(code) for code in range(0x3400, 0xA000)]
        simplified = OpenCC("t2s").convert("\n".join(han)).split("\n")
        table = {ord(old): ord(new) for old, new in zip(han, simplified, strict=True) if old != new}
        table |= {
            code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if re.match(r"[\w＋＃／－]", chr(code))
        }
        return re.compile(f"[{''.join(map(chr, table))}]"), table

    @cached_property
    def _dictionary(self) -> dict[str, str]:
        """Words with their tags. The file is read directly because importing jieba is slow."""
        spec = find_spec("jieba")
        assert spec and spec.origin
        fields = Path(spec.origin).with_name("dict.txt").read_text("utf-8").split()
        return dict(zip(fields[::3], fields[2::3], strict=True))


LANGUAGE = Chinese()

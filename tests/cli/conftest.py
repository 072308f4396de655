import csv
import io

import pytest
from click.testing import CliRunner

from termbank.cli import main

TEXTS = [
    "卷积神经网络是一种常用的模型。我们训练卷积神经网络来识别图像。随机梯度下降可以更新模型的参数。",
    "训练时使用权重衰减。权重衰减可以抑制过拟合。随机梯度下降收敛较慢，卷积神经网络需要大量数据。",
    "损失函数衡量预测的误差。我们用随机梯度下降减小损失函数。损失函数加上权重衰减以后，模型更稳定。",
]


class Terminal:
    """Runs `termbank` in a scratch folder."""

    def __call__(self, *arguments, input=None):
        result = CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)
        assert result.exit_code == 0, result.stderr
        self.stderr = result.stderr
        return result.stdout

    def rows(self, *arguments):
        return list(csv.DictReader(io.StringIO(self(*arguments))))

    def error(self, *arguments, input=None):
        result = CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)
        assert result.exit_code != 0
        assert len(result.stderr.splitlines()) == 1, result.stderr
        return result.stderr


@pytest.fixture
def termbank(db, tmp_path, monkeypatch):
    """The command, with an empty bank named ml, a term list and a folder of texts at hand."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "terms.txt").write_text("神经网络\n激活函数\n梯度下降\n", "utf-8")
    (tmp_path / "texts").mkdir()
    for number, text in enumerate(TEXTS):
        (tmp_path / "texts" / f"{number}.txt").write_text(text, "utf-8")
    terminal = Terminal()
    terminal("create", "ml")
    return terminal


@pytest.fixture
def proposed(termbank):
    termbank("import", "ml", "terms.txt", "-l", "zh-CN")
    termbank("add", "ml", "texts", "-l", "zh")
    termbank("propose", "ml", "-l", "zh")
    return termbank

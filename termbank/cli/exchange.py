"""Commands that import and export term files."""

from pathlib import Path

import click

from termbank.cli.common import bank_argument, open_bank, say
from termbank.cli.output import write_file
from termbank.formats.terms.writing import FORMATS


@click.command("import")
@bank_argument
@click.argument("path", metavar="FILE", type=click.Path(path_type=Path))
@click.option(
    "--language", "-l", "languages", multiple=True, help="For each column that names none, in order."
)
@click.option("--encoding", default="", help="The file's encoding, if the one detected is wrong.")
@click.option(
    "--dry-run", is_flag=True, help="Show how the file is read and what would change; save nothing."
)
@click.option("--draft", is_flag=True, help="Leave the entries as drafts instead of approving them.")
@click.option("--retire-missing", is_flag=True, help="Retire what this source has dropped since last time.")
def import_file(
    slug: str,
    path: Path,
    languages: tuple[str, ...],
    encoding: str,
    dry_run: bool,
    draft: bool,
    retire_missing: bool,
) -> None:
    """Import a term file, or a Glossarist folder. The format is recognised from the content."""
    bank, user = open_bank(slug)
    from termbank.exchange import services
    from termbank.formats.archives import load_packed
    from termbank.formats.difference import differences
    from termbank.formats.terms import Options

    name, data = load_packed(path)
    report = services.import_file(
        bank=bank,
        user=user,
        name=name,
        data=data,
        languages=languages,
        options=Options(encoding=encoding),
        draft=draft,
        retire_missing=retire_missing,
        dry_run=dry_run,
    )
    if dry_run:
        say(f"Format: {', '.join(filter(None, [report.format, report.encoding]))}")
        for number, column in enumerate(report.columns, 1):
            say(f"Column {number}, “{column.header}”: {column.field} {column.language}".rstrip())
        for written, tag in report.languages.items():
            say(f"Language “{written}”: {tag or 'not understood'}")
        for entry in report.sample:
            say("Sample: " + "; ".join(f"{term.text} ({tag})" for tag, term in entry.terms()))
    for problem in report.problems:
        say(problem)
    for clash in report.clashes:
        place = f"line {clash.line} was skipped" if clash.in_file else "it was not retired"
        say(f"Conflict: “{clash.term}” has also been edited in the bank, so {place}.")
        for row in differences(clash.in_bank, clash.in_file) if clash.in_file else ():
            say("  " + " ".join(filter(None, [row.field, row.language, row.about])))
            say(f"    bank: {row.before}\n    file: {row.after}")
    if report.missing and not retire_missing:
        say(f"Entries that this source has dropped: {report.missing}. --retire-missing retires them.")
    retired = f", {report.retired} retired" if retire_missing else ""
    click.echo(
        f"{report.new} new, {report.changed} changed, {report.unchanged} unchanged, "
        f"{report.conflicts} in conflict{retired}.{' Nothing was saved.' if dry_run else ''}"
    )


@click.command()
@bank_argument
@click.option("--format", "format", required=True, metavar="|".join(FORMATS), help="The format to write.")
@click.option("--language", "-l", default="", help="The language of a jieba dictionary; Chinese by default.")
@click.option("--edition", default="", metavar="NAME", help="An edition, instead of the working bank.")
@click.option("--output", "-o", required=True, type=click.Path(path_type=Path), help="The file to write.")
def export(slug: str, format: str, language: str, edition: str, output: Path) -> None:
    """Export the bank. Standard error says what the format could not hold."""
    bank, _ = open_bank(slug)
    from termbank.exchange.exporting import export_bank

    exported = export_bank(bank, format.lower(), language, edition)
    write_file(exported.data, output)
    for loss in exported.losses:
        say(loss)

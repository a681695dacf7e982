"""Commands that build, keep and question the archive."""

import json
import logging
import re
from collections.abc import Callable
from dataclasses import asdict
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from chatreport.errors import BadInput
from chatreport.labels import LABELS, Label

if TYPE_CHECKING:
    from knowledge.accessor import Accessor

log = logging.getLogger("chatreport")

LABEL = click.Choice(LABELS, case_sensitive=False)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def reader_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        json_option,
        click.option("--as-of", type=click.DateTime(["%Y-%m-%d"]), help="Leave out what was published later."),
        click.option("--audience", type=LABEL, default="public", show_default=True, help="The highest label to show."),
        click.option("--role", default="chief", show_default=True, help="Ask as this role of the access policy."),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--label", type=LABEL, help="For all of them. Without it new files are public, and others keep theirs.")
@click.option("--company", default="", metavar="ID", help="The ticker or code of documents that do not name their own.")
@click.option("--workers", type=click.IntRange(1, 256), default=1, help="Read on this many local Dask workers.")
@click.option("--dask", default="", metavar="ADDRESS", help="Read on the Dask cluster whose scheduler is here.")
def ingest(paths: tuple[Path, ...], label: Label | None, company: str, workers: int, dask: str) -> None:
    """Add research, filings, notes and industry-chain tables to the archive.

    Folders are searched to any depth. Only new and changed files are read, so it is safe to repeat or to interrupt.

    \b
      chatreport ingest research/ chain/
      chatreport ingest meetings/ --label restricted --company 600519
    """
    from flows.server import server

    if missing := [path for path in paths if not path.exists()]:
        raise BadInput(f"{missing[0]}: no such file or folder. Check the name.")
    with server():
        from flows.ingest import ingest as flow

        done = flow(list(paths), label, company, workers, dask)
    for path in done.unused:
        log.warning("Not used: %s: neither prose nor an industry-chain table.", path)
    for fault in done.faults:
        log.warning("Not read: %s", fault)
    if not (done.files or done.unchanged):
        raise BadInput(f"{', '.join(map(str, paths))}: nothing to ingest. Name documents or industry-chain tables.")
    gained = f"{done.documents:,} documents, {done.passages:,} passages, {done.links:,} links"
    rest = f"{done.unchanged:,} unchanged, {len(done.unused):,} not used, {len(done.faults):,} unreadable"
    click.echo(f"Ingested {done.files:,} files: {gained}. {rest}.")


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def sources(context: click.Context, as_json: bool) -> None:
    """List, relabel or remove the archive's sources."""
    if context.invoked_subcommand is None:
        context.invoke(list_sources, as_json=as_json)


@sources.command("list")
@json_option
def list_sources(as_json: bool) -> None:
    """Each ingested file, with its label and what came from it."""
    from knowledge.archive import Archive
    from knowledge.stores import Stores

    held = Archive(Stores().catalog).sources()
    if as_json:
        return _print_json([asdict(source) for source in held])
    row = "{label:<10} {company:<8} {ingested:<10} {documents:>9} {passages:>8} {links:>7}  {path}"
    click.echo(row.format_map({name: name for name in re.findall(r"{(\w+)", row)}))
    for source in held:
        _print(row.format_map(asdict(source)))
    return None


@sources.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--label", type=LABEL, required=True)
def relabel(paths: tuple[str, ...], label: Label) -> None:
    """Give files, or all under a folder, another label. Their passages, vectors and edges follow."""
    from knowledge.archive import Archive
    from knowledge.stores import Stores

    stores = Stores()
    click.echo(f"Sources now {label}: {Archive(stores.catalog).relabel(paths, label):,}")
    stores.catch_up()


@sources.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
def remove(paths: tuple[str, ...]) -> None:
    """Take files, or all under a folder, out of the archive, with all that came from them. The files stay on disk."""
    from knowledge.archive import Archive
    from knowledge.stores import Stores

    stores = Stores()
    click.echo(f"Sources removed: {Archive(stores.catalog).remove(paths):,}")
    stores.catch_up()


@click.command()
@click.argument("text")
@click.option("--company", metavar="ID", help="Rank what was written about this company first.")
@click.option("--forward", is_flag=True, help="Follow the event to its effects.")
@click.option("--hops", type=click.IntRange(1, 3), default=3, show_default=True)
@click.option("--limit", type=click.IntRange(1, 200), default=10, show_default=True, help="How many paths.")
@click.option("--draw", type=click.Path(dir_okay=False, path_type=Path), help="Also draw them, in this .svg file.")
@reader_options
def why(
    text: str,
    company: str | None,
    forward: bool,
    hops: int,
    limit: int,
    draw: Path | None,
    as_json: bool,
    **reader: Any,
) -> None:
    """Ranked chains of causes behind an event, with the sentences that state them.

    → is a cause and ⊣ an offset. A path can join what was written about different companies; each step says which.

    \b
      chatreport why "毛利率下降"
      chatreport why "steel prices rose" --forward --draw steel.svg
    """
    from knowledge import telling
    from knowledge.chain import company_id

    if draw and (draw.suffix.lower() != ".svg" or not draw.parent.is_dir()):
        raise BadInput(f"{draw}: a drawing is SVG. Name a .svg file in a folder that exists.")
    paths = _accessor(**reader).paths(text, company_id(company or ""), hops, forward, limit)
    if not paths:
        log.warning("The archive has nothing on that for this role, audience and date. `chatreport ingest` adds to it.")
    if as_json:
        _print_json(telling.as_json(paths))
    else:
        for line in telling.as_text(paths):
            _print(line)
    if draw and paths:
        from chatreport import publishing

        draw.write_text(publishing.draw(telling.as_diagram(paths, forward)), "utf-8")


@click.command()
@click.argument("name")
@reader_options
def chain(name: str, as_json: bool, **reader: Any) -> None:
    """A company's industry, peers, products, upstream and downstream, or an industry's members."""
    accessor = _accessor(**reader)
    if found := accessor.chain(name):
        data, lines = (
            asdict(found),
            {
                "Industry": [found.industry],
                "Products": list(found.products),
                "Upstream": [f"{link.material} → {link.product}" for link in found.upstream],
                "Downstream": [f"{link.material} → {link.product}" for link in found.downstream],
                "Peers": [f"{peer.name} ({peer.id})" for peer in found.peers],
            },
        )
    elif members := accessor.members(name):
        data = {"members": list(map(asdict, members))}
        lines = {"Members": [f"{member.name} ({member.id})" for member in members]}
    else:
        raise BadInput(f"{name}: no ingested table has this company or industry. `chatreport ingest` loads tables.")
    if as_json:
        return _print_json(data)
    for heading, items in lines.items():
        _print(f"{heading}: {', '.join(items) or 'not known'}")
    return None


@click.command()
@click.option("--forget-data", is_flag=True, help="Also drop what past runs indexed from their DATA folders.")
def rebuild(forget_data: bool) -> None:
    """Make the graph and the vectors afresh from the catalog.

    With neo4j_uri or chroma_url set under [knowledge], this is what moves the archive to those servers.
    """
    from knowledge.stores import Stores

    stores = Stores()
    if forget_data:
        stores.catalog.forget_data()
    stores.rebuild()
    with stores.graph.session() as session:
        nodes, *edges = session.counts().values()
    graph, vectors = "Neo4j" if stores.settings.neo4j_uri else "Ladybug", stores.vectors.count()
    place = "server" if stores.settings.chroma_url else "embedded"
    click.echo(f"{graph}: {nodes:,} nodes, {sum(edges):,} edges. Chroma, {place}: {vectors:,} vectors.")


def _accessor(role: str, audience: Label, as_of: datetime | None) -> "Accessor":
    from knowledge.manager import Knowledge

    return Knowledge().accessor(role, audience, as_of.date() if as_of else date.today())


def _print(line: str) -> None:
    click.echo(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line))  # a document must not steer the terminal


def _print_json(data: object) -> None:
    click.echo(json.dumps(data, ensure_ascii=False, indent=2, default=str))


COMMANDS: list[click.Command] = [ingest, sources, why, chain, rebuild]

"""The files that `status` writes when asked: a snapshot and a page for each cluster."""

from pathlib import Path
from typing import NamedTuple

from bundler.cli.reports.placement_page import PAGE_MARK, write_page
from bundler.cli.reports.status import pool_notes
from bundler.commands.status import ClusterStatus, file_for, placement_report
from bundler.core.errors import InputError
from bundler.core.files import check_replaceable, replace_file
from bundler.sources.live.snapshot import SAVED_MARK, saved_text


class StatusFiles(NamedTuple):
    save: Path | None
    html: Path | None
    clusters: list[str]

    def check(self, snapshot: Path | None) -> None:
        """Refuse, before any cluster is read, to write over what is the user's."""
        paths = [path.resolve() for path in (self.save, snapshot) if path]
        if self.html and self.clusters == [""]:
            paths.append(self.html.resolve())
        if len(set(paths)) < len(paths):
            hint = "Give each a name of its own."
            raise InputError("two of --snapshot, --save and --html are the same", hint=hint)
        for cluster in self.clusters:
            if self.save:
                check_replaceable(file_for(cluster, self.save, ".yaml"), SAVED_MARK)
            if self.html:
                check_replaceable(file_for(cluster, self.html, ".html"), PAGE_MARK)

    def write(self, results: list[ClusterStatus]) -> None:
        for result in results:
            name, assessment, _ = result
            if assessment and self.save:
                replace_file(file_for(name, self.save, ".yaml"), saved_text(assessment.seen.state))
            if assessment and self.html:
                path = file_for(name, self.html, ".html")
                write_page(path, placement_report(assessment), pool_notes(result))

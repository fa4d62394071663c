"""Findings as JUnit XML, which most CI systems show as test results."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import click

from bundler.cli.reports.ci import compiler_lines, in_file_order
from bundler.cli.reports.terminal import tally
from bundler.core.findings import Finding, fails
from bundler.core.text import printable
from bundler.verdicts.accept_comments import NOT_CHECKED

_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def junit(findings: Iterable[Finding], subjects: Sequence[str], strict: bool) -> str:
    """A test case for each release. It fails if one of its findings fails the command."""
    by_subject: dict[str, list[Finding]] = defaultdict(list, {name: [] for name in subjects})
    for finding in in_file_order(findings):
        by_subject[finding.component or "bundler"].append(finding)
    suite = Element("testsuite", name="bundler", tests=str(len(by_subject)), errors="0")
    for name, own in by_subject.items():
        _add_case(suite, name, own, strict, was_checked=name in subjects)
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("skipped", str(len(suite.findall("*/skipped"))))
    suites = Element("testsuites", suite.attrib)
    suites.append(suite)
    indent(suites)
    text = _NOT_IN_XML.sub("\ufffd", tostring(suites, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{text}'


def _add_case(
    suite: Element, name: str, findings: list[Finding], strict: bool, was_checked: bool
) -> None:
    case = SubElement(suite, "testcase", classname="bundler", name=printable(name))
    text = click.unstyle("\n".join(compiler_lines(findings)))
    if fails(findings, strict):
        SubElement(case, "failure", message=tally(findings)).text = text
    elif not was_checked and any(finding.code == NOT_CHECKED for finding in findings):
        SubElement(case, "skipped", message="not checked").text = text
    elif findings:
        SubElement(case, "system-out").text = text

"""A chart repository and a real OCI registry, on loopback."""

import base64
import shutil
import socket
import subprocess
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import pytest

from bundler.core.yaml_write import dump_yaml
from tests.support.charts import pack_chart
from tests.support.servers import LOOPBACK, free_ports, running
from tests.support.tools import tool

USER, PASSWORD = "reader", "sesame"
_BCRYPT_OF_PASSWORD = "$2b$04$5jDm6VsMA6P6ZWqXslf58eqvxoBdB4Ka1Dl8BsolmSuoBlTyhfzz6"


class Repository(NamedTuple):
    url: str
    folder: Path
    requests: list[str]

    def publish(self, files, name="demo", version="1.0.0", **metadata):
        pack_chart(self.folder, files, name, version, **metadata)
        subprocess.run([tool("helm4", "helm"), "repo", "index", self.folder], check=True)


@contextmanager
def chart_repository(folder, login=False):
    """Serve a folder, and note the path of each request."""
    requests = []
    expected = "Basic " + base64.b64encode(f"{USER}:{PASSWORD}".encode()).decode()

    class Handler(SimpleHTTPRequestHandler):
        def __init__(self, *arguments):
            super().__init__(*arguments, directory=folder)

        def do_GET(self):
            requests.append(self.path)
            if login and self.headers["Authorization"] != expected:
                self.send_error(401)
            else:
                super().do_GET()

        def log_message(self, *_):
            pass

    folder.mkdir(parents=True, exist_ok=True)
    with ThreadingHTTPServer((LOOPBACK, 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield Repository(f"http://{LOOPBACK}:{server.server_port}", folder, requests)
        finally:
            server.shutdown()


@pytest.fixture
def repository(isolated, tmp_path_factory, monkeypatch):
    """An empty chart repository, and leave to pull from it."""
    monkeypatch.delenv("BUNDLER_OFFLINE")
    with chart_repository(tmp_path_factory.mktemp("repository")) as served:
        yield served


@contextmanager
def oci_registry(folder, tls=None, **settings):
    """Run a registry, and give its host and port."""
    program = shutil.which("docker-registry")
    if program is None:
        pytest.skip("docker-registry is not installed")
    (port,) = free_ports(1)
    http = {"addr": f"{LOOPBACK}:{port}", "tls": tls or {}}
    config = {"version": 0.1, "http": http, "storage": {"inmemory": {}}, **settings}
    (folder / f"{port}.yaml").write_text(dump_yaml(config))

    def listens():
        with socket.create_connection((LOOPBACK, port)):
            return True

    with running([program, "serve", folder / f"{port}.yaml"], folder / f"{port}.log", listens):
        yield f"{LOOPBACK}:{port}"


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A key and certificate for a registry on loopback, which Go's programs are told to trust."""
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    subject = "-subj", "/CN=mirror", "-addext", f"subjectAltName=IP:{LOOPBACK}"
    command = ["openssl", "req", "-x509", "-nodes", "-keyout", key, "-out", certificate, *subject]
    subprocess.run(command, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    return {"key": str(key), "certificate": str(certificate)}


@pytest.fixture
def registry(isolated, tmp_path_factory, monkeypatch):
    """The host and port of a registry that asks for USER and PASSWORD, and leave to pull."""
    folder = tmp_path_factory.mktemp("registry")
    monkeypatch.delenv("BUNDLER_OFFLINE")
    monkeypatch.setenv("DOCKER_CONFIG", str(folder / "docker"))
    (folder / "htpasswd").write_text(f"{USER}:{_BCRYPT_OF_PASSWORD}\n")
    login = {"htpasswd": {"realm": "test", "path": str(folder / "htpasswd")}}
    with oci_registry(folder, auth=login) as host:
        yield host

"""`status` on 500 and on 5,000 nodes with eight pods each, read in pages over loopback.

The server only replays pages, each object as bulky as a real one, so the time is the client's.
"""

import json
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from bench.measure import BUNDLER, Row, best_of
from bench.placement import node
from bundler.core.yaml_write import dump_yaml

DEPLOY = "nvidia.com/gpu.deploy."
OPERANDS = ["driver", "container-toolkit", "operator-validator", "device-plugin"]
OPERANDS += ["gpu-feature-discovery", "dcgm-exporter"]
PODS_ON_A_NODE = 8
READY = [{"type": "Ready", "status": "True"}]


def gpu_node(index: int) -> dict[str, Any]:
    made = node(index)
    made["metadata"]["labels"] |= {DEPLOY + name: "true" for name in OPERANDS}
    made["metadata"]["labels"] |= {"feature.node.kubernetes.io/pci-10de.present": "true"}
    made["metadata"]["labels"]["tier"] = "training"
    made["spec"] = {}
    made["status"] |= {"conditions": READY, "allocatable": {"nvidia.com/gpu": "8"}}
    return made


def pod(index: int) -> dict[str, Any]:
    """Six operands and two GPU workloads a node, so that every pod is kept. Some cannot start."""
    on, slot = divmod(index, PODS_ON_A_NODE)
    name = OPERANDS[slot] if slot < len(OPERANDS) else "job"
    container: dict[str, Any] = {"name": name, "image": f"example.com/{name}:v1"}
    container["env"] = [{"name": f"SETTING_{n}", "value": "x" * 40} for n in range(20)]
    spec = {"nodeName": f"ip-10-0-{on // 250}-{on % 250}", "containers": [container]}
    spec["volumes"] = [{"name": f"v{n}", "hostPath": {"path": f"/run/{n}"}} for n in range(10)]
    if name == "job":
        container["resources"] = {"limits": {"nvidia.com/gpu": "4"}}
    else:
        spec["nodeSelector"] = {DEPLOY + name: "true"}
    fails = index % 400 == 0
    state = {"waiting": {"reason": "ImagePullBackOff"}} if fails else {"running": {}}
    return {
        "metadata": {
            "name": f"{name}-{index}",
            "namespace": "team" if name == "job" else "gpu-operator",
            "labels": {f"example.com/label-{n}": name for n in range(8)},
            "ownerReferences": [{"kind": "DaemonSet", "name": name, "controller": True}],
            "managedFields": [{"fieldsV1": {f"f:field{n}": {} for n in range(150)}}],
        },
        "spec": spec,
        "status": {
            "phase": "Running",
            "conditions": [] if fails else READY,
            "containerStatuses": [{"name": name, "ready": not fails, "state": state}],
        },
    }


@contextmanager
def paging_server(size: int) -> Iterator[int]:
    """Yield the port. The objects are encoded ahead, and any other list is empty."""
    lists = {
        "/api/v1/nodes": [json.dumps(gpu_node(index)) for index in range(size)],
        "/api/v1/pods": [json.dumps(pod(index)) for index in range(size * PODS_ON_A_NODE)],
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            address = urlsplit(self.path)
            query = parse_qs(address.query)
            items = lists.get(address.path, [])
            start = int(query.get("continue", ["0"])[0])
            end = start + int(query["limit"][0])
            metadata = json.dumps({"continue": str(end) if end < len(items) else ""})
            self.send_response(200)
            self.end_headers()
            page = f'{{"metadata": {metadata}, "items": [{",".join(items[start:end])}]}}'
            self.wfile.write(page.encode())

        def log_message(self, *_: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.server_port
        server.shutdown()


def rows(scratch: Path) -> Iterator[Row]:
    bundle, kubeconfig = scratch / "bundle", scratch / "kubeconfig"
    build = [BUNDLER, "build", "--accelerated-node-selector=tier=training", f"--output={bundle}"]
    subprocess.run(build, check=True, capture_output=True)
    command = [BUNDLER, "status", str(bundle), f"--kubeconfig={kubeconfig}"]
    costs = {}
    for size in (500, 5000):
        with paging_server(size) as port:
            config = {
                "clusters": [{"name": "bench", "cluster": {"server": f"http://127.0.0.1:{port}"}}],
                "contexts": [{"name": "bench", "context": {"cluster": "bench"}}],
                "current-context": "bench",
            }
            kubeconfig.write_text(dump_yaml(config))
            costs[size] = best_of(2, *command, exits=(1,))
            report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        if f"{size - size // 50}/{size}" not in report:
            raise SystemExit(f"status did not count the ready nodes:\n{report}")

    small, large = costs[500].seconds, costs[5000].seconds
    detail = f"{large:.1f} s against {small:.1f} s"
    yield Row("status: 5,000 nodes against 500", 12, "x", large / small, detail=detail)
    yield Row("status: memory for 5,000 nodes, 40,000 pods", 1024, "MB", costs[5000].megabytes)
    yield Row("status: report for 5,000 nodes", 50, "lines", len(report.splitlines()))

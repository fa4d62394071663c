from tests.sources.gitops.support import WEB, WEB_SOURCE, application, resource

CHART = {"apiVersion": "v2", "name": "web", "version": "1.0.0"}
REPO = "https://git.example.com/clusters.git"


def application_set(generator, source, name="{{cluster}}-web", **fields):
    spec = {"generators": [generator], "template": application(name, source=source), **fields}
    return {"set.yaml": resource("argoproj.io/v1alpha1", "ApplicationSet", "webs", spec=spec)}


def listed(*elements):
    return {"list": {"elements": list(elements)}}


def with_values(text):
    return {**WEB_SOURCE, "helm": {"values": text}}


def test_a_matrix_of_a_list_and_git_files(find):
    factors = [
        listed({"cluster": "eu"}, {"cluster": "us"}),
        {"git": {"files": [{"path": "config/{{ .cluster }}/*.json"}]}},
    ]
    source = {**with_values("zone: {{ .path.basename }}"), "targetRevision": "{{ .web.version }}"}
    generator = {"matrix": {"generators": factors}}
    found = find(
        {
            **application_set(generator, source, "{{ .cluster }}-web", goTemplate=True),
            "config/eu/a.json": '{"web": {"version": "1.0.0"}}',
            "config/us/deep/a.json": '{"web": {"version": "2.0.0"}}',
        }
    )
    assert [(r.name, r.chart.version, r.user.values) for r in found] == [
        ("eu-web", "1.0.0", {"zone": "eu"}),
        ("us-web", "2.0.0", {"zone": "deep"}),
    ]
    assert "config/eu/a.json" in found[0].files - found[1].files


def test_git_directories(find):
    generator = {"git": {"directories": [{"path": "apps/b", "exclude": True}, {"path": "apps/*"}]}}
    source = {"repoURL": REPO, "path": "{{path}}", "helm": {"releaseName": "{{path[1]}}"}}
    files = {f"apps/{name}/Chart.yaml": CHART for name in "abc"}
    found = find({**files, **application_set(generator, source)})
    assert [release.name for release in found] == ["a", "c"]


def test_a_cluster_generator_is_followed_as_far_as_it_needs_no_cluster(find):
    generator = {"clusters": {"values": {"version": "1.0.0"}}}
    source = {**WEB_SOURCE, "targetRevision": "{{values.version}}"}
    (release,) = find(application_set(generator, source))
    assert (release.name, release.chart, release.gaps) == ("webs", WEB, ())
    source["helm"] = {"values": "zone: {{metadata.labels.zone}}\nsize: 2\n"}
    (release,) = find(application_set(generator, source))
    assert release.gaps == ("only Argo CD can fill in {{metadata.labels.zone}}",)
    assert release.user.values["size"] == 2
    (unchecked,) = find(application_set({"clusters": {}}, source))
    assert unchecked.reason == "only Argo CD can fill in {{values.version}}"


def test_the_repositorys_cluster_secrets_are_its_clusters(find):
    def cluster(name, tier):
        secret = resource("v1", "Secret", name, stringData={"name": name, "server": "https://a"})
        secret["metadata"]["labels"] = {"argocd.argoproj.io/secret-type": "cluster", "tier": tier}
        return secret

    generator = {"clusters": {"selector": {"matchLabels": {"tier": "gpu"}}}}
    files = application_set(generator, with_values("a: {{metadata.labels.tier}}"), "{{name}}")
    (release,) = find({**files, "a.yaml": cluster("eu", "gpu"), "b.yaml": cluster("us", "web")})
    assert (release.name, release.user.values, release.gaps) == ("eu", {"a": "gpu"}, ())


def test_a_merge_overrides_by_its_keys_and_a_selector_filters(find):
    base = listed(*({"cluster": name, "size": "1"} for name in ("eu", "us", "test")))
    overrides = listed({"cluster": "us", "size": "3"}, {"cluster": "new", "size": "5"})
    rule = {"key": "cluster", "operator": "NotIn", "values": ["test"]}
    generator = {
        "merge": {"mergeKeys": ["cluster"], "generators": [base, overrides]},
        "selector": {"matchExpressions": [rule]},
    }
    found = find(application_set(generator, with_values("size: {{size}}")))
    assert {r.name: r.user.values["size"] for r in found} == {"eu-web": 1, "us-web": 3}


def test_a_merge_of_unseen_clusters_gives_each_variant(find):
    generators = [{"clusters": {"values": {"version": f"{major}.0.0"}}} for major in (1, 2, 1)]
    generator = {"merge": {"mergeKeys": ["server"], "generators": generators}}
    found = find(application_set(generator, {**WEB_SOURCE, "targetRevision": "{{values.version}}"}))
    assert [release.chart.version for release in found] == ["1.0.0", "2.0.0"]


def test_go_templates_pipelines_patches_and_a_generators_own_template(find):
    generator = listed({"cluster": "EU", "extra": {"b": [1]}})
    generator["list"]["template"] = application("", source={"targetRevision": "2.0.0", "chart": ""})
    text = 'a: {{ .no | default "1" | quote }}\nextra:\n  {{- toYaml .extra | nindent 2 }}\n'
    patch = "spec: {destination: {namespace: {{ .cluster | lower }} }}"
    files = application_set(generator, with_values(text), "a", goTemplate=True, templatePatch=patch)
    (release,) = find(files)
    assert (*release[:3], release.gaps) == ("a", "eu", WEB._replace(version="2.0.0"), ())
    assert release.user.values == {"a": "1", "extra": {"b": [1]}}


def test_a_branch_is_a_gap_and_its_keys_are_still_seen(find):
    text = "a: 1\n{{- if .large }}\nb: 2\n{{- end }}\n"
    (release,) = find(application_set(listed({"x": "1"}), with_values(text), "a", goTemplate=True))
    assert (release.user.values, len(release.gaps)) == ({"a": 1, "b": 2}, 1)


def test_a_template_for_helm_stays_as_it_is_without_go_templates(find):
    source = with_values("a: '{{ .Release.Name }}'")
    (release,) = find(application_set(listed({"cluster": "eu"}), source))
    assert (release.user.values, release.gaps) == ({"a": "{{ .Release.Name }}"}, ())

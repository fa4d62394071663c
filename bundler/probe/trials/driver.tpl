{{- /* Runs a chart's own templates on changed values. batch.py writes the calls and the plan. */ -}}

{{- define "bundler.trial" }}
  {{- $state := index . 0 }}
  {{- $number := index . 1 }}
  {{- $trial := index $state.plan $number }}

  {{- /* `omit` with no keys is a shallow copy: only the maps on an edit's way are copied. */}}
  {{- $values := omit $state.top.Values }}
  {{- range $edit := $trial.edits }}
    {{- $map := $values }}
    {{- range $key := $edit.parents }}
      {{- if kindIs "map" (index $map $key) }}
        {{- $_ := set $map $key (omit (index $map $key)) }}
      {{- else if eq $edit.action "set" }}
        {{- $_ := set $map $key dict }}
      {{- end }}
      {{- $map = ternary (index $map $key) dict (kindIs "map" (index $map $key)) }}
    {{- end }}
    {{- if eq $edit.action "set" }}
      {{- $_ := set $map $edit.key $edit.value }}
    {{- else if eq $edit.action "unset" }}
      {{- $_ := unset $map $edit.key }}
    {{- else if eq $edit.action "copy-all" }}
      {{- $values = deepCopy $values }}
    {{- else if index $map $edit.key }}
      {{- $_ := set $map $edit.key (deepCopy (index $map $edit.key)) }}
    {{- else if kindIs "map" (index $map $edit.key) }}
      {{- $_ := set $map $edit.key dict }}
    {{- end }}
  {{- end }}

  {{- $contexts := dict }}
  {{- template "bundler.context" (list $contexts $state.topName $state.top $values) }}
  {{- range $index := $trial.templates }}
    {{- $file := index $state.templates (int $index) }}
    {{- with $context := index $contexts $file.scope }}
      {{- $_ := set $context "Template" $file.about }}
      {{- $text := include $file.partial $context }}
      {{- if not (hasKey $state.seen $text) }}
        {{- $_ := set $state.seen $text (len $state.seen) }}
        {{- print "\n# text " (b64enc $text) }}
      {{- end }}
      {{- print "\n# ran " $number " " $index " " (index $state.seen $text) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "bundler.context" }}
  {{- $contexts := index . 0 }}
  {{- $name := index . 1 }}
  {{- $original := index . 2 }}
  {{- $values := index . 3 }}
  {{- $subcharts := dict }}
  {{- range $key, $subchart := $original.Subcharts }}
    {{- $inner := print $name "/charts/" $key }}
    {{- template "bundler.context" (list $contexts $inner $subchart (index $values $key | default dict)) }}
    {{- $_ := set $subcharts $key (index $contexts $inner) }}
  {{- end }}
  {{- $_ := set $contexts $name (set (set (omit $original) "Values" $values) "Subcharts" $subcharts) }}
{{- end }}

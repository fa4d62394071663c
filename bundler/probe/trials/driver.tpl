{{- /* Runs a chart's own templates on changed values. chart_copy.py writes the calls to it. */ -}}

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

  {{- /* The address tells this map from a copy, in which a stop would be lost. */}}
  {{- $stop := dict }}
  {{- $_ := set $stop "address" (ternary (printf "%p" $stop) "" $state.catchesStops) }}
  {{- $contexts := dict }}
  {{- template "bundler.context" (list $contexts $state.topName $state.top $values) }}
  {{- print "\n# trial" }}
  {{- range $index := $trial.templates }}
    {{- $file := index $state.templates (int $index) }}
    {{- $context := index $contexts $file.scope }}
    {{- if and $context (not (hasKey $stop "message")) }}
      {{- $_ := set $context "Template" (set $file.about "BundlerStop" $stop) }}
      {{- $text := include $file.partial $context }}
      {{- if hasKey $stop "message" }}
        {{- print "\n# stop " $index " " (b64enc $stop.message) }}
      {{- else }}
        {{- if not (hasKey $state.seen $text) }}
          {{- $_ := set $state.seen $text (len $state.seen) }}
          {{- print "\n# text " (b64enc $text) }}
        {{- end }}
        {{- print "\n# ran " $index " " (index $state.seen $text) }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if $trial.crds }}
    {{- print "\n# charts " (keys $contexts | join " ") }}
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

{{- /* Stands in for `fail`. It ends only the trial, if the caller's `$` leads to the trial's stop. */}}
{{- define "bundler.fail" }}
  {{- $caller := index . 0 }}
  {{- $message := index . 1 0 }}
  {{- $holders := list $caller }}
  {{- if kindIs "map" $caller }}
    {{- range $caller }}{{ $holders = append $holders . }}{{ end }}
  {{- else if kindIs "slice" $caller }}
    {{- $holders = $caller }}
  {{- end }}
  {{- $stop := dict }}
  {{- range $holder := $holders }}
    {{- if and (kindIs "map" $holder) (kindIs "map" (index $holder "Template")) }}
      {{- $found := index $holder "Template" "BundlerStop" }}
      {{- if and $found (eq $found.address (printf "%p" $found)) }}
        {{- $stop = $found }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- if not (and $stop (kindIs "string" $message)) }}
    {{- fail $message }}
  {{- else if not (hasKey $stop "message") }}
    {{- $_ := set $stop "message" $message }}
  {{- end }}
{{- end }}

{{- /* Stands in for `tpl`, which copies every template of the chart, even for a text with no code. */}}
{{- define "bundler.tpl" }}
  {{- range $text, $context := . }}
    {{- if contains "{{" $text }}
      {{- tpl $text $context }}
    {{- else }}
      {{- replace "<no value>" "" $text }}
    {{- end }}
  {{- end }}
{{- end }}

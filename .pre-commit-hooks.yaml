- id: bundler-audit
  name: bundler audit
  description: Check the values of the Helm releases that the changed files bear on. Needs helm.
  entry: bundler audit .
  language: python
  files: (?i)\.(ya?ml|json|tpl|env)$
  require_serial: true

- id: bundler-check
  name: bundler check
  description: Check the values of one chart, given in args as CHART -f FILE. Needs helm.
  entry: bundler check
  language: python
  files: (?i)\.(ya?ml|json|tpl)$
  pass_filenames: false

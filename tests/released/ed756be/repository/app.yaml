apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: agent}
spec:
  destination: {namespace: agent}
  source:
    repoURL: https://charts.example.com
    chart: agent
    targetRevision: 1.0.0
    helm: {valuesObject: {level: debug, levl: debug}}

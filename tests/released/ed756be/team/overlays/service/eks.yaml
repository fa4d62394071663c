apiVersion: bundler/v1
kind: Overlay
components:
  agent: {values: {level: debug}}

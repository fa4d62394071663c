apiVersion: bundler/v1
kind: Fleet
clusters:
- east
- west

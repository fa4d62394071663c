apiVersion: bundler/v1
kind: Overlay
summary: Bare metal through Metal3 and Cluster API, which the charts' defaults suit

apiVersion: bundler/v1
kind: Overlay
summary: Slurm, through SchedMD's operator
aliases: [slinky]
components:
  slurm: {enabled: true}
  slurm-operator: {enabled: true}
  slurm-operator-crds: {enabled: true}

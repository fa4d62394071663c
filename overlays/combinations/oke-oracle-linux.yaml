apiVersion: bundler/v1
kind: Overlay
summary: Oracle's GPU images on OKE
criteria: {service: oke, os: ol}
components:
  gpu-operator:
    # They come with the toolkit, as well as the driver.
    values: {toolkit: {enabled: false}}

apiVersion: bundler/v1
kind: Overlay
summary: NVIDIA A10, and AWS' A10G, which the charts' defaults suit
aliases: [a10g]

level: info
nodeSelector: {}
tolerations: []

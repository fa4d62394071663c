apiVersion: bundler/v1
kind: Images
rules:
  # Their pods pull with the imagePullSecrets of the MariaDB or MaxScale that asks for them.
  - kinds: [ConfigMap]
    toldAs:
      - MARIADB_OPERATOR_IMAGE
      - RELATED_IMAGE_MARIADB
      - RELATED_IMAGE_MAXSCALE
      - RELATED_IMAGE_EXPORTER
      - RELATED_IMAGE_EXPORTER_MAXSCALE
    secretElsewhere: true
